import { html, nothing, type TemplateResult } from 'lit';
import { addTints } from '../art/emblems.js';
import type { Showing } from '../following.js';

/** What a table or a lesson is drawn in. Its layout follows this frame's size. */
export function frame(
  { words, theme, onKey }: Partial<Showing> & Pick<Showing, 'words'>,
  content: unknown,
): TemplateResult {
  addTints();
  return html`<div class="frame">
    <div class="measure">
      <div
        class="table own"
        lang=${words.locale}
        aria-busy=${words.isLoading}
        data-theme=${theme ?? nothing}
        tabindex="-1"
        @keydown=${onKey}
      >
        ${content}
      </div>
    </div>
  </div>`;
}
