// How a battle between two factions would go, before anyone knows how many forces will be in it.
import { strengthOf } from '../../../engine/battle/outcome.js';
import { worthOf } from '../../../engine/battle/strength.js';
import { kills } from '../../../engine/battle/weapons.js';
import type { CardId, FactionId, LeaderId } from '../../../engine/ids.js';
import { discOf } from '../../../engine/leaders/discs.js';
import { leaderAs, leadersInGame } from '../../../engine/leaders/leaders.js';
import { sum } from '../../../engine/lists.js';
import type { Worth } from '../../../engine/powers/modifiers.js';
import { modified } from '../../../engine/powers/power.js';
import { stormOrder, withAlly } from '../../../engine/seating.js';
import { secretsOf } from '../../../engine/state.js';
import type { View } from '../../../engine/view.js';
import { best } from '../../tactic.js';
import { chanceFrom, type Dice } from '../curves.js';
import { armsIn, type Guesswork } from '../hands.js';
import { memoised } from '../memoised.js';
import { traitsOf } from '../traits.js';

const HANDS = 12;
/** A lead in strength that wins most battles in which the cards do as expected. */
const CLEAR_LEAD = 1.8;

/** One side of a battle. */
export interface Matchup extends Worth {
  /** Its leader's strength, and the chances that the leader is killed or is a traitor. */
  leader: number;
  dies: number;
  betrayed: number;
  /** How many cards it loses if it is beaten. */
  cards: number;
  winsTies: boolean;
  insight: number;
}

/** How often each card is played in a slot. */
type Habits = Map<CardId | null, number>;

interface Arsenal {
  weapons: Habits;
  defenses: Habits;
  leaders: LeaderId[];
  insight: number;
}

function habitsOf(choices: CardId[][]): Habits {
  const habits: Habits = new Map();
  for (const cards of choices) {
    for (const card of cards.length > 0 ? cards : [null])
      habits.set(card, (habits.get(card) ?? 0) + 1 / choices.length / Math.max(1, cards.length));
  }
  return habits;
}

function arsenalOf(view: View, seat: FactionId, faction: FactionId, hands: (readonly CardId[])[]): Arsenal {
  const isReady = (id: LeaderId): boolean => {
    const { holder, dead } = leaderAs(view, seat, id);
    return holder === faction && !dead && !discOf(id).companion && !view.fought[id];
  };
  return {
    weapons: habitsOf(hands.map((hand) => armsIn(hand, 'weapon'))),
    defenses: habitsOf(hands.map((hand) => armsIn(hand, 'defense'))),
    leaders: leadersInGame(view).filter(isReady),
    insight: Math.min(0.8, sum(withAlly(view, faction).map((each) => traitsOf(each).insight))),
  };
}

function chanceToKill(attacker: Arsenal, victim: Arsenal): number {
  if (attacker.leaders.length === 0) return 0;
  let blind = 0;
  for (const [weapon, often] of attacker.weapons) {
    for (const [defense, alsoOften] of victim.defenses) if (kills(weapon, defense)) blind += often * alsoOften;
  }
  const armed = 1 - (attacker.weapons.get(null) ?? 0);
  const guarded = 1 - (victim.defenses.get(null) ?? 0);
  return (blind + (armed - blind) * attacker.insight * 0.7) * (1 - victim.insight * (0.3 + guarded * 0.6));
}

/** One side of the battle between two factions, each given by its place in the game's list. */
export type Matchups = (side: number, foe: number) => Matchup;

/** As the seat knows them, and as the others must suppose them to be. */
export function matchupsIn(
  view: View,
  seat: FactionId,
  dice: Dice,
  guess: Guesswork,
): { known: Matchups; supposed: Matchups } {
  const { factions } = view.options;
  const order = stormOrder(view);
  const hands = factions.map((each) => guess.hands(view, seat, each, HANDS, dice));
  const arsenalAt = memoised((at: number) => arsenalOf(view, seat, factions[at]!, hands[at]!));
  const own = arsenalOf(view, seat, seat, [secretsOf(view, seat).hand]);

  function matchupOf(side: number, foe: number, knower: FactionId | null): Matchup {
    const [ours, theirs] = [side, foe].map((at) => (factions[at] === knower ? own : arsenalAt(at))) as [
      Arsenal,
      Arsenal,
    ];
    const [faction, enemy] = [factions[side]!, factions[foe]!];
    const choice = (id: LeaderId): number =>
      strengthOf(id) - 12 * guess.treason(view, faction === knower ? knower : null, enemy, id);
    const leader = best(ours.leaders, choice) ?? null;
    const equals = ours.leaders.filter((id) => choice(id) > choice(leader!) - 0.7);
    const [companion = null] = modified(view, 'companions', [], { seat: faction, territory: '' });
    const { elite, needsSupport, elitesUnpaid } = worthOf(view, faction, enemy);
    return {
      elite,
      needsSupport,
      elitesUnpaid,
      leader: leader ? strengthOf(leader) + strengthOf(companion) : 0,
      dies: chanceToKill(theirs, ours),
      betrayed: companion ? 0 : 0.85 * sum(equals.map((id) => guess.treason(view, knower, enemy, id) / equals.length)),
      cards: 2 - (ours.weapons.get(null) ?? 0) - (ours.defenses.get(null) ?? 0),
      insight: ours.insight,
      winsTies: order.indexOf(faction) < order.indexOf(enemy),
    };
  }
  const keptFor = (knower: FactionId | null): Matchups => {
    const kept = factions.map((): Matchup[] => []);
    return (side, foe) => (kept[side]![foe] ??= matchupOf(side, foe, knower));
  };
  return { known: keptFor(seat), supposed: keptFor(null) };
}

/** The highest dial that so many forces can make with this much spice. */
export function dialOf(
  { elite, needsSupport, elitesUnpaid, weakNormals }: Worth,
  count: number,
  elites: number,
  spice: number,
): number {
  const full = count + elites * (elite - 1);
  const normals = count - elites;
  if (!needsSupport) return full - (weakNormals ? normals / 2 : 0);
  const paidElites = elitesUnpaid ? elites : Math.min(elites, spice);
  return (full + paidElites * elite + Math.min(weakNormals ? 0 : normals, spice - (elitesUnpaid ? 0 : paidElites))) / 2;
}

/** `lead` is how much higher our side can dial. */
export function chanceOfVictory(ours: Matchup, theirs: Matchup, lead: number): number {
  const even = (lead + (ours.winsTies ? 0.4 : -0.4)) / CLEAR_LEAD;
  const [plus, minus] = [ours.leader / CLEAR_LEAD, theirs.leader / CLEAR_LEAD];
  const ifAlive = theirs.dies * chanceFrom(even + plus) + (1 - theirs.dies) * chanceFrom(even + plus - minus);
  const ifDead = theirs.dies * chanceFrom(even) + (1 - theirs.dies) * chanceFrom(even - minus);
  const byStrength = ours.dies * ifDead + (1 - ours.dies) * ifAlive;
  return (1 - ours.betrayed) * (theirs.betrayed + (1 - theirs.betrayed) * byStrength);
}

/** About what our side must dial to be sure of beating a dial. */
export const dialToBeat = (ours: Matchup, theirs: Matchup, dial: number): number =>
  Math.max(0.5, dial * 0.85 + theirs.leader * (1 - theirs.dies * theirs.dies) - ours.leader * (1 - ours.dies) * 0.9) *
  (1 - theirs.betrayed);
