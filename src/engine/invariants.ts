// What is true of every position. The soak checks it after each move, and a file or a staged position must meet it.
import * as v from 'valibot';
import { ownSpiceOf } from './battle/support.js';
import { wholeSpiceDeck } from './blow/blow.js';
import { fightersIn, isSameGroup, placesOf, sizeOf } from './board/groups.js';
import { isAnnex, isLocation, isStronghold, territoryOf } from './board/map.js';
import { groupIn, territoriesHeld } from './board/presence.js';
import { isWorldIn, keyOf } from './board/worlds.js';
import { wholeDeck } from './cards/faces.js';
import { handLimitOf } from './cards/hand.js';
import { differenceOf, isEqual } from './difference.js';
import { compare, type Faults } from './faults.js';
import { type FactionId, RESERVES, TANKS } from './ids.js';
import { discsIn, isShared, wholeTraitorDeck } from './leaders/discs.js';
import { ownerOf } from './leaders/leaders.js';
import { distinct, sum, without } from './lists.js';
import { fromOptions, packsOf } from './packs/box.js';
import { modified, powersOf, storesOf } from './powers/power.js';
import { shelvesOf } from './powers/store.js';
import { describeFault, faultOf } from './prompts/reading.js';
import { armyOf, tokensOf } from './setup/armies.js';
import { spendable } from './spice/ledger.js';
import { isSeated, type Options, type StoredState } from './state.js';

const annexesIn = fromOptions((options) => packsOf(options).flatMap(({ annexes = [] }) => annexes.map(({ id }) => id)));

/** Whether any of the values that one check reads differs from the last time. The check can otherwise be left out. */
type HasChanged = (check: string, values: unknown[]) => boolean;

const ALWAYS: HasChanged = () => true;

/** Advisors and tokens can stand only where the rest of the table allows it. */
function* standingFaults(state: StoredState, seat: FactionId): Faults {
  const { forces } = state.players[seat];
  for (const place in forces) {
    const group = forces[place]!;
    if (group.token && !modified(state, 'mayHaveToken', false, { seat, place }))
      yield `${seat} cannot have a token in ${place}`;
    if (!group.advisor) continue;
    const arrival = { seat, from: place, to: place, group, by: 'move' } as const;
    if (!isLocation(place) || !modified(state, 'arrivesAsAdvisors', false, arrival))
      yield `${seat} cannot have advisors in ${place}`;
  }
}

export function forceFaults(state: StoredState, seat: FactionId, hasChanged = ALWAYS): string[] {
  const faults = hasChanged(seat, [state.players[seat].forces]) ? [...armyFaults(state, seat)] : [];
  for (const fault of standingFaults(state, seat)) faults.push(fault);
  return faults;
}

function* armyFaults(state: StoredState, seat: FactionId): Faults {
  const { forces } = state.players[seat];
  if (!isSameGroup(tokensOf(forces), armyOf(seat, state.options)))
    yield `The forces of ${seat} do not add up to its twenty`;
  for (const place of placesOf(forces)) {
    const group = forces[place]!;
    const isOnWorld = isWorldIn(state.options, place) && keyOf(state.options, seat, place) === place;
    const isOnMap = isAnnex(place) ? annexesIn(state.options).includes(place) : isLocation(place);
    if (!isOnMap && !isOnWorld && place !== RESERVES && place !== TANKS)
      yield `${seat} has forces in "${place}", which is no place`;
    if (sizeOf(group) === 0 || Object.values(group).some((count) => count < 0))
      yield `${seat} has an impossible group in ${place}`;
  }
  for (const territory of territoriesHeld(state, seat)) {
    const group = groupIn(state, seat, territory);
    if (group.advisor && fightersIn(group)) yield `${seat} has both advisors and fighters in ${territory}`;
  }
}

function* playerFaults(state: StoredState, seat: FactionId): Faults {
  const { ally, handSize, shownCards, spiceInFront, unnamedLeaders } = state.players[seat];
  const { hand, leaders, pledged, bill, reserved } = state.secrets[seat];
  if (spendable(state, seat) < 0 || spiceInFront < 0) yield `${seat} has less than no spice`;
  if (hand.length !== handSize) yield `${seat} holds ${hand.length} cards, but is seen to hold ${handSize}`;
  if (without(shownCards, hand).length > 0) yield `${seat} is seen to hold a card that it does not`;
  // An exchange of cards ignores the limit while it lasts, and a fallen limit waits for the choice of a discard.
  if (handSize > handLimitOf(state, seat) && !state.stack.some(({ kind }) => kind === 'card' || kind === 'choice'))
    yield `${seat} holds more cards than its limit`;
  if (ally && (ally === seat || state.players[ally]?.ally !== seat))
    yield `The alliance of ${seat} with ${ally} is not mutual`;
  else if (ally && state.secrets[ally].allyPledge !== pledged) yield `${seat} and its ally disagree on the pledge`;
  const backing = (ally && state.secrets[ally]?.reserved.backing) || 0;
  if ((bill?.own ?? 0) !== (reserved.bill ?? 0) || (bill?.ally ?? 0) !== backing)
    yield `The spice set aside for ${seat} does not match what it owes`;
  const unnamed = Object.entries(leaders).filter(([id]) => ownerOf(state, id) === seat);
  const dead = unnamed.filter(([, leader]) => leader.dead).length;
  if (dead !== unnamedLeaders.dead || unnamed.length - dead !== unnamedLeaders.captive)
    yield `The unnamed leaders of ${seat} do not add up`;
  for (const [id, { holder }] of unnamed) {
    if (state.secrets[holder!]?.leaders[id]?.holder !== holder) yield `${holder} does not know that it holds "${id}"`;
  }
}

function* storeFaults(state: StoredState): Faults {
  const expected = new Map<object, string[]>();
  for (const store of storesOf(state)) {
    for (const [path, owner, schema] of shelvesOf(state, store)) {
      expected.set(owner, [...(expected.get(owner) ?? []), store.id]);
      const [fields = {}, name] = [owner.packs?.[store.id], ['packs', store.id, ...path].join('.')];
      const read = v.safeParse(schema, fields);
      if (!read.success) yield describeFault(faultOf(read.issues[0]), name);
      else for (const { at } of differenceOf(fields, read.output)) yield `${name}.${at.join('.')}: It is missing`;
    }
  }
  for (const owner of [state, state.hidden, ...Object.values(state.secrets)])
    yield* compare('store', Object.keys(owner.packs ?? {}), expected.get(owner) ?? []);
}

const holdersIn = fromOptions((options) => powersOf({ options }).filter((power) => power.holds));
const checkersIn = fromOptions((options) => powersOf({ options }).filter((power) => power.faults));

const heldByPacks = (state: StoredState, what: 'cards' | 'traitors' | 'spiceCards'): string[] =>
  holdersIn(state.options).flatMap((power) => power.holds!(state)[what] ?? []);

/** What a game is played with, sorted once: every position of a long history is compared with it. */
const boxOf = fromOptions((options) => ({
  cards: wholeDeck(options).toSorted(),
  spiceCards: wholeSpiceDeck(options).sort(),
  traitors: wholeTraitorDeck(options).sort(),
  leaders: discsIn(options)
    .map(({ id }) => id)
    .sort(),
}));

function* componentFaults(state: StoredState, hasChanged: HasChanged): Faults {
  const box = boxOf(state.options);
  const { hidden, options } = state;
  const secrets = options.factions.map((seat) => state.secrets[seat]);

  const piles = [hidden.treacheryDeck, hidden.treacheryDiscards, hidden.removedCards, hidden.auctionRow];
  piles.push(heldByPacks(state, 'cards'), ...secrets.map(({ hand }) => hand));
  if (hasChanged('cards', [hidden.cardCount, ...piles])) {
    const cards = piles.flat();
    const isOlderDeck = cards.length === hidden.cardCount && cards.length < box.cards.length;
    yield* compare('treachery card', cards, isOlderDeck ? without(box.cards, without(box.cards, cards)) : box.cards);
  }

  const spice = [hidden.spiceDeck, state.spiceDiscards, state.blow?.setAside ?? [], heldByPacks(state, 'spiceCards')];
  if (hasChanged('spice', spice)) yield* compare('spice card', spice.flat(), box.spiceCards);

  const held = secrets.map(({ traitors, otherTraitors }) =>
    traitors.length === 0 && state.phase === 'setup' ? otherTraitors : traitors,
  );
  held.push(hidden.traitorDeck, heldByPacks(state, 'traitors'));
  if (hasChanged('traitors', held)) yield* compare('traitor card', held.flat(), box.traitors);

  if (!hasChanged('leaders', [state.leaders, state.owners])) return;
  yield* compare('leader', Object.keys(state.leaders), box.leaders);
  for (const [id, { dead, deaths, holder }] of Object.entries(state.leaders)) {
    const home = isShared(id) ? null : ownerOf(state, id);
    if ((dead && (deaths < 1 || holder !== home)) || (holder ? !isSeated(state, holder) : home !== null))
      yield `The leader "${id}" is in an impossible state`;
  }
}

function* ledgerFaults(state: StoredState): Faults {
  const { hidden, spice, options, players, secrets } = state;
  const piles = Object.values(spice);
  if (piles.some((amount) => amount <= 0)) yield 'A pile of spice on the board is empty or negative';
  const owned = options.factions.map((seat) => secrets[seat].spice + players[seat].spiceInFront);

  const balance = hidden.bank + sum(piles) + sum(owned) + sum(hidden.held.map(({ amount }) => amount));
  if (balance !== 0) yield `The ledger is out of balance by ${balance} spice`;
}

function* annexFaults(state: StoredState): Faults {
  for (const [annex, site] of Object.entries(state.annexes)) {
    if (!annexesIn(state.options).includes(annex)) yield `${annex} is not in this game`;
    if (isAnnex(site) || isStronghold(territoryOf(site))) yield `${annex} cannot be entered from ${site}`;
  }
  if (Object.keys(state.spice).some(isAnnex)) yield 'Spice lies only on the printed map';
}

/** What a sealed plan commits is set aside until the battle is resolved. */
function* planFaults(state: StoredState, seat: FactionId): Faults {
  const { plan, reserved } = state.secrets[seat];
  if (!plan || !state.battle) return;
  if (differenceOf(plan, state.battle.plans?.[seat] ?? plan).length > 0)
    yield `The revealed plan of ${seat} is not the one that it sealed`;
  if (state.battle.report) return;
  if ((reserved.plan ?? 0) !== ownSpiceOf(state, seat, plan))
    yield `The plan of ${seat} commits other spice than it has set aside`;
  if ((plan.bankerSpice ?? 0) > modified(state, 'leaderSpiceLimit', 0, { seat, leader: plan.leader })) {
    yield `The plan of ${seat} commits Banker spice that it may not`;
  }
}

function* seatingFaults({ options, players, secrets }: StoredState, hasChanged: HasChanged): Faults {
  const seated = [Object.keys(players), Object.keys(secrets)] as const;
  if (!hasChanged('seats', [...seated])) return;
  yield* compare('player', seated[0], options.factions);
  yield* compare('seat', seated[1], options.factions);
}

function faultsIn(state: StoredState, hasChanged: HasChanged): string[] {
  const { factions } = state.options;
  const faults: string[] = [];
  const add = (found: Iterable<string>): void => {
    for (const fault of found) faults.push(fault);
  };
  // The other checks would trip over what these two find.
  add(seatingFaults(state, hasChanged));
  if (faults.length > 0) return faults;
  const shelves = [state.packs, state.hidden.packs, ...factions.map((seat) => state.secrets[seat].packs)];
  if (hasChanged('stores', shelves)) add(storeFaults(state));
  if (faults.length > 0) return faults;

  const circles = factions.map((seat) => state.players[seat].circle);
  if (hasChanged('circles', circles) && distinct(circles).length < factions.length) add(['Two players share a circle']);
  if (distinct(state.dialers).length !== 2) add(['The storm needs two different players to dial']);
  if ([state.offers, state.deals].flatMap(Object.entries).some(([key, { id }]) => key !== String(id)))
    add(['An offer or a deal is stored under the id of another']);
  for (const seat of factions) {
    add(forceFaults(state, seat, hasChanged));
    add(playerFaults(state, seat));
    add(planFaults(state, seat));
  }
  add(componentFaults(state, hasChanged));
  add(ledgerFaults(state));
  add(annexFaults(state));
  for (const power of checkersIn(state.options)) add(power.faults!(state));
  return faults;
}

/** A sentence for each thing that is wrong with a position. */
export const brokenInvariants = (state: StoredState): string[] => faultsIn(state, ALWAYS);

/** `brokenInvariants` for positions that follow one another, up to the first that has a fault. */
export function invariantsOfARun(): (state: StoredState) => string[] {
  let options: Options | undefined;
  const read = new Map<string, unknown[]>();
  const hasChanged: HasChanged = (check, values) => {
    const before = read.get(check);
    read.set(check, values);
    return !isEqual(before, values);
  };
  return (state) => {
    if (state.options !== options) read.clear();
    options = state.options;
    return faultsIn(state, hasChanged);
  };
}
