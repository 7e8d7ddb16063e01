// The sentences of hints. Each is filled in with what the search found.
import { defineWords } from '../../../engine/words/catalogue.js';
import type { Facts, Sentence } from '../../../engine/words/facts.js';

const RULE = 'play.actions';

export const words = defineWords('reason', {
  never: [RULE, 'almost never'],
  always: [RULE, 'almost always'],
  once: [RULE, 'once in 10'],
  times: [RULE, '{count} times in 10'],
  even: [RULE, 'The search finds nothing to choose between the answers: your chance to win stays near {count} in 100.'],
  unseen: [
    RULE,
    'What this gains lies beyond the turn, where the search cannot see. It costs you {count} in 100 of your chance to win at most.',
  ],

  'good-deal': ['bribe.deal', 'These terms are worth about {amount} spice to you.'],
  'bad-deal': ['bribe.deal', 'These terms would cost you about {amount} spice more than they bring.'],
  'no-deal': ['bribe.deal', 'The search finds no deal that would pay both sides just now.'],
  unread: ['bribe.words', 'Free words bind nobody, so the search can put no price on them.'],

  win: ['victory.control', 'Wins the game this turn {term}.'],
  'win-with': ['victory.control', 'Goes for the win with {territory}, and gets it {term}.'],
  stop: ['victory.control', 'Stops {other} from winning with {territory}; wins that battle {term}.'],
  hinder: ['victory.control', 'Cuts the chance of a win for {other} this turn from {limit} in 100 to {count}.'],
  guard: [
    'victory.control',
    'Guards {territory}, and cuts the chance of a win for {other} this turn from {limit} in 100 to {count}.',
  ],
  attack: ['victory.control', 'Fights {other} for {territory}, and wins that battle {term}.'],
  seize: ['victory.control', 'Takes {territory}, and nobody is likely to take it back this turn.'],
  take: ['victory.control', 'Takes {territory}, and still holds it at the end of the turn {term}.'],
  keep: ['victory.control', 'Holds {territory} to the end of the turn {term}, against {limit} in 10 otherwise.'],
  garrison: ['victory.control', 'Leaves a garrison of about {count} in {territory}, against {limit} otherwise.'],
  dislodge: ['victory.control', 'Loosens the hold of {other} on {territory}.'],
  harvest: ['collection.harvest', 'Collects about {amount} spice in {territory}.'],
  raid: ['collection.harvest', 'Fights {other} for the spice in {territory}, and wins that battle {term}.'],
  'own-spice': ['collection.harvest', 'Leaves you with about {amount} spice, against {limit} otherwise.'],
  'own-forces': ['battle.loser', 'Leaves you with about {count} forces alive, against {limit} otherwise.'],
  spice: ['collection.harvest', 'Leaves {seat} with about {amount} spice, against {limit} otherwise.'],
  forces: ['battle.loser', 'Leaves {seat} with about {count} forces alive, against {limit} otherwise.'],
  deploy: ['shipment.reserves', 'Leaves {seat} with about {count} forces on the board, against {limit} otherwise.'],
  storm: ['storm.forces', 'Takes {count} of your side’s forces in {territory} out of the way of the storm.'],
  'less-storm': ['storm.forces', 'Makes the next storm less likely to reach your side’s forces in {territory}.'],
  'into-storm': ['storm.forces', 'Leaves the forces of {other} in {territory} in the way of the next storm.'],
  worm: ['blow.more-worms', 'Takes {count} of your side’s forces out of {territory}, where the next worm would come.'],
  'less-worm': ['blow.more-worms', 'Makes a worm less likely to reach your side’s forces in {territory}.'],
  'into-worm': ['blow.more-worms', 'Leaves the forces of {other} in {territory}, where the next worm would come.'],
  reach: [
    'movement.range',
    'Leaves {seat} with about {count} forces a move from a stronghold, against {limit} otherwise.',
  ],
  holdings: [RULE, 'Leaves {seat} on ground that is worth about {amount} spice, against {limit} otherwise.'],
  cards: ['battle.cards', 'Leaves {seat} with a hand that is better by about {amount} spice.'],
  'own-cards': ['battle.cards', 'Leaves you with a hand that is worth about {amount} spice more than otherwise.'],
  'cards-lost': ['battle.cards', 'Leaves {seat} with a hand that is worse by about {amount} spice.'],
  leaders: ['battle.leader', 'Leaves {seat} with leaders that are better by about {amount} spice.'],
  'leaders-lost': ['battle.leader', 'Leaves {seat} with leaders that are worse by about {amount} spice.'],
  traitors: ['setup.traitors', 'Gives you traitors who are stronger by {count}, and so more often sent to battle.'],
  later: ['storm.order', 'Lets {seat} ship later, with fewer players left to answer.'],
  earlier: ['storm.order', 'Makes {seat} ship earlier, with more players left to answer.'],
  asset: [RULE, 'Leaves {seat} better off in {term}, by about {amount} spice.'],
  'asset-lost': [RULE, 'Leaves {seat} worse off in {term}, by about {amount} spice.'],

  'too-dear': [RULE, 'The best try, against {other} in {territory}, wins {term}, and is not worth what it would cost.'],
  stay: [RULE, 'The best other course, to {territory}, would leave you worse off by about {amount} spice.'],
  'stay-even': [RULE, 'The best other course, to {territory}, would gain no more than it costs.'],
  stuck: [RULE, 'With {amount} spice and {count} in reserves, none of your forces has anywhere to go.'],

  sure: ['battle.total', 'Beats every plan that {other} could make.'],
  'sure-but': ['battle.total', 'Beats every plan that {other} could make, unless {leader} is a traitor.'],
  'sure-short': ['battle.total', 'Beats every plan that {other} could make, short of a traitor or an explosion.'],
  explode: ['battle.explosion', 'Blows up {territory} {term}, so that {other} cannot hold it.'],
  plan: [
    'battle.total',
    'Wins {term} against the plans that {other} is likely to make, at a cost of {limit} of your forces.',
  ],
  slay: ['battle.weapons', 'Wins {term}. In {limit} of 10 battles, {card} kills the leader of {other}.'],
  concede: ['battle.loser', 'Your best try would win {term}, so this risks as little as it can.'],
  'not-worth': [
    'battle.loser',
    'You could win {term}, but that would cost more than {territory} is worth to you. This risks little.',
  ],
  odds: ['battle.total', 'Your side then wins this battle {term}, against {limit} in 10 otherwise.'],
  cheaper: ['battle.total', 'Your side then wins this battle {term}, and at the least cost.'],

  bid: ['bidding.bid', 'The card is worth up to {amount} spice to you.'],
  outbid: ['bidding.pass', 'The card is worth no more than {amount} spice to you.'],
  short: ['bidding.funds', 'A bid takes {amount} spice, and you can pay {limit}.'],
  'free-card': ['karama.buy', 'The card is worth about {amount} spice more to you than the Karama.'],
  'karama-pays': ['karama.buy', 'Paying would cost you as much as {amount} spice, and the Karama is worth {limit}.'],
  'spice-pays': ['karama.buy', 'The Karama is worth {limit} spice to you, and paying costs you as much as {amount}.'],
  ally: ['nexus.form', 'With {other}, your share of the win is {count} in 100, against {limit} as things stand.'],
  offered: [
    'nexus.form',
    'With {other} your share of the win is {count} in 100, about the {limit} that you have now, and no rival gets them.',
  ],
  alone: ['nexus.form', 'With {other}, your share of the win would be {count} in 100, against {limit} without.'],
  leave: ['nexus.break', 'Apart from {other} you can hope for {count} in 100 of the win, against {limit} now.'],
  loyal: ['nexus.end', 'With {other} your share of the win is {limit} in 100, and apart it would be {count}.'],
  settled: ['nexus.end', 'No partner is left to be had, and your share of the win stands at {count} in 100.'],
  hopeful: [
    'nexus.end',
    'Your offer to {other} is open, and would bring your share of the win from {limit} in 100 to {count}.',
  ],
  spare: ['alliance.pledge', 'You need about {limit} of your spice this turn, and {other} can use the rest.'],
  needed: [
    'alliance.pledge',
    'You need about {limit} of your spice this turn, which leaves {other} nothing that it lacks.',
  ],
  predict: [
    'bene-gesserit.prediction',
    'At this table {other} has {count} in 100 of the wins, and turn {turn} ends {limit} games in 100.',
  ],
});

/** A chance as the facts of `{term}`. */
export function inTen(chance: number): Facts {
  const count = Math.round(chance * 10);
  return { count, term: `reason/${{ 0: 'never', 1: 'once', 10: 'always' }[count] ?? 'times'}` };
}

export const inHundred = (chance: number): number => Math.round(chance * 100);
export const oddsReason = (wins: number, otherwise: number): Sentence =>
  Math.round(wins * 10) > Math.round(otherwise * 10)
    ? words.say('odds', { ...inTen(wins), limit: Math.round(otherwise * 10) })
    : words.say('cheaper', inTen(wins));
