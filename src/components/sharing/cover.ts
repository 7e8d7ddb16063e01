import { css, html, type TemplateResult } from 'lit';
import type { FactionId } from '../../engine/ids.js';
import { emblem } from '../art/emblems.js';
import { addStyles } from '../look/later.js';
import { button, factionName } from '../look/widgets.js';
import type { Session } from '../table/session.js';
import { defineMessages, type Words } from '../words/words.js';

addStyles(css`
  .cover .uncover {
    min-height: max(var(--target, 0px), 40px);
  }
  .cover .laurels {
    --emblem: 3.2em;
    padding: 0;
  }
`);

const say = defineMessages({
  'cover.help': 'Every secret is covered. Everyone but {seat} should look away now.',
  'cover.show': 'I am {seat}: show my seat',
  'cover.others': 'Or look out of turn:',
});

/** What a shared screen shows while it is passed on. */
export function handOver(words: Words, session: Session, wanted: FactionId): TemplateResult {
  const others = session.seats.people.filter((seat) => seat !== wanted);
  const take = (seat: FactionId) => (): void => session.giveScreenTo(seat);
  // The button stands away from the foot, where the last form's button was and the next one's will be.
  return html`<div class="cover stack">
    <p class="laurels">${emblem(wanted)}</p>
    ${button(say(words, 'cover.show', { seat: wanted }), take(wanted), 'primary uncover')}
    <p>${say(words, 'cover.help', { seat: wanted })}</p>
    <div class="row small">
      <span class="quiet">${say(words, 'cover.others')}</span
      >${others.map((seat) => button(factionName(seat, words), take(seat)))}
    </div>
  </div>`;
}
