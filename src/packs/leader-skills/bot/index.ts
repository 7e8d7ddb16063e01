// Choosing leader skills and using them. Where a prompt's default is already the best answer, there is no tactic.
import { bestPlan } from '../../../bots/medium/battles.js';
import { appraise } from '../../../bots/medium/ground.js';
import { cardsKnownIn } from '../../../bots/medium/guesses.js';
import { best, luck, optionsOf, type Tactics } from '../../../bots/tactic.js';
import type { Advice } from '../../../bots/values.js';
import { strengthOf } from '../../../engine/battle/outcome.js';
import { countOf, take } from '../../../engine/board/groups.js';
import { shuffled } from '../../../engine/chance.js';
import { factionOn } from '../../../engine/leaders/discs.js';
import { without } from '../../../engine/lists.js';
import { withMark } from '../../../engine/marks.js';
import { quote } from '../../../engine/prompts/check.js';
import { withAlly } from '../../../engine/seating.js';
import { secretsOf } from '../../../engine/state.js';
import { addTexts } from '../../../engine/words/catalogue.js';
import { BEHIND_SHIELD, FACE_UP } from '../rules/bands.js';
import { SKILL_IDS } from '../printed.js';
import { skillsIn, store } from '../rules/cards.js';

/** Skills that earn their keep face up, and so belong on a leader that will not be missed in battle. */
const BEST_FACE_UP = ['spice-banker', 'planetologist', 'smuggler', 'sandmaster'];
const MODEST = ['bureaucrat', 'diplomat', 'rihani-decipherer', 'sandmaster'];

const tactics: Tactics = {
  'choose-skill'(_, __, prompt, chance) {
    const skill = best(optionsOf(prompt, 'skill'), (each) => luck(chance) - (MODEST.includes(each) ? 0.4 : 0))!;
    return {
      skill,
      leader: best(optionsOf(prompt, 'leader'), (id) => strengthOf(id) * (BEST_FACE_UP.includes(skill) ? -1 : 1)),
    };
  },

  *posture(view, seat, prompt, chance) {
    const values = new Map<string, number>();
    for (const posture of optionsOf(prompt, 'posture')) {
      const plan = yield* bestPlan(withMark(view, posture, prompt.facts.leader!), seat, chance);
      values.set(posture, (plan?.value ?? -Infinity) + (posture === FACE_UP ? 0.5 : 0));
    }
    return { posture: best(values.keys(), (posture) => values.get(posture)!) ?? BEHIND_SHIELD };
  },

  'mentat-ask'(view, seat, prompt, chance) {
    const known = [...secretsOf(view, seat).hand, ...cardsKnownIn(view, seat, prompt.facts.other!)];
    return {
      card:
        best(
          optionsOf(prompt, 'card').filter((card) => !known.includes(card)),
          () => luck(chance),
        ) ?? null,
    };
  },

  divert: (view, seat, { facts }) => ({ divert: !withAlly(view, seat).includes(facts.other!) }),

  retreat(view, seat, prompt) {
    const [field] = prompt.form().fields;
    if (field?.type !== 'forces') return null;
    const forces = take(field.available, field.max);
    const to = best(optionsOf(prompt, 'to', { forces }), (place) => appraise(view, seat, place)(countOf(forces)));
    return quote(view, { seat, prompt: prompt.id, answer: { forces, to } }).ok ? { forces, to } : null;
  },

  'draw-traitors': (view, seat) => ({
    draw: secretsOf(view, seat).traitors.some((id) => strengthOf(id) < 4 || factionOn(id) === seat),
  }),
  'exchange-traitor'(_, seat, prompt) {
    const valueOf = (id: string): number => (factionOn(id) === seat ? 0 : strengthOf(id));
    return {
      keep: best(optionsOf(prompt, 'keep'), valueOf),
      giveUp: best(optionsOf(prompt, 'giveUp'), (id) => -valueOf(id)),
    };
  },
};

/** In spice. */
const SKILL_VALUE = 3;

addTexts('asset', { skill: 'leader skills' });

export const bot: Advice = {
  tactics,
  habits: ['posture', 'mentat-ask', 'mentat-show', 'divert', 'draw-traitors', 'draw-skills'],
  guess(state, seat) {
    if (!store.isIn(state)) return;
    const offered = store.secret(state, seat).offer?.skills ?? [];
    store.hidden(state).deck = shuffled(
      state.hidden,
      without(SKILL_IDS, [...Object.keys(skillsIn(state)), ...offered]),
    );
  },
  assets(view, faction) {
    if (!store.isIn(view)) return undefined;
    return {
      skill:
        Object.values(skillsIn(view)).filter((leader) => view.leaders[leader]!.holder === faction).length * SKILL_VALUE,
    };
  },
};
