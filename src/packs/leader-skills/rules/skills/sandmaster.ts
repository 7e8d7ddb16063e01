import * as v from 'valibot';
import { battleOf } from '../../../../engine/battle/battle.js';
import { territoryOf } from '../../../../engine/board/map.js';
import type { FactionId, LocationId, TerritoryId } from '../../../../engine/ids.js';
import { askChoice } from '../../../../engine/interrupts/stack.js';
import { distinct } from '../../../../engine/lists.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../../engine/prompts/question.js';
import { routesOf } from '../../../../engine/shipment/routes.js';
import { shippingOf } from '../../../../engine/shipment/shipping.js';
import { pay } from '../../../../engine/spice/ledger.js';
import type { Known, State } from '../../../../engine/state.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import type { Facts } from '../../../../engine/words/facts.js';
import { defineSkill, hasBattleBand, normalBandOf } from '../bands.js';
import { definePileChoice, pilesIn } from '../piles.js';

const ID = 'sandmaster';
const ADDED = 3;
/** A move enters at most three territories. */
const PICKS = ['first', 'second', 'third'] as const;

const words = defineWords(ID, {
  took: ['skill.sandmaster.collect', 'The Sandmaster picked up 1 spice in {place} for {seat}.'],
  added: ['skill.sandmaster.add', 'The Sandmaster brought {amount} more spice to {place}.'],
  'off-route': ['skill.sandmaster.route', 'Take at most 1 spice from each territory that one legal route enters.'],
});

/** The territories with spice on each way that the forces could take. A ride, or an annex on its way, names one territory. */
function harvestsOf(known: Known, seat: FactionId, { territory }: Facts): TerritoryId[][] {
  const routes = territory ? [[territory]] : routesOf(known, seat, shippingOf(known).move!);
  return routes
    .map((route) => route.filter((each) => pilesIn(known, each).length > 0))
    .sort((a, b) => b.length - a.length);
}

function fitsOneRoute(known: Known, harvests: TerritoryId[][], piles: LocationId[]): boolean {
  const territories = distinct(piles.map(territoryOf));
  const isReal = territories.length === piles.length && piles.every((pile) => pile in known.spice);
  return (
    isReal && (piles.length === 0 || harvests.some((harvest) => territories.every((each) => harvest.includes(each))))
  );
}

const pilesOf = (answer: Record<(typeof PICKS)[number], LocationId | null>): LocationId[] =>
  PICKS.flatMap((pick) => answer[pick] ?? []);

const pickUp = defineQuestion({
  kind: 'pick-up-spice',
  rule: 'skill.sandmaster.collect',
  words: {
    title: 'Pick up spice on the way?',
    help: 'Your Sandmaster may take 1 spice from each territory that the forces enter.',
    first: 'From',
    second: 'And from',
    third: 'And also from',
  },
  schema: v.strictObject({
    first: schema.maybe(schema.location),
    second: schema.maybe(schema.location),
    third: schema.maybe(schema.location),
  }),
  *fields(known, seat, about) {
    const harvests = harvestsOf(known, seat, about);
    const piles = distinct(harvests.flat()).flatMap((territory) => pilesIn(known, territory));
    const taken: LocationId[] = [];
    for (const name of PICKS) {
      const options = piles.filter((pile) => fitsOneRoute(known, harvests, [...taken, pile]));
      const pile = options.length > 0 && (yield* field.choice(name, 'place', [...options, null]));
      if (!pile) return;
      taken.push(pile);
    }
  },
  quote: (known, seat, answer, about) =>
    fitsOneRoute(known, harvestsOf(known, seat, about), pilesOf(answer)) ? ACCEPTED : words.refuse('off-route'),
  apply(state, seat, answer) {
    for (const place of pilesOf(answer)) {
      words.log(state, 'took', { seat, place, skill: ID });
      pay(state, `board:${place}`, seat, 1, ID);
    }
  },
});

function offerPickUp(state: State, seat: FactionId, about: Facts): void {
  if (normalBandOf(state, ID) === seat && harvestsOf(state, seat, about)[0]?.length)
    askChoice(state, pickUp, seat, about);
}

const addSpice = definePileChoice(
  {
    kind: 'add-spice',
    rule: 'skill.sandmaster.add-where',
    words: {
      title: 'Add spice to {territory}',
      help: 'Your Sandmaster brings {amount} more spice. Pick the pile.',
      pile: 'To',
    },
  },
  (state, seat, place, amount) => {
    words.log(state, 'added', { seat, place, amount, skill: ID });
    pay(state, 'bank', `board:${place}`, amount, ID);
  },
);

export const sandmaster = defineSkill({
  id: ID,
  normal: 'Moving forces may pick up 1 spice in each territory they enter.',
  battle: 'After a win in a territory that has spice, 3 more spice appear there.',
  modifiers: {
    gainsOnRoute: (count, known, { seat }) =>
      normalBandOf(known, ID) === seat ? count + distinct(harvestsOf(known, seat, {}).flat()).length : count,
  },
  reactions: {
    moveDue: (state, { seat }) => offerPickUp(state, seat, {}),
    arrived(state, { seat, from, to, by }) {
      if (by === 'ride' && territoryOf(to) !== from) offerPickUp(state, seat, { territory: territoryOf(to) });
    },
    carried(state, { seat, territories }) {
      for (const territory of territories) offerPickUp(state, seat, { territory });
    },
    spoilsDue(state, { winner }) {
      if (hasBattleBand(state, ID, winner)) addSpice(state, winner, battleOf(state).territory, ADDED);
    },
  },
});
