// A battle's opening, result and close. Its losses and its discards have files of their own.
import { locationsIn } from '../board/map.js';
import { isPresent } from '../board/presence.js';
import { CHEAP_HERO } from '../cards/faces.js';
import { killLeader } from '../leaders/leaders.js';
import { lapse } from '../marks.js';
import { announce, announceInStages, modified } from '../powers/power.js';
import { pauseBefore } from '../prompts/preferences.js';
import { clearSpice, pay, release, unreserve } from '../spice/ledger.js';
import type { State } from '../state.js';
import { defineWords, record } from '../words/catalogue.js';
import {
  battleOf,
  type BattleReport,
  cardsOf,
  factionsOn,
  isSide,
  opponentOf,
  reportOf,
  sideFor,
  sideOf,
  type SideReport,
  sidesOf,
} from './battle.js';
import { giveUp, mayKeep, salvagerIn } from './discards.js';
import { rout } from './losses.js';
import { judgeBattle, outcomeOf } from './outcome.js';
import { holdSupport } from './support.js';

const words = defineWords('battle', {
  opened: ['battle.aggressor', '{seat} attacked {other} {where}.'],
  strength: ['battle.total', '{seat} beat {other} {where}, {count} to {limit}.'],
  tie: ['battle.tie', '{seat} beat {other} {where}: both had {count}, and the aggressor wins a tie.'],
  'tie-held': ['battle.tie', '{seat} beat {other} {where}: both had {count}, and {term} gave {seat} the tie.'],
  traitor: ['battle.traitor-win', '{seat} beat {other} {where} by treachery.'],
  'double-traitor': ['battle.traitor-both', 'Both leaders were traitors, and nobody won {where}.'],
  explosion: ['battle.explosion', 'A Lasgun met a Shield, and {territory} exploded.'],
  killed: ['battle.weapons', '{leader} was killed, fighting for {seat}.'],

  banker: ['skill.banker.paid', '{seat} paid {amount} spice for the Spice Banker’s bonus.', 'spent'],
  bounty: ['battle.bounty', '{seat} received {amount} spice for the dead leaders.', 'gained'],
  burnt: ['battle.explosion', 'The explosion destroyed {amount} spice.'],
  over: ['battle.sequence', 'The battle {where} was over.'],
});

export function introduceBattle(state: State): void {
  const { aggressor: seat, defender: other, territory } = battleOf(state);
  words.log(state, 'opened', { seat, other, territory });
  pauseBefore(state, 'battle', { territory });
  announce(state, 'battleDue', {});
}

function logOutcome(state: State, { outcome, winner, territory, tieBreaker }: BattleReport): void {
  if (!winner) return words.log(state, outcome, { territory, factions: sidesOf(battleOf(state)) });
  const other = opponentOf(battleOf(state), winner);
  const [count, limit] = [sideOf(state, winner)!.total, sideOf(state, other)!.total];
  const facts = { seat: winner, other, territory, count, limit };
  if (tieBreaker)
    record(state, { ...words.say('tie-held', { ...facts, term: tieBreaker.term }), rule: tieBreaker.rule });
  else words.log(state, outcome === 'strength' && count === limit ? 'tie' : outcome, facts);
}

function killLeaders(state: State, { seat, plan, killedBy }: SideReport): void {
  const dead = [killedBy && plan.leader, killedBy === 'explosion' && plan.companion].flatMap((id) => id || []);
  for (const leader of dead) {
    words.log(state, 'killed', { seat, leader });
    if (leader !== CHEAP_HERO) killLeader(state, leader);
  }
}

function settleSpice(state: State, { seat, plan, paid, bounty, bankSupport }: SideReport): void {
  unreserve(state, seat, 'plan');
  if (paid > 0 || bankSupport) holdSupport(state, seat, plan);
  if (paid > 0 && plan.bankerSpice) {
    words.log(state, 'banker', { seat, amount: plan.bankerSpice });
    pay(state, seat, 'bank', plan.bankerSpice, 'banker');
  }
  if (bounty > 0) words.log(state, 'bounty', { seat, amount: bounty });
  pay(state, 'bank', seat, bounty, 'bounty');
}

/** A traitor or an explosion ends the battle before any card's player has a say. */
export function offerCardChoices(state: State): void {
  announce(state, 'callsMade', {});
  if (outcomeOf(battleOf(state)) === 'strength') announce(state, 'weaponsDue', {});
}

export function resolveBattle(state: State): void {
  const report = (battleOf(state).report = judgeBattle(state));
  logOutcome(state, report);
  for (const side of report.sides) killLeaders(state, side);
  for (const side of report.sides) settleSpice(state, side);
  const support = { handled: false };
  announce(state, 'supportHeld', support);
  if (!support.handled) release(state);
  announce(state, 'battleJudged', {});
}

/** Whoever has not won loses all their forces there, and their cards. */
export function routLosers(state: State): void {
  const [battle, report] = [battleOf(state), reportOf(state)];
  const { territory } = battle;
  for (const { seat, plan } of report.sides.filter((side) => side.seat !== report.winner)) {
    for (const each of factionsOn(battle, seat)) rout(state, each);
    const waits = report.winner && modified(state, 'maySalvage', false, { seat }) && mayKeep(state, seat).length > 0;
    if (!waits) giveUp(state, seat, cardsOf(plan));
  }
  if (report.outcome !== 'explosion') return;
  announce(state, 'devastated', { territory });
  const bystanders = state.options.factions.filter(
    (seat) => !isSide(battle, sideFor(battle, seat)) && isPresent(state, seat, territory),
  );
  for (const seat of bystanders) rout(state, seat);
  const amount = clearSpice(state, locationsIn(territory), 'explosion');
  if (amount > 0) words.log(state, 'burnt', { amount });
}

export function announceSpoils(state: State, happening: 'spoilsDue' | 'spoilsTaken'): void {
  const { winner } = reportOf(state);
  if (winner) announce(state, happening, { winner });
}

export function grantRewards(state: State): void {
  const report = reportOf(state);
  const { winner, territory } = report;
  const loser = salvagerIn(state);
  if (loser) giveUp(state, loser, cardsOf(sideOf(state, loser)!.plan));
  words.log(state, 'over', { territory, factions: sidesOf(battleOf(state)), report });
  announce(state, 'forcesSettled', {});
  const sides = winner ? { winner, loser: opponentOf(battleOf(state), winner) } : { winner, loser: null };
  announceInStages(state, 'battleOver', sides);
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
