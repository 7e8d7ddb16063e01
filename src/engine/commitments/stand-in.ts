// A whole state made of what one seat knows, for a rehearsal. Nothing in it depends on another's secret.
import { seeded } from '../chance.js';
import type { KnownPosition } from '../game.js';
import type { CardId, FactionId } from '../ids.js';
import { storesOf } from '../powers/power.js';
import { openStore } from '../powers/store.js';
import { allyOf } from '../seating.js';
import { newSecrets } from '../setup/table.js';
import { type Hidden, type Secrets, secretsOf, type StoredState } from '../state.js';

/** A secret that would decide the course of play. Any use of it throws, which ends the rehearsal. */
const UNKNOWN = new Proxy([], {
  get() {
    throw new Error('The seat does not know this.');
  },
}) as never;

/** Hajr stands for each unseen card, since it can neither keep a commitment nor break one. */
const unseenCards = (count: number): CardId[] => Array<CardId>(count).fill('hajr');

/** More than one action can draw. */
const DECK_SIZE = 12;

const hiddenWith = (luck: number): Hidden => ({
  seed: luck,
  ...seeded(luck),
  cardCount: DECK_SIZE,
  treacheryDeck: unseenCards(DECK_SIZE),
  treacheryDiscards: [],
  removedCards: [],
  auctionRow: unseenCards(DECK_SIZE),
  traitorDeck: UNKNOWN,
  spiceDeck: UNKNOWN,
  stormCard: UNKNOWN,
  bank: 0,
  held: [],
});

function secretsSupposed(known: KnownPosition, seat: FactionId, other: FactionId): Secrets {
  const own = secretsOf(known, seat);
  const [pledged, allyPledge] = other === allyOf(known, seat) ? [own.allyPledge, own.pledged] : [0, 0];
  const hand = unseenCards(known.players[other].handSize);
  return { ...newSecrets(other), spice: pledged, pledged, allyPledge, hand, dial: UNKNOWN };
}

/** `luck` seeds whatever is left to chance. */
export function standInFor(known: KnownPosition, seat: FactionId, luck: number): StoredState {
  const supposed = known.options.factions.map((other) => [other, secretsSupposed(known, seat, other)]);
  const state: StoredState = {
    ...known,
    // With every seat asked, each window waits that another's secret could hold open in the real game.
    options: { ...known.options, sharedScreen: known.options.factions },
    secrets: Object.fromEntries(supposed),
    hidden: hiddenWith(luck),
    packs: {},
  };
  for (const store of storesOf(state)) openStore(state, store);
  return { ...state, packs: known.packs, secrets: { ...state.secrets, [seat]: secretsOf(known, seat) } };
}
