// The panel with a step's narration, and what the learner does next.
import { html, nothing, type TemplateResult } from 'lit';
import { awaited } from '../../engine/view.js';
import { icon } from '../art/icons.js';
import { dealsBar } from '../deals/bar.js';
import { offers, otherWays } from '../forms/offers.js';
import { question } from '../forms/question.js';
import { keyed } from '../keyed.js';
import { button } from '../look/widgets.js';
import { ending } from '../panels/ending.js';
import { latestLines } from '../panels/news.js';
import { reveal } from '../panels/reveal.js';
import { stageOf } from '../panels/stage.js';
import { sheet } from '../table/panel.js';
import { capitalised } from '../../engine/words/message.js';
import { say } from './messages.js';
import { goalAndHints, puzzleButtons } from './puzzle.js';
import type { LessonSession } from './session.js';

export interface Turning {
  next(): void;
  again(): void;
}

const VERDICT_ICONS = { right: 'check', wrong: 'close', shown: 'forward' } as const;

function feedback({ lesson, scene: { words } }: LessonSession): unknown {
  const { verdict } = lesson;
  if (!verdict) return nothing;
  const kind = lesson.puzzle ? 'puzzle' : 'lesson';
  const text = words.translated('lesson', lesson.feedback) || say(words, `${kind}.${verdict}`);
  return html`<p class="callout verdict ${verdict}">
    <b
      >${icon(VERDICT_ICONS[verdict])}
      ${say(words, lesson.puzzle && verdict === 'right' ? 'verdict.solved' : `verdict.${verdict}`)}</b
    >
    ${text}
  </p>`;
}

function asked(session: LessonSession): TemplateResult {
  const { scene, answering, lesson } = session;
  const asking = session.asking!;
  const { prompt } = asking;
  const { words } = scene;
  const who = lesson.learner ? '' : `${words.faction(prompt.seat)}: `;
  const ways = lesson.isFreePlay ? otherWays(session.prompts, answering, scene, prompt) : nothing;
  return html`<div class="row asked">
      <h3 class="grow">${who}${capitalised(asking.label('title'))}</h3>
      ${lesson.puzzle || (answering.opened && lesson.isFreePlay) ? nothing : button(say(words, 'lesson.show-me'), session.showMe, 'link show-me')}
    </div>
    ${question(asking, answering, [ways, stageOf(scene, prompt.notes.length > 0)], { mayCancel: lesson.isFreePlay })}`;
}

function watched(session: LessonSession, { next, again }: Turning): TemplateResult {
  const { scene, report, lesson, client } = session;
  const { isFreePlay } = lesson;
  const { view, words } = scene;
  const factions = awaited(view);
  const stage = view.result
    ? ending(scene, view.result, client.log(view.seat, Infinity).entries)
    : report
      ? reveal(scene, report)
      : stageOf(scene);
  const content = html`${isFreePlay && !report ? html`<p class="quiet">${words.ui(factions.length > 0 ? 'waiting.for' : 'waiting', { factions })}</p>` : nothing}
  ${stage === nothing ? latestLines(scene, isFreePlay ? view.log : scene.news) : stage}`;
  if (isFreePlay)
    return sheet(content, report ? button(words.ui('form.go-on'), session.closeReport, 'primary go-on') : nothing);
  if (lesson.puzzle && lesson.isOver) return sheet(content, puzzleButtons(session, ''));
  return sheet(
    content,
    lesson.isOver
      ? html`<p class="grow quiet over">${say(words, 'lesson.over')}</p>
          ${button(say(words, 'lesson.again'), again)}`
      : button(say(words, 'lesson.next'), next, 'primary next'),
  );
}

export function story(session: LessonSession, turning: Turning): TemplateResult {
  const { lesson, scene, asking, answering } = session;
  const { words } = scene;
  const place = say(words, 'lesson.place', { count: lesson.at + 1, limit: lesson.steps });
  const paragraphs = words
    .translated('lesson', lesson.narration)
    .split(/\n+/)
    .map((text) => html`<p>${text}</p>`);
  const isTrying = lesson.puzzle && lesson.isFreePlay;
  return html`<div class="row heading">
      <h2 id="question" class="caption grow" tabindex="-1">${lesson.puzzle ? say(words, 'puzzle') : place}</h2>
      ${isTrying ? html`<span class="small">${puzzleButtons(session)}</span>` : nothing}
    </div>
    <div class="narration stack ${session.isOpen ? 'brief' : ''}" aria-live="polite" tabindex="0">
      ${lesson.puzzle && lesson.verdict ? [feedback(session), goalAndHints(session)] : [keyed(lesson.at, paragraphs), goalAndHints(session), feedback(session)]}
    </div>
    ${dealsBar(scene, lesson.isFreePlay ? session.prompts : [], answering, { people: [], bots: {} })}
    ${asking ? asked(session) : watched(session, turning)}
    ${lesson.isFreePlay && !answering.opened ? html`<div class="extras small" role="group" aria-label=${words.ui('extras')}>${offers(session.prompts, answering, scene)}</div>` : nothing}`;
}
