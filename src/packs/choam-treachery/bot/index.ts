// When to set off the Poison Tooth. In a plan, it and the Artillery Strike are weighed with all the other weapons.
import type { Tactics } from '../../../bots/tactic.js';
import type { Advice } from '../../../bots/values.js';
import type { CardId } from '../../../engine/ids.js';
import { withToothSetOff } from '../rules/poison-tooth.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { outcomeFor } from '../../../bots/medium/verdict.js';

const USEFULNESS: Record<CardId, number> = { 'poison-tooth': 0.7, 'artillery-strike': 0.6 };

const words = defineWords('hint', {
  'poison-tooth': ['card.poison-tooth.choice', 'This leaves you better off when the battle is judged.'],
});

const tactics: Tactics = {
  'poison-tooth': (view, seat) => ({ use: outcomeFor(withToothSetOff(view, seat), seat) > outcomeFor(view, seat) }),
};

export const bot: Advice = {
  tactics,
  card: (card) => USEFULNESS[card],
  reason: (_, { kind }) => (kind === 'poison-tooth' ? words.say(kind) : undefined),
};
