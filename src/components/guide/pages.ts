// The guide's three kinds of page: the contents, a chapter, and what a search has found.
import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../look/widgets.js';
import { CHAPTERS, PARTS, plain, type Spot, titleOf } from './book.js';
import { say } from './messages.js';
import { prose, type Reading } from './prose.js';
import type { Hit } from './search.js';
import type { Block, Chapter, Part } from './shapes.js';

export function contents({ words, follow }: Reading): TemplateResult {
  const link = (title: string, spot: Spot): TemplateResult =>
    button(titleOf({ title }, words), () => follow(spot), 'link');
  const entry = (part: Part, chapter: Chapter): TemplateResult => {
    const headings = chapter.blocks.flatMap((block) =>
      block.kind === 'heading' ? html`<li>${link(plain(block.spans), { part, chapter, block })}</li>` : [],
    );
    return html`<li>
      ${link(chapter.title, { part, chapter })}
      ${
        headings.length > 0
          ? html`<ul class="small">
              ${headings}
            </ul>`
          : nothing
      }
    </li>`;
  };
  const section = (part: Part): TemplateResult =>
    html`<h3>${link(part.title, { part, chapter: part.chapters[0]! })}</h3>
      <ul class="chapters">
        ${part.chapters.slice(1).map((chapter) => entry(part, chapter))}
      </ul>`;
  return html`<div class="contents">${PARTS.map(section)}</div>`;
}

/** `said` is the sentence that led here, which is shown above its rule. */
export function chapterAt({ part, chapter, block: target }: Spot, reading: Reading, said?: string): TemplateResult {
  const at = CHAPTERS.findIndex((each) => each.chapter === chapter);
  const turn = (way: 'previous' | 'next', spot?: Spot): unknown =>
    spot &&
    button(
      say(reading.words, `guide.${way}`, { text: titleOf(spot.chapter, reading.words) }),
      () => reading.follow(spot),
      way,
    );
  const passage = (block: Block): TemplateResult =>
    block === target
      ? html`<div class="target ${block.kind}" tabindex="-1">
          ${said ? html`<p class="said">${said}</p>` : nothing}${prose(block, reading)}
        </div>`
      : html`<div class=${block.kind}>${prose(block, reading)}</div>`;
  return html`${chapter === part.chapters[0] ? nothing : html`<p class="caption">${titleOf(part, reading.words)}</p>`}
    <h3>${titleOf(chapter, reading.words)}</h3>
    <div class="passages">${chapter.blocks.map(passage)}</div>
    <div class="row turning small">${turn('previous', CHAPTERS[at - 1])}${turn('next', CHAPTERS[at + 1])}</div>`;
}

export function results(hits: Hit[], reading: Reading): TemplateResult {
  const result = ({ passage, shown }: Hit): TemplateResult => {
    const { part, chapter, heading } = passage;
    const path = [...new Set([part.title, chapter.title, heading])]
      .filter(Boolean)
      .map((title) => titleOf({ title }, reading.words))
      .join(' › ');
    return html`<li>
      ${button(html`<span>${reading.mark!(path)}</span>`, () => reading.follow(passage), 'link small path')}
      ${shown.kind === 'heading' ? nothing : prose(shown, reading)}
    </li>`;
  };
  return html`<ol class="hits">
    ${hits.map(result)}
  </ol>`;
}
