import { css, html, nothing } from 'lit';
import { ECAZ } from '../../../engine/factions/ecaz/store.js';
import type { FactionId } from '../../../engine/ids.js';
import { addStyles } from '../../look/later.js';
import type { Scene, Subject } from '../../scene.js';
import { duke } from '../duke.js';
import { holdingsLineStyles } from '../holdings-line.styles.js';
import { markerStyles } from '../markers.js';
import { type CloseLook, registerPieces } from '../pieces.js';
import { onBoard, places, postLook, supplyChip, supplyLook } from './ambassadors.js';
import { forms } from './forms.js';

const holdings = (scene: Scene, seat: FactionId): unknown =>
  seat === ECAZ ? html`<span class="holdings-line">${supplyChip(scene)}</span>` : nothing;

function closeLook(scene: Scene, subject: Subject): CloseLook | undefined {
  if ('territory' in subject) return postLook(scene, subject.territory);
  if ('faction' in subject && subject.faction === ECAZ) return { content: supplyLook(scene), rules: ['karama.ecaz.'] };
  return undefined;
}

addStyles(holdingsLineStyles);
addStyles(markerStyles);
addStyles(css`
  .ambassadors {
    --emblem: 1.4em;
    display: flex;
    gap: 2px;
  }
`);
registerPieces('ecaz', { forms, onBoard, places, atPlayer: holdings, closeLook }, duke);
