import { html } from 'lit';
import { fieldNamed, type Form } from './asking.js';
import { controlsBut } from './fields.js';
import { wheel } from './wheel.js';

export const stormDialForm: Form = {
  body: (asking) =>
    html`<div class="dial">
      ${wheel(fieldNamed(asking, 'dial', 'number')!, asking.answer.dial as number, (dial) => asking.set({ dial }))}
      <div class="stack">${controlsBut(asking)}</div>
    </div>`,
  verb: ({ scene, answer }) => scene.words.ui('storm.dial', { count: answer.dial as number }),
};
