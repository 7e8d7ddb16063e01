// The plan that does best against the plans that the opponent might make.
import { battleOf, cardsOf, opponentOf, type Plan } from '../../engine/battle/battle.js';
import type { Lineup } from '../../engine/battle/plan.js';
import { isExplosive, kills, strengthOf } from '../../engine/battle/outcome.js';
import type { Stake } from '../../engine/battle/strength.js';
import { fightersIn, sizeOf } from '../../engine/board/groups.js';
import { groupIn } from '../../engine/board/presence.js';
import { type CardKind, kindOf } from '../../engine/cards/faces.js';
import type { Chance } from '../../engine/chance.js';
import type { FactionId } from '../../engine/ids.js';
import { sum } from '../../engine/lists.js';
import { spiceIn } from '../../engine/spice/ledger.js';
import { secretsOf } from '../../engine/state.js';
import { planChoices } from '../../engine/truthtrance/commitments.js';
import type { View } from '../../engine/view.js';
import { strongholdValue } from './ground.js';
import { cardsKnownIn, guessPlans } from './guesses.js';
import { best, FORCE_VALUE, luck, optionsOf, type Tactics } from './tactic.js';

const CARD_VALUE = 2.5;
const SPICE_VALUE = 0.7;

const totalOf = (own: Lineup, opposing: Lineup): number =>
  kills(opposing.weapon, own.defense) ? 0 : strengthOf(own.leader) + strengthOf(own.companion);

function bestPlan(view: View, seat: FactionId, chance: Chance): Plan | undefined {
  const battle = battleOf(view);
  const guesses = guessPlans(view, seat, opponentOf(battle, seat), chance);
  const army = fightersIn(groupIn(view, seat, battle.territory));
  const prize = strongholdValue(view, seat, battle.territory) + Math.min(spiceIn(view, battle.territory), army * 2);
  const tieBreak = battle.aggressor === seat ? 0 : 0.25;

  const scored = planChoices(view, seat).flatMap(({ lineup, stakes }) => {
    const cards = cardsOf({ ...lineup, dial: 0, spice: 0 });
    const worthless = cards.filter((card) => kindOf(card) === 'worthless').length;
    const ifLost = -army * FORCE_VALUE - (cards.length - worthless) * CARD_VALUE;
    const clashes = guesses.map((guess) => {
      const [dies, slays] = [kills(guess.weapon, lineup.defense), kills(lineup.weapon, guess.defense)];
      const exploded = isExplosive([lineup, guess]);
      return {
        needed: exploded ? Infinity : guess.dial + totalOf(guess, lineup) - totalOf(lineup, guess) + tieBreak,
        bounty: ((dies ? strengthOf(lineup.leader) : 0) + (slays ? strengthOf(guess.leader) : 0)) * SPICE_VALUE,
        anyway: worthless - (dies || exploded ? 1 + strengthOf(lineup.leader) : 0),
      };
    });
    const valueOf = ({ dial, spice, group }: Stake): number => {
      const ifWon = 2 + prize * (sizeOf(group) < army ? 1 : 0.4) - sizeOf(group) * FORCE_VALUE;
      return (
        sum(clashes.map(({ needed, bounty, anyway }) => anyway + (dial >= needed ? ifWon + bounty : ifLost))) /
          clashes.length -
        spice * SPICE_VALUE
      );
    };
    const stake = best(stakes, valueOf);
    // A little noise, so that the choice among near-equal plans cannot be foretold.
    return stake
      ? [{ plan: { ...lineup, dial: stake.dial, spice: stake.spice }, value: valueOf(stake) + luck(chance) * 0.3 }]
      : [];
  });
  return best(scored, ({ value }) => value)?.plan;
}

const kindsHeld = (view: View, seat: FactionId): CardKind[] => secretsOf(view, seat).hand.map(kindOf);

export const battles: Tactics = {
  'battle-plan'(view, seat, _, chance) {
    const plan = bestPlan(view, seat, chance);
    return plan ? { ...plan } : null;
  },
  'prescience-answer': (view, seat, _, chance) => ({
    value: bestPlan(view, seat, chance)?.[battleOf(view).prescience!.element],
  }),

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
