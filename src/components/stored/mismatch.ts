import { html } from 'lit';
import { button } from '../look/widgets.js';
import { sheet } from '../table/panel.js';
import type { Shell } from '../table/shell.js';
import { defineMessages } from '../words/words.js';

const say = defineMessages({
  'mismatch.help':
    'This page now asks for a game that differs in {text}. If you start it, your saved game stays among the saved games.',
  'mismatch.keep': 'Keep playing',
  'mismatch.new': 'Start the new game',
  'mismatch.factions': 'its factions',
  'mismatch.people': 'who plays',
  'mismatch.rules': 'its rules',
  'mismatch.modules': 'its modules',
  'mismatch.lastTurn': 'its last turn',
  'mismatch.houseRules': 'its house rules',
  'mismatch.handicaps': 'its handicaps',
  'mismatch.strongholdsToWin': 'the strongholds that win',
  'mismatch.bots': 'its bots',
  'mismatch.position': 'its position',
  'mismatch.seed': 'its seed',
});

/** The page now asks for another game than the one that is stored for it. Neither choice discards anything. */
export function mismatchChoice({ games, words }: Shell, parts: string[]): unknown {
  const text = words.list(parts.map((part) => words.optional(`ui/mismatch.${part}`) || part));
  return sheet(html`<p>${say(words, 'mismatch.help', { text })}</p>`, [
    button(say(words, 'mismatch.keep'), () => games.resolveMismatch('keep'), 'primary'),
    button(say(words, 'mismatch.new'), () => games.resolveMismatch('new')),
  ]);
}
