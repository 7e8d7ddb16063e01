import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { RuleId } from '../../engine/ids.js';
import { houseRulesOf, type HouseTerms } from '../../engine/packs/house-rules.js';
import { define } from '../define.js';
import { keyed } from '../keyed.js';
import { addStyles } from '../look/later.js';
import { sharedStyles } from '../look/shared.js';
import { button, iconButton } from '../look/widgets.js';
import type { Words } from '../words/words.js';
import { PASSAGES, spansOf, type Spot, spotOf } from './book.js';
import { guideStyles } from './guide.styles.js';
import { say } from './messages.js';
import { chapterAt, contents, results } from './pages.js';
import type { Reading } from './prose.js';
import { type Found, searcher, termOf, WORD } from './search.js';

const HITS_A_PAGE = 20;

/** A chapter if it has a spot, or else the search's results, or else the contents. */
interface Page {
  search: string;
  spot?: Spot;
  said?: string;
  /** How many results are shown. */
  length?: number;
  /** Where it was left, for the way back: how far it was scrolled, and which of its buttons had the focus. */
  left?: { scroll: number; button: number };
}

const marker =
  ({ terms }: Found) =>
  (text: string): unknown[] =>
    text
      .split(new RegExp(`(${WORD.source})`, 'u'))
      .map((piece) => (terms.has(termOf(piece)) ? html`<mark>${piece}</mark>` : piece));

/** Whether a chapter, or else the whole manual, has rules that are not in the reader's language. */
const isPartlyEnglish = (words: Words, spot?: Spot): boolean =>
  !words.isEnglish &&
  PASSAGES.some(
    ({ chapter, block }) =>
      (!spot || chapter === spot.chapter) && block.kind !== 'table' && spansOf(block, words) === block.spans,
  );

/** The whole manual, with its contents and a search. */
class Guide extends LitElement {
  static override styles = [sharedStyles, guideStyles];

  @property({ attribute: false }) words!: Words;
  /** The house rules of the game on show. */
  @property({ attribute: false }) terms: HouseTerms = {};
  /** The rule to open at, and the sentence that named it. */
  @property({ attribute: false }) rule?: RuleId;
  @property({ attribute: false }) said?: string;
  @state() private page: Page = { search: '' };
  @query('.page') private scroller!: HTMLElement;
  #earlier: Page[] = [];
  #search?: ReturnType<typeof searcher>;
  /** Counts the pages that have been opened, as against changed by typing. */
  #visit = 0;
  #visitShown = -1;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('words')) this.#search = undefined;
    if (!changed.has('rule') || !this.rule) return;
    const spot = spotOf(this.rule);
    this.#earlier = [];
    this.#open({ search: spot ? '' : this.rule, spot, said: this.said });
  }

  protected override updated(): void {
    if (this.#visit === this.#visitShown) return;
    const { scroller, page } = this;
    const target = scroller.querySelector<HTMLElement>('.target');
    // `scrollIntoView` would scroll the host's page too.
    scroller.scrollTop = page.left?.scroll ?? (target ? target.offsetTop - scroller.clientHeight / 5 : 0);
    const hasFocus = this.#visitShown >= 0 || (this.getRootNode() as ShadowRoot).activeElement?.contains(this);
    const place = (page.left && this.#buttons[page.left.button]) ?? target ?? scroller;
    if (hasFocus && this.#visit > 0) place.focus({ preventScroll: true });
    this.#visitShown = this.#visit;
  }

  get #buttons(): HTMLElement[] {
    return [...this.scroller.querySelectorAll('button')];
  }

  #open(page: Page): void {
    this.page = page;
    this.#visit++;
  }

  #remember(): void {
    const button = this.#buttons.indexOf(this.shadowRoot!.activeElement as HTMLElement);
    this.#earlier.push({ ...this.page, left: { scroll: this.scroller.scrollTop, button } });
  }

  #go(page: Page): void {
    this.#remember();
    this.#open(page);
  }

  #type(search: string): void {
    if (this.page.spot) this.#remember();
    this.page = { search };
    this.scroller.scrollTop = 0;
  }

  /** Enter goes on to the results. Escape clears the search before it closes the guide. */
  #key(event: KeyboardEvent): void {
    const { search } = this.page;
    if (!search || event.isComposing || !['Enter', 'Escape'].includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    this.#type(event.key === 'Enter' ? search : '');
    if (event.key === 'Enter') void this.updateComplete.then(() => this.#buttons[0]?.focus({ preventScroll: true }));
  }

  #results({ hits }: Found, reading: Reading): TemplateResult {
    const { length = HITS_A_PAGE } = this.page;
    const more = async (): Promise<void> => {
      this.page = { ...this.page, length: length + HITS_A_PAGE };
      await this.updateComplete;
      this.scroller.querySelectorAll<HTMLElement>('.path')[length]?.focus({ preventScroll: true });
    };
    return html`${results(hits.slice(0, length), reading)}
    ${hits.length > length ? button(say(this.words, 'guide.more'), more) : nothing}`;
  }

  protected override render(): TemplateResult {
    const { words } = this;
    const { search, spot, said } = this.page;
    const found = search.trim() ? (this.#search ??= searcher(words))(search) : undefined;
    const reading: Reading = {
      words,
      houseRules: houseRulesOf(this.terms),
      follow: (to) => this.#go({ search, spot: to }),
      mark: found && marker(found),
    };
    const count = found?.hits.length;
    const status = found && !spot ? say(words, count ? 'guide.found' : 'guide.nothing', { count, text: search }) : '';
    const page = spot ? chapterAt(spot, reading, said) : found ? this.#results(found, reading) : contents(reading);
    return html`<div class="tools">
        ${iconButton('back', say(words, 'guide.back'), () => this.#open(this.#earlier.pop()!), this.#earlier.length === 0)}
        <input
          type="search"
          maxlength="100"
          autocapitalize="off"
          aria-label=${say(words, 'guide.search')}
          placeholder=${say(words, 'guide.search')}
          .value=${live(search)}
          @input=${(event: Event) => this.#type((event.target as HTMLInputElement).value)}
          @keydown=${this.#key}
        />
        ${iconButton('list', say(words, 'guide.contents'), () => this.#go({ search: '' }))}
      </div>
      <p class="status small quiet" role="status">
        ${status || (isPartlyEnglish(words, spot) ? say(words, 'guide.english') : '')}
      </p>
      <div
        class="page"
        tabindex="0"
        role="group"
        aria-label=${spot?.chapter.title ?? (status || say(words, 'guide.contents'))}
      >
        ${keyed(this.#visit, page)}
      </div>`;
  }
}

define('dune-guide', Guide);

// The dialog around it is as tall as the table, so that it keeps its size from page to page.
addStyles(css`
  .veil:has(dune-guide) {
    grid-template-columns: minmax(0, 50em);
    align-items: stretch;
    padding-block: 8px;
  }
  .dialog > .content:has(dune-guide) {
    grid-template-rows: minmax(0, 1fr);
    padding: 0;
  }
`);

export const guide = (
  words: Words,
  terms: HouseTerms = {},
  { rule, said }: { rule?: RuleId; said?: string } = {},
): TemplateResult => html`<dune-guide .words=${words} .terms=${terms} .rule=${rule} .said=${said}></dune-guide>`;
