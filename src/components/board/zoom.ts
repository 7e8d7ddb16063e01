import { nothing } from 'lit';
import { iconButton } from '../look/widgets.js';
import type { Words } from '../words/words.js';
import type { Camera } from './camera.js';

const STEP = 1.6;

export const zoomButtons = (camera: Camera, words: Words): unknown => [
  camera.zoom > 1 ? iconButton('fit', words.ui('board.fit'), () => camera.zoomBy(0)) : nothing,
  iconButton('plus', words.ui('board.zoom-in'), () => camera.zoomBy(STEP)),
  iconButton('minus', words.ui('board.zoom-out'), () => camera.zoomBy(1 / STEP)),
];
