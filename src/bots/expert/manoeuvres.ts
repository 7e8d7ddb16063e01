// Every choice about where forces stand, made on a sketch of the board.
import { sourceOf } from '../../engine/board/arrival.js';
import { countOf, type Forces, totalOf } from '../../engine/board/groups.js';
import { territoryOf } from '../../engine/board/map.js';
import { groupIn } from '../../engine/board/presence.js';
import type { Chance } from '../../engine/chance.js';
import type { FactionId } from '../../engine/ids.js';
import { distinct, sum } from '../../engine/lists.js';
import { quoteMove } from '../../engine/shipment/reach.js';
import { quoteOrder } from '../../engine/shipment/ship.js';
import { doomedTerritories, shippingOf } from '../../engine/shipment/shipping.js';
import { secretsOf } from '../../engine/state.js';
import type { View } from '../../engine/view.js';
import { MEDIUM } from '../medium/index.js';
import { best, finished, optionsOf, type Tactic, type Tactics, type Thought } from '../tactic.js';
import { bestTurn, guesser, type Rounds } from './board/playouts.js';
import { type Turn, turnsOf } from './board/search.js';
import { place, pointFor, prospectsOf, type Sketch, type Sketcher, type Stack } from './board/sketch.js';
import { make, type Step, Steps } from './board/steps.js';
import { type Dice, diceFrom } from './curves.js';
import { type CardCost, WORTH } from './worth.js';

/** What sets one level's manoeuvres apart from another's. */
export interface Generalship {
  sketchOf: Sketcher;
  rounds: Rounds;
  costOfHajr: CardCost;
}

interface Study {
  sketch: Sketch;
  steps: Steps;
  dice: Dice;
}

const stackIn = ({ sites, camps, reserves }: Sketch, faction: FactionId, territory: string): Stack =>
  (sites.find((site) => site.territory === territory) ?? reserves).stacks[
    camps.findIndex((camp) => camp.faction === faction)
  ]!;

function movesOf({ sketch, steps }: Study): Thought<Turn[]> {
  const move = (step: Step): boolean => quoteMove(sketch.view, sketch.me.faction, steps.orderFor(step)).ok;
  return turnsOf(sketch, steps, { move });
}

export function manoeuvres({ sketchOf, rounds, costOfHajr }: Generalship): Tactics {
  function studyOf(view: View, seat: FactionId, chance: Chance): Study {
    const dice = diceFrom(chance);
    const sketch = sketchOf(view, seat, dice);
    return { sketch, steps: new Steps(sketch), dice };
  }

  /** What a change to the sketch gains, in points. It is left changed. */
  function* gainBy({ sketch, steps, dice }: Study, change: () => void): Thought<number> {
    const guess = guesser(sketch, steps, dice);
    const playouts = rounds.length > 0 ? [guess(), guess(), guess()] : [];
    function* prospects(): Thought<number> {
      yield;
      let mean = playouts.length > 0 ? 0 : prospectsOf(sketch);
      for (const playOut of playouts) mean += (yield* playOut()) / playouts.length;
      return mean;
    }
    const [point, before] = [pointFor(sketch), yield* prospects()];
    change();
    return ((yield* prospects()) - before) / point;
  }

  /** Whether the seat's forces in a territory do better as fighters than as advisors. */
  function* isWorthFighting(view: View, seat: FactionId, territory: string, chance: Chance): Thought<boolean> {
    const study = studyOf(view, seat, chance);
    const stack = stackIn(study.sketch, seat, territory);
    const advisors = groupIn(view, seat, territory).advisor ?? 0;
    const change = advisors || -stack.count;
    const gain = yield* gainBy(study, () => {
      place(stack, change, 0);
      stack.advisors -= change;
      study.sketch.me.assets -= change * WORTH.force;
    });
    return advisors ? gain > 0 : gain < 0;
  }

  const move: Tactic = function* (view, seat, prompt, chance) {
    const study = studyOf(view, seat, chance);
    const turn = yield* bestTurn(study.sketch, study.steps, yield* movesOf(study), rounds.slice(1), study.dice);
    // The sketch leaves advisors where they are, so `medium` moves them: when they must go, or nobody else needs to.
    const { sketch, steps } = study;
    const doomed = sum(doomedTerritories(view, seat).map((territory) => groupIn(view, seat, territory).advisor ?? 0));
    const gain = (turn.value - prospectsOf(sketch)) / pointFor(sketch);
    const own = turn.move && { ...steps.orderFor(turn.move) };
    if (own && (doomed === 0 || gain > doomed * WORTH.force)) return own;
    const hasAdvisors = totalOf(view.players[seat].forces).advisor;
    const order = hasAdvisors ? finished(MEDIUM.move!(view, seat, prompt, chance)) : null;
    return order && totalOf(order.forces as Forces).advisor ? order : own;
  };

  return {
    move,

    *ship(view, seat, _, chance) {
      const { sketch, steps, dice } = studyOf(view, seat, chance);
      const shipment = (step: Step): boolean => quoteOrder(view, seat, steps.orderFor(step)).ok;
      const turn = yield* bestTurn(sketch, steps, yield* turnsOf(sketch, steps, { shipment }), rounds, dice);
      if (!turn.shipment) return null;
      const order = steps.orderFor(turn.shipment);
      const terms = quoteOrder(view, seat, order);
      return { ...order, allyPays: terms.ok ? Math.min(terms.price, secretsOf(view, seat).allyPledge) : 0 };
    },

    *hajr(view, seat, prompt, chance) {
      if (!prompt.secret) return null;
      const study = studyOf(view, seat, chance);
      const [turn] = yield* movesOf(study);
      return turn?.move && (yield* gainBy(study, () => make(turn.move!))) > costOfHajr(view, seat, 'hajr') ? {} : null;
    },

    ride(view, seat, prompt, chance) {
      const { sketch, steps } = studyOf(view, seat, chance);
      const from = stackIn(sketch, seat, prompt.facts.territory!);
      const all = { from, to: from, count: from.count, price: 0, payee: null };
      const open = optionsOf(prompt, 'to', { forces: steps.orderFor(all).forces });
      const rides = sketch.sites
        .filter((site) => open.includes(site.place))
        .flatMap((site) =>
          distinct([from.count, Math.ceil(from.count / 2)]).map((count) => ({
            ...all,
            count,
            to: site.stacks[sketch.me.at]!,
          })),
        );
      const valueOf = (step: Step): number => {
        const undo = make(step);
        const value = prospectsOf(sketch);
        undo();
        return value;
      };
      const ride = best(rides, valueOf, prospectsOf(sketch));
      return ride ? { ...steps.orderFor(ride) } : null;
    },

    *intrusion(view, seat, { facts }, chance) {
      return { flip: !(yield* isWorthFighting(view, seat, facts.territory!, chance)) };
    },
    *'take-up-arms'(view, seat, { facts }, chance) {
      return { flip: yield* isWorthFighting(view, seat, facts.territory!, chance) };
    },

    *'guild-stop'(view, seat, _, chance) {
      const { seat: shipper, shipment } = shippingOf(view);
      const study = studyOf(view, seat, chance);
      const [from, to] = [sourceOf(shipment!.forces), territoryOf(shipment!.to)].map((territory) =>
        stackIn(study.sketch, shipper, territory),
      ) as [Stack, Stack];
      const step = { from, to, count: countOf(shipment!.forces), price: shipment!.price, payee: study.sketch.me };
      return shipper !== seat && (yield* gainBy(study, () => make(step))) < -WORTH.card * 2 ? {} : null;
    },
  };
}
