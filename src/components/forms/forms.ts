import type { Prompt } from '../../engine/prompts/prompt.js';
import { latestLines } from '../panels/news.js';
import type { Form } from './asking.js';
import { bidForm } from './bid.js';
import { truthtranceForm } from './claim-builder.js';
import { nexusForm } from './nexus.js';
import { planForm } from './plan.js';
import { revivalForm } from './revival.js';
import { stormDialForm } from './storm-dial.js';
import { junctionForm, moveForm, retreatForm, rideForm, shipForm } from './travel.js';

/** The frequent prompts have forms of their own. Any other is drawn from its fields alone. */
const FORMS: Record<string, Form> = {
  'storm-dial': stormDialForm,
  nexus: nexusForm,
  bid: bidForm,
  revive: revivalForm,
  ship: shipForm,
  'junction-shipment': junctionForm,
  move: moveForm,
  ride: rideForm,
  retreat: retreatForm,
  'battle-plan': planForm,
  pause: { body: ({ scene }) => latestLines(scene) },
  traitor: { isWelcome: true },
  'choose-skill': { isTall: true },
  truthtrance: truthtranceForm,
  'truthtrance-again': truthtranceForm,
  karama: { verb: ({ scene, answer }) => scene.words.ui('karama.play', { card: answer.card as string }) },
};

export const formFor = ({ kind }: Prompt): Form => FORMS[kind] ?? {};
