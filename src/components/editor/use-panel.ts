// What can be done with the position: playing on from it, sharing it and saving it.
import { html, nothing, type TemplateResult } from 'lit';
import type { FactionId } from '../../engine/ids.js';
import { without } from '../../engine/lists.js';
import { LADDER, type Setup } from '../../local/setup.js';
import { svgFileOf, type Theme } from '../diagram/file.js';
import { savingButtons } from '../diagram/saving.js';
import { download } from '../download.js';
import { copyField } from '../look/copying.js';
import { button, checkbox, factionName, radios } from '../look/widgets.js';
import { writeLabel } from '../writer/label.js';
import type { Bench } from './bench.js';
import { textsOf, type Work } from './draft.js';
import { linkTo, markupOf } from './link.js';
import { say } from './messages.js';

export type Level = (typeof LADDER)[number];

export interface Uses {
  work: Work;
  /** The same without the secrets of the game that it came from. */
  open: Work | null;
  people: FactionId[];
  bots: Level;
  choose(changes: Partial<Pick<Uses, 'people' | 'bots'>>): void;
  play(setup: Setup): void;
  playWithFriends?(setup: Setup): void;
  write(setup: Setup): void;
  fail(message: string): void;
}

function playing(
  { situation, words }: Bench,
  { work, people, bots, choose, play, playWithFriends }: Uses,
): TemplateResult {
  const person = (seat: FactionId): TemplateResult =>
    checkbox(factionName(seat, words), people.includes(seat), (isOn) =>
      choose({ people: isOn ? [...people, seat] : without(people, [seat]) }),
    );
  const levels = LADDER.map((value) => ({ value, content: words.ui(`level.${value}`) }));
  const setup = { position: textsOf(work).position, people, bots };
  return html`<fieldset>
      <legend>${say(words, 'editor.people')}</legend>
      <div class="pairs">${situation.factions.map(person)}</div>
    </fieldset>
    ${radios('bots', words.ui('lobby.bots'), levels, bots, (level) => choose({ bots: level }))}
    <div class="row">
      ${button(say(words, 'editor.play-here'), () => play(setup), 'primary')}
      ${playWithFriends ? button(say(words, 'editor.play-friends'), () => playWithFriends(setup)) : nothing}
    </div>
    <p class="small quiet">${say(words, 'editor.play-help')}</p>`;
}

function scenarioOf(work: Work): string {
  const { position, ...marks } = textsOf(work);
  return `${JSON.stringify({ title: '', position, steps: [{ say: '', ...marks }] }, null, 2)}\n`;
}

export function usePanel(bench: Bench, uses: Uses): TemplateResult {
  const { words } = bench;
  const { work, open, fail } = uses;
  const shared = textsOf(open ?? work);
  const field = (label: string, text: string): TemplateResult =>
    html`<div class="field"><span class="caption">${label}</span>${copyField(text, label, words)}</div>`;
  const fileIn = (theme: Theme): string => svgFileOf((open ?? work).situation, work.marks, words, theme);
  return html`${playing(bench, uses)}${field(say(words, 'editor.link'), linkTo(shared))}
    ${field(say(words, 'editor.markup'), markupOf(shared))}${field(say(words, 'editor.notation'), textsOf(work).position)}
    ${open ? html`<p class="small quiet">${say(words, 'editor.secrets')}</p>` : nothing}
    <div class="row">
      ${button(writeLabel(words), () => uses.write({ position: textsOf(work).position }))}${savingButtons(fileIn, words, fail)}
      ${button(say(words, 'editor.scenario'), () => download(say(words, 'editor.file-name'), scenarioOf(work)))}
    </div>`;
}
