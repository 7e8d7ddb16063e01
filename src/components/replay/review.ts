// The review of a game. It brings the bots' search with it, and so is fetched only when it is opened.
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Plan } from '../../engine/battle/battle.js';
import { type Forces, placesOf, totalOf } from '../../engine/board/groups.js';
import { isLocation, isTerritory, territoryOf } from '../../engine/board/map.js';
import type { FactionId } from '../../engine/ids.js';
import { type MarkTexts, NO_MARKS, writeMarks } from '../../engine/notation/marks.js';
import type { Answer } from '../../engine/prompts/fields.js';
import type { Replay } from '../../lessons/replay.js';
import { type Decision, Review, type TurningPoint, turningPointsIn } from '../../lessons/review.js';
import { define } from '../define.js';
import { sharedStyles } from '../look/shared.js';
import { button, dropDown } from '../look/widgets.js';
import { percent } from '../words/percent.js';
import { capitalised } from '../../engine/words/message.js';
import { type Words } from '../words/words.js';
import { chancesPlot } from './chances-plot.js';
import { say } from './messages.js';
import { replayStyles } from './replay.styles.js';

/** Leaving the review for another tab loses none of its work. */
const reviews = new WeakMap<Replay, { review: Review; seat: FactionId | null }>();

const isMade = ({ forces, to }: Answer): boolean => Boolean(to) && placesOf((forces ?? {}) as Forces).length > 0;

function inWords(answers: Answer[], { battle }: Decision, seat: FactionId, words: Words): string {
  if (battle) return say(words, 'review.with', { plan: answers[0] as unknown as Plan });
  const steps = answers.flatMap((answer, at) => {
    if (!isMade(answer)) return [];
    const forces = answer.forces as Forces;
    const facts = { seat, forces: totalOf(forces), from: territoryOf(placesOf(forces)[0]!), to: answer.to as string };
    return say(words, at === 0 ? 'review.ship' : 'review.move', facts);
  });
  return steps.length > 0 ? words.list(steps) : say(words, 'review.idle');
}

/** The better turn as arrows, or the battle's place lit. */
function marksFor({ answers, battle }: Decision, by: FactionId): MarkTexts {
  if (battle) return writeMarks({ ...NO_MARKS, highlight: isTerritory(battle) ? [{ by: null, spot: battle }] : [] });
  const arrows = answers.filter(isMade).flatMap(({ forces, to }) => {
    const [from] = placesOf(forces as Forces);
    return isLocation(to as string) ? { by, way: [isLocation(from!) ? from! : by, to as string] } : [];
  });
  return writeMarks({ ...NO_MARKS, arrows });
}

class GameReview extends LitElement {
  static override styles = [sharedStyles, replayStyles];

  @property({ attribute: false }) replay!: Replay;
  @property({ attribute: false }) words!: Words;
  /** The seat of whoever is reading, where that is known. */
  @property({ attribute: false }) reader?: FactionId | null;
  /** The move on show. */
  @property({ attribute: false }) move = 0;
  @property({ attribute: false }) show!: (move: number, eyes?: FactionId, marks?: MarkTexts) => void;
  @property({ attribute: false }) tryFrom!: (decision: Decision, seat: FactionId) => void;

  @state() private running?: AbortController;
  @state() private failure = '';

  get #work(): { review: Review; seat: FactionId | null } {
    const { replay } = this;
    if (!reviews.has(replay)) {
      const people = replay.label?.people ?? [];
      reviews.set(replay, {
        review: new Review(replay.game),
        seat: people.find((seat) => seat === (this.reader ?? replay.eyes)) ?? people[0] ?? null,
      });
    }
    return reviews.get(replay)!;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stop();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('replay')) void this.#run();
  }

  readonly #stop = (): void => {
    this.running?.abort();
    this.running = undefined;
  };

  readonly #run = async (): Promise<void> => {
    this.#stop();
    const [{ review, seat }, running] = [this.#work, (this.running = new AbortController())];
    try {
      await review.run(seat, () => this.requestUpdate(), running.signal);
    } catch (error) {
      if (!running.signal.aborted) this.failure = (error as Error).message;
    }
    if (this.running === running) this.running = undefined;
  };

  #point({ after, seat, before, chances }: TurningPoint): TemplateResult {
    const { words } = this;
    const { turn, phase, battle, move } = after;
    const cause = battle ? 'battle' : phase === 'battle' ? 'shipments' : phase === 'shipment' ? 'turn' : 'end';
    const facts = {
      turn,
      seat,
      territory: battle,
      term: `ui/review.after-${cause}`,
      text: `${percent(before, words)} → ${percent(chances[seat]!, words)}`,
    };
    return html`<li>${button(say(words, 'review.point', facts), () => this.show(move), 'link')}</li>`;
  }

  #decision(decision: Decision, seat: FactionId): TemplateResult {
    const { words } = this;
    const { turn, battle, played, better, made, answers, reason, move } = decision;
    const title = say(words, battle ? 'review.plan' : 'review.turn', { turn, territory: battle });
    return html`<div class="decision callout stack" role="group" aria-label=${title}>
      <h4>${title}</h4>
      <p>
        <b>${say(words, 'review.played', { text: percent(played, words) })}</b>
        ${capitalised(inWords(made, decision, seat, words))}.
      </p>
      <p>
        <b>${say(words, 'review.better', { text: percent(better, words) })}</b>
        ${capitalised(inWords(answers, decision, seat, words))}.
      </p>
      <p class="small quiet">${words.sentence(reason)}</p>
      <div class="row">
        ${button(say(words, 'review.show'), () => this.show(move, seat, marksFor(decision, seat)))}
        ${button(say(words, 'review.try'), () => this.tryFrom(decision, seat))}
      </div>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { replay, words, running } = this;
    const work = this.#work;
    const { review, seat } = work;
    if (review.length < 2) return html`<p class="quiet">${say(words, 'review.too-short')}</p>`;
    const [progress, points, mistakes] = [
      review.progress(seat),
      turningPointsIn(review.samples),
      seat ? review.mistakes(seat) : [],
    ];
    const seats = replay.factions.map((each): [string, string] => [each, words.faction(each)]);
    const choose = (chosen: string): void => {
      work.seat = (chosen || null) as FactionId | null;
      void this.#run();
    };
    return html`<div class="stack">
      ${
        progress < 1
          ? html`<div class="row">
              <progress class="grow" aria-label=${say(words, 'review.progress')} value=${progress}></progress>
              ${button(say(words, running ? 'review.stop' : 'review.go-on'), running ? this.#stop : this.#run)}
            </div>`
          : nothing
      }
      ${this.failure ? html`<p class="danger" role="alert">${this.failure}</p>` : nothing}
      ${review.samples.length > 0 ? chancesPlot(review.samples, review.length, points, this.move, words) : nothing}
      ${
        points.length > 0
          ? html`<h3>${say(words, 'review.turning')}</h3>
              <ol class="points small">
                ${points.map((point) => this.#point(point))}
              </ol>`
          : nothing
      }
      ${dropDown('reviewed', say(words, 'review.seat'), [['', say(words, 'review.nobody')], ...seats], seat ?? '', choose)}
      ${mistakes.map((decision) => this.#decision(decision, seat!))}
      ${seat && progress === 1 ? html`<p class="small quiet" role="status">${say(words, mistakes.length > 0 ? 'review.help' : 'review.none', { seat })}</p>` : nothing}
    </div>`;
  }
}

define('dune-review', GameReview);
