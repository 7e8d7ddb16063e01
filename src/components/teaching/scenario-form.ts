import { html, LitElement, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { LogEntry } from '../../engine/words/facts.js';
import type { Recording } from '../../lessons/recording.js';
import type { Done } from '../../local/notices.js';
import { sharedStyles } from '../look/shared.js';
import { button, radios } from '../look/widgets.js';
import { toldLine, worthTelling } from '../panels/news.js';
import { download } from '../download.js';
import type { Shell } from '../table/shell.js';
import { defineMessages } from '../words/words.js';

const say = defineMessages({
  'scenario.help':
    'The file starts from the move on show, and holds every seat’s secrets. Its narration is the log, for you to rewrite.',
  'scenario.title': 'Title',
  'scenario.stretch': 'How much',
  'scenario.position': 'This position alone',
  'scenario.phase': 'To the end of the phase',
  'scenario.turn': 'To the end of the turn',
  'scenario.game': 'To the latest move',
  'scenario.save': 'Save the file',
});

const STRETCHES: Recording['stretch'][] = ['position', 'phase', 'turn', 'game'];

/** Saves the position on show, or a stretch of the game from it, as a scenario file. */
export class ScenarioForm extends LitElement {
  static override styles = sharedStyles;

  @property({ attribute: false }) shell!: Shell;
  @state() private stretch: Recording['stretch'] = 'position';
  #title = '';

  async #save(): Promise<Done> {
    const { games, words, open } = this.shell;
    const narrate = (log: LogEntry[]): string =>
      worthTelling(log)
        .map((entry) => toldLine(words, entry, words.byName(entry)))
        .join('\n');
    const done = await games.asScenario({ title: this.#title, stretch: this.stretch, narrate });
    if (done.ok) download(this.#title || 'scenario', done.text);
    open(null);
    return done;
  }

  protected override render(): TemplateResult {
    const { words } = this.shell;
    const stretches = STRETCHES.map((value) => ({ value, content: say(words, `scenario.${value}`) }));
    return html`<div class="stack">
      <p class="quiet">${say(words, 'scenario.help')}</p>
      <label class="field">
        <span class="caption">${say(words, 'scenario.title')}</span>
        <input name="title" @input=${(event: Event) => (this.#title = (event.target as HTMLInputElement).value)} />
      </label>
      ${radios('stretch', say(words, 'scenario.stretch'), stretches, this.stretch, (value) => (this.stretch = value))}
      <div>
        ${button(say(words, 'scenario.save'), () => this.shell.consent.ask('scenario', () => this.#save()), 'primary')}
      </div>
    </div>`;
  }
}
