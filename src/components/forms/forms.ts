import { html, nothing } from 'lit';
import type { Prompt } from '../../engine/prompts/prompt.js';
import type { Claim } from '../../engine/truthtrance/claims.js';
import { piecesOf } from '../packs/pieces.js';
import { latestLines } from '../panels/news.js';
import type { Scene } from '../scene.js';
import type { Form } from './asking.js';
import { bidForm } from './bid.js';
import { nexusForm } from './nexus.js';
import { planForm } from './plan.js';
import { revivalForm } from './revival.js';
import { stormDialForm } from './storm-dial.js';
import { moveForm, rideForm, shipForm } from './travel.js';

const truthtranceForm: Form = {
  isTall: true,
  summary: ({ scene, answer }) =>
    answer.claim
      ? html`<p class="asking">${scene.words.ui('claim.question', { claim: answer.claim as Claim })}</p>`
      : nothing,
};

/** The frequent prompts have forms of their own. Any other is drawn from its fields alone. */
const FORMS: Record<string, Form> = {
  'storm-dial': stormDialForm,
  nexus: nexusForm,
  bid: bidForm,
  revive: revivalForm,
  ship: shipForm,
  move: moveForm,
  ride: rideForm,
  'battle-plan': planForm,
  pause: { body: ({ scene }) => latestLines(scene) },
  pauses: { isOfferedElsewhere: true },
  traitor: { isWelcome: true },
  truthtrance: truthtranceForm,
  'truthtrance-again': truthtranceForm,
  karama: { verb: ({ scene, answer }) => scene.words.ui('karama.play', { card: answer.card as string }) },
};

export const formFor = ({ kind }: Prompt, { view }: Scene): Form =>
  piecesOf(view).findLast(({ forms }) => forms?.[kind])?.forms![kind] ?? FORMS[kind] ?? {};
