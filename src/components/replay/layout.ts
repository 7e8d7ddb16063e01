// A replay's board, with the panel of the mode that is chosen.
import { html, nothing, type TemplateResult } from 'lit';
import type { FactionId } from '../../engine/ids.js';
import type { MarkTexts } from '../../engine/notation/marks.js';
import { type Panel, PANELS } from '../../lessons/format.js';
import type { ReplayStride } from '../../lessons/replay.js';
import type { Decision } from '../../lessons/review.js';
import { keyed } from '../keyed.js';
import { studyLayout } from '../lesson/layout.js';
import { onDemand } from '../on-demand.js';
import { sheet } from '../table/panel.js';
import { stepButtons, strideChoice } from '../teaching/step-controls.js';
import type { Stepper } from '../teaching/stepper.js';
import { say } from './messages.js';
import { commenting, sharing, type Watching, watching } from './panels.js';

const MODES = ['watch', 'comment', 'review', 'share'] as const;
export type Mode = (typeof MODES)[number];

const withReview = onDemand(() => import('./review.js'));

export interface Showing extends Watching {
  mode: Mode;
  tab: Panel;
  stepper: Stepper<ReplayStride>;
  reader?: FactionId | null;
  link: string | null;
  /** Whether the review has drawn a better move on the board. */
  hasReviewMarks: boolean;
  choose(choice: { mode?: Mode; tab?: Panel }): void;
  showMove(move: number, eyes?: FactionId, marks?: MarkTexts): void;
  tryFrom(decision: Decision, seat: FactionId): Promise<void>;
  write(): void;
}

export function replayLayout(given: Showing): TemplateResult {
  const { replay, scene, mode, isCommented, stepper, choose } = given;
  const [{ words }, { turn, phase }] = [scene, scene.moment ?? scene.view];
  const review = (): TemplateResult =>
    html`<dune-review
      .replay=${replay}
      .reader=${given.reader}
      .words=${words}
      .move=${replay.point.move}
      .show=${given.showMove}
      .tryFrom=${given.tryFrom}
    ></dune-review>`;
  const panels = {
    watch: () => watching(given),
    comment: () => commenting(given),
    review: () => sheet(withReview(words, review)),
    share: () => sharing(given, given.link, given.write),
  };
  const modeButton = (name: Mode): TemplateResult =>
    html`<button type="button" aria-pressed=${mode === name} @click=${() => choose({ mode: name })}>
      ${say(words, `replay.${name}`)}
    </button>`;
  const count = replay.notes.indexOf(replay.note!) + 1;
  const ends = { isFirst: !replay.canGo(-1, stepper.by), isLast: !replay.canGo(1, stepper.by) };
  const hasSeat = replay.eyes !== 'teacher' && replay.eyes !== null;
  const isShown = {
    board: true,
    chart: false,
    players: true,
    seat: hasSeat && !isCommented,
    log: !isCommented && mode !== 'review',
  };
  return studyLayout({
    ...{ scene, tab: given.tab, show: (tab) => choose({ tab }) },
    title: replay.label?.name || say(words, 'replay.title'),
    controls: [isCommented ? nothing : strideChoice(stepper, words), stepButtons(stepper, words, ends)],
    story: html`<div class="row heading">
        <h2 id="question" class="caption grow" tabindex="-1">
          ${say(words, 'replay.where', { turn, term: `phase/${phase}` })}
        </h2>
        ${count > 0 ? html`<span class="small quiet">${say(words, 'replay.comment-place', { count, limit: replay.notes.length })}</span>` : nothing}
      </div>
      ${isCommented ? nothing : html`<div class="row modes small">${MODES.map(modeButton)}</div>`}
      ${keyed(isCommented ? 'watch' : mode, panels[isCommented ? 'watch' : mode]())}`,
    asks: false,
    isTall: mode === 'review' && !given.hasReviewMarks,
    people: replay.label?.people ?? [],
    panels: PANELS.filter((name) => isShown[name]),
  });
}
