import { html } from 'lit';
import { say } from '../words/turn-messages.js';
import { fieldNamed, type Form, numberShown } from './asking.js';
import { controlsBut } from './fields.js';
import { wheel } from './wheel.js';

export const stormDialForm: Form = {
  body: (asking) =>
    html`<div class="dial">
      ${wheel(fieldNamed(asking, 'dial', 'number')!, asking.answer.dial as number, (dial) => asking.set({ dial }))}
      <div class="stack">${controlsBut(asking)}</div>
    </div>`,
  verb: (asking) => say(asking.scene.words, 'storm.dial', { count: numberShown(asking, 'dial') }),
};
