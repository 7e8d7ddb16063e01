// The three things that a lesson's writer does: narrate, play a move, and finish.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Move } from '../../engine/game.js';
import type { FactionId } from '../../engine/ids.js';
import type { Writing } from '../../lessons/writing.js';
import { download } from '../download.js';
import { button, dropDown } from '../look/widgets.js';
import { sheet } from '../table/panel.js';
import type { Words } from '../words/words.js';
import { say } from './messages.js';

export interface Writer {
  writing: Writing;
  words: Words;
  /** Makes a change to the work, which is then kept and shown. */
  change(work: () => void): void;
}

function textField(label: string, text: string, set: (text: string) => void, rows = 1): TemplateResult {
  const typed = (event: Event): void => set((event.target as HTMLTextAreaElement).value);
  return html`<label class="field">
    <span class="caption">${label}</span>
    ${rows > 1 ? html`<textarea rows=${rows} .value=${live(text)} @input=${typed}></textarea>` : html`<input .value=${live(text)} @input=${typed} />`}
  </label>`;
}

/** A secret pass leaves no line in the log. */
const lineOf = ({ action, log: [first] }: Move, words: Words): string =>
  first ? words.byName(first) : say(words, 'writer.silent', { seat: action!.seat });

export function narrating({ writing, words, change }: Writer): TemplateResult {
  const { step } = writing;
  const { moves, ask } = step;
  const lines = writing.played.map((move) => lineOf(move, words));
  const played = moves.length > 0 ? say(words, 'writer.played', { text: lines.slice(0, moves.length).join(' ') }) : '';
  const question = ask
    ? html`<p class="callout small">${say(words, 'writer.asked', { text: lines.at(-1) })}</p>
        ${textField(say(words, 'writer.right'), ask.right, (text) => change(() => (ask.right = text)))}
        ${textField(say(words, 'writer.wrong'), ask.wrong, (text) => change(() => (ask.wrong = text)))}`
    : moves.length > 0
      ? html`<div>${button(say(words, 'writer.ask'), () => change(() => writing.ask()))}</div>`
      : nothing;
  return sheet(
    html`${textField(say(words, 'writer.say'), step.say, (text) => change(() => (step.say = text)), 3)}
      <p class="small quiet">${played || (ask ? nothing : say(words, 'writer.say-help'))}</p>
      ${question}`,
    button(say(words, 'writer.next'), () => change(() => writing.nextStep()), 'primary'),
  );
}

export function finishing({ writing, words, change }: Writer, preview: () => void): TemplateResult {
  const { work, game } = writing;
  const askers = work.steps.flatMap(({ ask }) => ask?.action.seat ?? []);
  // A learner answers only its own questions.
  const seats = game.position.state.options.factions.filter((seat) => askers.every((each) => each === seat));
  const learners: [string, string][] = [
    ['', say(words, 'writer.everyone')],
    ...seats.map((seat): [string, string] => [seat, words.faction(seat)]),
  ];
  const choose = (seat: string): void => change(() => (work.learner = (seat || null) as FactionId | null));
  return sheet(
    html`${textField(say(words, 'writer.title'), work.title, (text) => change(() => (work.title = text)))}
      ${dropDown('learner', say(words, 'writer.learner'), learners, work.learner ?? '', choose)}
      <p class="small quiet">${say(words, 'writer.saved-help')}</p>`,
    [
      button(say(words, 'writer.preview'), preview),
      button(
        say(words, 'writer.save'),
        () => download(work.title || say(words, 'writer.file-name'), writing.file()),
        'primary',
      ),
    ],
  );
}
