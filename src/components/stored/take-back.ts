import { html, nothing } from 'lit';
import { worthTelling } from '../panels/news.js';
import type { Session } from '../table/session.js';
import type { Shell } from '../table/shell.js';
import { defineMessages } from '../words/words.js';
import { singleClick } from './single-click.js';

const say = defineMessages({ 'history.last-move': 'Your last move: {text}' });

/** The button, and a line that names the move which it takes back. */
export function takeBackControls(
  { table, snapshot, words, open }: Shell,
  { screen: { seat } }: Session,
): { button: unknown; move: unknown } {
  if (!seat || !snapshot.canTakeBack(seat)) return { button: nothing, move: nothing };
  const entries = snapshot.lastMove(seat);
  const entry = entries.find(({ facts }) => facts.seat === seat) ?? worthTelling(entries)[0];
  return {
    button: singleClick(words.ui('history.take-back'), () => {
      void table.history.takeBack(seat);
      open(null);
    }),
    move: entry
      ? html`<p class="last-move small quiet">${say(words, 'history.last-move', { text: words.sentence(entry) })}</p>`
      : nothing,
  };
}
