// Face-down tokens are worth a visit, and a site is worth one force.
import { rivalsIn } from '../../../bots/medium/ground.js';
import { stormToll } from '../../../bots/medium/intrigue.js';
import { movesBetterWith, sendBest } from '../../../bots/medium/tools.js';
import { best, type Tactics } from '../../../bots/tactic.js';
import type { Advice } from '../../../bots/values.js';
import { isAllyIn } from '../../../engine/board/arrival.js';
import { territoryOf } from '../../../engine/board/map.js';
import { shuffled } from '../../../engine/chance.js';
import type { FactionId, Place, TerritoryId } from '../../../engine/ids.js';
import { without } from '../../../engine/lists.js';
import { allyOf } from '../../../engine/seating.js';
import type { State } from '../../../engine/state.js';
import { struckBy } from '../../../engine/storm/storm.js';
import type { View } from '../../../engine/view.js';
import { DISCOVERIES, FINDS, PILES } from '../printed.js';
import { pileAt, store } from '../rules/store.js';

/** What each site brings its occupant in a turn, and what a face-down token is worth, in spice. */
const YIELDS: Record<TerritoryId, number> = {
  cistern: 2,
  'orgiz-processing-station': 2,
  'ecological-testing-station': 0.7,
  shrine: 0.5,
};
const FACE_DOWN = 4;
const TURNS_HELD = 3;

function worthOfPlace(view: View, place: Place): number {
  if (!store.isIn(view)) return 0;
  if (place in YIELDS) return YIELDS[place]! * Math.min(TURNS_HELD, view.options.lastTurn - view.turn + 1);
  return store.table(view).faceDown.includes(place) ? FACE_DOWN : 0;
}

const tactics: Tactics = {
  'nexus-vote': (view, seat) => ({ yes: !allyOf(view, seat) }),
  'ride-great-maker': sendBest,
  'enter-site': sendBest,
  'ornithopter-token': (view, seat, { rule }) => (movesBetterWith(view, seat, rule) ? {} : null),
  'steer-storm'(view, seat) {
    const usual = view.stormDistance!;
    return { distance: best([usual, usual - 1, usual + 1], (each) => stormToll(view, seat, struckBy(view, each))) };
  },
};

const FACE_DOWN_PLACES = Object.values(FINDS).map(({ place }) => place);

/** A token that nobody has seen is one of its pile that is not on the board. */
function guess(state: State, seat: FactionId): void {
  if (!store.isIn(state)) return;
  const [{ faceDown, ornithopter }, { seen }, hidden] = [
    store.table(state),
    store.secret(state, seat),
    store.hidden(state),
  ];
  const placed = [...Object.values(seen), ...Object.keys(state.annexes), ...(ornithopter ? ['ornithopter-token'] : [])];
  hidden.piles = shuffled(
    state.hidden,
    DISCOVERIES.filter((token) => !placed.includes(token)),
  );
  for (const place of faceDown) {
    hidden.faces[place] =
      seen[place] ?? hidden.piles.find((token) => PILES[pileAt(place)].some((each) => each === token))!;
    hidden.piles = without(hidden.piles, [hidden.faces[place]]);
  }
}

export const bot: Advice = {
  tactics,
  habits: ['nexus-vote'],
  prize: (view, territory) => (territory in YIELDS ? worthOfPlace(view, territory) : undefined),
  finds: (view) =>
    store.isIn(view)
      ? [...store.table(view).faceDown, ...Object.keys(YIELDS).filter((site) => site in view.annexes)]
      : [],
  place(view, seat, place) {
    const [worth, territory] = [worthOfPlace(view, place), territoryOf(place)];
    if (worth === 0 || isAllyIn(view, seat, territory) || rivalsIn(view, seat, territory).length > 0) return undefined;
    return (count) => (count > 0 ? worth + count * 0.1 : 0);
  },
  guess,
  holding(view, _, territory) {
    const worth = worthOfPlace(
      view,
      [territory, ...FACE_DOWN_PLACES].find((place) => territoryOf(place) === territory && worthOfPlace(view, place)) ??
        territory,
    );
    return worth > 0 ? () => worth : undefined;
  },
};
