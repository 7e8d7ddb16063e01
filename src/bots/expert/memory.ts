// What an attentive player knows from the log: which cards are where, and how much spice each player has.
import { SHEETS } from '../../engine/factions/sheets.js';
import { wholeDeck } from '../../engine/cards/faces.js';
import type { Plan } from '../../engine/battle/battle.js';
import type { CardId, FactionId } from '../../engine/ids.js';
import { without } from '../../engine/lists.js';
import { modified } from '../../engine/powers/power.js';
import { spendable } from '../../engine/spice/ledger.js';
import { secretsOf } from '../../engine/state.js';
import type { Claim } from '../../engine/truthtrance/claims.js';
import { type View, wholeLogOf } from '../../engine/view.js';
import type { LogEntry } from '../../engine/words/facts.js';
import { valueFrom } from '../values.js';

export interface Dossier {
  /** Cards known to be in the hand. */
  held: CardId[];
  /** The latest plan, and how many cards have come into the hand since. */
  plan: Plan | null;
  fresh: number;
  spice: number;
  /** Truthtrance answers since the last battle. */
  answers: { claim: Claim; holds: boolean }[];
}

export interface Memory {
  of: Record<FactionId, Dossier>;
  /** Cards in the deck, or in some hand unseen. */
  unseen: CardId[];
}

const SPENT = ['auction/sold', 'shipment/made', 'revival/forces', 'revival/leader', 'battle/support', 'battle/banker'];
const EARNED = ['charity/claimed', 'emperor/income', 'battle/bounty', 'capture/executed', 'mentat/collected'].concat(
  ['harvested', 'harvested-city', 'income'].map((key) => `collection/${key}`),
);
const SIGNS = new Map([
  ...[...SPENT, 'bribe/paid', 'gift/given'].map((code) => [code, -1] as const),
  ...EARNED.map((code) => [code, 1] as const),
]);
const DRAWS = ['auction/sold', 'auction/taken', 'harkonnen/bonus'];
const DISCARDS = ['battle/discarded', 'karama/played', 'cards/played', 'cards/special'];

function countSpice(view: View, of: Memory['of'], { code, facts: { seat, other, amount } }: LogEntry): void {
  if (!seat || !amount) return;
  const dossier = of[seat];
  const ally = view.players[seat].ally;
  if (code === 'bid/made' && !ally) dossier.spice = Math.max(dossier.spice, amount);
  dossier.spice += amount * (SIGNS.get(code) ?? valueFrom((values) => values.spice?.(code)) ?? 0);
  if (code === 'gift/given') of[other!].spice += amount;
  if (code === 'shipment/made') {
    // Only the payer and the payee read of a fare's arrival.
    const route = { ok: true, note: { code, rule: '', facts: {} }, offPlanet: true } as const;
    const payee = modified(view, 'payee', 'bank', { reason: 'shipment', buyer: seat, payer: seat, route });
    if (payee in of) of[payee as FactionId].spice += amount;
  }
  // What a player could not have paid, the ally did.
  if (dossier.spice < 0 && ally) of[ally].spice = Math.max(0, of[ally].spice + dossier.spice);
  dossier.spice = Math.max(0, dossier.spice);
}

/** Gives the discard pile after the entry. */
function followCards(of: Memory['of'], discards: CardId[], { code, facts }: LogEntry): CardId[] {
  if (code === 'cards/reshuffled') return [];
  if (code === 'battle/over') for (const dossier of Object.values(of)) dossier.answers = [];
  if (!facts.seat) return discards;
  const dossier = of[facts.seat];
  if (DRAWS.includes(code)) dossier.fresh++;
  else if (code === 'plan/revealed') Object.assign(dossier, { plan: facts.plan, fresh: 0 });
  else if (code === 'exchange/begun') dossier.held = of[facts.other!].held = [];
  else if (code === 'exchange/handed') of[facts.other!].held = [...facts.cards!];
  else if (facts.claim && (code === 'truthtrance/yes' || code === 'truthtrance/no'))
    dossier.answers.push({ claim: facts.claim, holds: code === 'truthtrance/yes' });
  else if (DISCARDS.includes(code)) {
    const cards = facts.cards ?? [facts.card!];
    dossier.held = without(dossier.held, cards);
    return [...discards, ...cards];
  }
  return discards;
}

function readLog(view: View, seat: FactionId): Memory {
  const { hand, notes } = secretsOf(view, seat);
  const blank = (faction: FactionId): Dossier => {
    return { held: [], plan: null, fresh: 0, spice: SHEETS[faction].spice, answers: [] };
  };
  const of = Object.fromEntries(view.options.factions.map((each) => [each, blank(each)])) as Memory['of'];
  let discards: CardId[] = [];
  let noted = 0;
  const takeNotes = (turn: number): void => {
    for (let note; (note = notes[noted]) && note.turn <= turn; noted++)
      of[note.seat].held = [...of[note.seat].held, note.card];
  };
  for (const entry of wholeLogOf(view)) {
    takeNotes(entry.turn);
    countSpice(view, of, entry);
    discards = followCards(of, discards, entry);
  }
  takeNotes(view.turn);

  const others = view.options.factions.filter((each) => each !== seat);
  let unseen = without(wholeDeck(), [...hand, ...others.flatMap((each) => view.players[each].shownCards)]);
  for (const other of others) {
    const { shownCards, handSize } = view.players[other];
    const possible = without(of[other].held, shownCards).filter((card) => unseen.includes(card));
    of[other].held = [...shownCards, ...possible.reverse()].slice(0, handSize);
    unseen = without(unseen, of[other].held.slice(shownCards.length));
  }
  Object.assign(of[seat], { held: view.players[seat].shownCards, spice: spendable(view, seat) });
  return { of, unseen: without(unseen, discards) };
}

const memories = new WeakMap<LogEntry[], Memory>();

/** The seat's own dossier has only the cards that the others know of. */
export function recall(view: View, seat: FactionId): Memory {
  if (!memories.has(view.log)) memories.set(view.log, readLog(view, seat));
  return memories.get(view.log)!;
}
