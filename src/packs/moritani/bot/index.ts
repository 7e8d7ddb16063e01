// Terror lies where rivals are likely to come, and is revealed when it costs them more than it costs Moritani.
import { rivalsIn, strongholdValue } from '../../../bots/medium/ground.js';
import { tollIn } from '../../../bots/medium/intrigue.js';
import { gainAt } from '../../../bots/medium/manoeuvres.js';
import { usefulness, useTo } from '../../../bots/medium/spending.js';
import { isNearWin, keepBestCard, sendBest, when } from '../../../bots/medium/tools.js';
import { best, optionsOf, type Tactic, type Tactics } from '../../../bots/tactic.js';
import type { Advice } from '../../../bots/values.js';
import { strengthOf } from '../../../engine/battle/outcome.js';
import { strongholdsOn } from '../../../engine/board/annexes.js';
import { sizeOf } from '../../../engine/board/groups.js';
import { CITIES, isAnnex, isStronghold, locationsIn } from '../../../engine/board/map.js';
import { isFullFor, reservesOf, strongholdsOf } from '../../../engine/board/presence.js';
import { freeCards, hasRoom, holdsCards } from '../../../engine/cards/hand.js';
import { shuffled } from '../../../engine/chance.js';
import type { FactionId, TerritoryId } from '../../../engine/ids.js';
import { sum } from '../../../engine/lists.js';
import { allyOf } from '../../../engine/seating.js';
import { isDueToShip } from '../../../engine/shipment/ship.js';
import { spendable } from '../../../engine/spice/ledger.js';
import { isExposed } from '../../../engine/storm/storm.js';
import type { View } from '../../../engine/view.js';
import { addTexts } from '../../../engine/words/catalogue.js';
import { type Terror } from '../printed.js';
import { MORITANI, store } from '../rules/store.js';
import { terrorsIn, terrorSupply, unspentTerrors } from '../rules/terror/tokens.js';

/** The first to be placed first. */
const FAVOURITES: Terror[] = ['robbery', 'assassination', 'extortion', 'sneak-attack', 'sabotage', 'atomics'];

/** The forces that Atomics must kill, more than it costs us, to be worth a smaller hand. */
const WORTH_ATOMICS = 6;

/** The factions that others pay. */
const RICH = ['emperor', 'guild', 'choam', 'tleilaxu'];

const trafficIn = (view: View, territory: TerritoryId): number =>
  Number(isStronghold(territory)) * 3 +
  Number(CITIES.includes(territory)) +
  rivalsIn(view, MORITANI, territory).length * 0.5;

function isWorthRevealing(view: View, token: Terror, other: FactionId, territory: TerritoryId): boolean {
  if (token === 'atomics') return tollIn(view, MORITANI, locationsIn(territory)) >= WORTH_ATOMICS;
  if (token === 'sabotage') return holdsCards(view, other);
  return token !== 'sneak-attack' || (sizeOf(reservesOf(view, MORITANI)) > 2 && !isFullFor(view, MORITANI, territory));
}

const isGoodAlly = (view: View, seat: FactionId, other: FactionId): boolean => {
  const ally = allyOf(view, seat);
  return (
    strongholdsOf(view, other).length > (ally ? strongholdsOf(view, ally).length + 1 : 1) &&
    !isNearWin(view, other, seat)
  );
};

const placeBest: Tactic = (view, _, prompt) => {
  const token = FAVOURITES.find(
    (each) => terrorSupply(view).includes(each) && optionsOf(prompt, 'token').includes(each),
  );
  return token
    ? { token, territory: best(optionsOf(prompt, 'territory', { token }), (each) => trafficIn(view, each)) }
    : null;
};

const tactics: Tactics = {
  'place-moritani': (view, seat, prompt) => ({
    to: best(optionsOf(prompt, 'to'), (to) => gainAt(view, seat, to)(6) - Number(isExposed(view, to)) * 9),
  }),
  'place-terror': placeBest,
  // Any change pays, so with nothing to add it takes a token back.
  'shift-terror': (...asked) => placeBest(...asked) ?? { token: optionsOf(asked[2], 'token')[0] },
  'trigger-terror'(view, seat, prompt) {
    const { other, territory } = prompt.facts;
    const token = terrorsIn(view, territory).find((each) => isWorthRevealing(view, each, other!, territory!));
    return token
      ? { do: optionsOf(prompt, 'do').includes('offer') && isGoodAlly(view, seat, other!) ? 'offer' : 'reveal', token }
      : null;
  },
  'moritani-offer': (view, seat) => ({
    accept: allyOf(view, seat) ? isGoodAlly(view, seat, MORITANI) : !isNearWin(view, MORITANI, seat),
  }),
  robbery: (view, seat, { facts }) => ({
    take: hasRoom(view, seat) && !RICH.includes(facts.other!) ? 'card' : 'spice',
  }),
  sabotage: (view, seat) => ({ card: freeCards(view, seat).find((card) => useTo(view, seat, card) === 0) ?? null }),
  'sneak-attack': sendBest,
  extortion: (view, seat) => ({ pay: allyOf(view, seat) !== MORITANI && spendable(view, seat) > 20 }),
  assassinate: (_, __, prompt) => ({ leader: best(optionsOf(prompt, 'leader'), strengthOf) }),
  'keep-card': keepBestCard,
  'karama-cards'(_, __, prompt) {
    const cards = optionsOf(prompt, 'discard');
    const discard = cards.filter((card) => usefulness(card, []) === 1);
    return discard.length > 1 ? { discard } : null;
  },
  // Its Nexus card.
  'nexus-moritani-betrayal': (view, seat, prompt) =>
    isDueToShip(view, seat)
      ? { territory: best(optionsOf(prompt, 'territory'), (each) => strongholdValue(view, seat, each)) }
      : null,
  'nexus-moritani-cunning': when((view) =>
    strongholdsOn(view).every((each) => isAnnex(each) || terrorsIn(view, each).length > 0),
  ),
};

/** In spice: what a token is worth while it is unspent, and how much more on the board. */
const UNSPENT = 0.5;
const PLACED = 1.5;

addTexts('asset', { terror: 'Terror tokens' });

export const bot: Advice = {
  tactics,
  habits: ['place-terror', 'shift-terror'],
  partner: (faction) => (faction === MORITANI ? 4 : undefined),
  guess(state, seat) {
    if (!store.isIn(state) || seat === MORITANI) return;
    const tokens = shuffled(state.hidden, unspentTerrors(state));
    store.secret(state, MORITANI).chosen =
      tokens[
        store
          .table(state)
          .lurking.indexOf(state.stack.flatMap((frame) => ('about' in frame && frame.about.territory) || []).at(-1)!)
      ] ?? null;
    store.secret(state, MORITANI).tokens = Object.fromEntries(
      store.table(state).lurking.map((territory, at) => [tokens[at], territory]),
    );
  },
  assets(view, faction) {
    if (faction !== MORITANI) return undefined;
    const placed = sum(store.table(view).lurking.map((territory) => (isStronghold(territory) ? PLACED : PLACED / 2)));
    return { terror: placed + unspentTerrors(view).length * UNSPENT };
  },
};
