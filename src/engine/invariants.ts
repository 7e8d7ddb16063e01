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
import { differenceOf } from './difference.js';
import { compare, type Faults } from './faults.js';
import { type FactionId, RESERVES, TANKS } from './ids.js';
import { discsIn, isShared, wholeTraitorDeck } from './leaders/discs.js';
import { ownerOf } from './leaders/leaders.js';
import { distinct, sum, without } from './lists.js';
import { fromOptions, packsOf } from './packs/box.js';
import { modified, powersOf, storesOf } from './powers/power.js';
import { shelvesOf } from './powers/store.js';
import { describeFault, faultOf } from './prompts/reading.js';
import { armyOf, tokensOf } from './setup/table.js';
import { spendable } from './spice/ledger.js';
import { isSeated, type StoredState } from './state.js';

const annexesIn = fromOptions((options) => packsOf(options).flatMap(({ annexes = [] }) => annexes.map(({ id }) => id)));

export function* forceFaults(state: StoredState, seat: FactionId): Faults {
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
    if (group.token && !modified(state, 'mayHaveToken', false, { seat, place }))
      yield `${seat} cannot have a token in ${place}`;
    if (!group.advisor) continue;
    const arrival = { seat, from: place, to: place, group, by: 'move' } as const;
    if (!isLocation(place) || !modified(state, 'arrivesAsAdvisors', false, arrival))
      yield `${seat} cannot have advisors in ${place}`;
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

const heldByPacks = (state: StoredState, what: 'cards' | 'traitors' | 'spiceCards'): string[] =>
  powersOf(state)
    .filter((power) => power.holds)
    .flatMap((power) => power.holds!(state)[what] ?? []);

/** What a game is played with, sorted once: every position of a long history is compared with it. */
const boxOf = fromOptions((options) => ({
  cards: wholeDeck(options).sort(),
  spiceCards: wholeSpiceDeck(options).sort(),
  traitors: wholeTraitorDeck(options).sort(),
  leaders: discsIn(options)
    .map(({ id }) => id)
    .sort(),
}));

function* componentFaults(state: StoredState): Faults {
  const box = boxOf(state.options);
  const { hidden, options } = state;
  const secrets = options.factions.map((seat) => state.secrets[seat]);
  const piles = [hidden.treacheryDeck, hidden.treacheryDiscards, hidden.removedCards, hidden.auctionRow];
  piles.push(heldByPacks(state, 'cards'));
  const cards = [...piles, ...secrets.map(({ hand }) => hand)].flat();
  const isOlderDeck = cards.length === hidden.cardCount && cards.length < box.cards.length;
  yield* compare('treachery card', cards, isOlderDeck ? without(box.cards, without(box.cards, cards)) : box.cards);
  const setAside = [...(state.blow?.setAside ?? []), ...heldByPacks(state, 'spiceCards')];
  yield* compare('spice card', [...hidden.spiceDeck, ...state.spiceDiscards, ...setAside], box.spiceCards);
  const held = secrets.flatMap(({ traitors, otherTraitors }) =>
    traitors.length === 0 && state.phase === 'setup' ? otherTraitors : traitors,
  );
  yield* compare('traitor card', [...hidden.traitorDeck, ...held, ...heldByPacks(state, 'traitors')], box.traitors);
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

/** A sentence for each thing that is wrong with a position. */
export function brokenInvariants(state: StoredState): string[] {
  const { factions } = state.options;
  const seats = [
    ...compare('player', Object.keys(state.players), factions),
    ...compare('seat', Object.keys(state.secrets), factions),
  ];
  if (seats.length > 0) return seats;
  const stores = [...storeFaults(state)];
  if (stores.length > 0) return stores;
  return [
    ...(distinct(factions.map((seat) => state.players[seat].circle)).length < factions.length
      ? ['Two players share a circle']
      : []),
    ...(distinct(state.dialers).length === 2 ? [] : ['The storm needs two different players to dial']),
    ...factions.flatMap((seat) => [
      ...forceFaults(state, seat),
      ...playerFaults(state, seat),
      ...planFaults(state, seat),
    ]),
    ...componentFaults(state),
    ...ledgerFaults(state),
    ...annexFaults(state),
    ...powersOf(state)
      .filter((power) => power.faults)
      .flatMap((power) => [...power.faults!(state)]),
  ];
}
