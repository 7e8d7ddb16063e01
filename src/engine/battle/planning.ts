// Making, sealing and revealing the plans.
import * as v from 'valibot';
import { CHEAP_HERO } from '../cards/faces.js';
import { promisesOn } from '../commitments/bonds.js';
import { planChoices, refuseBrokenPlan } from '../commitments/plans.js';
import type { FactionId } from '../ids.js';
import { showLeader } from '../leaders/leaders.js';
import { distinct, without } from '../lists.js';
import { announce, modified } from '../powers/power.js';
import { ask } from '../prompts/open.js';
import { defineQuestion, field, schema } from '../prompts/question.js';
import { reserve, spendable } from '../spice/ledger.js';
import { type Known, secretsOf, type State } from '../state.js';
import { defineWords } from '../words/catalogue.js';
import type { Sentence } from '../words/facts.js';
import { battleOf, cardsOf, opponentOf, sidesOf } from './battle.js';
import { foreseenIn } from './foreseen.js';
import { leaderSpiceLimit, leadersToField, refusePlan } from './plan.js';
import { dialsAmong, fixDialed } from './strength.js';
import { banksShareOf, mostFromAlly, ownSpiceOf, withAllysShare } from './support.js';
import { isExplosive } from './weapons.js';

const words = defineWords('plan', {
  'no-leader': ['battle.no-leader', '{seat} had no leader to field.'],
  sealed: ['battle.plan', '{seat} sealed a plan.'],
  seen: ['atreides.karama', 'The plan of {seat}: {plan}.'],
  revealed: ['battle.sequence', '{seat} revealed {plan}.'],
  explosive: ['battle.explosion', 'Your own Lasgun and Shield will explode, and kill everyone in the territory.'],
  'voice-must': ['bene-gesserit.voice-must', 'The Voice: {seat} must play {term}, if able.'],
  'voice-not': ['bene-gesserit.voice-not', 'The Voice: {seat} may not play {term}.'],
  foreseen: ['atreides.prescience-binds', 'Prescience: {seat} {term}.'],
});

/** What is already settled about this battle's plans, as far as the seat knows. */
function whatIsFixed(known: Known, seat: FactionId): Sentence[] {
  const { voice } = battleOf(known);
  const { seen } = secretsOf(known, seat);
  const notes = promisesOn(known, seat, 'plan');
  if (voice)
    notes.push(words.say(voice.must ? 'voice-must' : 'voice-not', { seat: voice.on, term: `card-kind/${voice.kind}` }));
  for (const facts of foreseenIn(battleOf(known), seen.prescience)) notes.push(words.say('foreseen', facts));
  if (seen.plan) notes.push(words.say('seen', seen.plan));
  return modified(known, 'planNotes', notes, { seat });
}

export const makePlan = defineQuestion({
  kind: 'battle-plan',
  rule: 'battle.plan',
  words: {
    title: 'Battle {where} against {other}',
    help: 'Your total is your dial plus your leader. A win costs the forces that make up your dial, and a defeat costs them all.',
    leader: 'Leader',
    companion: 'Joined by',
    weapon: 'Weapon',
    defense: 'Defense',
    dial: 'Dial',
    spice: 'Spice in support',
    allySpice: 'Of which your ally pays',
    bankerSpice: 'Banker spice',
  },
  schema: v.strictObject({
    leader: schema.maybe(schema.leaderOrHero),
    companion: schema.maybe(schema.leader),
    weapon: schema.maybe(schema.card),
    defense: schema.maybe(schema.card),
    dial: v.number(),
    spice: v.optional(schema.whole, 0),
    allySpice: v.optional(schema.whole),
    bankerSpice: v.optional(schema.whole),
  }),
  facts: (known, seat) => ({ territory: battleOf(known).territory, other: opponentOf(battleOf(known), seat) }),
  notes: whatIsFixed,
  *fields(known, seat) {
    let choices = planChoices(known, seat);
    for (const name of ['leader', 'companion', 'weapon', 'defense'] as const) {
      const options = choices.map(({ lineup }) => lineup[name]);
      if (name === 'companion' && !options.some(Boolean)) continue;
      const chosen = yield* field.choice(name, name === 'weapon' || name === 'defense' ? 'card' : 'leader', options);
      choices = choices.filter(({ lineup }) => lineup[name] === chosen);
    }
    const stakes = choices[0]?.stakes ?? [];
    const dial = yield* field.numberAmong('dial', dialsAmong(stakes));
    const support = distinct(stakes.filter((stake) => stake.dial === dial).map(({ spice }) => spice));
    const spice = stakes.some((stake) => stake.spice > 0) ? yield* field.numberAmong('spice', support) : 0;
    const [owed, most] = [spice - banksShareOf(known, seat, spice), mostFromAlly(known, seat, spice)];
    const shared =
      most > 0 ? yield* field.number('allySpice', Math.max(0, owed - spendable(known, seat)), most, most) : 0;
    const limit = leaderSpiceLimit(known, seat, choices[0]?.lineup.leader ?? null);
    if (limit > 0) yield* field.number('bankerSpice', 0, Math.min(limit, spendable(known, seat) - owed + shared));
  },
  quote(known, seat, answer) {
    const refusal = refusePlan(known, seat, answer) ?? refuseBrokenPlan(known, seat, answer);
    if (refusal) return refusal;
    const plan = withAllysShare(known, seat, answer);
    const cost = ownSpiceOf(known, seat, plan);
    const warnings = modified(known, 'planWarnings', isExplosive([plan]) ? [words.say('explosive')] : [], {
      seat,
      plan,
    });
    return { ok: true, cost, price: cost + (plan.allySpice ?? 0), warnings };
  },
  apply(state, seat, answer) {
    const plan = withAllysShare(state, seat, answer);
    const { sealed, sealsFirst } = battleOf(state);
    if (!plan.bankerSpice) delete plan.bankerSpice;
    state.secrets[seat].plan = plan;
    reserve(state, seat, 'plan', ownSpiceOf(state, seat, plan));
    sealed.push(seat);
    fixDialed(state);
    words.log(state, 'sealed', { seat });
    if (sealsFirst?.side !== seat) return;
    state.secrets[sealsFirst.seenBy].seen.plan = { seat, plan: { ...plan } };
    words.log(state, 'seen', { seat, plan }, [sealsFirst.seenBy]);
  },
});

export function askForPlans(state: State): void {
  const battle = battleOf(state);
  const waiting = sidesOf(battle).filter((side) => !battle.sealed.includes(side));
  for (const seat of waiting.length === 2 ? waiting : []) {
    if (leadersToField(state, seat).length === 0) words.log(state, 'no-leader', { seat });
  }
  ask(state, makePlan, waiting.length === 2 && battle.sealsFirst ? [battle.sealsFirst.side] : waiting);
}

export function revealPlans(state: State): void {
  const battle = battleOf(state);
  battle.plans = {};
  for (const seat of sidesOf(battle)) {
    const plan = { ...state.secrets[seat].plan! };
    battle.plans[seat] = plan;
    for (const leader of [plan.leader, plan.companion]) {
      if (leader === null || leader === CHEAP_HERO) continue;
      showLeader(state, leader);
      state.fought = { ...state.fought, [leader]: battle.territory };
    }
    const player = state.players[seat];
    player.shownCards = [...player.shownCards, ...without(cardsOf(plan), player.shownCards)];
    words.log(state, 'revealed', { seat, plan });
  }
  fixDialed(state);
  announce(state, 'plansRevealed', {});
}
