import { battleOf, sidesOf } from '../../engine/battle/battle.js';
import { chooseDiscards, salvagerIn, settleWinnersCards } from '../../engine/battle/discards.js';
import { chooseBattle, findNextBattle, sharedSideOf } from '../../engine/battle/fronts.js';
import { chooseLosses, takeWinnersLosses } from '../../engine/battle/losses.js';
import { askForPlans, makePlan, revealPlans } from '../../engine/battle/planning.js';
import {
  announceSpoils,
  closeBattle,
  grantRewards,
  introduceBattle,
  offerCardChoices,
  resolveBattle,
  routLosers,
} from '../../engine/battle/settle.js';
import { callTraitor, showTraitorCalls } from '../../engine/battle/traitors.js';
import { openMoment, openWindow } from '../../engine/interrupts/stack.js';
import { announce } from '../../engine/powers/power.js';
import { phaseChart, stage } from '../steps.js';

export const battle = phaseChart('battle', {
  begins: ['choosing'],
  states: {
    choosing: stage({
      does: findNextBattle,
      asks: chooseBattle,
      then: [
        ['joining', (state) => sharedSideOf(state) !== undefined],
        ['facing', (state) => state.battle !== null],
        'resting',
      ],
    }),
    joining: stage({ does: (state) => announce(state, 'leadDue', { side: sharedSideOf(state)! }), then: ['facing'] }),
    facing: stage({ does: introduceBattle, then: ['advantages'] }),
    advantages: stage({ does: (state) => announce(state, 'battleOpened', {}), then: ['preparing'] }),
    preparing: stage({ does: (state) => announce(state, 'preparing', {}), then: ['voice'] }),
    voice: stage({ does: (state) => announce(state, 'voiceDue', {}), then: ['prescience'] }),
    prescience: stage({ does: (state) => announce(state, 'prescienceDue', {}), then: ['lastLook'] }),
    lastLook: stage({ does: (state) => openMoment(state, 'plans'), then: ['planning'] }),
    planning: stage({
      does: askForPlans,
      asks: makePlan,
      then: [['planning', (state) => battleOf(state).sealed.length < 2], 'revealing'],
    }),
    revealing: stage({
      does(state) {
        revealPlans(state);
        openWindow(state, [callTraitor]);
      },
      then: ['calls'],
    }),
    calls: stage({ does: showTraitorCalls, then: ['arming'] }),
    arming: stage({ does: offerCardChoices, then: ['resolving'] }),
    resolving: stage({ does: resolveBattle, then: ['routing'] }),
    routing: stage({ does: routLosers, then: ['losses'] }),
    losses: stage({ does: takeWinnersLosses, asks: chooseLosses, then: ['spoils'] }),
    spoils: stage({ does: (state) => announceSpoils(state, 'spoilsDue'), then: ['deciphering'] }),
    deciphering: stage({ does: (state) => announceSpoils(state, 'spoilsTaken'), then: ['cards'] }),
    cards: stage({
      does: settleWinnersCards,
      asks: chooseDiscards,
      then: [['salvage', (state) => salvagerIn(state) !== undefined], 'rewards'],
    }),
    salvage: stage({ does: (state) => announce(state, 'salvageDue', { seat: salvagerIn(state)! }), then: ['rewards'] }),
    rewards: stage({ does: grantRewards, then: ['over'] }),
    over: stage({ does: closeBattle, then: ['choosing'] }),
    resting: stage({
      does(state) {
        state.fought = {};
      },
      then: ['closing'],
    }),
  },
  next: ['#collection'],
  needs: [
    ['joining', 'rewards', (state) => state.battle !== null],
    ['planning', 'arming', (state) => battleOf(state).sealed.every((side) => state.secrets[side].plan !== null)],
    ['revealing', 'rewards', (state) => sidesOf(battleOf(state)).every((side) => battleOf(state).plans?.[side])],
    ['resolving', 'rewards', (state) => battleOf(state).report !== null],
  ],
});
