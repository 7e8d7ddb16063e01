import { css, html, nothing } from 'lit';
import { holdingsLineStyles } from '../../../components/pieces/holdings-line.styles.js';
import type { CloseLook, Pieces } from '../../../components/pieces/pieces.js';
import type { Scene, Subject } from '../../../components/scene.js';
import type { FactionId } from '../../../engine/ids.js';
import { ECAZ } from '../rules/store.js';
import { places, postLook, supplyChip, supplyLook } from './ambassadors.js';
import { forms } from './forms.js';

const holdings = (scene: Scene, seat: FactionId): unknown =>
  seat === ECAZ ? html`<span class="holdings-line">${supplyChip(scene)}</span>` : nothing;

function closeLook(scene: Scene, subject: Subject): CloseLook | undefined {
  if ('territory' in subject) return postLook(scene, subject.territory);
  if ('faction' in subject && subject.faction === ECAZ) return { content: supplyLook(scene), rules: ['karama.ecaz.'] };
  return undefined;
}

const styles = css`
  .ambassadors {
    --emblem: 1.4em;
    display: flex;
    gap: 2px;
  }
`;

export const ui: Pieces = {
  styles: [holdingsLineStyles, styles],
  forms,
  places,
  atPlayer: holdings,
  closeLook,
};
