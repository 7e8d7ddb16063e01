// One line on why an answer is good. It is read off the position, so it holds for any level's answer.
import { isStronghold, territoryOf } from '../engine/board/map.js';
import { isPresent } from '../engine/board/presence.js';
import type { Answer } from '../engine/prompts/fields.js';
import type { Prompt } from '../engine/prompts/prompt.js';
import type { View } from '../engine/view.js';
import { defineWords } from '../engine/words/catalogue.js';
import type { Sentence } from '../engine/words/facts.js';
import { rivalsIn } from './medium/ground.js';

const words = defineWords('hint', {
  best: ['play.actions', 'This looks the best of your choices.'],
  wait: ['play.actions', 'Nothing here is worth its price now.'],
  empty: ['victory.control', '{territory} is empty, and would be one more stronghold for you.'],
});

export function reasonFor(view: View, { seat }: Prompt, answer: Answer | null): Sentence {
  const territory = territoryOf(String(answer?.to));
  if (isStronghold(territory) && !isPresent(view, seat, territory) && rivalsIn(view, seat, territory).length === 0)
    return words.say('empty', { territory });
  return words.say(answer ? 'best' : 'wait');
}
