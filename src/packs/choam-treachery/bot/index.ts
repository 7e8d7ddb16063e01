// When to set off the Poison Tooth. In a plan, it and the Artillery Strike are weighed with all the other weapons.
import { outcomeFor } from '../../../bots/medium/verdict.js';
import type { Tactics } from '../../../bots/tactic.js';
import type { Advice } from '../../../bots/values.js';
import type { CardId } from '../../../engine/ids.js';
import { withToothSetOff } from '../rules/poison-tooth.js';

const USEFULNESS: Record<CardId, number> = { 'poison-tooth': 0.7, 'artillery-strike': 0.6 };

const tactics: Tactics = {
  'poison-tooth': (view, seat) => ({ use: outcomeFor(withToothSetOff(view, seat), seat) > outcomeFor(view, seat) }),
};

export const bot: Advice = {
  tactics,
  card: (card) => USEFULNESS[card],
};
