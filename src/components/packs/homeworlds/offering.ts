import { html, type ReactiveControllerHost } from 'lit';
import type { Prompt } from '../../../engine/prompts/prompt.js';
import type { Rate } from '../../../engine/state.js';
import type { RunningTable, Snapshot } from '../../../machines/table.js';
import type { Scene } from '../../scene.js';
import type { Panel } from '../../table/panel.js';
import type { Aide } from '../pieces.js';
import { type Offer, offerControls, OFFERER, offerPanel, openOffer } from './junction.js';

/** A person's chance, as the Guild, to make a Junction offer. The rules do not wait for it, so the bots are made to. */
export class Offering implements Aide, Offer {
  prompt: Prompt | null = null;
  /** Whether a bot is about to ship, and the Guild has not yet let it. */
  isAwaited = false;

  #turn = 0;
  /** The prompt's id, or the turn, that the Guild has let go by. */
  #waived: string | number | null = null;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly table: RunningTable,
  ) {}

  follow({ game, view, prompts, history }: Snapshot): void {
    if (history) this.#waived = null;
    const isPerson = !history && game!.people.includes(OFFERER) && !game!.bots[OFFERER];
    const prompt = isPerson ? prompts(OFFERER).find(({ kind }) => kind === 'junction-offer') : undefined;
    this.prompt = prompt ?? null;
    this.#turn = view()!.turn;
    this.isAwaited =
      prompt !== undefined &&
      Boolean(game!.bots[prompt.facts.other!]) &&
      this.#waived !== prompt.id &&
      this.#waived !== this.#turn;
  }

  panel(scene: Scene): Panel {
    return offerPanel(scene, this);
  }

  whileWaiting(scene: Scene): unknown {
    if (this.prompt?.seat !== scene.view.seat) return openOffer(scene);
    return html`<h3>${scene.words.text('prompt/junction-offer/title', this.prompt.facts)}</h3>
      ${offerControls(scene, this)}${openOffer(scene)}`;
  }

  aboveQuestion(scene: Scene, open: (kind: string) => void): unknown {
    const acceptance = this.table.snapshot.prompts(scene.view.seat).find(({ kind }) => kind === 'junction-shipment');
    return openOffer(scene, acceptance && (() => open(acceptance.kind)));
  }

  /** With `null`, withdraws the offer. */
  offer(rate: Rate | null): void {
    if (this.prompt) void this.table.play({ seat: this.prompt.seat, prompt: this.prompt.id, answer: { rate } });
  }

  waive(extent: 'shipment' | 'turn'): void {
    this.#waived = extent === 'turn' ? this.#turn : (this.prompt?.id ?? null);
    this.host.requestUpdate();
  }
}
