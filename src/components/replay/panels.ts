// What stands beside a replay's board: the timeline, the comment, and the ways to share it.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Viewer } from '../../engine/view.js';
import { LONGEST_NOTE } from '../../lessons/notes.js';
import type { Replay } from '../../lessons/replay.js';
import { download } from '../download.js';
import { copyField } from '../look/copying.js';
import { button, checkbox, dropDown } from '../look/widgets.js';
import { ending } from '../panels/ending.js';
import { latestLines } from '../panels/news.js';
import { piecesOf, stageIn } from '../pieces/pieces.js';
import type { Scene } from '../scene.js';
import { sheet } from '../table/panel.js';
import { writeLabel } from '../writer/label.js';
import { say } from './messages.js';
import { logOf } from '../../engine/view.js';
import { distinct } from '../../engine/lists.js';

export interface Watching {
  replay: Replay;
  scene: Scene;
  /** Makes a change to the replay, which is then shown. */
  change(work: () => void): void;
  isCommented: boolean;
  setCommented(isOn: boolean): void;
}

function whereabouts({ replay, scene: { view, words }, change }: Watching): TemplateResult {
  const { chapters, chapter, eyes, factions } = replay;
  const turn = chapter?.turn ?? view.turn;
  const turns = distinct(chapters.map((each) => String(each.turn))).map((each): [string, string] => [each, each]);
  const ofTurn = chapters.flatMap((each, at): [string, string][] =>
    each.turn === turn
      ? [[String(at), each.battle ? say(words, 'replay.battle', { territory: each.battle }) : words.phase(each.phase)]]
      : [],
  );
  const viewers: [string, string][] = [
    ['teacher', say(words, 'replay.all')],
    ['', say(words, 'replay.spectator')],
    ...factions.map((seat): [string, string] => [seat, words.faction(seat)]),
  ];
  const goTo = (at: number): void => change(() => chapters[at] && replay.goToChapter(chapters[at]));
  return html`<div class="whereabouts">
    ${dropDown('turn', say(words, 'replay.turn'), turns, String(turn), (chosen) => goTo(chapters.findIndex((each) => each.turn === Number(chosen))))}
    ${dropDown('chapter', say(words, 'replay.chapter'), chapter ? ofTurn : [['-1', words.phase(view.phase)], ...ofTurn], String(chapters.indexOf(chapter!)), (at) => goTo(Number(at)))}
    ${dropDown('eyes', say(words, 'replay.eyes'), viewers, eyes ?? '', (chosen) => change(() => replay.seeAs((chosen || null) as Viewer)))}
  </div>`;
}

function slider({ replay, scene: { words }, change }: Watching): TemplateResult {
  const { step, steps } = replay.place;
  return html`<input
    type="range"
    min="0"
    max=${steps - 1}
    aria-label=${say(words, 'replay.moment')}
    aria-valuetext=${say(words, 'replay.step', { count: step + 1, limit: steps })}
    .value=${live(String(step))}
    @input=${(event: Event) => change(() => replay.goToStep((event.target as HTMLInputElement).valueAsNumber))}
  />`;
}

/** A battle's result, the game's end, or what is going on. */
function happening({ replay, scene }: Watching): unknown {
  const report = scene.news.findLast(({ facts }) => facts.report)?.facts.report;
  const { result } = scene.view;
  return [
    report ? piecesOf(scene.view).map((pieces) => pieces.report?.(scene, report)) : result ? nothing : stageIn(scene),
    result
      ? ending(scene, result, logOf(replay.shown, null))
      : html`<div class="stack" role="status">${latestLines(scene)}</div>`,
  ];
}

export function watching(given: Watching): TemplateResult {
  const { replay, scene, isCommented, setCommented } = given;
  const comment = replay.note?.text ? html`<p class="comment">${replay.note.text}</p>` : nothing;
  const only =
    replay.notes.length > 0
      ? checkbox(say(scene.words, 'replay.only-commented'), isCommented, setCommented, 'tick small')
      : nothing;
  const timeline = isCommented ? nothing : [slider(given), whereabouts(given)];
  return sheet(
    html`${timeline}
      <div aria-live="polite">${comment}</div>
      ${happening(given)}${only}`,
  );
}

const saveButton = (replay: Replay, { words }: Scene): TemplateResult =>
  button(
    say(words, 'replay.save'),
    () => download(replay.label?.name || say(words, 'replay.file-name'), replay.file()),
    'primary',
  );

export function commenting(given: Watching): TemplateResult {
  const { replay, scene, change } = given;
  const { words } = scene;
  const typed = (event: Event): void =>
    change(() => replay.annotate({ text: (event.target as HTMLTextAreaElement).value }));
  return sheet(
    html`${slider(given)}
      <label class="field">
        <span class="caption">${say(words, 'replay.text')}</span>
        <textarea rows="4" maxlength=${LONGEST_NOTE} .value=${live(replay.note?.text ?? '')} @input=${typed}></textarea>
      </label>
      <p class="small quiet">${say(words, 'replay.text-help')} ${say(words, 'replay.unsaved')}</p>
      ${latestLines(scene)}`,
    saveButton(replay, scene),
  );
}

/** `link` is left out where the page could not find this game again. */
export function sharing({ replay, scene }: Watching, link: string | null, write: () => void): TemplateResult {
  const { words } = scene;
  const label = say(words, 'replay.link');
  return sheet(
    html`${link ? html`<div class="field"><span class="caption">${label}</span>${copyField(link, label, words)}</div>` : nothing}
    ${scene.view.result ? nothing : html`<div>${button(writeLabel(words), write)}</div>`}`,
    saveButton(replay, scene),
  );
}
