// What is paid must be what was quoted, and what the log says. The purses are read after every step of the chart.
import assert from 'node:assert/strict';
import type { FactionId } from '../../src/engine/ids.js';
import { sum } from '../../src/engine/lists.js';
import type { Terms } from '../../src/engine/prompts/question.js';
import type { Leg, StoredState } from '../../src/engine/state.js';
import type { LogEntry } from '../../src/engine/words/facts.js';

/** The prompts whose price is paid later, and the log entries that say that it has been. */
const PURCHASES = [
  { kinds: ['bid', 'lot-bid', 'silent-bid'], codes: ['auction/sold', 'lot/sold', 'lot/sold-unseen'] },
  {
    kinds: ['ship', 'junction-shipment', 'ship-no-field', 'ship-lent-no-field', 'nexus-richese-cunning'],
    codes: ['shipment/made', 'shipment/free'],
  },
  { kinds: ['revive'], codes: ['revival/forces', 'revival/free', 'revival/leader'] },
  { kinds: ['ally-revival'], codes: ['ally-revival/paid'] },
  { kinds: ['pay-for-leader'], codes: ['early-return/returned'] },
  { kinds: ['revive-leader'], codes: ['tleilaxu-leaders/revived', 'tleilaxu-leaders/ghola'] },
  { kinds: ['karama-cache'], codes: ['karama-cache/bought'], isPaidAhead: true },
  { kinds: ['battle-plan'], codes: ['battle/support', 'battle/banker'], logsOwnShare: true },
];
const INCOMES = ['guild/income', 'emperor/income', 'lot/income', 'tleilaxu/income', 'sharing/occupied'];
/** Spice that comes in the same step as a battle's support goes. */
const SPOILS = ['battle/bounty', 'stronghold-card/income', 'smuggler/took'];
/** The choices that may send a quoted price elsewhere. */
const DIVERSIONS = [
  'karama/cancelled',
  'house/full-phase-karama/still',
  'bureaucrat/diverted',
  'nexus-card/played',
  'free-revival/forces',
];

interface Quoted {
  terms: Terms;
  /** The rules of the diversions since the quote. */
  since: string[];
}

const amountIn = (entries: LogEntry[], codes: string[], seat: FactionId): number =>
  sum(entries.map(({ code, facts }) => (codes.includes(code) && facts.seat === seat ? (facts.amount ?? 0) : 0)));

const goingTo = (legs: Leg[], seat: FactionId): number => sum(legs.map(({ to, amount }) => (to === seat ? amount : 0)));

export class PaymentCheck {
  readonly #quotes = new Map<string, Quoted>();
  #purses = new Map<FactionId, number>();
  #held: Leg[] = [];
  /** The price that has left its payers, and has yet to arrive. */
  #underWay: Quoted | undefined;

  constructor(state: StoredState) {
    this.#note(state);
  }

  quoted(seat: FactionId, kind: string, terms: Terms): void {
    const at = PURCHASES.findIndex(({ kinds }) => kinds.includes(kind));
    if (at >= 0) this.#quotes.set(`${seat} ${at}`, { terms, since: [] });
  }

  /** `entries` are those that the step has logged. */
  step(state: StoredState, entries: LogEntry[]): void {
    const rules = entries.flatMap(({ code, rule }) => (DIVERSIONS.includes(code) ? [rule] : []));
    for (const { since } of this.#quotes.values()) since.push(...rules);
    const hasArrived = this.#held.length > 0 && state.hidden.held.length === 0 && state.phase !== 'battle';
    for (const [seat, before] of this.#purses) {
      const change = state.secrets[seat].spice - before;
      if (hasArrived) this.#checkIncome(seat, change, entries);
      else this.#checkPrice(seat, change, entries);
    }
    if (state.hidden.held.length === 0) this.#underWay = undefined;
    this.#note(state);
  }

  #note(state: StoredState): void {
    this.#purses = new Map(state.options.factions.map((seat) => [seat, state.secrets[seat].spice]));
    this.#held = state.hidden.held.map((leg) => ({ ...leg }));
  }

  #checkPrice(seat: FactionId, change: number, entries: LogEntry[]): void {
    for (const [at, { codes, isPaidAhead, logsOwnShare }] of PURCHASES.entries()) {
      if (!entries.some(({ code, facts }) => codes.includes(code) && facts.seat === seat)) continue;
      const quoted = (this.#underWay = this.#quotes.get(`${seat} ${at}`)!);
      const { cost = 0 } = quoted.terms;
      const price = logsOwnShare ? cost : (quoted.terms.price ?? cost);
      assert.equal(
        amountIn(entries, codes, seat),
        price,
        `${seat} was quoted ${price}, and ${codes[0]} says otherwise`,
      );
      if (isPaidAhead || quoted.since.includes('nexus-card.emperor.betrayal.purchase')) continue;
      const paid = amountIn(entries, SPOILS, seat) - change;
      assert.equal(paid, cost, `${seat} was quoted ${cost} of its own spice, and paid ${paid}`);
    }
  }

  #checkIncome(seat: FactionId, change: number, entries: LogEntry[]): void {
    const { terms, since = [] } = this.#underWay ?? {};
    // A fare that a Nexus card takes has no line of its own.
    if (since.includes('nexus-card.guild.betrayal')) return;
    const logged = amountIn(entries, INCOMES, seat);
    assert.equal(change, logged, `The log gave ${seat} ${logged} spice, and it received ${change}`);
    if (!terms || since.length > 0) return;
    const rewards = this.#held.filter(({ from }) => from === 'bank');
    const due = goingTo([...(terms.legs ?? []), ...rewards], seat);
    assert.equal(change, due, `The quote gave ${seat} ${due} spice, and it received ${change}`);
  }
}
