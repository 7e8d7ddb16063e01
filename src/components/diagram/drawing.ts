// From the texts that a writer gives to what is drawn.
import { type Marks, type MarkTexts, readMarks } from '../../engine/notation/marks.js';
import { Mistake, quoted } from '../../engine/notation/mistake.js';
import { situationIn } from '../../engine/notation/options.js';
import type { Situation } from '../../engine/notation/situation.js';
import type { Theme } from './file.js';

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
