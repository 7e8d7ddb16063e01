// The notes that an attentive player takes from the log: each payment, each discard and each plan.
import type { Plan } from '../../engine/battle/battle.js';
import { SHEETS } from '../../engine/factions/sheets.js';
import type { CardId, FactionId } from '../../engine/ids.js';
import { modified } from '../../engine/powers/power.js';
import type { Account } from '../../engine/state.js';
import type { Claim } from '../../engine/truthtrance/claims.js';
import type { View } from '../../engine/view.js';
import type { LogEntry } from '../../engine/words/facts.js';
import { valueFrom } from '../values.js';
import { logReader } from './log-reader.js';

export interface Page {
  ally: FactionId | null;
  /** It may be off by what allies have paid for each other in secret. */
  spice: number;
  discarded: { turn: number; card: CardId }[];
  /** The last time that cards changed hands, and those that the reader saw come into this one. */
  exchange: { turn: number; cards: readonly CardId[] };
  /** The latest plan, and how many cards have come into the hand since. */
  plan: Plan | null;
  fresh: number;
  /** Truthtrance answers since the last battle. */
  answers: { claim: Claim; holds: boolean }[];
}

export interface Books {
  pages: Record<FactionId, Page>;
  discards: CardId[];
}

const SPENT = ['auction/sold', 'shipment/made', 'revival/forces', 'revival/leader', 'battle/support', 'battle/banker'];
const EARNED = ['charity/claimed', 'emperor/income', 'battle/bounty', 'capture/executed', 'mentat/collected'];
const COLLECTED = ['collection/harvested', 'collection/harvested-city', 'collection/income'];
const SIGNS = new Map([
  ...[...SPENT, 'bribe/paid', 'gift/given'].map((code) => [code, -1] as const),
  ...[...EARNED, ...COLLECTED].map((code) => [code, 1] as const),
]);
export const DRAWS = ['auction/sold', 'auction/taken', 'harkonnen/bonus'];
export const DISCARDS = ['battle/discarded', 'karama/played', 'cards/played', 'cards/special'];

function countSpice({ pages }: Books, { code, facts: { seat, other, amount } }: LogEntry, payee?: Account): void {
  if (!seat || !amount) return;
  const page = pages[seat];
  if (code === 'bid/made' && !page.ally) page.spice = Math.max(page.spice, amount);
  page.spice += amount * (SIGNS.get(code) ?? valueFrom((values) => values.spice?.(code)) ?? 0);
  // Only the payer and the payee read of a fare's arrival.
  const receiver = code === 'gift/given' ? other : code === 'shipment/made' ? payee : undefined;
  if (receiver && receiver in pages) pages[receiver as FactionId].spice += amount;
  // What a player could not have paid, the ally did.
  if (page.spice < 0 && page.ally) pages[page.ally].spice = Math.max(0, pages[page.ally].spice + page.spice);
  page.spice = Math.max(0, page.spice);
}

/** It replaces the lists that it changes, since earlier books share them. */
function follow(books: Books, { code, turn, facts }: LogEntry): void {
  if (code === 'cards/reshuffled') books.discards = [];
  if (code === 'battle/over') for (const page of Object.values(books.pages)) page.answers = [];
  if (!facts.seat) return;
  const page = books.pages[facts.seat];
  const other = books.pages[facts.other ?? facts.seat];
  if (DRAWS.includes(code)) page.fresh++;
  else if (code === 'nexus/accept') [page.ally, other.ally] = [facts.other!, facts.seat];
  else if (code === 'nexus/break') page.ally = other.ally = null;
  else if (code === 'plan/revealed') [page.plan, page.fresh] = [facts.plan!, 0];
  else if (code === 'exchange/begun') page.exchange = other.exchange = { turn, cards: [] };
  else if (code === 'exchange/handed') other.exchange = { turn, cards: facts.cards! };
  else if (facts.claim && (code === 'truthtrance/yes' || code === 'truthtrance/no'))
    page.answers = [...page.answers, { claim: facts.claim, holds: code === 'truthtrance/yes' }];
  else if (DISCARDS.includes(code)) {
    const cards = facts.cards ?? [facts.card!];
    page.discarded = [...page.discarded, ...cards.map((card) => ({ turn, card }))];
    books.discards = [...books.discards, ...cards];
  }
}

export const FROM_ORBIT = { ok: true, note: { code: '', rule: '', facts: {} }, offPlanet: true } as const;

const firstPageOf = (faction: FactionId): Page => ({
  ally: null,
  spice: SHEETS[faction].spice,
  discarded: [],
  exchange: { turn: 0, cards: [] },
  plan: null,
  fresh: 0,
  answers: [],
});

const read = logReader<Books>();

export function booksOf(view: View): Books {
  const { factions } = view.options;
  const payees = factions.map((buyer) =>
    modified(view, 'payee', 'bank', { reason: 'shipment', buyer, payer: buyer, route: FROM_ORBIT }),
  );
  return read(view, {
    key: `${view.seat} ${payees.join()}`,
    open(before) {
      const books = { pages: {}, discards: before?.discards ?? [] } as Books;
      for (const each of factions) books.pages[each] = before ? { ...before.pages[each] } : firstPageOf(each);
      return books;
    },
    follow(books, entry) {
      countSpice(books, entry, payees[factions.indexOf(entry.facts.seat!)]);
      follow(books, entry);
    },
  });
}
