// Plans, and all that can be done about the other side's: the Voice, Prescience, a Truthtrance and a Karama.
import { battleOf, isSide, opponentOf, PLAN_ELEMENTS, type PlanElement } from '../../engine/battle/battle.js';
import { foeOf } from '../../engine/battle/helping.js';
import { type CardKind, kindOf } from '../../engine/cards/faces.js';
import type { Chance } from '../../engine/chance.js';
import type { FactionId } from '../../engine/ids.js';
import { asIfCancelled } from '../../engine/interrupts/advantage.js';
import type { Use } from '../../engine/interrupts/frames.js';
import { cancellable, spareKaramas } from '../../engine/interrupts/karama.js';
import { distinct, sum } from '../../engine/lists.js';
import { withAlly } from '../../engine/seating.js';
import { isPlanOpen } from '../../engine/truthtrance/judge.js';
import type { View } from '../../engine/view.js';
import { planning, type Valued } from '../medium/battles.js';
import { harmOf } from '../medium/intrigue.js';
import { best, optionsOf, type Tactics, type Thought } from '../tactic.js';
import { type Belief, type Posture, valuesOf } from './battle/duel.js';
import type { Reader, Reading } from './battle/reading.js';
import { diceFrom } from './curves.js';
import { isArms } from './hands.js';
import { memoised } from './memoised.js';
import { type CardCost, WORTH } from './worth.js';

/** Among plans within this many points of the best, the choice cannot be foretold. */
const WHIM = 0.5;
/** How much of a battle's outcome turns on the Voice or Prescience. */
const BY_INSIGHT = 0.17;
const INSIGHTS = ['karama.voice', 'karama.prescience'];

/** What our side can expect from its best answer to a belief. */
function worthAgainst({ ours, theirs, choices }: Reading, belief: Belief): number {
  const topOf = memoised((posture: Posture) => Math.max(...valuesOf(ours, theirs, posture, belief)));
  return sum(choices.map((hand) => Math.max(...hand.map(topOf)))) / choices.length;
}

/** The same, once it has been told which sort of posture the other side will take. */
function* worthKnowing(reading: Reading, belief: Belief, sortOf: (posture: Posture) => unknown): Thought<number> {
  const partOf = (sort: unknown): Belief => new Map([...belief].filter(([posture]) => sortOf(posture) === sort));
  let worth = 0;
  for (const sort of distinct([...belief.keys()].map(sortOf))) {
    yield;
    worth += worthAgainst(reading, partOf(sort));
  }
  return worth;
}

/** The same, once it has been told the dial, to within a force or so. */
function* worthKnowingDial(reading: Reading, belief: Belief): Thought<number> {
  const length = Math.max(...[...belief.values()].map((upTo) => upTo.length));
  const width = Math.max(2, Math.ceil(length / 6));
  let worth = 0;
  for (let from = 0; from < length; from += width) {
    yield;
    const cut = (upTo: number[]): number[] =>
      upTo.map((_, at) => (at < from ? 0 : upTo[Math.min(at, from + width - 1)]! - (upTo[from - 1] ?? 0)));
    worth += worthAgainst(reading, new Map([...belief].map(([posture, upTo]) => [posture, cut(upTo)])));
  }
  return worth;
}

const kindsIn = ({ lineup }: Posture): CardKind[] =>
  [lineup.weapon, lineup.defense]
    .filter((card) => card !== null)
    .filter((card) => isArms(card, 'weapon') || isArms(card, 'defense'))
    .map(kindOf);

const swingOf = ({ ours }: Reading): number => Math.max(...ours.stakes.options.map(({ ifWon }) => ifWon));

export function battles(readBattle: Reader, costOfKarama: CardCost): Tactics {
  const read = (view: View, seat: FactionId, chance: Chance): Thought<Reading> =>
    readBattle(view, seat, opponentOf(battleOf(view), foeOf(view, seat)!), diceFrom(chance));

  function* bestPlan(view: View, seat: FactionId, chance: Chance): Thought<Valued | undefined> {
    const { ours, theirs, choices, expect } = yield* read(view, seat, chance);
    const [belief, dice] = [yield* expect(), diceFrom(chance)];
    const plans: Valued[] = [];
    for (const posture of choices[0]!) {
      yield;
      const values = valuesOf(ours, theirs, posture, belief).map((value) => value + dice() * WHIM);
      const value = Math.max(...values);
      const { dial, spice } = posture.options[values.indexOf(value)]!;
      plans.push({ plan: { ...posture.lineup, dial, spice }, value });
    }
    return best(plans, ({ value }) => value);
  }

  function* harmInBattle(view: View, seat: FactionId, { advantage, seat: user }: Use, chance: Chance): Thought<number> {
    // Both readings suppose the same hands.
    const twin = { random: chance.random };
    const reading = yield* read(view, seat, chance);
    if (battleOf(view).plans) return advantage === 'karama.ally-traitor' ? swingOf(reading) * 0.6 : 0;
    if (INSIGHTS.includes(advantage)) return swingOf(reading) * BY_INSIGHT;
    const without = yield* read(asIfCancelled(view, advantage, user), seat, twin);
    return worthAgainst(without, yield* without.expect()) - worthAgainst(reading, yield* reading.expect());
  }

  return {
    ...planning(bestPlan),

    *voice(view, seat, { facts }, chance) {
      const reading = yield* read(view, seat, chance);
      const kinds = distinct([...(yield* reading.expect()).keys()].flatMap(kindsIn));
      const orders = [];
      for (const kind of kinds.length > 0 ? kinds : (['poison-weapon'] as const)) {
        for (const must of [false, true])
          orders.push({
            kind,
            must,
            worth: worthAgainst(reading, yield* reading.expect({ on: facts.other!, must, kind })),
          });
      }
      const { kind, must } = best(orders, ({ worth }) => worth)!;
      return { order: must ? 'must' : 'must-not', kind };
    },

    *prescience(view, seat, prompt, chance) {
      const reading = yield* read(view, seat, chance);
      const belief = yield* reading.expect();
      const worths = new Map<PlanElement, number>([['dial', yield* worthKnowingDial(reading, belief)]]);
      for (const element of PLAN_ELEMENTS) {
        if (element !== 'dial')
          worths.set(element, yield* worthKnowing(reading, belief, ({ lineup }) => lineup[element]));
      }
      return { element: best(optionsOf(prompt, 'element') as PlanElement[], (element) => worths.get(element)!) };
    },

    *truthtrance(view, seat, _, chance) {
      if (view.stack.length > 0 || !isPlanOpen(view, seat)) return null;
      const reading = yield* read(view, seat, chance);
      const belief = yield* reading.expect();
      const worths = new Map<CardKind, number>();
      for (const kind of distinct([...belief.keys()].flatMap(kindsIn)))
        worths.set(kind, yield* worthKnowing(reading, belief, (posture) => kindsIn(posture).includes(kind)));
      const kind = best(worths.keys(), (each) => worths.get(each)!, worthAgainst(reading, belief) + 0.2);
      return kind ? { of: foeOf(view, seat), claim: { is: 'plan-card-kind', kind } } : null;
    },

    *'see-plan'(view, seat, _, chance) {
      if (!isSide(battleOf(view), seat)) return null;
      return swingOf(yield* read(view, seat, chance)) * BY_INSIGHT > WORTH.card ? { side: foeOf(view, seat) } : null;
    },

    *karama(view, seat, _, chance) {
      const card = spareKaramas(view, seat).at(-1);
      let [found, most]: [Use | null, number] = [null, card ? costOfKarama(view, seat, card) : 0];
      for (const use of card ? cancellable(view, seat) : []) {
        if (withAlly(view, seat).includes(use.seat)) continue;
        const isOurs = view.battle && !view.battle.report && foeOf(view, seat);
        const harm = isOurs ? yield* harmInBattle(view, seat, use, chance) : view.battle ? 0 : harmOf(view, seat, use);
        if (harm > most) [found, most] = [use, harm];
      }
      return found && { advantage: found.advantage, card };
    },
  };
}
