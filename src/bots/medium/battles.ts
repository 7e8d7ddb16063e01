// The plan that does best against the plans that the opponent might make.
import {
  battleOf,
  cardsOf,
  elementOf,
  type Lineup,
  opponentOf,
  type Plan,
  undialed,
} from '../../engine/battle/battle.js';
import { groundLines, leaderLines, strengthOf, tieWinnerOf, totalOfLines } from '../../engine/battle/outcome.js';
import { leaderSpiceLimit } from '../../engine/battle/plan.js';
import { armyInBattle, type Stake } from '../../engine/battle/strength.js';
import { helpFor } from '../../engine/battle/support.js';
import { areLeadersStunned, dies, isExplosive } from '../../engine/battle/weapons.js';
import { fightersIn, sizeOf } from '../../engine/board/groups.js';
import { type CardKind, kindOf } from '../../engine/cards/faces.js';
import type { Chance } from '../../engine/chance.js';
import { planChoices } from '../../engine/commitments/plans.js';
import { elementAsked } from '../../engine/factions/atreides/prescience.js';
import type { FactionId } from '../../engine/ids.js';
import { frameOf } from '../../engine/interrupts/stack.js';
import { range } from '../../engine/lists.js';
import { spendable, spiceIn } from '../../engine/spice/ledger.js';
import { secretsOf } from '../../engine/state.js';
import { truthOf } from '../../engine/truthtrance/claims.js';
import { isPlanOpen, isTrueOfPlan, settleKnown } from '../../engine/truthtrance/judge.js';
import type { View } from '../../engine/view.js';
import { best, FORCE_VALUE, luck, optionsOf, type Tactics, type Thought } from '../tactic.js';
import { costToPlay, edgeIn, prizeIn, withdraws } from '../values.js';
import { denialValue, strongholdValue } from './ground.js';
import { cardsKnownIn, guessPlans } from './guesses.js';

const CARD_VALUE = 2.5;
const SPICE_VALUE = 0.7;

/** What a side's leader adds if it lives, with the skills that everyone can see. */
const leadershipOf = (view: View, seat: FactionId, lineup: Lineup): number =>
  totalOfLines(leaderLines(view, seat, undialed(lineup)));

/** What a lineup's cards add to the total, whatever becomes of the leader. */
const boostFrom = (view: View, seat: FactionId, lineup: Lineup): number =>
  totalOfLines(groundLines(view, seat, undialed(lineup))) - totalOfLines(groundLines(view, seat));

type Strike = Record<'falls' | 'slays' | 'exploded' | 'stunned', boolean>;

const strikeBetween = (ours: Lineup, theirs: Lineup): Strike => ({
  falls: dies(ours, theirs),
  slays: dies(theirs, ours),
  exploded: isExplosive([ours, theirs]),
  stunned: areLeadersStunned([ours, theirs]),
});

interface Valued {
  plan: Plan;
  value: number;
}

export function* bestPlan(view: View, seat: FactionId, chance: Chance): Thought<Valued | undefined> {
  const battle = battleOf(view);
  const opponent = opponentOf(battle, seat);
  const guesses = guessPlans(view, seat, opponent, chance).map((guess) => ({
    leadership: leadershipOf(view, opponent, guess),
    strength: strengthOf(guess.leader),
    ...guess,
  }));
  const army = fightersIn(armyInBattle(view, seat));
  const denial = denialValue(view, seat, battle.territory);
  const prize =
    strongholdValue(view, seat, battle.territory) -
    denial +
    prizeIn(view, battle.territory) +
    Math.min(spiceIn(view, battle.territory), army * 2);
  const purse = spendable(view, seat) + helpFor(view, seat);
  const handicap =
    (tieWinnerOf(view) === seat ? 0 : 0.25) +
    edgeIn(view, opponent, battle.territory) -
    edgeIn(view, seat, battle.territory);

  // Many lineups differ only in their leader.
  const strikes = new Map<string, Strike[]>();
  const strikesOf = (lineup: Lineup): Strike[] => {
    const key = `${lineup.weapon} ${lineup.defense}`;
    return (
      strikes.get(key) ??
      strikes
        .set(
          key,
          guesses.map((guess) => strikeBetween(lineup, guess)),
        )
        .get(key)!
    );
  };

  const weigh = (lineup: Lineup, stakes: Stake[]): Valued[] => {
    const cards = cardsOf(undialed(lineup));
    const worthless = cards.filter((card) => kindOf(card) === 'worthless').length;
    const ifLost = -army * FORCE_VALUE - (cards.length - worthless) * CARD_VALUE;
    const leadership = leadershipOf(view, seat, lineup);
    const [boost, escapes] = [boostFrom(view, seat, lineup), withdraws(lineup)];
    const gain = worthless - costToPlay(lineup);
    const strength = strengthOf(lineup.leader);
    const clashes = strikesOf(lineup).map(({ falls, slays, exploded, stunned }, at) => {
      const guess = guesses[at]!;
      const lag = (slays ? 0 : guess.leadership) - (falls ? 0 : leadership);
      const dead = (falls ? strength : 0) + (slays ? guess.strength : 0);
      return {
        needed: exploded ? Infinity : guess.dial + (stunned ? 0 : lag) + handicap - boost,
        isLed: !falls && !stunned,
        bounty: stunned ? 0 : dead * SPICE_VALUE,
        anyway: gain - (falls || exploded ? 1 + strength : 0),
      };
    });
    const valueOf = ({ dial, spice, group }: Stake, bankerSpice: number): number => {
      const ifWon = 2 + denial + prize * (escapes ? 0 : sizeOf(group) < army ? 1 : 0.4) - sizeOf(group) * FORCE_VALUE;
      const saved = escapes ? (army - sizeOf(group)) * FORCE_VALUE : 0;
      let total = 0;
      for (const { needed, isLed, bounty, anyway } of clashes) {
        total += anyway + (dial + (isLed ? bankerSpice : 0) >= needed ? ifWon + bounty : ifLost + saved);
      }
      return total / clashes.length - (spice + bankerSpice) * SPICE_VALUE;
    };
    return range(0, leaderSpiceLimit(view, seat, lineup.leader)).flatMap((bankerSpice) => {
      const stake = best(
        stakes.filter(({ spice }) => spice + bankerSpice <= purse),
        (each) => valueOf(each, bankerSpice),
      );
      if (!stake) return [];
      const plan = {
        ...undialed(lineup),
        dial: stake.dial,
        spice: stake.spice,
        ...(bankerSpice > 0 && { bankerSpice }),
      };
      // A little noise, so that the choice among near-equal plans cannot be foretold.
      return [{ plan, value: valueOf(stake, bankerSpice) + luck(chance) * 0.3 }];
    });
  };
  const scored: Valued[] = [];
  for (const { lineup, stakes } of planChoices(view, seat)) {
    yield;
    scored.push(...weigh(lineup, stakes));
  }
  return best(scored, ({ value }) => value);
}

/** The plan, and the answers that bind it. */
export const planning = (planner: typeof bestPlan): Tactics => ({
  *'battle-plan'(view, seat, _, chance) {
    const plan = (yield* planner(view, seat, chance))?.plan;
    return plan ? { ...plan } : null;
  },
  *'prescience-answer'(view, seat, _, chance) {
    const plan = (yield* planner(view, seat, chance))?.plan;
    return plan ? { value: elementOf(plan, elementAsked(view)) } : null;
  },
  *'truthtrance-answer'(view, seat, _, chance) {
    const { claim } = frameOf(view, 'truthtrance');
    const plan = claim && isPlanOpen(view, seat) && (yield* planner(view, seat, chance))?.plan;
    const holds = plan ? truthOf(settleKnown(view, seat, claim), (each) => isTrueOfPlan(plan, each)) : null;
    return holds === null ? null : { answer: holds ? 'yes' : 'no' };
  },
});

const kindsHeld = (view: View, seat: FactionId): CardKind[] => secretsOf(view, seat).hand.map(kindOf);

export const battles: Tactics = {
  ...planning(bestPlan),

  'choose-battle'(view, seat, prompt) {
    const territory = best(optionsOf(prompt, 'territory'), (each) => strongholdValue(view, seat, each));
    return prompt.form({ territory }).answer;
  },

  prescience(view, seat) {
    const held = kindsHeld(view, seat);
    if (held.includes('projectile-defense') || held.includes('poison-defense')) return { element: 'weapon' };
    return { element: held.includes('projectile-weapon') || held.includes('poison-weapon') ? 'defense' : 'dial' };
  },

  voice(view, seat, { facts }) {
    const [held, theirs] = [kindsHeld(view, seat), cardsKnownIn(view, seat, facts.other!).map(kindOf)];
    const unanswered = (['poison', 'projectile'] as const).filter((way) => !held.includes(`${way}-defense`));
    const threat = unanswered.find((way) => theirs.includes(`${way}-weapon`));
    const armed = (['poison', 'projectile'] as const).find((way) => held.includes(`${way}-weapon`));
    return {
      order: 'must-not',
      kind: armed && !threat ? `${armed}-defense` : `${threat ?? unanswered[0] ?? 'poison'}-weapon`,
    };
  },

  traitor: () => ({}),
  'battle-cards': (_, __, prompt) => ({
    discard: optionsOf(prompt, 'discard').filter((card) => kindOf(card) === 'worthless'),
  }),
  captive: (_, __, { facts }) => ({ fate: strengthOf(facts.leader!) >= 4 ? 'keep' : 'execute' }),
};
