// Sets up the duel from what a seat knows, and reasons it through.
import { type Battle, battleOf, cardsOf, opponentOf } from '../../../engine/battle/battle.js';
import { strengthOf } from '../../../engine/battle/outcome.js';
import { companionsOf, leaderSpiceLimit, type Lineup } from '../../../engine/battle/plan.js';
import { CARD_FACES, CHEAP_HERO, kindOf } from '../../../engine/cards/faces.js';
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
import type { Thought } from '../../tactic.js';
import { sketchOf } from '../board/sketch.js';
import type { Dice } from '../curves.js';
import { armsIn, possibleHands, typical } from '../hands.js';
import { recall } from '../memory.js';
import { type Belief, leanest, naively, type Posture, postureOf, reconsidered, type Side, sideFor } from './duel.js';
import { stakesFor } from './stakes.js';

/** How hard to think about a battle. */
export interface Care {
  /** How many hands each side is supposed to hold. */
  hands: number;
  /** How often each side thinks again about what the other will do. */
  rethinks: number;
}

export interface Reading {
  ours: Side;
  theirs: Side;
  /** What our side can really choose among: one list, or for an ally's battle one for each hand that it may hold. */
  choices: Posture[][];
  /** What the other side will do, if this order is given with the Voice. */
  expect(voice?: Battle['voice']): Thought<Belief>;
}

const LEADERS_TRIED = 3;

/** Makes the function from a supposed hand to the postures that it allows. */
function posturesFor(view: View, seat: FactionId, side: Side): (hand: CardId[], voice: Battle['voice']) => Posture[] {
  const { faction } = side;
  const { territory, prescience } = battleOf(view);
  const { seen } = secretsOf(view, seat);
  const fixed: Partial<Lineup & { dial: number }> =
    seen.plan?.seat === faction
      ? seen.plan.plan
      : prescience?.on === faction && seen.prescience
        ? { [seen.prescience.element]: seen.prescience.value }
        : {};
  const dialed = side.stakes.options.filter(({ dial }) => dial === (fixed.dial ?? dial));
  const options = leanest(dialed.length > 0 ? dialed : side.stakes.options.slice(-1));
  const leaders = modified(view, 'fieldable', availableLeaders(view, faction, territory), { seat: faction });
  const strongest = leaders.toSorted((a, b) => strengthOf(b) - strengthOf(a));
  const tried = distinct([...strongest.slice(0, LEADERS_TRIED), ...strongest.slice(-1)]);
  const [companion = null] = companionsOf(view, faction);
  const answers = recall(view, seat).of[faction].answers.filter(({ claim }) => conditionsIn(claim).every(isAboutPlan));
  const admitted = answers.flatMap(({ claim, holds }) =>
    holds && 'kind' in claim ? CARD_FACES.filter(({ kind }) => kind === claim.kind).map(({ id }) => id) : [],
  );
  const made = new Map<string, Posture>();

  return (supposed, voice) => {
    const hand = [...supposed, ...admitted];
    const pick = <Value>(name: keyof Lineup, values: Value[]): Value[] =>
      name in fixed ? [fixed[name] as Value] : values;
    const heads = [...tried, ...(hand.includes(CHEAP_HERO) ? [CHEAP_HERO] : [])];
    let lineups: Lineup[] = pick('leader', heads.length > 0 ? heads : [null]).flatMap((leader) =>
      pick('weapon', [null, ...(leader ? armsIn(hand, 'weapon') : [])]).flatMap((weapon) =>
        pick('defense', [null, ...(leader ? armsIn(hand, 'defense') : [])]).map((defense) => {
          return { leader, companion: leader && pick('companion', [companion])[0]!, weapon, defense };
        }),
      ),
    );
    const narrow = (fits: (plan: Lineup & { dial: number; spice: number }) => boolean): void => {
      const fitting = lineups.filter((lineup) => fits({ ...lineup, dial: 0, spice: 0 }));
      if (fitting.length > 0) lineups = fitting;
    };
    if (voice?.on === faction)
      narrow((plan) => cardsOf(plan).some((card) => kindOf(card) === voice.kind) === voice.must);
    for (const { claim, holds } of answers)
      narrow((plan) => truthOf(claim, (each) => isTrueOfPlan(plan, each)) === holds);
    return lineups.map((lineup) => {
      const key = `${lineup.leader} ${lineup.weapon} ${lineup.defense}`;
      return made.get(key) ?? made.set(key, postureOf(view, seat, side, lineup, options)).get(key)!;
    });
  };
}

/** Every legal plan of the seat's own, but for those that differ only in the name of a card. */
function ownChoices(view: View, seat: FactionId, side: Side): Posture[] {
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

/** `faction` is the side that the seat is on: itself, or its ally. */
export function* readBattle(view: View, seat: FactionId, faction: FactionId, care: Care, dice: Dice): Thought<Reading> {
  const battle = battleOf(view);
  const sketch = sketchOf(view, seat, dice);
  const [ours, theirs] = [faction, opponentOf(battle, faction)].map((each) =>
    sideFor(view, each, stakesFor(sketch, each)),
  ) as [Side, Side];
  yield;
  const handsOf = (side: Side): ((voice: Battle['voice']) => Posture[][]) => {
    const [hands, posturesOf] = [
      possibleHands(view, seat, side.faction, care.hands, dice),
      posturesFor(view, seat, side),
    ];
    return (voice) => hands.map((hand) => posturesOf(hand, voice));
  };
  ours.hands = handsOf(ours)(battle.voice);
  const theirHands = handsOf(theirs);
  return {
    ours,
    theirs,
    choices: faction === seat ? [ownChoices(view, seat, ours)] : ours.hands.slice(0, 6),
    *expect(voice = battle.voice) {
      theirs.hands = theirHands(voice);
      let [ofUs, ofThem] = [naively(ours), naively(theirs)];
      for (let round = 1; round <= care.rethinks; round++) {
        yield;
        const share = round === 1 ? 0.8 : 1 / (round + 0.25);
        const next = round < care.rethinks ? reconsidered(ours, theirs, ofUs, ofThem, share) : ofUs;
        [ofUs, ofThem] = [next, reconsidered(theirs, ours, ofThem, ofUs, share)];
      }
      return ofThem;
    },
  };
}
