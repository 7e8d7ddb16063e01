// The plans open to each side of a battle.
import { type Battle, battleOf, cardsOf, type Lineup, type Plan } from '../../../engine/battle/battle.js';
import { strengthOf } from '../../../engine/battle/outcome.js';
import { companionsOf, leaderSpiceLimit } from '../../../engine/battle/plan.js';
import { allFaces, CHEAP_HERO, kindOf } from '../../../engine/cards/faces.js';
import type { CardId, FactionId } from '../../../engine/ids.js';
import { availableLeaders } from '../../../engine/leaders/leaders.js';
import { distinct, range } from '../../../engine/lists.js';
import { modified } from '../../../engine/powers/power.js';
import { spendable } from '../../../engine/spice/ledger.js';
import { secretsOf } from '../../../engine/state.js';
import { conditionsIn, isAboutPlan, truthOf } from '../../../engine/truthtrance/claims.js';
import { planChoices } from '../../../engine/truthtrance/commitments.js';
import { isTrueOfPlan } from '../../../engine/truthtrance/judge.js';
import type { View } from '../../../engine/view.js';
import { armsIn, typical } from '../hands.js';
import { memoised } from '../memoised.js';
import { leanest, type Posture, postureOf, type Side } from './duel.js';

const LEADERS_TRIED = 3;

/** The parts of a plan that have been given away. */
export type Fixed = Partial<Lineup & { dial: number }>;

export function fixedFor(view: View, seat: FactionId, faction: FactionId): Fixed {
  const { seen } = secretsOf(view, seat);
  if (seen.plan?.seat === faction) return seen.plan.plan;
  return battleOf(view).prescience?.on === faction ? { ...seen.prescience } : {};
}

/** Makes the function from a supposed hand to the postures that it allows. */
export function posturesFor(
  view: View,
  seat: FactionId,
  knower: FactionId | null,
  side: Side,
  fixed: Fixed,
  leadersTried = LEADERS_TRIED,
): (hand: CardId[], voice: Battle['voice']) => Posture[] {
  const { faction } = side;
  const { territory } = battleOf(view);
  const dialed = side.stakes.options.filter(({ dial }) => dial === (fixed.dial ?? dial));
  const options = leanest(dialed.length > 0 ? dialed : side.stakes.options.slice(-1));
  const leaders = modified(view, 'fieldable', availableLeaders(view, faction, territory), { seat: faction });
  const strongest = leaders.toSorted((a, b) => strengthOf(b) - strengthOf(a));
  const tried = distinct([...strongest.slice(0, leadersTried), ...strongest.slice(-1)]);
  const [companion = null] = companionsOf(view, faction);
  const answers = view.learned.answers.filter(
    ({ seat: asked, claim }) => asked === faction && conditionsIn(claim).every(isAboutPlan),
  );
  const admitted = answers.flatMap(({ claim, holds }) =>
    holds && 'kind' in claim
      ? allFaces()
          .filter(({ kind }) => kind === claim.kind)
          .map(({ id }) => id)
      : [],
  );
  const made = new Map<string, Posture>();

  const lineupsWith = memoised((supposed: CardId[]): Plan[] => {
    const hand = [...supposed, ...admitted];
    const pick = <Value>(name: keyof Lineup, values: Value[]): Value[] =>
      name in fixed ? [fixed[name] as Value] : values;
    const heads = [...tried, ...(hand.includes(CHEAP_HERO) ? [CHEAP_HERO] : [])];
    return pick('leader', heads.length > 0 ? heads : [null]).flatMap((leader) =>
      pick('weapon', [null, ...(leader ? armsIn(hand, 'weapon') : [])]).flatMap((weapon) =>
        pick('defense', [null, ...(leader ? armsIn(hand, 'defense') : [])]).map((defense) => {
          return {
            leader,
            companion: leader && pick('companion', [companion])[0]!,
            weapon,
            defense,
            dial: 0,
            spice: 0,
          };
        }),
      ),
    );
  });
  const postureFor = memoised((lineup: Lineup): Posture => {
    const key = `${lineup.leader} ${lineup.weapon} ${lineup.defense}`;
    return made.get(key) ?? made.set(key, postureOf(view, knower, side, lineup, options)).get(key)!;
  });

  return (supposed, voice) => {
    let lineups = lineupsWith(supposed);
    const narrow = (fits: (plan: Plan) => boolean): void => {
      const fitting = lineups.filter(fits);
      if (fitting.length > 0) lineups = fitting;
    };
    if (voice?.on === faction)
      narrow((plan) => cardsOf(plan).some((card) => kindOf(card) === voice.kind) === voice.must);
    for (const { claim, holds } of answers)
      narrow((plan) => truthOf(claim, (each) => isTrueOfPlan(plan, each)) === holds);
    return lineups.map(postureFor);
  };
}

/** Every legal plan of the seat's own, but for those that differ only in the name of a card. */
export function ownChoices(view: View, seat: FactionId, side: Side): Posture[] {
  const sorts = new Set<string>();
  const sortOf = (card: CardId | null): string | null => (card && kindOf(card) !== 'special' ? typical(card) : card);
  const known = new Map<unknown, Posture['options']>();
  return planChoices(view, seat).flatMap(({ lineup, stakes }) => {
    const sort = [lineup.leader, lineup.companion, sortOf(lineup.weapon), sortOf(lineup.defense)].join();
    if (sorts.has(sort)) return [];
    sorts.add(sort);
    if (!known.has(stakes)) {
      const allowed = new Set(stakes.map(({ dial, spice }) => dial * 100 + spice));
      known.set(stakes, leanest(side.stakes.options.filter(({ dial, spice }) => allowed.has(dial * 100 + spice))));
    }
    return range(0, leaderSpiceLimit(view, seat, lineup.leader)).flatMap((bankerSpice) => {
      const options = known.get(stakes)!.filter(({ spice }) => spice + bankerSpice <= spendable(view, seat));
      const full = { ...lineup, ...(bankerSpice > 0 && { bankerSpice }) };
      return options.length > 0 ? [postureOf(view, seat, side, full, options)] : [];
    });
  });
}
