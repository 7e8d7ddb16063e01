// Takes the notes of learned.ts, after each step of the chart.
import { cardsOf } from '../battle/battle.js';
import { distinct } from '../lists.js';
import type { Secrets, StoredState, Table } from '../state.js';
import { isMarkedAs } from '../words/catalogue.js';
import type { Facts, LogEntry } from '../words/facts.js';
import { type Bids, type Clue, type Learned, NO_BIDS } from './learned.js';
import { pursesAfter, pursesKnownTo } from './purses.js';

function clueIn({ code, facts }: LogEntry, bids: Bids): Clue | undefined {
  const { seat, other, card, cards, plan } = facts as Required<Facts>;
  if (code === 'cards/reshuffled') return { kind: 'reshuffled' };
  if (code === 'auction/sold' || code === 'auction/taken') return { kind: 'drawn', seat, bids };
  if (code === 'harkonnen/bonus') return { kind: 'drawn', seat };
  if (code === 'exchange/begun') return { kind: 'exchanged', seat, other };
  for (const kind of ['discarded', 'recovered'] as const)
    if (isMarkedAs(code, kind)) return { kind, seat, cards: cards ?? [card] };
  if (isMarkedAs(code, 'stripped')) return { kind: 'discarded', seat: other, cards: [card] };
  if (code !== 'plan/revealed' || !plan.leader) return undefined;
  return { kind: 'planned', seat, cards: cardsOf(plan), weapon: plan.weapon, defense: plan.defense };
}

function bidsAfter({ made, declined }: Bids, code: string, { seat, amount }: Required<Facts>): Bids {
  if (code === 'bid/made') {
    const { [seat]: _, ...others } = declined;
    return { made: { ...made, [seat]: amount }, declined: others };
  }
  const hasSpoken = seat in made || seat in declined;
  return { made, declined: hasSpoken ? declined : { ...declined, [seat]: Math.max(0, ...Object.values(made)) } };
}

function afterBattle(learned: Learned, { report: { sides } }: Required<Facts>, table: Table): Learned {
  const [faced, watched] = [{ ...learned.faced }, { ...learned.watched }];
  for (const [at, { seat }] of sides.entries()) {
    const { leader, companion } = sides[1 - at]!.plan;
    // A leader with a companion cannot turn, so nobody's silence says anything of that one.
    if (!leader || companion) continue;
    const { ally } = table.players[seat];
    faced[seat] = distinct([...(faced[seat] ?? []), leader]);
    if (ally) watched[ally] = distinct([...(watched[ally] ?? []), leader]);
  }
  return { ...learned, faced, watched, answers: [] };
}

function learnedAfter(learned: Learned, entry: LogEntry, table: Table): Learned {
  const { code } = entry;
  const facts = entry.facts as Required<Facts>;
  const clue = clueIn(entry, learned.bids);
  if (clue) return { ...learned, clues: { ...learned.clues, [Object.keys(learned.clues).length]: clue } };
  if (code === 'auction/up') return { ...learned, bids: NO_BIDS };
  if (code === 'bid/made' || code === 'bid/passed') return { ...learned, bids: bidsAfter(learned.bids, code, facts) };
  if (code === 'battle/over') return afterBattle(learned, facts, table);
  if (!facts.claim || (code !== 'truthtrance/yes' && code !== 'truthtrance/no')) return learned;
  const answer = { seat: facts.seat, claim: facts.claim, holds: code === 'truthtrance/yes' };
  return { ...learned, answers: [...learned.answers, answer] };
}

function countSpice(state: StoredState, payments: LogEntry[]): void {
  const { factions } = state.options;
  const counted = (purses: Learned['spice'], isRead: (entry: LogEntry) => unknown): Learned['spice'] =>
    payments.filter(isRead).reduce((before, entry) => pursesAfter(before, entry, state), purses);
  const spice = counted(state.learned.spice, ({ audience }) => !audience);
  for (const seat of factions) {
    const own = counted(pursesKnownTo(state, seat), ({ audience }) => audience?.includes(seat) ?? true);
    const corrections = factions.flatMap((each) =>
      own[each] === spice[each] ? [] : [[each, own[each] - spice[each]]],
    );
    state.secrets[seat].spiceCorrections = Object.fromEntries(corrections) as Secrets['spiceCorrections'];
  }
  state.learned = { ...state.learned, spice };
}

/** Adds what has just been logged to the notes. */
export function learn(state: StoredState, log: LogEntry[]): void {
  if (state.phase === 'setup') state.learned = { ...state.learned, isWhole: true };
  for (const entry of log) if (!entry.audience) state.learned = learnedAfter(state.learned, entry, state);
  const payments = log.filter(({ code, facts }) => facts.amount ?? isMarkedAs(code, 'halved'));
  if (payments.length > 0) countSpice(state, payments);
}
