// The twin of src/engine/state.ts. A field added there is a compile error here until it has its line.
import * as v from 'valibot';
import { isAnnex, isLocation, SECTORS } from '../../engine/board/map.js';
import type { Keyed } from '../../engine/chance.js';
import { SHEETS } from '../../engine/packs/box.js';
import { OPTIONS } from '../../engine/setup/options.js';
import {
  type Account,
  type Auction,
  type Blow,
  type Hidden,
  type Leader,
  type Leg,
  type Nexus,
  type Options,
  type Order,
  PAUSES,
  type Player,
  type Secrets,
  type Shipped,
  type Shipping,
  type StoredState,
} from '../../engine/state.js';
import { battle, partOfPlan, plan } from './battle.js';
import { deal, offer } from './deals.js';
import { frame } from './frames.js';
import { bySeat, learned } from './learned.js';
import {
  between,
  count,
  faction,
  factions,
  flag,
  mapOf,
  number,
  phase,
  type Schema,
  shape,
  text,
  whole,
} from './parts.js';
import {
  byFaction,
  card,
  forces,
  group,
  idOf,
  leader,
  location,
  place,
  placeOrTerritory,
  spiceCard,
  territory,
} from './things.js';
import { result } from './summary.js';
import { commitment } from './words.js';

type Part<Whole, Key extends keyof Whole> = NonNullable<Whole[Key]>;

const cards = v.array(card);
const leaders = v.array(leader);
const sector = between(0, SECTORS);
const leaderStates = mapOf(leader, shape<Leader>()({ holder: v.nullable(faction), dead: flag, deaths: count }));

/** Each pack checks its own fields, among the invariants. */
const packs = v.optional(mapOf(text, mapOf(text, v.unknown()) as Schema<object>));

const options = shape<Options>()(OPTIONS);

const player = shape<Player>()({
  circle: sector,
  ally: v.nullable(faction),
  forces,
  spiceInFront: count,
  handSize: count,
  shownCards: cards,
  shownTraitors: leaders,
  unnamedLeaders: shape<Player['unnamedLeaders']>()({ captive: count, dead: count }),
  battleLosses: count,
  specialKaramaUsed: flag,
  shipments: v.array(shape<Shipped>()({ to: place, count })),
  pauses: v.array(v.picklist(PAUSES)),
  mutesBots: flag,
  offered: v.array(text),
});

const rate = v.picklist(['half', 'full']);
const order = shape<Order>()({ forces, to: place, rate: v.optional(rate) });

const blow = shape<Blow>()({
  pile: between(0, 1),
  drawn: v.nullable(spiceCard),
  worms: count,
  rides: v.array(territory),
  called: v.array(territory),
  ride: v.nullable(order),
  setAside: v.array(spiceCard),
});

const nexus = shape<Nexus>()({
  offers: v.array(shape<Nexus['offers'][number]>()({ from: faction, to: faction, open: flag })),
  formed: factions,
});

const auction = shape<Auction>()({
  number: count,
  dealt: count,
  opener: v.nullable(faction),
  last: v.nullable(faction),
  top: v.nullable(shape<Part<Auction, 'top'>>()({ seat: faction, amount: count })),
  passed: factions,
  takenBy: v.nullable(faction),
});

const shipping = shape<Shipping>()({
  seat: faction,
  shipped: flag,
  movesLeft: count,
  shipment: v.nullable(
    shape<Part<Shipping, 'shipment'>>()({ forces, to: place, rate: v.optional(rate), price: count, frozen: text }),
  ),
  landed: v.nullable(
    shape<Part<Shipping, 'landed'>>()({
      seat: faction,
      from: placeOrTerritory,
      alsoFrom: v.optional(territory),
      to: place,
      group,
      by: v.picklist(['shipment', 'move', 'ride', 'sending', 'placement']),
      offPlanet: flag,
    }),
  ),
  move: v.nullable(order),
  karamaRate: v.nullable(shape<Part<Shipping, 'karamaRate'>>()({ seat: faction, card })),
  offer: v.nullable(shape<Part<Shipping, 'offer'>>()({ rate, serial: count })),
});

type Seen = Secrets['seen'];

const seen = shape<Seen>()({
  auctionCard: v.optional(card),
  spiceCard: v.optional(spiceCard),
  stormCard: v.optional(count),
  prescience: v.optional(partOfPlan as Schema<Part<Seen, 'prescience'>>),
  plan: v.optional(shape<Part<Seen, 'plan'>>()({ seat: faction, plan })),
  captive: v.optional(leader),
  traitors: v.optional(leaders),
});

const secrets = shape<Secrets>()({
  spice: count,
  reserved: mapOf(text, count),
  pledged: count,
  allyPledge: count,
  bill: v.nullable(shape<Part<Secrets, 'bill'>>()({ own: count, ally: count })),
  overbid: flag,
  hand: cards,
  traitors: leaders,
  otherTraitors: leaders,
  leaders: leaderStates,
  prediction: v.nullable(shape<Part<Secrets, 'prediction'>>()({ faction, turn: count })),
  dial: v.nullable(count),
  plan: v.nullable(plan),
  dialed: v.optional(v.array(group)),
  revival: v.nullable(
    shape<Part<Secrets, 'revival'>>()({
      forces,
      freeElites: v.optional(count),
      leader: v.nullable(leader),
      price: count,
    }),
  ),
  callsTraitor: flag,
  commitments: v.array(commitment),
  seen,
  notes: v.array(
    shape<Secrets['notes'][number]>()({
      turn: count,
      card,
      seat: faction,
      left: v.optional(count),
      isUnsure: v.optional(v.literal(true)),
    }),
  ),
  traitorNotes: v.array(shape<Secrets['traitorNotes'][number]>()({ turn: count, seat: faction, leader })),
  spiceCorrections: bySeat(whole),
  replied: v.array(text),
  standingPasses: shape<Secrets['standingPasses']>()({ phase: flag, topics: v.array(text) }),
  answered: mapOf(text, count),
  allowanceUsed: count,
  packs,
});

const isAccount = (id: string): boolean =>
  id === 'bank' ||
  Object.hasOwn(SHEETS, id.replace(/^front:/, '')) ||
  (id.startsWith('board:') && isLocation(id.slice(6)));
const account = idOf('an account', isAccount) as Schema<Account>;

const seededChance = v.pipe(v.array(whole), v.length(4));
const keyedChance = shape<Keyed>()({
  key: v.pipe(v.array(between(0, 2 ** 32 - 1)), v.length(8)),
  draws: count,
});

const hidden = shape<Hidden>()({
  seed: v.nullable(number),
  random: v.lazy((value): Schema<Hidden['random']> => (Array.isArray(value) ? seededChance : keyedChance)),
  cardCount: count,
  treacheryDeck: cards,
  treacheryDiscards: cards,
  removedCards: cards,
  auctionRow: cards,
  traitorDeck: leaders,
  spiceDeck: v.array(spiceCard),
  stormCard: v.nullable(count),
  bank: whole,
  packs,
  held: v.array(
    shape<Leg>()({
      from: account,
      to: account,
      amount: count,
      reason: text,
      owedTo: v.optional(account),
      halfTo: v.optional(v.nullable(account)),
    }),
  ),
});

export const state = shape<StoredState>()({
  options,
  turn: count,
  phase,
  storm: sector,
  stormDistance: v.nullable(count),
  dialers: factions,
  shieldWallDestroyed: flag,
  spice: mapOf(location, count),
  annexes: mapOf(idOf('an annex', isAnnex), location),
  spiceDiscards: v.array(spiceCard),
  lastBlows: v.array(v.nullable(territory)),
  players: byFaction(player),
  leaders: leaderStates,
  owners: mapOf(leader, faction),
  collected: mapOf(faction, count) as Schema<StoredState['collected']>,
  fought: mapOf(leader, territory),
  done: factions,
  up: v.nullable(faction),
  blow: v.nullable(blow),
  nexus: v.nullable(nexus),
  auction: v.nullable(auction),
  shipping: v.nullable(shipping),
  battle: v.nullable(battle),
  offers: mapOf(text, offer),
  deals: mapOf(text, deal),
  marks: mapOf(text, v.picklist(['auction', 'move', 'shipping', 'battle', 'phase', 'turn'])),
  asked: v.nullable(shape<Part<StoredState, 'asked'>>()({ question: text, seats: factions, serial: count })),
  stack: v.array(frame),
  serial: count,
  learned,
  result: v.nullable(result),
  packs,
  secrets: byFaction(secrets),
  hidden,
});
