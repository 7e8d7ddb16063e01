// Carrying out a battle's result: deaths, spice, losses and cards.
import * as v from 'valibot';
import { refuseMissing } from '../board/arrival.js';
import {
  type Forces,
  type Group,
  isSameGroup,
  kindsIn,
  placesOf,
  sizeOf,
  takeGroup,
  totalOf,
} from '../board/groups.js';
import { locationsIn, territoryOf } from '../board/map.js';
import { forcesIn, isPresent, kill } from '../board/presence.js';
import { CHEAP_HERO } from '../cards/faces.js';
import { discard } from '../cards/hand.js';
import type { CardId, FactionId } from '../ids.js';
import { killLeader } from '../leaders/leaders.js';
import { without } from '../lists.js';
import { lapse } from '../marks.js';
import { announce, modified } from '../powers/power.js';
import * as field from '../prompts/fields.js';
import { ask } from '../prompts/open.js';
import { pauseBefore } from '../prompts/preferences.js';
import { ACCEPTED, defineQuestion } from '../prompts/question.js';
import * as schema from '../prompts/schemas.js';
import { clearSpice, pay, unreserve } from '../spice/ledger.js';
import { isAdvanced, type Known, type State, type Table } from '../state.js';
import { defineWords } from '../words/catalogue.js';
import { battleOf, type BattleReport, cardsOf, isSide, opponentOf, sidesOf, type SideReport } from './battle.js';
import { judgeBattle } from './outcome.js';
import { groupsFitting } from './strength.js';

const words = defineWords('battle', {
  opened: ['battle.aggressor', '{seat} attacked {other} in {territory}.'],
  strength: ['battle.total', '{seat} beat {other} in {territory}, {count} to {limit}.'],
  tie: ['battle.tie', '{seat} beat {other} in {territory}: both had {count}, and the aggressor wins a tie.'],
  traitor: ['battle.traitor-win', '{seat} beat {other} in {territory} by treachery.'],
  'double-traitor': ['battle.traitor-both', 'Both leaders were traitors, and nobody won in {territory}.'],
  explosion: ['battle.explosion', 'A Lasgun met a Shield, and {territory} exploded.'],
  killed: ['battle.weapons', '{leader} was killed, fighting for {seat}.'],
  support: ['battle.support-payment', '{seat} paid {amount} spice in support.'],
  banker: ['skill.banker.paid', '{seat} paid {amount} spice for the Spice Banker’s bonus.'],
  bounty: ['battle.bounty', '{seat} received {amount} spice for the dead leaders.'],
  burnt: ['battle.explosion', 'The explosion destroyed {amount} spice.'],
  lost: ['battle.loser', '{seat} lost {forces} in {territory}.'],
  spent: ['battle.winner-losses', '{seat} lost {forces} in {territory}, as dialed.'],
  discarded: ['secrecy.discards', '{seat} discarded {cards}.'],
  over: ['battle.sequence', 'The battle in {territory} was over.'],
  'may-lose': ['battle.advanced-losses', 'You may lose {forces}.'],
  'wrong-losses': ['battle.winner-losses', 'You dialed {count}, so you lose exactly that many forces in {territory}.'],
  'unfit-losses': [
    'battle.advanced-losses',
    'You must lose forces in {territory} that are worth {count} with {amount} spice.',
  ],
  'not-played': ['battle.winner-cards', 'You did not play {card} in this battle, or may not keep it.'],
});

export const reportOf = (table: Table): BattleReport => battleOf(table).report!;

export const sideOf = (table: Table, seat: FactionId | null): SideReport | undefined =>
  reportOf(table).sides.find((side) => side.seat === seat);

export function introduceBattle(state: State): void {
  const { aggressor: seat, defender: other, territory } = battleOf(state);
  words.log(state, 'opened', { seat, other, territory });
  pauseBefore(state, 'battle', { territory });
}

function lose(state: State, seat: FactionId, forces: Forces, why: 'lost' | 'spent'): void {
  const group = kill(state, seat, forces);
  const side = sideOf(state, seat);
  if (side) side.lost = group;
  if (why === 'spent') battleOf(state).casualties = forces;
  state.players[seat].battleLosses += sizeOf(group);
  if (sizeOf(group) > 0) words.log(state, why, { seat, forces: group, territory: reportOf(state).territory });
}

function giveUp(state: State, seat: FactionId, cards: CardId[]): void {
  for (const card of cards) discard(state, seat, card);
  sideOf(state, seat)!.discarded = cards;
  state.secrets[seat].plan = null;
  if (cards.length > 0) words.log(state, 'discarded', { seat, cards });
}

function logOutcome(state: State, { outcome, winner, territory }: BattleReport): void {
  if (!winner) return words.log(state, outcome, { territory, factions: sidesOf(battleOf(state)) });
  const other = opponentOf(battleOf(state), winner);
  const [count, limit] = [sideOf(state, winner)!.total, sideOf(state, other)!.total];
  words.log(state, outcome === 'strength' && count === limit ? 'tie' : outcome, {
    seat: winner,
    other,
    territory,
    count,
    limit,
  });
}

function killLeaders(state: State, { seat, plan, killedBy }: SideReport): void {
  const dead = [killedBy && plan.leader, killedBy === 'explosion' && plan.companion].flatMap((id) => id || []);
  for (const leader of dead) {
    words.log(state, 'killed', { seat, leader });
    if (leader !== CHEAP_HERO) killLeader(state, leader);
  }
}

function settleSpice(state: State, { seat, plan, paid, bounty }: SideReport): void {
  unreserve(state, seat, 'plan');
  const payments = { support: plan.spice, banker: plan.bankerSpice ?? 0 };
  for (const reason of ['support', 'banker'] as const) {
    if (paid === 0 || payments[reason] === 0) continue;
    words.log(state, reason, { seat, amount: payments[reason] });
    pay(state, seat, 'bank', payments[reason], reason);
  }
  if (bounty > 0) words.log(state, 'bounty', { seat, amount: bounty });
  pay(state, 'bank', seat, bounty, 'bounty');
}

export function resolveBattle(state: State): void {
  const report = (battleOf(state).report = judgeBattle(state));
  logOutcome(state, report);
  for (const side of report.sides) killLeaders(state, side);
  for (const side of report.sides) settleSpice(state, side);
  announce(state, 'battleJudged', {});
}

/** Whoever has not won loses all their forces there, and their cards. */
export function routLosers(state: State): void {
  const [battle, report] = [battleOf(state), reportOf(state)];
  const { territory } = battle;
  for (const { seat, plan } of report.sides.filter((side) => side.seat !== report.winner)) {
    lose(state, seat, forcesIn(state, seat, territory), 'lost');
    giveUp(state, seat, cardsOf(plan));
  }
  if (report.outcome !== 'explosion') return;
  const bystanders = state.options.factions.filter(
    (seat) => !isSide(battle, seat) && isPresent(state, seat, territory),
  );
  for (const seat of bystanders) lose(state, seat, forcesIn(state, seat, territory), 'lost');
  const amount = clearSpice(state, locationsIn(territory), 'explosion');
  if (amount > 0) words.log(state, 'burnt', { amount });
}

const lossOptions = (known: Known, seat: FactionId): Group[] => groupsFitting(known, seat, sideOf(known, seat)!.plan);

const armyOf = (table: Table, seat: FactionId): Forces => forcesIn(table, seat, reportOf(table).territory);

export const chooseLosses = defineQuestion({
  kind: 'battle-losses',
  rule: 'battle.winner-losses',
  words: {
    title: 'You won. Choose your losses',
    help: 'Lose the forces that made up your dial of {count}.',
    forces: 'Lose',
  },
  schema: v.strictObject({ forces: schema.forces }),
  facts: (known, seat) => ({ count: sideOf(known, seat)!.plan.dial, territory: reportOf(known).territory }),
  notes: (known, seat) => lossOptions(known, seat).map((forces) => words.say('may-lose', { seat, forces })),
  *fields(known, seat) {
    const sizes = lossOptions(known, seat).map(sizeOf);
    yield* field.forces('forces', armyOf(known, seat), Math.min(...sizes), Math.max(...sizes));
  },
  fallback: (known, seat) => ({ forces: takeGroup(armyOf(known, seat), lossOptions(known, seat)[0]!) }),
  quote(known, seat, { forces }) {
    const { territory } = reportOf(known);
    const { dial: count, spice: amount } = sideOf(known, seat)!.plan;
    const isHere = placesOf(forces).every((place) => territoryOf(place) === territory);
    if (isHere && lossOptions(known, seat).some((group) => isSameGroup(group, totalOf(forces)))) {
      return refuseMissing(known, seat, forces) ?? ACCEPTED;
    }
    return words.refuse(isAdvanced(known) ? 'unfit-losses' : 'wrong-losses', { territory, count, amount });
  },
  apply: (state, seat, { forces }) => lose(state, seat, forces, 'spent'),
});

/** Whether this group can be made up from the army in more than one way. */
const hasSectorChoice = (army: Forces, group: Group): boolean =>
  kindsIn(group).some(
    (kind) => group[kind]! < totalOf(army)[kind]! && Object.values(army).filter((each) => each[kind]).length > 1,
  );

export function takeWinnersLosses(state: State): void {
  const { winner, outcome } = reportOf(state);
  if (!winner || outcome !== 'strength') return;
  const [group = {}, ...others] = lossOptions(state, winner);
  const army = armyOf(state, winner);
  if (others.length > 0 || hasSectorChoice(army, group)) ask(state, chooseLosses, [winner]);
  else lose(state, winner, takeGroup(army, group), 'spent');
}

/** card.cheap-hero-fate: only a traitor's caller may keep one. */
function mustDiscard(known: Known, seat: FactionId): CardId[] {
  const { plan } = sideOf(known, seat)!;
  const hero = plan.leader === CHEAP_HERO && reportOf(known).outcome !== 'traitor' ? [CHEAP_HERO] : [];
  return modified(known, 'spentCards', hero, { seat, plan });
}

const mayKeep = (known: Known, seat: FactionId): CardId[] =>
  without(cardsOf(sideOf(known, seat)!.plan), mustDiscard(known, seat));

export const chooseDiscards = defineQuestion({
  kind: 'battle-cards',
  rule: 'battle.winner-cards',
  words: {
    title: 'You won. Keep or discard your cards',
    help: 'You keep each card that you do not discard.',
    discard: 'Discard',
  },
  schema: v.strictObject({ discard: v.optional(v.array(schema.card), []) }),
  *fields(known, seat) {
    yield* field.cards('discard', mayKeep(known, seat), 0, mayKeep(known, seat).length);
  },
  quote(known, seat, { discard: cards }) {
    const [card] = without(cards, mayKeep(known, seat));
    return card ? words.refuse('not-played', { card }) : { ok: true, cards };
  },
  apply: (state, seat, { discard: cards }) => giveUp(state, seat, [...mustDiscard(state, seat), ...cards]),
});

export function announceSpoils(state: State, happening: 'spoilsDue' | 'spoilsTaken'): void {
  const { winner } = reportOf(state);
  if (winner) announce(state, happening, { winner });
}

export function settleWinnersCards(state: State): void {
  const { winner } = reportOf(state);
  if (!winner) return;
  if (mayKeep(state, winner).length > 0) ask(state, chooseDiscards, [winner]);
  else giveUp(state, winner, mustDiscard(state, winner));
}

export function grantRewards(state: State): void {
  const report = reportOf(state);
  const { winner, territory } = report;
  words.log(state, 'over', { territory, factions: sidesOf(battleOf(state)), report });
  announce(state, 'forcesSettled', {});
  if (winner) announce(state, 'battleWon', { winner, loser: opponentOf(battleOf(state), winner) });
}

export function closeBattle(state: State): void {
  announce(state, 'battleEnded', {});
  state.dialers = sidesOf(battleOf(state));
  for (const seat of state.options.factions) {
    delete state.secrets[seat].seen.prescience;
    delete state.secrets[seat].seen.plan;
  }
  state.battle = null;
  lapse(state, 'battle');
}
