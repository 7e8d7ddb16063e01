import { battleOf, sidesOf } from '../../engine/battle/battle.js';
import { chooseDiscards, settleWinnersCards } from '../../engine/battle/discards.js';
import { chooseBattle, findNextBattle } from '../../engine/battle/fronts.js';
import { chooseLosses, takeWinnersLosses } from '../../engine/battle/losses.js';
import { askForPlans, makePlan, revealPlans } from '../../engine/battle/planning.js';
import {
  announceSpoils,
  closeBattle,
  grantRewards,
  introduceBattle,
  resolveBattle,
  routLosers,
} from '../../engine/battle/settle.js';
import { callTraitor, showTraitorCalls } from '../../engine/battle/traitors.js';
import { openMoment, openWindow } from '../../engine/interrupts/stack.js';
import { announce } from '../../engine/powers/power.js';
import { phaseChart, stage } from '../steps.js';

export const battle = phaseChart('battle', {
  description: 'Factions that share a territory fight, one battle at a time.',
  begins: ['choosing'],
  states: {
    choosing: stage({
      description: 'The aggressor picks the next battle.',
      does: findNextBattle,
      asks: chooseBattle,
      then: [['facing', (state) => state.battle !== null], 'resting'],
    }),
    facing: stage({ description: 'The two sides face each other.', does: introduceBattle, then: ['advantages'] }),
    advantages: stage({
      description: 'Advantages that last the whole battle can be cancelled.',
      does: (state) => announce(state, 'battleOpened', {}),
      then: ['preparing'],
    }),
    preparing: stage({
      description: 'Skilled leaders ask their questions, and stay face up or hide.',
      does: (state) => announce(state, 'preparing', {}),
      then: ['voice'],
    }),
    voice: stage({
      description: 'The Voice can order a card played or withheld.',
      does: (state) => announce(state, 'voiceDue', {}),
      then: ['prescience'],
    }),
    prescience: stage({
      description: 'Prescience can ask for one element of a plan.',
      does: (state) => announce(state, 'prescienceDue', {}),
      then: ['lastLook'],
    }),
    lastLook: stage({
      description: 'A Karama can buy a look at one whole plan.',
      does: (state) => openMoment(state, 'plans'),
      then: ['planning'],
    }),
    planning: stage({
      description: 'Both sides seal a plan in secret.',
      does: askForPlans,
      asks: makePlan,
      then: [['planning', (state) => battleOf(state).sealed.length < 2], 'revealing'],
    }),
    revealing: stage({
      description: 'The plans are shown, and each side may call a traitor.',
      does(state) {
        revealPlans(state);
        openWindow(state, [callTraitor]);
      },
      then: ['calls'],
    }),
    calls: stage({ description: 'Any traitor calls are shown.', does: showTraitorCalls, then: ['resolving'] }),
    resolving: stage({
      description: 'Weapons strike, totals are compared, and spice is paid.',
      does: resolveBattle,
      then: ['routing'],
    }),
    routing: stage({
      description: 'The loser loses all forces there, and the cards played.',
      does: routLosers,
      then: ['losses'],
    }),
    losses: stage({
      description: 'The winner loses the forces dialed.',
      does: takeWinnersLosses,
      asks: chooseLosses,
      then: ['spoils'],
    }),
    spoils: stage({
      description: 'The winner’s skills can save forces or add spice.',
      does: (state) => announceSpoils(state, 'spoilsDue'),
      then: ['deciphering'],
    }),
    deciphering: stage({
      description: 'The winner’s skill can look into the traitor deck.',
      does: (state) => announceSpoils(state, 'spoilsTaken'),
      then: ['cards'],
    }),
    cards: stage({
      description: 'The winner keeps or discards the cards played.',
      does: settleWinnersCards,
      asks: chooseDiscards,
      then: ['rewards'],
    }),
    rewards: stage({
      description: 'The winner takes any reward, such as a captive.',
      does: grantRewards,
      then: ['over'],
    }),
    over: stage({ description: 'The battle is over.', does: closeBattle, then: ['choosing'] }),
    resting: stage({
      description: 'No battle is left, and every leader is free again.',
      does(state) {
        state.fought = {};
      },
      then: ['closing'],
    }),
  },
  next: ['#collection'],
  needs: [
    ['facing', 'rewards', (state) => state.battle !== null],
    ['planning', 'calls', (state) => battleOf(state).sealed.every((side) => state.secrets[side].plan !== null)],
    ['revealing', 'rewards', (state) => sidesOf(battleOf(state)).every((side) => battleOf(state).plans?.[side])],
    ['resolving', 'rewards', (state) => battleOf(state).report !== null],
  ],
});
