// The forms and panels of the classic game.
import { html, nothing, svg } from 'lit';
import { isLocation } from '../../engine/board/map.js';
import type { Claim } from '../../engine/truthtrance/claims.js';
import { animate } from '../board/effects.js';
import { outlineOf } from '../board/outlines.js';
import { dealStyles } from '../deals/bar.js';
import { dealForms } from '../deals/forms.js';
import type { Form } from '../forms/asking.js';
import { bidForm } from '../forms/bid.js';
import { nexusForm } from '../forms/nexus.js';
import { ownFormStyles } from '../forms/own-forms.styles.js';
import { planForm } from '../forms/plan.js';
import { revivalForm } from '../forms/revival.js';
import { stormDialForm } from '../forms/storm-dial.js';
import { moveForm, rideForm, shipForm } from '../forms/travel.js';
import { latestLines } from '../panels/news.js';
import { reveal } from '../panels/reveal.js';
import { revealStyles } from '../panels/reveal.styles.js';
import { stageOf } from '../panels/stage.js';
import type { Scene } from '../scene.js';
import { say } from '../words/turn-messages.js';
import { freeRevivalForm } from './free-revival-form.js';
import type { Pieces } from './pieces.js';
import '../art/classic-cards.js';
import '../words/phase-messages.js';

const truthtranceForm: Form = {
  isTall: true,
  summary: ({ scene, answer }) =>
    answer.claim
      ? html`<p class="asking">${scene.words.ui('claim.question', { claim: answer.claim as Claim })}</p>`
      : nothing,
};

/** The frequent prompts have forms of their own. Any other is drawn from its fields alone. */
const forms: Record<string, Form> = {
  ...dealForms,
  pauses: { isOfferedElsewhere: () => true },
  prediction: { isTall: true },
  'storm-dial': stormDialForm,
  nexus: nexusForm,
  bid: bidForm,
  revive: revivalForm,
  'tleilaxu-ghola': freeRevivalForm,
  'karama-revival': freeRevivalForm,
  ship: shipForm,
  move: moveForm,
  ride: rideForm,
  'battle-plan': planForm,
  'battle-cards': {
    verb: ({ scene, answer }) => {
      const cards = answer.discard as string[];
      return say(scene.words, cards.length > 0 ? 'spoils.discard' : 'spoils.keep', { cards });
    },
  },
  pause: { body: ({ scene }) => latestLines(scene) },
  traitor: { isWelcome: true },
  truthtrance: truthtranceForm,
  'truthtrance-again': truthtranceForm,
  karama: { verb: ({ scene, answer }) => scene.words.ui('karama.play', { card: answer.card as string }) },
};

/** Where a declared shipment is bound, while it waits on a window. */
function onBoard({ view: { shipping } }: Scene): unknown {
  const to = shipping?.shipment?.to;
  return to && isLocation(to) ? svg`<path class="to bound" d=${outlineOf(to)} />` : nothing;
}

export const ui: Pieces = {
  styles: [ownFormStyles, revealStyles, dealStyles],
  forms,
  stage: stageOf,
  report: reveal,
  onBoard,
  animate,
};
