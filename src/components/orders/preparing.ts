// Preparing a shipment and a move with their own forms and the board, on a view in which it is already the seat's turn.
import { html } from 'lit';
import type { Action } from '../../engine/game.js';
import type { FactionId } from '../../engine/ids.js';
import type { Prompt } from '../../engine/prompts/prompt.js';
import { promptsOf, type View } from '../../engine/view.js';
import { DONE, type Orders, type Outcome, type Prepared } from '../../host/messages.js';
import { prepared, stepsLeft, supposing } from '../../orders/journey.js';
import { button } from '../look/widgets.js';
import type { Session } from '../table/session.js';
import type { Words } from '../words/words.js';
import { say } from './messages.js';

export const NO_ORDERS: Orders = { usual: {}, journey: [] };

export class Preparing {
  readonly #kinds: Prepared['kind'][];
  #steps: Prepared[] = [];
  #latest?: { real: View; supposed: View; prompts: Prompt[] };

  constructor(
    private readonly session: Session,
    readonly seat: FactionId,
  ) {
    this.#kinds = stepsLeft(session.seats.view(seat));
  }

  /** It stands in for the seat's own, and is the same object until that changes. */
  get view(): View {
    const real = this.session.seats.view(this.seat);
    if (this.#latest?.real !== real) {
      const supposed = supposing(real, this.#kind, this.#steps);
      this.#latest = { real, supposed, prompts: promptsOf(supposed).filter(({ required }) => required) };
    }
    return this.#latest.supposed;
  }

  get prompts(): Prompt[] {
    return this.#latest!.prompts;
  }

  /** The last answer leaves the orders. If that fails, the form stays as it is. */
  async play({ answer }: Action): Promise<Outcome> {
    const { session, seat } = this;
    const journey = [...this.#steps, prepared(this.view, this.#kind, answer)];
    if (journey.length < this.#kinds.length) {
      [this.#steps, this.#latest] = [journey, undefined];
      session.change({});
      return DONE;
    }
    const outcome = await session.seats.setOrders(seat, {
      ...NO_ORDERS,
      ...session.seats.asking(seat)!.orders,
      except: undefined,
      journey,
    });
    if (!outcome.ok) return outcome;
    session.change({ preparing: null });
    // Unless the game has played them at once, the person is shown what they have left.
    if (session.seats.asking(seat)!.orders?.journey.length === journey.length) session.open('orders');
    return outcome;
  }

  notice(words: Words): unknown {
    const { seats } = this.session;
    const isAwaited = seats.prompts(this.seat).some(({ required, kind }) => required && kind !== this.#kinds[0]);
    return html`<div class="callout row small preparing">
      <p class="grow">
        <b>${say(words, `preparing.${this.#kind}`, { turn: this.view.turn })}</b>
        ${isAwaited ? say(words, 'preparing.awaited') : ''}
      </p>
      ${button(words.ui('cancel'), () => this.session.change({ preparing: null }))}
    </div>`;
  }

  get #kind(): Prepared['kind'] {
    return this.#kinds[this.#steps.length]!;
  }
}
