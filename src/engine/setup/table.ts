// The table before anyone has chosen anything: seats, shuffled decks and printed holdings.
import { wholeSpiceDeck } from '../blow/blow.js';
import { spreadCircle } from '../board/map.js';
import { wholeDeck } from '../cards/faces.js';
import { type Chance, freshlyKeyed, seeded, shuffled } from '../chance.js';
import type { FactionId } from '../ids.js';
import { discsIn, isShared, wholeTraitorDeck } from '../leaders/discs.js';
import { nothingLearned } from '../learned/learned.js';
import { distinct, sum, without } from '../lists.js';
import { SHEETS } from '../packs/box.js';
import { announce, storesOf } from '../powers/power.js';
import { openStore } from '../powers/store.js';
import type { Leader, Options, Player, Secrets, State } from '../state.js';
import { withReserves } from './armies.js';
import { refuseOption } from './options.js';
import type { CheckedOptions } from './position.js';

const newPlayer = (faction: FactionId, options: Options, circle: number): Player => ({
  circle,
  ally: null,
  forces: withReserves(faction, options, SHEETS[faction].forces),
  spiceInFront: 0,
  handSize: 0,
  shownCards: [],
  shownTraitors: [],
  unnamedLeaders: { captive: 0, dead: 0 },
  battleLosses: 0,
  specialKaramaUsed: false,
  shipments: [],
  pauses: [],
  mutesBots: false,
  offered: [],
});

export const newSecrets = (faction: FactionId): Secrets => ({
  spice: SHEETS[faction].spice,
  reserved: {},
  pledged: 0,
  allyPledge: 0,
  bill: null,
  overbid: false,
  hand: [],
  traitors: [],
  otherTraitors: [],
  leaders: {},
  prediction: null,
  dial: null,
  plan: null,
  revival: null,
  callsTraitor: false,
  commitments: [],
  seen: {},
  notes: [],
  traitorNotes: [],
  spiceCorrections: {},
  replied: [],
  standingPasses: { phase: false, topics: [] },
  answered: {},
  allowanceUsed: 0,
});

/** setup.seats. Lots decide who sits where, except that a staged position seats the factions as listed. */
function circlesFor({ factions, seats, position }: CheckedOptions, chance: Chance): number[] {
  if (!seats) {
    const spread = factions.map((_, at) => spreadCircle(at, factions.length));
    return position ? spread : shuffled(chance, spread);
  }
  const circles = factions.map((faction) => seats[faction] ?? refuseOption(`seats.${faction}`, 'It is missing'));
  return distinct(circles).length === circles.length
    ? circles
    : refuseOption('seats', 'Two factions cannot share a circle');
}

export function newTable(checked: CheckedOptions): State {
  const { seed = null, seats = {}, position: _, ...options } = checked;
  const { factions, sharedScreen } = options;
  for (const [field, named] of Object.entries({ sharedScreen, seats: Object.keys(seats) })) {
    const [stranger] = without<string>(named, factions);
    if (stranger) refuseOption(field, `"${stranger}" is not among the factions`);
  }
  const chance = seed === null ? freshlyKeyed() : seeded(seed);
  const circles = circlesFor(checked, chance);
  const bySeat = <Value>(make: (faction: FactionId, at: number) => Value): Record<FactionId, Value> =>
    Object.fromEntries(factions.map((faction, at) => [faction, make(faction, at)])) as Record<FactionId, Value>;
  const decks = {
    cardCount: wholeDeck(options).length,
    treacheryDeck: shuffled(chance, wholeDeck(options)),
    traitorDeck: shuffled(chance, wholeTraitorDeck(options)),
    spiceDeck: shuffled(chance, wholeSpiceDeck(options)),
  };
  const state: State = {
    options,
    turn: 1,
    phase: 'setup',
    storm: 1,
    stormDistance: null,
    dialers: [Math.min(...circles), Math.max(...circles)].map((circle) => factions[circles.indexOf(circle)]!),
    shieldWallDestroyed: false,
    spice: {},
    annexes: {},
    spiceDiscards: [],
    lastBlows: [null, null],
    players: bySeat((faction, at) => newPlayer(faction, options, circles[at]!)),
    leaders: Object.fromEntries(
      discsIn(options).map(({ id, faction }): [string, Leader] => [
        id,
        { holder: isShared(id) ? null : faction, dead: false, deaths: 0 },
      ]),
    ),
    owners: {},
    collected: {},
    fought: {},
    done: [],
    up: null,
    blow: null,
    nexus: null,
    auction: null,
    shipping: null,
    battle: null,
    offers: {},
    deals: {},
    marks: {},
    asked: null,
    stack: [],
    serial: 0,
    learned: nothingLearned(bySeat((faction) => SHEETS[faction].spice)),
    result: null,
    secrets: bySeat(newSecrets),
    hidden: {
      seed,
      random: chance.random,
      ...decks,
      treacheryDiscards: [],
      removedCards: [],
      auctionRow: [],
      stormCard: null,
      bank: -sum(factions.map((faction) => SHEETS[faction].spice)),
      held: [],
    },
    log: [],
    raised: [],
  };
  for (const store of storesOf(state)) openStore(state, store);
  announce(state, 'tableLaid', {});
  return state;
}
