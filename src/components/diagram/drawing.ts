// From the texts that a writer gives to what is drawn.
import { type Marks, type MarkTexts, readMarks } from '../../engine/notation/marks.js';
import { Mistake, quoted } from '../../engine/notation/mistake.js';
import { situationIn } from '../../engine/notation/options.js';
import type { Situation } from '../../engine/notation/situation.js';
import type { WrittenPosition } from '../../engine/setup/game-options.js';
import type { Catalogue } from '../../engine/words/catalogue.js';
import { icu } from '../../engine/words/icu.js';
import { IN_ENGLISH } from '../../engine/words/message.js';
import { Words } from '../words/words.js';
import { svgFileOf, type Theme } from './file.js';

export interface DrawingOptions extends MarkTexts {
  /** `light`, which is the default, or `dark`. */
  theme?: 'light' | 'dark';
  /** Texts that replace the English ones of the same key, such as the territories' names. */
  texts?: Catalogue;
}

function themeIn(given: unknown): Theme | undefined {
  const theme = String(given ?? '')
    .trim()
    .toLowerCase();
  if (theme === 'light' || theme === 'dark') return theme;
  if (theme === '' || theme === 'auto') return undefined;
  throw new Mistake('theme', `There is no theme ${quoted(theme)}. It can be "light" or "dark".`);
}

export interface Diagram {
  situation: Situation;
  marks: Marks;
  theme?: Theme;
}

/** Throws a `Mistake`. */
export const readDiagram = (position: unknown, options: MarkTexts & { theme?: string }): Diagram => ({
  situation: situationIn(position),
  marks: readMarks(options),
  theme: themeIn(options.theme),
});

/** A position as the text of a standalone SVG file. It throws an error that names the place and the cause of a mistake. */
export function drawPosition(position: WrittenPosition, options: DrawingOptions = {}): string {
  const { situation, marks, theme = 'light' } = readDiagram(position, options);
  return svgFileOf(situation, marks, new Words({ ...IN_ENGLISH, texts: { ...options.texts }, icu }), theme);
}
