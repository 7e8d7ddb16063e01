// Draws the blocks of the manual. Every text is bound as text, so nothing in a rule or a search can become markup.
import type { RuleId } from '../../engine/ids.js';
import type { HouseRule } from '../../engine/packs/house-rules.js';
import { button } from '../look/widgets.js';
import type { Words } from '../words/words.js';
import { plain, spansOf, type Spot, spotOf, titleOf } from './book.js';
import { say } from './messages.js';
import type { Block, Grid, Span } from './shapes.js';
import { html, nothing, type TemplateResult } from 'lit';

export interface Reading {
  words: Words;
  /** Those of the game on show. */
  houseRules: HouseRule[];
  follow(spot: Spot): void;
  /** Highlights the words that were searched for. */
  mark?(text: string): unknown;
}

/** What is still English is marked so, for a screen reader's voice. */
export function inline(english: Span[], reading: Reading, id?: RuleId): unknown {
  const spans = spansOf({ id, spans: english }, reading.words);
  const drawn = pieces(spans, reading);
  return spans === english && !reading.words.isEnglish ? html`<span lang="en">${drawn}</span>` : drawn;
}

function pieces(spans: Span[], { words, follow, mark = String }: Reading): unknown[] {
  return spans.map((span) => {
    if (typeof span === 'string') return mark(span);
    const { text, look } = span;
    if (look !== 'code') return look === 'em' ? html`<em>${mark(text)}</em>` : html`<b>${mark(text)}</b>`;
    const spot = spotOf(text);
    if (!spot) return html`<code>${mark(text)}</code>`;
    return button(mark(spot.block ? text : titleOf(spot.part, words)), () => follow(spot), 'link reference');
  });
}

/** On a narrow screen, a wide table becomes a list, in which each cell repeats its column's name. */
function table({ head, rows }: Grid, reading: Reading): TemplateResult {
  const cell = (spans: Span[], at: number): TemplateResult =>
    at === 0
      ? html`<th scope="row">${inline(spans, reading)}</th>`
      : html`<td data-column=${plain(spansOf({ spans: head[at]! }, reading.words))}>
          <span>${inline(spans, reading)}</span>
        </td>`;
  const title = (spans: Span[]): TemplateResult =>
    spans.length > 0 ? html`<th scope="col">${inline(spans, reading)}</th>` : html`<td></td>`;
  return html`<table class=${head.length > 2 ? 'wide' : ''}>
    <thead>
      <tr>
        ${head.map(title)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        (row) =>
          html`<tr>
            ${row.map(cell)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}

/** Says that a printed rule does not hold as written at this table, or that a house rule does. */
function houseMarks(rule: RuleId, { words, houseRules, follow }: Reading): unknown[] {
  return houseRules.map(({ id, replaces }) => {
    if (rule === `house.${id}`) return html`<p class="callout small">${say(words, 'guide.agreed')}</p>`;
    const link = button(words.text(`house/${id}/name`), () => follow(spotOf(`house.${id}`)!), 'link reference');
    return replaces.includes(rule)
      ? html`<p class="callout small">${say(words, 'guide.replaced')} ${link}</p>`
      : nothing;
  });
}

export function prose(block: Block, reading: Reading): TemplateResult {
  const { mark = String } = reading;
  switch (block.kind) {
    case 'rule':
      return html`<p>${inline(block.spans, reading, block.id)} <code class="id">${mark(block.id)}</code></p>
        ${houseMarks(block.id, reading)}`;
    case 'table':
      return table(block, reading);
    case 'heading':
      return html`<h4>${inline(block.spans, reading)}</h4>`;
    case 'item':
      return html`<p class="item"><span>${block.marker}</span> <span>${inline(block.spans, reading)}</span></p>`;
    default:
      return html`<p class=${block.kind}>${inline(block.spans, reading)}</p>`;
  }
}
