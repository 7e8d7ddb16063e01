import { addStyles } from '../look/later.js';
import { css, html, nothing } from 'lit';
import { button } from '../look/widgets.js';
import { worthTelling } from '../panels/news.js';
import type { Session } from '../table/session.js';
import type { Shell } from '../table/shell.js';
import { defineMessages } from '../words/words.js';

addStyles(css`
  /* Two buttons a row, so that the line below them leaves a phone room for the slider. */
  .buttons:has(> .last-move) > button {
    flex-basis: 40%;
  }
  .buttons > .last-move {
    flex: 1 1 100%;
  }
`);

const say = defineMessages({
  'history.take-back': 'Take back my last move',
  'history.last-move': 'Your last move: {text}',
});

/** The button, and a line that names the move which it takes back. */
export function takeBackControls(
  { words, open }: Shell,
  { seats, screen: { seat } }: Session,
): { button: unknown; move: unknown } {
  const [entries, shown] = [seat && seats.lastMove(seat), seats.view(seat)];
  if (!seat || !entries) return { button: nothing, move: nothing };
  const entry = entries.find(({ facts }) => facts.seat === seat) ?? worthTelling(entries)[0];
  return {
    button: button(say(words, 'history.take-back'), () => {
      // A second press may arrive when the move that this button named is already gone.
      if (seats.view(seat) !== shown) return;
      open(null);
      void seats.takeBack(seat);
    }),
    move: entry
      ? html`<p class="last-move small quiet">${say(words, 'history.last-move', { text: words.sentence(entry) })}</p>`
      : nothing,
  };
}
