// What makes a battle plan legal.
import { sizeOf } from '../board/groups.js';
import { CHEAP_HERO, fitsSlot, type Slot } from '../cards/faces.js';
import type { CardId, FactionId, LeaderId } from '../ids.js';
import { availableLeaders } from '../leaders/leaders.js';
import { distinct, without } from '../lists.js';
import { modified } from '../powers/power.js';
import { refuseCost, spendable } from '../spice/ledger.js';
import { type Known, secretsOf } from '../state.js';
import { defineWords, type Refused } from '../words/catalogue.js';
import { battleOf, cardsOf, type Lineup, type Plan, undialed } from './battle.js';
import { dialsAmong, isDialACount, type Stake, stakesOf } from './strength.js';
import { helpFor, mostFromAlly, ownSpiceOf, withAllysShare } from './support.js';

const words = defineWords('plan', {
  'needs-leader': ['battle.leader', 'You must field a leader or a Cheap Hero when you can.'],
  unavailable: ['battle.leader-available', '{leader} cannot fight for you {where}.'],
  leaderless: ['battle.no-leader', 'Without a leader or a Cheap Hero you can play no cards.'],
  'not-held': ['battle.cards', 'You do not hold {card}, or have used it twice.'],
  weapon: ['battle.cards', '{card} is neither a weapon nor a worthless card.'],
  defense: ['battle.cards', '{card} is neither a defense nor a worthless card.'],
  companion: ['atreides.kwisatz-use', '{leader} cannot join this plan.'],
  'no-banker': ['skill.banker.needs-use', 'Only a plan that uses the Spice Banker can put spice on its leader.'],
  'over-offer': ['battle.support-payment', 'Your ally pays at most {limit} of this support, not {amount}.'],
  'banker-range': ['skill.banker.range', 'The Spice Banker takes at most {limit} spice, not {amount}.'],
  dial: ['battle.dial', 'Dial a whole number from 0 to {limit} and commit no spice; you dialed {count}.'],
  'advanced-dial': ['battle.advanced-dial', 'No group of your forces is worth {count} with {amount} spice in support.'],
});

export function leadersToField(known: Known, seat: FactionId): LeaderId[] {
  const hero = secretsOf(known, seat).hand.includes(CHEAP_HERO) ? [CHEAP_HERO] : [];
  return modified(known, 'fieldable', [...availableLeaders(known, seat, battleOf(known).territory), ...hero], { seat });
}

const needsLeader = (known: Known, seat: FactionId, leaders: LeaderId[]): boolean =>
  modified(known, 'needsLeader', leaders.length > 0, { seat });

export const companionsOf = (known: Known, seat: FactionId): LeaderId[] =>
  modified(known, 'companions', [], { seat, territory: battleOf(known).territory });

const mayFill = (known: Known, seat: FactionId, leader: LeaderId | null, card: CardId, slot: Slot): boolean =>
  fitsSlot(card, slot) || modified(known, 'fitsSlot', false, { seat, leader, card, slot });

export const leaderSpiceLimit = (known: Known, seat: FactionId, leader: LeaderId | null): number =>
  modified(known, 'leaderSpiceLimit', 0, { seat, leader });

function refuseLineup(
  known: Known,
  seat: FactionId,
  lineup: Lineup,
  leaders = leadersToField(known, seat),
): Refused | null {
  const plan = undialed(lineup);
  const { leader, companion } = plan;
  const [missing] = without(cardsOf(plan), secretsOf(known, seat).hand);
  if (missing) return words.refuse('not-held', { card: missing });
  for (const slot of ['weapon', 'defense'] as const) {
    const card = plan[slot];
    if (card && !mayFill(known, seat, leader, card, slot)) return words.refuse(slot, { card });
  }
  if (leader === null && needsLeader(known, seat, leaders)) return words.refuse('needs-leader');
  if (leader === null && cardsOf(plan).length > 0) return words.refuse('leaderless');
  if (companion && !(leader && companionsOf(known, seat).includes(companion)))
    return words.refuse('companion', { leader: companion });
  const isUnavailable = leader !== null && leader !== CHEAP_HERO && !leaders.includes(leader);
  const printed = isUnavailable ? words.refuse('unavailable', { leader, territory: battleOf(known).territory }) : null;
  return modified(known, 'planRefusal', printed, { seat, plan });
}

/** A card of the lineup may take forces that could otherwise have been dialed. */
export function stakesOpenTo(known: Known, seat: FactionId, lineup: Lineup, stakes: Stake[]): Stake[] {
  const most = modified(known, 'mostDialed', Infinity, { seat, lineup });
  return most === Infinity ? stakes : stakes.filter(({ group }) => sizeOf(group) <= most);
}

export function refusePlan(known: Known, seat: FactionId, plan: Plan): Refused | null {
  const stakes = stakesOpenTo(known, seat, plan, stakesOf(known, seat));
  if (!stakes.some(({ dial, spice }) => dial === plan.dial && spice === plan.spice)) {
    const facts = { count: plan.dial, amount: plan.spice, limit: dialsAmong(stakes).at(-1) };
    return words.refuse(isDialACount(known, seat) ? 'dial' : 'advanced-dial', facts);
  }
  const [amount, limit] = [plan.bankerSpice ?? 0, leaderSpiceLimit(known, seat, plan.leader)];
  if (amount > limit) return words.refuse(limit > 0 ? 'banker-range' : 'no-banker', { amount, limit });
  const most = mostFromAlly(known, seat, plan.spice);
  if ((plan.allySpice ?? 0) > most) return words.refuse('over-offer', { amount: plan.allySpice, limit: most });
  return (
    refuseLineup(known, seat, plan) ??
    refuseCost(known, seat, ownSpiceOf(known, seat, withAllysShare(known, seat, plan)))
  );
}

export function legalLineups(known: Known, seat: FactionId): Lineup[] {
  const leaders = leadersToField(known, seat);
  const cardsFor = (leader: LeaderId | null, slot: Slot): (CardId | null)[] => [
    null,
    ...distinct(secretsOf(known, seat).hand).filter((card) => mayFill(known, seat, leader, card, slot)),
  ];
  const lineups: Lineup[] = [];
  for (const leader of needsLeader(known, seat, leaders) ? leaders : [...leaders, null]) {
    for (const companion of [null, ...companionsOf(known, seat)]) {
      for (const weapon of cardsFor(leader, 'weapon')) {
        for (const defense of cardsFor(leader, 'defense')) lineups.push({ leader, companion, weapon, defense });
      }
    }
  }
  return lineups.filter((lineup) => !refuseLineup(known, seat, lineup, leaders));
}

/** Each dial and support that the side can pay for, once, the lowest first. */
export function affordableStakes(known: Known, seat: FactionId): Stake[] {
  const spice = spendable(known, seat) + helpFor(known, seat);
  const stakes = new Map(
    stakesOf(known, seat)
      .reverse()
      .map((stake) => [stake.dial * 100 + stake.spice, stake]),
  );
  return [...stakes.values()]
    .filter((stake) => stake.spice <= spice)
    .sort((a, b) => a.dial - b.dial || a.spice - b.spice);
}
