import { html } from 'lit';
import { button } from '../look/widgets.js';
import { type Panel, sheet } from '../table/panel.js';
import type { Shell } from '../table/shell.js';

/** The page now asks for another game than the one that is stored for it. Neither choice discards anything. */
export function mismatchChoice({ table, words }: Shell, parts: string[]): Panel {
  const text = words.list(parts.map((part) => words.optional(`ui/mismatch.${part}`) || part));
  return {
    title: words.ui('mismatch.title'),
    question: 'mismatch',
    body: sheet(html`<p>${words.ui('mismatch.help', { text })}</p>`, [
      button(words.ui('mismatch.keep'), () => table.resolveMismatch('keep'), 'primary'),
      button(words.ui('mismatch.new'), () => table.resolveMismatch('new')),
    ]),
  };
}
