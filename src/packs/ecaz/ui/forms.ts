import { html, nothing } from 'lit';
import { type Asking, type Form, optionsOf } from '../../../components/forms/asking.js';
import { answerButton } from '../../../components/forms/buttons.js';
import { freeRevivalForm } from '../../../components/pieces/free-revival-form.js';
import { sendingForm } from '../../../components/pieces/sending-form.js';
import type { FactionId } from '../../../engine/ids.js';
import { effectOf } from './ambassadors.js';
import { say } from './messages.js';

const chosenEffect = ({ scene, answer }: Asking): unknown =>
  answer.token ? html`<p class="small quiet">${effectOf(scene, answer.token as FactionId)}</p>` : nothing;

const trigger: Form = {
  body: () => nothing,
  hasButton: () => true,
  buttons(asking) {
    const { scene, prompt, label } = asking;
    return optionsOf(asking, 'for').map((seat) =>
      seat
        ? answerButton(
            asking,
            say(scene.words, seat === prompt.seat ? 'ecaz.trigger' : 'ecaz.share', { seat: seat as FactionId }),
            { for: seat },
            'primary',
          )
        : answerButton(asking, label('for.none'), { for: null }, 'pass'),
    );
  },
};

export const forms: Record<string, Form> = {
  'place-ambassador': {
    isTall: true,
    summary: chosenEffect,
    verb: ({ scene, answer }) => say(scene.words, answer.token ? 'ecaz.place' : 'ecaz.no-more'),
  },
  'copy-ambassador': { isTall: true, summary: chosenEffect },
  'trigger-ambassador': trigger,
  'ambassador-move': sendingForm,
  'ambassador-shipment': sendingForm,
  'ambassador-revival': freeRevivalForm,
  'name-lead': { verb: ({ scene, answer }) => say(scene.words, 'ecaz.lead', { seat: answer.lead as FactionId }) },
};
