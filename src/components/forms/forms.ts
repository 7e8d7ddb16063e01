import type { Prompt } from '../../engine/prompts/prompt.js';
import { piecesOf } from '../pieces/pieces.js';
import type { Scene } from '../scene.js';
import type { Form } from './asking.js';

export const formFor = ({ kind }: Prompt, { view }: Scene): Form =>
  piecesOf(view).findLast(({ forms }) => forms?.[kind])?.forms![kind] ?? {};
