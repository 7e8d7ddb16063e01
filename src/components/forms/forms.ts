import type { Prompt } from '../../engine/prompts/prompt.js';
import type { Form } from './asking.js';
import { bidForm } from './bid.js';
import { nexusForm } from './nexus.js';
import { planForm } from './plan.js';
import { revivalForm } from './revival.js';
import { stormDialForm } from './storm-dial.js';
import { moveForm, shipForm } from './travel.js';

/** The frequent prompts have forms of their own. Any other is drawn from its fields alone. */
const FORMS: Record<string, Form> = {
  'storm-dial': stormDialForm,
  nexus: nexusForm,
  bid: bidForm,
  revive: revivalForm,
  ship: shipForm,
  move: moveForm,
  'battle-plan': planForm,
};

export const formFor = ({ kind }: Prompt): Form => FORMS[kind] ?? {};
