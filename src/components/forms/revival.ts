import { html, nothing } from 'lit';
import { countOf, type Forces, sizeOf } from '../../engine/board/groups.js';
import { tanksOf } from '../../engine/board/presence.js';
import { deadLeaders } from '../../engine/leaders/leaders.js';
import { emblem } from '../art/emblems.js';
import { spiceIcon } from '../art/icons.js';
import { say } from '../words/turn-messages.js';
import type { Asking, Form } from './asking.js';
import { controlsBut } from './fields.js';
import { withheld } from './terms.js';

/** The forces in the Tanks, with those that would come back raised, and marked as free or paid. */
function tanks({ scene: { view, words }, prompt, answer }: Asking): unknown {
  const { count: free = 0 } = prompt.facts;
  const revived = countOf((answer.forces ?? {}) as Forces);
  const force = (_: unknown, index: number): unknown =>
    html`<span class=${index < revived ? 'revived' : ''}>
      ${emblem(prompt.seat)}${index >= revived ? nothing : index < free ? say(words, 'revive.free') : spiceIcon()}
    </span>`;
  return html`<div class="tanks" aria-hidden="true">
    ${Array.from({ length: sizeOf(tanksOf(view, prompt.seat)) }, force)}
  </div>`;
}

export const revivalForm: Form = {
  isTall: true,
  body: (asking) =>
    html`${tanks(asking)}${controlsBut(asking)}${withheld(asking, { leader: deadLeaders(asking.scene.view, asking.prompt.seat) })}`,
  verb: ({ scene, answer }) =>
    say(scene.words, answer.leader || countOf((answer.forces ?? {}) as Forces) > 0 ? 'revive.do' : 'revive.nothing'),
};
