// The prompts about deals. Putting terms together is fetched when it is first opened.
import { html, nothing } from 'lit';
import type { Proposal } from '../../engine/deals/terms.js';
import type { Form } from '../forms/asking.js';
import { answerButton, submit } from '../forms/buttons.js';
import { button } from '../look/widgets.js';
import { onDemand } from '../on-demand.js';
import type { Scene } from '../scene.js';
import { say, wordingOf } from './bar.js';

const withComposer = onDemand(() => import('./composer.js'));

const composing: Form = {
  isTall: true,
  body: (asking) => withComposer(asking.scene.words, ({ composer }) => composer(asking)),
  summary: ({ scene, answer }) =>
    answer.terms
      ? html`<p class="asking small">${wordingOf(scene, { ...(answer as unknown as Proposal), text: '' })}</p>`
      : nothing,
};

const elsewhere: Form = { isOfferedElsewhere: () => true };

export const dealForms: Record<string, Form> = {
  'offer-deal': composing,
  'answer-deal': {
    ...composing,
    ...elsewhere,
    start: ({ facts }) => ({ terms: facts.terms }),
    hasButton: ({ terms }) => !(terms as unknown[] | undefined)?.length,
    buttons(asking) {
      const { words } = asking.scene;
      return asking.isUnfinished
        ? [
            answerButton(asking, say(words, 'deal.accept'), { accept: true }, 'primary'),
            answerButton(asking, say(words, 'deal.decline'), { accept: false }, ''),
          ]
        : submit(asking, asking.label('reply.play'));
    },
  },
  'withdraw-offer': elsewhere,
  'cancel-deal': elsewhere,
  'mute-offers': elsewhere,
};

/** Opens the form, which begins with the deals that are common just now. */
export const dealLink = ({ words, propose }: Scene): unknown =>
  propose ? button(words.text('prompt/offer-deal/title'), () => propose({ terms: [] }), 'link small') : nothing;
