import { html, nothing } from 'lit';
import { countOf, type Forces, sizeOf } from '../../engine/board/groups.js';
import { tanksOf } from '../../engine/board/presence.js';
import { deadLeaders } from '../../engine/leaders/leaders.js';
import { quote } from '../../engine/prompts/check.js';
import { emblem } from '../art/emblems.js';
import { type Asking, type Form, optionsOf } from './asking.js';
import { controlsBut } from './fields.js';
import { cited } from './terms.js';

/** The forces in the Tanks, with those that would come back raised and priced. */
function tanks({ scene: { view, words }, prompt, answer }: Asking): unknown {
  const { count: free = 0, amount: price = 0 } = prompt.facts;
  const revived = countOf((answer.forces ?? {}) as Forces);
  const force = (_: unknown, index: number): unknown =>
    html`<span class=${index < revived ? 'revived' : ''}>
      ${emblem(prompt.seat)}${index >= revived ? nothing : index < free ? words.ui('revive.free') : price}
    </span>`;
  return html`<div class="tanks" aria-hidden="true">
    ${Array.from({ length: sizeOf(tanksOf(view, prompt.seat)) }, force)}
  </div>`;
}

/** Why the first of the dead leaders who is not on offer cannot be revived. */
function withheld(asking: Asking): unknown {
  const { scene, prompt, answer } = asking;
  const leader = deadLeaders(scene.view, prompt.seat).find((id) => !optionsOf(asking, 'leader').includes(id));
  const terms = leader && quote(scene.view, { seat: prompt.seat, prompt: prompt.id, answer: { ...answer, leader } });
  if (!terms || terms.ok) return nothing;
  return html`<div>
    <h3>${scene.words.leader(leader)}</h3>
    ${cited(scene, terms.refusal, 'small quiet')}
  </div>`;
}

export const revivalForm: Form = {
  body: (asking) => html`${tanks(asking)}${controlsBut(asking)}${withheld(asking)}`,
  verb: ({ scene, answer }) =>
    scene.words.ui(answer.leader || countOf((answer.forces ?? {}) as Forces) > 0 ? 'revive.do' : 'revive.nothing'),
};
