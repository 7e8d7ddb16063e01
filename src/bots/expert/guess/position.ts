// A whole position that fits all that one seat knows. The real rules can be played on it.
import { wholeSpiceDeck } from '../../../engine/blow/blow.js';
import { wholeDeck } from '../../../engine/cards/faces.js';
import { seeded } from '../../../engine/chance.js';
import { copyOf } from '../../../engine/copy.js';
import type { Position } from '../../../engine/game.js';
import type { FactionId, LeaderId } from '../../../engine/ids.js';
import { isOneOfFive } from '../../../engine/leaders/discs.js';
import { livingLeaders, ownerOf, tellOfLeader } from '../../../engine/leaders/leaders.js';
import { pursesKnownTo } from '../../../engine/learned/purses.js';
import { cut, sum, without } from '../../../engine/lists.js';
import { fromOptions, SHEETS } from '../../../engine/packs/box.js';
import { loadedFaces } from '../../../engine/packs/faces.js';
import { powersOf, storesOf } from '../../../engine/powers/power.js';
import { openStore } from '../../../engine/powers/store.js';
import { allyOf, othersThan } from '../../../engine/seating.js';
import { newSecrets } from '../../../engine/setup/table.js';
import { type Leader, type Secrets, secretsOf, type State, type StoredState } from '../../../engine/state.js';
import { workingCopyOf } from '../../../engine/working-copy.js';
import { drawnBy, mixed } from '../dice.js';
import type { Search } from '../search.js';
import { fillDeclared } from './declared.js';
import { handFrom } from './hunches.js';
import { traitorsIn } from './traitors.js';

/** The packs' stores as they are at the deal. */
const blankStores = fromOptions((options): StoredState => {
  const secrets = Object.fromEntries(options.factions.map((faction) => [faction, {}]));
  const state = { options, secrets, hidden: {} } as StoredState;
  for (const store of storesOf(state)) openStore(state, store);
  return state;
});

/** The purses follow the open payments. A seat also knows what its ally and it have pledged each other. */
function blankSecrets({ view, seat }: Search, faction: FactionId): Secrets {
  const own = secretsOf(view, seat);
  const isAlly = faction === allyOf(view, seat);
  const [pledged, allyPledge] = isAlly ? [own.allyPledge, own.pledged] : [0, 0];
  const { packs } = blankStores(view.options).secrets[faction];
  const spice = Math.max(pledged, pursesKnownTo(view, seat)[faction]);
  return { ...newSecrets(faction), spice, pledged, allyPledge, ...(packs && { packs: copyOf(packs) }) };
}

const heldByPacks = (state: StoredState, what: 'traitors' | 'spiceCards'): string[] =>
  powersOf(state).flatMap((power) => power.holds?.(state)[what] ?? []);

function dealCards({ view, seat, hunches, dice }: Search, state: StoredState): void {
  const { unseen, discards, removed } = hunches.whereabouts;
  const { auctionCard } = secretsOf(view, seat).seen;
  const isOnBlock = auctionCard && unseen.includes(auctionCard);
  const taken = new Set(isOnBlock ? [unseen.indexOf(auctionCard)] : []);
  const spare = [...discards];
  for (const other of mixed(othersThan(view, seat), dice)) {
    const hand = handFrom(hunches.hand(other), dice, taken);
    // With the deck used up, a card that has left the discards unseen is the only one left to have.
    state.secrets[other].hand = [...hand, ...spare.splice(0, view.players[other].handSize - hand.length)];
  }
  const left = unseen.filter((_, at) => !taken.has(at));
  const row = view.auction ? Math.min(view.auction.dealt, view.auction.dealt - view.auction.number + 1) : 0;
  const [auctionRow, treacheryDeck] = cut([...(isOnBlock ? [auctionCard] : []), ...mixed(left, dice)], row);
  Object.assign(state.hidden, { auctionRow, treacheryDeck, treacheryDiscards: spare, removedCards: removed });
}

function dealTraitors({ view, seat, hunches, dice }: Search, state: StoredState): void {
  const own = secretsOf(view, seat);
  const shown = othersThan(view, seat).flatMap((other) => view.players[other].shownTraitors);
  const dealt = own.traitors.length === 0 && view.phase === 'setup' ? own.otherTraitors : own.traitors;
  const deck = without(traitorsIn(view.options), [...dealt, ...shown, ...heldByPacks(state, 'traitors')]);
  for (const other of othersThan(view, seat)) {
    const traitors = [...view.players[other].shownTraitors];
    while (traitors.length < SHEETS[other].traitorsKept) {
      const chances = deck.map((leader) => hunches.traitors(other).get(leader) ?? 0);
      traitors.push(...deck.splice(drawnBy(chances, dice), 1));
    }
    state.secrets[other].traitors = traitors;
  }
  state.hidden.traitorDeck = mixed(deck, dice);
}

function dealSpiceCards({ view, seat, dice }: Search, state: StoredState): void {
  const { spiceCard } = secretsOf(view, seat).seen;
  const top = spiceCard ? [spiceCard] : [];
  const drawn = [...view.spiceDiscards, ...(view.blow?.setAside ?? []), ...heldByPacks(state, 'spiceCards')];
  state.hidden.spiceDeck = [...top, ...mixed(without(wholeSpiceDeck(view.options), [...drawn, ...top]), dice)];
}

/** Leaders that were taken unseen: those that the seat knows of, and as many more as each faction is seen to miss. */
function takeCaptives({ view, seat, dice }: Search, state: State): void {
  const captor = view.options.factions.find((each) => SHEETS[each].has === 'captives')!;
  const tell = (id: LeaderId, truth: Leader): void => {
    for (const each of [ownerOf(view, id), captor]) tellOfLeader(state, each, id, truth);
  };
  const known = secretsOf(view, seat).leaders;
  for (const [id, truth] of Object.entries(known)) tell(id, truth);
  for (const other of seat === captor ? [] : othersThan(view, seat)) {
    const named = Object.keys(known).filter((id) => ownerOf(view, id) === other);
    const namedDead = named.filter((id) => known[id]!.dead).length;
    const { unnamedLeaders } = view.players[other];
    const [captive, dead] = [unnamedLeaders.captive - named.length + namedDead, unnamedLeaders.dead - namedDead];
    if (captive + dead === 0) continue;
    const leaders = livingLeaders(view, other).filter(
      (id) => ownerOf(view, id) === other && isOneOfFive(id) && !known[id],
    );
    for (const [at, id] of mixed(leaders, dice)
      .slice(0, captive + dead)
      .entries()) {
      const { deaths } = view.leaders[id]!;
      tell(
        id,
        at < captive ? { holder: captor, dead: false, deaths } : { holder: other, dead: true, deaths: deaths + 1 },
      );
    }
  }
}

export function guessPosition(search: Search): Position {
  const { view, seat, dice } = search;
  const { chart, seat: _, log: __, ...table } = view;
  const { factions } = view.options;
  const own = secretsOf(view, seat);
  const { packs } = blankStores(view.options).hidden;
  const secrets = Object.fromEntries(factions.map((each) => [each, each === seat ? own : blankSecrets(search, each)]));
  const hidden = {
    ...seeded(Math.floor(dice() * 0x7fffffff)),
    seed: null,
    cardCount: wholeDeck(view.options).length,
    stormCard: own.seen.stormCard ?? null,
    held: [],
    ...(packs && { packs }),
  };
  const state = workingCopyOf({ ...table, secrets, hidden } as unknown as StoredState);
  for (const deal of [dealCards, dealTraitors, dealSpiceCards, takeCaptives]) deal(search, state);
  fillDeclared(search, state);
  for (const advice of loadedFaces('bot')) advice.guess?.(state, seat);
  const owned = factions.map((each) => state.secrets[each].spice + state.players[each].spiceInFront);
  state.hidden.bank = -sum([...owned, ...Object.values(state.spice)]);
  return { chart, state };
}
