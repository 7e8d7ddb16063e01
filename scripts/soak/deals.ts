// No deal may be broken. This follows the terms from the log alone, and shares no check with the engine.
import assert from 'node:assert/strict';
import { plays } from '../../src/engine/battle/battle.js';
import { sizeOf } from '../../src/engine/board/groups.js';
import { groupIn } from '../../src/engine/board/presence.js';
import { type DealTerm, takenBy } from '../../src/engine/deals/terms.js';
import { isEqual } from '../../src/engine/difference.js';
import type { Action } from '../../src/engine/game.js';
import type { FactionId } from '../../src/engine/ids.js';
import type { StoredState } from '../../src/engine/state.js';
import type { LogEntry } from '../../src/engine/words/facts.js';

/** `count` is the forces in the term's territory: as last seen for `stay-out`, and before the journey for `go`. */
type Watched = { term: DealTerm; other: FactionId; deal: number; count: number };

const BIDS = ['bid/made', 'lot/bid', 'auction/taken', 'auction/sold', 'lot/sold', 'lot/sold-unseen'];
const NEXT_CARD = ['auction/up', 'auction/returned', 'turn/phase'];
/** Forces that come back where they fell, or change their kind, have entered nowhere. */
const IN_PLACE = /^(suk-graduate|cyborgs?|exchange|ixians|no-field\/reveal)/;

export class DealCheck {
  #watched: Watched[] = [];
  #accepting?: { terms: DealTerm[]; from: FactionId };
  #cancelling?: number;
  #shipper?: FactionId;

  /** Before each move. */
  acting({ offers }: StoredState, { seat, prompt, answer }: Action): void {
    const [, kind, id] = prompt.split('/');
    const offer = offers[id!];
    if (kind === 'answer-deal' && answer.accept)
      this.#accepting = { terms: takenBy(offer!.terms, seat), from: offer!.from };
    if (kind === 'cancel-deal') this.#cancelling = Number(id);
  }

  /** After each step of the chart, with what it has logged. */
  step(state: StoredState, entries: LogEntry[]): void {
    for (const entry of entries) this.#follow(state, entry, entries);
    const shipper = state.shipping?.seat;
    for (const each of this.#watched) {
      const { term } = each;
      if (term.will !== 'stay-out' && term.will !== 'go') continue;
      const count = sizeOf(groupIn(state, term.by!, term.territory));
      if (term.will === 'stay-out' && !entries.some(({ code }) => IN_PLACE.test(code)))
        assert.ok(count <= each.count, `${term.by} entered ${term.territory}: ${entries.map(({ code }) => code)}`);
      if (term.will === 'go' && term.by === this.#shipper && shipper !== term.by) {
        const isParted = entries.some(({ code }) => code === 'shipping/parted');
        assert.ok(isParted || count >= each.count + term.atLeast, `${term.by} did not go to ${term.territory}`);
        this.#end((other) => other === each);
      } else if (term.will === 'stay-out' || term.by !== this.#shipper) each.count = count;
    }
    this.#shipper = shipper;
  }

  #end(isOver: (watched: Watched) => boolean): void {
    this.#watched = this.#watched.filter((each) => !isOver(each));
  }

  #strike(state: StoredState, seat: FactionId, entries: LogEntry[]): void {
    const { terms, from } = this.#accepting!;
    for (const term of terms) {
      const [by, other] = term.by === seat ? [seat, from] : [from, seat];
      const isLogged = (code: RegExp, test: (facts: LogEntry['facts']) => boolean): boolean =>
        entries.some((entry) => code.test(entry.code) && entry.facts.other === other && test(entry.facts));
      if (term.will === 'pay')
        assert.ok(
          isLogged(/\/paid$/, ({ amount }) => amount === term.amount),
          `${by} did not pay`,
        );
      else if (term.will === 'give') assert.ok(state.secrets[other].hand.includes(term.card), `${by} kept the card`);
      else if (term.will === 'tell' && term.what !== 'auction-cards')
        assert.ok(
          isLogged(/^told\//, () => true),
          `${by} told nothing`,
        );
      const count = 'territory' in term ? sizeOf(groupIn(state, by, term.territory)) : 0;
      const deal = Object.values(state.deals).findLast(({ parties }) => parties.includes(seat))?.id ?? 0;
      if (term.will !== 'pay' && term.will !== 'give') this.#watched.push({ term, other, deal, count });
    }
  }

  #follow(state: StoredState, { code, facts }: LogEntry, entries: LogEntry[]): void {
    const { seat, plan } = facts;
    if (code === 'deal/accepted') this.#strike(state, seat!, entries);
    if (code === 'deal/cancelled') this.#end(({ deal }) => deal === this.#cancelling);
    if (code === 'commitment/void')
      this.#end(({ term, other }) => other === facts.other && isEqual(term, facts.terms![0]));
    if (code.startsWith('told/')) checkTold(state, code, facts);
    if (BIDS.includes(code))
      assert.ok(
        !this.#watched.some(({ term }) => term.will === 'not-bid' && term.by === seat),
        `${seat} bid on the card`,
      );
    if (
      NEXT_CARD.includes(code) ||
      /^(auction|lot)\/(sold|taken|kept|removed|up)/.test(code) ||
      code.startsWith('lot/put')
    )
      this.#end(({ term }) => term.will === 'not-bid');
    if (code === 'turn/phase')
      this.#end(
        ({ term }) =>
          facts.phase === 'collection' ||
          facts.phase === 'storm' ||
          term.will === 'tell' ||
          ('until' in term && term.until === 'phase'),
      );
    if (code !== 'plan/revealed') return;
    const isDue = ({ term }: Watched): boolean =>
      term.by === seat && ('kind' in term || 'atMost' in term) && term.territory === state.battle!.territory;
    for (const { term } of this.#watched.filter(isDue)) {
      if (term.will === 'dial') assert.ok(plan!.dial <= term.atMost, `${seat} dialed too high`);
      else if ('kind' in term)
        assert.equal(plays(plan!, term.kind), term.will === 'play', `${seat} broke its word on a card`);
    }
    this.#end(isDue);
  }
}

function checkTold(
  { hidden, secrets }: StoredState,
  code: string,
  { seat, card, place, count, leader }: LogEntry['facts'],
): void {
  const truths: Record<string, () => boolean> = {
    'told/auction-card': () => card === secrets[seat!].seen.auctionCard,
    'told/spice-card': () => place === hidden.spiceDeck[0],
    'told/storm': () => count === hidden.stormCard,
    'told/traitor': () => secrets[seat!].traitors.includes(leader!),
  };
  assert.ok(truths[code]?.() ?? true, `What ${seat} told is untrue: ${code}`);
}
