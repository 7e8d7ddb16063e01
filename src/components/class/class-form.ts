import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Start } from '../../lessons/starting.js';
import { linkToClass } from '../../online/links.js';
import { requestOfClass } from '../../online/requests.js';
import { submitOnClick } from '../forms/submitting.js';
import { button, checkbox } from '../look/widgets.js';
import { GameForm } from '../online/game-form.js';
import { say as sayOnline } from '../online/messages.js';
import { say } from './messages.js';

/** The form that makes a class, from a setup or from a scenario. */
export class ClassForm extends GameForm {
  @state() private hasOpenHands = false;
  @state() private start: Start | null = null;
  protected override people = 4;

  protected override get problem(): string | null {
    if (!this.start) return super.problem;
    return this.people > this.start.factions.length ? sayOnline(this.shell.words, 'friends.too-many') : null;
  }

  #create(event: Event): Promise<void> {
    const [{ people, hints, hasOpenHands }, { bots, ...game }] = [this, this.game];
    const options = { game: this.start ? undefined : game, people, hints, bots, hasOpenHands };
    return this.send(event, async (server) => {
      const { token } = await requestOfClass<{ token: string }>(server, { type: 'create', options }, this.start?.file);
      return linkToClass({ server, kind: 'teacher', key: token });
    });
  }

  async #read(event: Event): Promise<void> {
    const field = event.target as HTMLInputElement;
    const [file] = field.files!;
    if (!file) return;
    try {
      const start = await (await import('../../lessons/starting.js')).startOf(await file.arrayBuffer());
      [this.start, this.failure] = [{ ...start, title: start.title || file.name }, ''];
      this.people = Math.min(this.people, start.factions.length);
    } catch (error) {
      this.failure = `${file.name}: ${(error as Error).message}`;
    }
    // The same file can then be chosen again after an edit.
    field.value = '';
  }

  protected override render(): TemplateResult {
    const [{ words }, { start }] = [this.shell, this];
    const pick = (): void => this.renderRoot.querySelector<HTMLElement>('[type=file]')!.click();
    const scenario = html`<div class="options row">
      <p class="grow">
        ${say(words, 'class.scenario-chosen', { text: start?.title })}
        ${button(say(words, 'class.scenario-dropped'), () => (this.start = null), 'link')}
      </p>
      <button type="submit" class="primary start">${say(words, 'class.create')}</button>
    </div>`;
    return html`<form class="stack" novalidate @click=${submitOnClick} @submit=${this.#create}>
      <div class="row">
        <h2 class="grow">${say(words, 'class.new')}</h2>
        ${button(sayOnline(words, 'online.back'), this.goBack)}
      </div>
      <p class="quiet">${say(words, 'class.help')}</p>
      <div class="options row">
        ${this.peopleField(say(words, 'class.people'), 1)}
        ${checkbox(say(words, 'class.open-hands'), this.hasOpenHands, (isOn) => (this.hasOpenHands = isOn))}
        ${start ? nothing : button(say(words, 'class.scenario'), pick)}
        <input type="file" accept=".json,.txt" hidden @change=${this.#read} />
      </div>
      ${start ? scenario : [this.factionsField(), this.options(say(words, 'class.create'))]}
      <p class="small danger" role="status">${this.problem ?? this.failure}</p>
    </form>`;
  }
}
