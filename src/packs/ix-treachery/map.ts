// Sandtrout lies in a corner of the board, as the card would lie face up beside it.
import { svg } from 'lit';
import { WORM_PATH } from '../../components/art/paths.js';
import { type MapFace, storeOn } from '../../components/board/map-face.js';

const sandtrout = (name: string): unknown =>
  svg`<g class="sandtrout" transform="translate(-940 -860)">
    <circle r="62" fill="#5a3817" />
    <path d="${WORM_PATH}M1 1l22 22" fill="none" stroke="#ffd48a" stroke-width="1.6" transform="translate(-42 -44) scale(3.5)" />
    <text y="108" font-size="44" fill="currentColor">${name}</text>
  </g>`;

export const map: MapFace = {
  ground: (state, names) =>
    storeOn<{ isWaiting: boolean }>(state, 'sandtrout').isWaiting ? sandtrout(names.place('sandtrout')) : [],
};
