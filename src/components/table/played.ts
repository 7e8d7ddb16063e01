// A game that is played from the editor or a replay takes that element's place, with a way back.
import { css, html, type LitElement, nothing, type ReactiveController } from 'lit';
import type { Catalogue } from '../../engine/words/catalogue.js';
import { icon } from '../art/icons.js';
import { button } from '../look/widgets.js';
import { recall, remember } from '../remembered.js';
import type { DuneTable } from './table.js';

export const playedStyles = css`
  dune-table {
    flex: 1;
    height: auto;
    min-height: 0;
  }
  .back {
    padding: 0 0.4em;
    border-bottom: 1px solid var(--line);
    background: var(--backing, none);
  }
`;

export class PlayedTable implements ReactiveController {
  isShown = false;
  /** The table comes first, unseen, since its game may fail to start. */
  #isThere = false;
  #wasShown = false;

  /** `key` names the table's game, and the tab's note that it is on show. */
  constructor(
    private readonly host: LitElement,
    private readonly key: () => string,
  ) {
    host.addController(this);
  }

  hostUpdate(): void {
    if (!this.host.hasUpdated)
      this.isShown = this.#isThere = this.#wasShown = recall(`${this.key()}/played`, Boolean) ?? false;
  }

  hostUpdated(): void {
    if (this.isShown === this.#wasShown) return;
    this.#wasShown = this.isShown;
    this.host.renderRoot
      .querySelector<HTMLElement>(this.isShown ? '.back button' : '.table')!
      .focus({ preventScroll: true });
    remember(`${this.key()}/played`, this.isShown);
  }

  /** It rejects as `begin` does. */
  async show(begin: (table: DuneTable) => unknown): Promise<void> {
    this.#set(false, true);
    await this.host.updateComplete;
    try {
      await begin(this.host.renderRoot.querySelector('dune-table')!);
      this.#set(true);
    } catch (error) {
      this.leave();
      throw error;
    }
  }

  readonly leave = (): void => this.#set(false);

  #set(isShown: boolean, isThere = isShown): void {
    [this.isShown, this.#isThere] = [isShown, isThere];
    this.host.requestUpdate();
  }

  draw(back: string, { server, theme, texts }: { server?: string; theme?: string; texts?: Catalogue }): unknown {
    if (!this.#isThere) return nothing;
    return html`<div class="back" ?hidden=${!this.isShown}>
        ${button(html`${icon('back')}${back}`, this.leave, 'link')}
      </div>
      <dune-table
        ?hidden=${!this.isShown}
        game-id=${this.key()}
        .server=${server}
        .theme=${theme}
        .texts=${texts}
      ></dune-table>`;
  }
}
