// Face-down tokens are worth a visit, and a site is worth one force.
import type { Advice } from '../../../bots/values.js';
import { isAllyIn } from '../../../engine/board/arrival.js';
import { territoryOf } from '../../../engine/board/map.js';
import type { Place, TerritoryId } from '../../../engine/ids.js';
import { store } from '../rules/store.js';
import { allyOf } from '../../../engine/seating.js';
import { struckBy } from '../../../engine/storm/storm.js';
import type { View } from '../../../engine/view.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { rivalsIn } from '../../../bots/medium/ground.js';
import { stormToll } from '../../../bots/medium/intrigue.js';
import { movesBetterWith, sendBest } from '../../../bots/medium/tools.js';
import { best, type Tactics } from '../../../bots/tactic.js';

/** What each site brings its occupant in a turn, and what a face-down token is worth, in spice. */
const YIELDS: Record<TerritoryId, number> = {
  cistern: 2,
  'orgiz-processing-station': 2,
  'ecological-testing-station': 0.7,
  shrine: 0.5,
};
const FACE_DOWN = 4;
const TURNS_HELD = 3;

const words = defineWords('hint', {
  'reveal-discovery': ['discovery.token.reveal', 'You are on the spot, and so the first to gain from it.'],
  'steer-storm': [
    'discovery.ecological-testing-station',
    'This distance costs your rivals the most, and you the least.',
  ],
  'nexus-vote': ['discovery.great-maker.vote', 'A Nexus is for those who want an ally, or a card.'],
});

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

export const bot: Advice = {
  tactics,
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
  reason: (_, { kind }, answer) =>
    kind === 'steer-storm' || kind === 'nexus-vote' || (kind === 'reveal-discovery' && answer.reveal)
      ? words.say(kind)
      : undefined,
};
