import * as v from 'valibot';
import { isWormDue } from '../../../engine/blow/blow.js';
import { defineStore } from '../../../engine/powers/store.js';
import { schema } from '../../../engine/prompts/question.js';
import type { HouseRule } from '../../../engine/packs/house-rules.js';
import type { Table } from '../../../engine/state.js';
import { record } from '../../../engine/words/catalogue.js';
import type { Sentence } from '../../../engine/words/facts.js';
import { houseWords } from './words.js';

const rule = {
  id: 'shield-wall-stronghold',
  name: 'Shield Wall stronghold',
  blurb: 'From the fourth worm on, the Shield Wall counts as a stronghold for victory.',
  replaces: ['victory.control'],
} satisfies HouseRule;

const WORMS_NEEDED = 4;

const words = houseWords(rule, {
  counted: 'Worms so far: {count} of the {limit} that make the Shield Wall a stronghold.',
  reached: 'The Shield Wall now counts as a stronghold for victory.',
});

const store = defineStore(rule.id, { table: v.strictObject({ worms: v.optional(schema.whole, 0) }) });

const counts = (table: Table): boolean => store.table(table).worms >= WORMS_NEEDED;

const standing = (table: Table): Sentence =>
  words.say(counts(table) ? 'reached' : 'counted', { count: store.table(table).worms, limit: WORMS_NEEDED });

export const shieldWallStronghold: HouseRule = {
  ...rule,
  store,
  details: (_, table) => (table ? [standing(table)] : []),
  modifiers: { goals: (goals, known) => (counts(known) ? [...goals, 'shield-wall'] : goals) },
  reactions: {
    spiceCardTurned(state) {
      if (state.turn === 1 || !isWormDue(state) || counts(state)) return;
      store.table(state).worms++;
      record(state, standing(state));
    },
  },
};
