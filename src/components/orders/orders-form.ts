import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { sourceOf } from '../../engine/board/arrival.js';
import { totalOf } from '../../engine/board/groups.js';
import { handLimitOf } from '../../engine/cards/hand.js';
import { type FactionId, PHASES } from '../../engine/ids.js';
import type { Order } from '../../engine/state.js';
import { promptsOf, type View } from '../../engine/view.js';
import type { Orders, Prepared } from '../../host/messages.js';
import { preparedAnswer, supposing, turnOfJourney } from '../../orders/journey.js';
import { usualChoices } from '../../orders/usual.js';
import { sharedStyles } from '../look/shared.js';
import { type Mistyped, stepper } from '../look/stepper.js';
import { button, radios } from '../look/widgets.js';
import type { Dialog, Session } from '../table/session.js';
import type { Shell } from '../table/shell.js';
import { say } from './messages.js';
import { NO_ORDERS, Preparing } from './preparing.js';

type Scope = 'ask' | 'card' | 'turn' | 'always';

const styles = css`
  .save {
    position: sticky;
    bottom: -0.5em;
  }
  .numbers.row {
    column-gap: 1.6em;
  }
`;

const HIGHEST_BID = 50;

const turnOfAuction = ({ turn, phase }: View): number =>
  PHASES.findIndex((each) => each === phase) > PHASES.indexOf('bidding') ? turn + 1 : turn;

/** An order whose card or turn has passed is none. */
function scopeOf(bid: Orders['bid'], view: View): Scope {
  if (!bid || (bid.turn ?? Infinity) < turnOfAuction(view)) return 'ask';
  if (bid.card !== undefined) return bid.card === view.auction?.number ? 'card' : 'ask';
  return bid.turn === undefined ? 'always' : 'turn';
}

/** A seat's standing orders. Nothing holds until it is confirmed, since an order acts at once. */
export class OrdersForm extends LitElement {
  static override styles = [sharedStyles, styles];

  @property({ attribute: false }) shell!: Shell;
  @property({ attribute: false }) session!: Session;
  @state() private changes: Partial<Orders> = {};
  @state() private mistyped: Mistyped | null = null;
  #seat!: FactionId;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#seat = this.session.screen.seat!;
  }

  get #orders(): Orders {
    return { ...NO_ORDERS, ...this.session.seats.asking(this.#seat)?.orders, except: undefined, ...this.changes };
  }

  #change(changes: Partial<Orders>): void {
    [this.changes, this.mistyped] = [{ ...this.changes, ...changes }, null];
  }

  /** Whatever leads away from the dialog keeps what has been chosen in it. */
  async #save(next: Dialog | null = null): Promise<boolean> {
    if (this.mistyped) return false;
    const isSaved =
      Object.keys(this.changes).length === 0 || (await this.session.seats.setOrders(this.#seat, this.#orders)).ok;
    if (isSaved) this.shell.open(next);
    return isSaved;
  }

  #bidding(view: View): TemplateResult {
    const [{ words }, { bid }] = [this.shell, this.#orders];
    const [scope, turn, most] = [scopeOf(bid, view), turnOfAuction(view), handLimitOf(view, this.#seat)];
    const names = {
      ask: 'ask',
      card: 'bid.card',
      turn: turn > view.turn ? 'bid.next' : 'bid.turn',
      always: 'bid.always',
    } as const;
    const scopes = (Object.keys(names) as Scope[]).filter((each) => each !== 'card' || view.auction);
    const choose = (chosen: Scope): void => {
      const { limit = 3, hand = most } = bid ?? {};
      const when = { ...(chosen !== 'always' && { turn }), ...(chosen === 'card' && { card: view.auction!.number }) };
      this.#change({ bid: chosen === 'ask' ? undefined : { limit, hand, ...when } });
    };
    const number = (key: 'limit' | 'hand', min: number, max: number): TemplateResult => {
      const label = say(words, `orders.bid.${key}`);
      const set = (value: number): void => this.#change({ bid: { ...bid!, [key]: value } });
      const mistype = (mistake: Mistyped): void => void (this.mistyped = mistake);
      return html`<div class="field">
        <span class="caption">${label}</span>
        ${stepper({ key, label, range: { min, max }, value: bid![key], set, mistyped: this.mistyped, mistype }, words)}
      </div>`;
    };
    const options = scopes.map((value) => ({ value, content: say(words, `orders.${names[value]}`) }));
    return html`${radios('bid', say(words, 'orders.bid'), options, scope, choose)}
    ${
      scope === 'ask'
        ? nothing
        : html`<div class="row numbers">${number('limit', 0, HIGHEST_BID)}${number('hand', 1, most)}</div>
            <p class="small quiet">${say(words, 'orders.bid.help')}</p>`
    }`;
  }

  #usual(kind: string, names: string[]): TemplateResult {
    const [{ words }, { usual }] = [this.shell, this.#orders];
    const options = names.map((value) => ({ value, content: words.text(`ui/orders.${kind}.${value}`) }));
    const choose = (name: string): void => {
      const { [kind]: _, ...others } = usual;
      this.#change({ usual: name ? { ...others, [kind]: name } : others });
    };
    return radios(
      kind,
      words.text(`ui/orders.${kind}`),
      [{ value: '', content: say(words, 'orders.ask') }, ...options],
      usual[kind] ?? '',
      choose,
    );
  }

  #step(view: View, step: Prepared, earlier: Prepared[]): TemplateResult {
    const { words } = this.shell;
    const { forces, to }: Order = JSON.parse(step.answer);
    const text = to
      ? say(words, `orders.${step.kind}`, { seat: this.#seat, forces: totalOf(forces), from: sourceOf(forces), to })
      : say(words, `orders.${step.kind}.none`);
    const supposed = supposing(view, step.kind, earlier);
    const holds = preparedAnswer(step, promptsOf(supposed)[0]!, supposed) !== null;
    return html`<li>
      ${text} ${holds ? nothing : html`<span class="small danger">${say(words, 'orders.journey.changed')}</span>`}
    </li>`;
  }

  #journey(view: View): TemplateResult {
    const [{ words }, { session }] = [this.shell, this];
    const turn = turnOfJourney(view, this.#seat);
    const steps = this.#orders.journey.filter((step) => step.turn === turn);
    const prepare = async (): Promise<void> => {
      if (await this.#save()) session.change({ preparing: new Preparing(session, this.#seat), tab: 'play' });
    };
    return html`<fieldset class="stack">
      <legend>${say(words, 'orders.journey', { turn })}</legend>
      <ol>
        ${steps.map((step, at) => this.#step(view, step, steps.slice(0, at)))}
      </ol>
      <p class="small quiet">${say(words, 'orders.journey.help')}</p>
      <div class="row">
        ${button(say(words, steps.length > 0 ? 'orders.journey.again' : 'orders.journey.prepare'), prepare)}
        ${steps.length > 0 ? button(say(words, 'orders.journey.drop'), () => this.#change({ journey: [] })) : nothing}
      </div>
    </fieldset>`;
  }

  protected override render(): unknown {
    const [{ words }, { seats, screen }] = [this.shell, this.session];
    // A shared screen may have been covered meanwhile.
    if (screen.seat !== this.#seat) return nothing;
    const view = seats.view(this.#seat);
    const hasJourney = view.phase !== 'setup' && turnOfJourney(view, this.#seat) <= view.options.lastTurn;
    return html`<div class="stack">
      <p class="quiet">${say(words, 'orders.help')}</p>
      ${this.#bidding(view)} ${hasJourney ? this.#journey(view) : nothing}
      ${usualChoices(view, this.#seat).map(([kind, names]) => this.#usual(kind, names))}
      ${
        seats.asking(this.#seat)?.asking
          ? html`<fieldset>
              <legend>${say(words, 'orders.windows')}</legend>
              ${button(words.ui('asking'), () => this.#save('asking'))}
            </fieldset>`
          : nothing
      }
      ${this.mistyped ? html`<p class="small danger" role="alert">${this.mistyped.advice}</p>` : nothing}
      ${button(say(words, 'orders.save'), () => this.#save(), 'primary save')}
    </div>`;
  }
}
