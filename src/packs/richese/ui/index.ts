import { css, html, nothing } from 'lit';
import { tokenAt } from '../rules/no-field.js';
import { CACHE, NO_FIELDS, RICHESE, store } from '../rules/store.js';
import type { CardId, FactionId } from '../../../engine/ids.js';
import { type Asking, fieldNamed, type Form } from '../../../components/forms/asking.js';
import { controlsBut } from '../../../components/forms/fields.js';

import { radios } from '../../../components/look/widgets.js';
import type { Scene, Subject } from '../../../components/scene.js';
import { holdingsLineStyles } from '../../../components/pieces/holdings-line.styles.js';
import type { CloseLook, Pieces } from '../../../components/pieces/pieces.js';
import { lotBidForm, lotStage, namedText, silentBidForm } from './lot.js';
import { say } from './messages.js';

const pictures = {
  distrans:
    'M12 17c-2-5-6-7-11-6 2 2 2 4 1 6 2-1 4 0 5 2 2-1 4-1 5 1 1-2 3-2 5-1 1-2 3-3 5-2-1-2-1-4 1-6-5-1-9 1-11 6zM9 7q3-3 6 0M7 4q5-4 10 0',
  'juice-of-sapho': 'M6 3h12l-2 18H8zM7 10q2.5-2 5 0t5 0M12 13c-3 4 3 4 0 0z',
  'mirror-weapon': 'M12 1v22M9 5 2 12l7 7zM15 5l7 7-7 7z',
  'nullentropy-box': 'M12 2l9 5v10l-9 5-9-5V7zM3 7l9 5 9-5M12 12v10',
  ornithopter:
    'M12 4v17M9 21h6M12 9C8 4 3 4 1 6c3 3 7 4 11 3 4 1 8 0 11-3-2-2-7-2-11 3zM12 12c-3 0-7 1-8 4 3 1 6-1 8-4 2 3 5 5 8 4-1-3-5-4-8-4z',
  'portable-snooper': 'M7 9h10v13H7zM10 13h4M12 17v.1M12 9V6M9 4q3-2 6 0M6 2q6-3 12 0',
  'residual-poison': 'M6 2h12M6 22h12M7 2c0 7 5 7 5 10s-5 3-5 10M17 2c0 7-5 7-5 10s5 3 5 10M12 16c-3 4 3 4 0 0z',
  'semuta-drug': 'M2 12h2M6 8v8M10 3v18M14 7v10M18 10v4M22 12h.1',
  'stone-burner': 'M12 1c1 4 6 6 6 11a6 6 0 0 1-12 0c0-2 1-3 2-4l2 2c1-3 1-6 2-9zM2 22l4-3 4 3 4-2 4 2 4-3',
  'richese-karama': 'M12 4l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM12 1a11 11 0 1 0 .1 0z',
};

/** A token is one of three numbers, so each is a button. */
function tokenChoice(asking: Asking): unknown {
  const options = (fieldNamed(asking, 'token', 'number')?.values ?? []).map((value) => ({
    value: String(value),
    content: value,
  }));
  const choose = (value: string): void => asking.set({ token: Number(value) });
  return html`${radios('token', asking.label('token'), options, String(asking.answer.token), choose)}${controlsBut(asking, 'token')}`;
}

const tokenForm: Form = { start: () => ({ token: Math.max(...NO_FIELDS) }), body: tokenChoice };

const cardFirst: Form = {
  isTall: true,
  summary: ({ scene, answer }) =>
    answer.card ? html`<p class="small quiet">${namedText(answer.card as CardId, scene.words)}</p>` : nothing,
};

const forms: Record<string, Form> = {
  'lot-bid': lotBidForm,
  'silent-bid': silentBidForm,
  'offer-cache': cardFirst,
  'pick-cache': cardFirst,
  'buy-cache': cardFirst,
  'ship-no-field': {
    ...tokenForm,
    insteadOf: 'ship',
    isTall: false,
    verb: ({ scene }) => say(scene.words, 'richese.ship'),
  },
  'ship-lent-no-field': { insteadOf: 'ship' },
  ornithopter: { insteadOf: 'move' },
  'lend-no-field': tokenForm,
  'nexus-richese-cunning': { insteadOf: 'ship', start: () => ({ token: 5, second: 3 }) },
};

function holdings({ view, words }: Scene, seat: FactionId): unknown {
  if (seat !== RICHESE) return nothing;
  const { cacheSize, faceUp } = store.table(view);
  return html`<span class="holdings-line">
    <span>${say(words, 'richese.cache', { count: cacheSize })}</span>
    ${faceUp === null ? nothing : html`<span>${say(words, 'richese.face-up', { count: faceUp })}</span>`}
  </span>`;
}

function ownToken({ view, words }: Scene, seat: FactionId): unknown {
  const count = seat === RICHESE ? store.secret(view, seat).hidden : null;
  return count === null
    ? nothing
    : html`<p class="small quiet">${say(words, 'richese.hidden', { count, place: tokenAt(view) })}</p>`;
}

function closeLook(scene: Scene, subject: Subject): CloseLook | undefined {
  const { view, words } = scene;
  if ('card' in subject && CACHE.includes(subject.card))
    return { content: nothing, rules: ['card.richese.', 'richese.cache.discard'] };
  if (!('faction' in subject) || subject.faction !== RICHESE) return undefined;
  const cards = view.secrets[RICHESE] ? store.secret(view, RICHESE).cache : store.table(view).unoffered;
  return {
    content: html`<p>${say(words, 'richese.cache-left', { cards })}</p>`,
    rules: ['karama.richese.'],
  };
}

const styles = css`
  .lot {
    --card: 58px;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    overflow-wrap: anywhere;
    gap: 0.7em;
  }
`;

export const ui: Pieces = {
  pictures,
  styles: [holdingsLineStyles, styles],
  forms,
  stage: lotStage,
  atPlayer: holdings,
  atSeat: ownToken,
  closeLook,
};
