import { css, html, nothing } from 'lit';
import { take } from '../../../engine/board/groups.js';
import { priceOf } from '../rules/leaders.js';
import { discOf } from '../../../engine/leaders/discs.js';
import { leaderDisc } from '../../../components/art/discs.js';
import { type Asking, fieldNamed, type Form, optionsOf, numberShown } from '../../../components/forms/asking.js';
import { answerButton, replies, submit } from '../../../components/forms/buttons.js';
import { controlsBut } from '../../../components/forms/fields.js';
import { radios, spiceAmount } from '../../../components/look/widgets.js';
import type { Scene, Subject } from '../../../components/scene.js';
import { defineMessages } from '../../../components/words/words.js';
import type { CloseLook, Pieces } from '../../../components/pieces/pieces.js';

const say = defineMessages({
  'gift.tleilaxu': 'Gives revivals at half price.',
  'traitors.tleilaxu': 'Face Dancers',
  'inspect.traitors.tleilaxu': 'Face Dancers: {leaders}',
  'inspect.traitor-of.tleilaxu': 'A Face Dancer of the Tleilaxu.',
  'tleilaxu.copies': 'In battle he is as strong as the opposing leader.',
  'tleilaxu.revive': 'Revive {leader}',
  'tleilaxu.no-more': 'No more leaders',
  'tleilaxu.offer': 'Ask {amount} spice',
  'tleilaxu.refuse': 'Refuse',
});

/** Each dead leader with its price, however many there are. */
function deadLeaders(asking: Asking): unknown {
  const { view, words } = asking.scene;
  const options = optionsOf(asking, 'leader').map((value) =>
    value
      ? {
          value,
          look: 'leader',
          content: html`${leaderDisc(value, words)}<span
              >${words.leader(value)} ${spiceAmount(priceOf(view, value), words)}</span
            >`,
        }
      : { value, content: words.ui('none') },
  );
  return radios('leader', asking.label('leader'), options, asking.answer.leader as string | null, (leader) =>
    asking.set({ leader }),
  );
}

const forms: Record<string, Form> = {
  'face-dancer': { isWelcome: true },
  'replace-forces': {
    start(prompt) {
      const field = fieldNamed(prompt.form(), 'forces', 'forces');
      return { forces: field && take({ reserves: field.available.reserves ?? {} }, field.max) };
    },
  },
  'name-price': {
    start: () => ({ sell: true }),
    body: (asking) => controlsBut(asking, 'sell'),
    buttons: (asking) =>
      asking.answer.reply !== 'play'
        ? replies(asking)
        : html`${answerButton(asking, say(asking.scene.words, 'tleilaxu.refuse'), { reply: 'play', sell: false }, 'pass')}
          ${submit(asking, say(asking.scene.words, 'tleilaxu.offer', { amount: numberShown(asking, 'price') }))}`,
    hasButton: ({ reply, sell }) => reply === 'play' && !sell,
  },
  'pay-for-leader': {
    start: () => ({ pay: true }),
    body: () => nothing,
    buttons: (asking) =>
      asking.answer.reply !== 'play'
        ? replies(asking)
        : html`${answerButton(asking, say(asking.scene.words, 'tleilaxu.refuse'), { reply: 'play', pay: false }, 'pass')}
          ${submit(asking, asking.label('pay'))}`,
    hasButton: ({ reply, pay }) => reply === 'play' && !pay,
  },
  'revive-leader': {
    body: deadLeaders,
    isTall: true,
    verb: ({ scene, answer }) =>
      say(scene.words, answer.leader ? 'tleilaxu.revive' : 'tleilaxu.no-more', {
        leader: (answer.leader as string | null) ?? undefined,
      }),
  },
};

function closeLook({ view, words }: Scene, subject: Subject): CloseLook | undefined {
  if ('faction' in subject && subject.faction === 'tleilaxu') return { content: nothing, rules: ['karama.tleilaxu.'] };
  if (!('leader' in subject)) return undefined;
  if (discOf(subject.leader).copies)
    return { content: html`<p>${say(words, 'tleilaxu.copies')}</p>`, rules: ['tleilaxu.zoal.'] };
  return subject.leader in view.owners ? { content: nothing, rules: ['tleilaxu.ghola.'] } : undefined;
}

const styles = css`
  .traitors[data-seat='tleilaxu'] .shown {
    text-decoration: line-through;
  }
`;

export const ui: Pieces = { styles: [styles], forms, closeLook };
