import type { MarkTexts } from '../../engine/notation/marks.js';
import type { WrittenPosition } from '../../engine/setup/game-options.js';
import type { Catalogue } from '../../engine/words/catalogue.js';
import { icu } from '../../engine/words/icu.js';
import { IN_ENGLISH } from '../../engine/words/message.js';
import { Words } from '../words/words.js';
import { readDiagram } from './drawing.js';
import { svgFileOf } from './file.js';

export interface DrawingOptions extends MarkTexts {
  /** `light`, which is the default, or `dark`. */
  theme?: 'light' | 'dark';
  /** Texts that replace the English ones of the same key, such as the territories' names. */
  texts?: Catalogue;
}

/** A position as the text of a standalone SVG file. It throws an error that names the place and the cause of a mistake. */
export function drawPosition(position: WrittenPosition, options: DrawingOptions = {}): string {
  const { situation, marks, theme = 'light' } = readDiagram(position, options);
  return svgFileOf(situation, marks, new Words({ ...IN_ENGLISH, texts: { ...options.texts }, icu }), theme);
}
