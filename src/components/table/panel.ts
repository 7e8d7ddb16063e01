import { html, nothing, type TemplateResult } from 'lit';

/** What stands where the current question is. */
export interface Panel {
  title: string;
  body: unknown;
  /** Set when it wants something of the person. Focus comes here whenever it changes. */
  question?: string;
  isTall?: boolean;
}

/** Content that scrolls, over buttons that do not. */
export const sheet = (content: unknown, buttons: unknown = nothing): TemplateResult =>
  html`<div class="sheet">
    <div class="content stack" tabindex="0">${content}</div>
    ${buttons === nothing ? nothing : html`<div class="foot"><div class="buttons">${buttons}</div></div>`}
  </div>`;
