// A picture as a standalone SVG file, from the same templates that a page draws.
import { nothing, svg, type TemplateResult } from 'lit';
import type { Marks } from '../../engine/notation/marks.js';
import type { Situation } from '../../engine/notation/situation.js';
import type { Words } from '../words/words.js';
import { describe } from './description.js';
import { say } from './messages.js';
import { pictureOf, viewBoxOf } from './picture.js';

export type Theme = 'light' | 'dark';

/** In pixels. */
const WIDTH = 640;

/** XML has no way to write most control characters. */
const escaped = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ').replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Only a browser knows `light-dark()`, and a file has no page to set its colours. */
const inTheme = (attribute: string, theme: Theme): string =>
  attribute
    .replace(/light-dark\((#\w+),(#\w+)\)/g, theme === 'dark' ? '$2' : '$1')
    .replace(/var\(--[\w-]+,(#\w+)\)/g, '$1');

function markupOf(content: unknown, theme: Theme): string {
  if (content === undefined || content === nothing) return '';
  if (Array.isArray(content)) return content.map((each) => markupOf(each, theme)).join('');
  if (typeof content !== 'object') return escaped(String(content));
  const { strings, values } = content as TemplateResult;
  let isInTag = false;
  const parts = strings.map((given, at) => {
    const fixed = inTheme(given, theme).replace(/\s+/g, ' ').replaceAll('> <', '><');
    if (/[<>]/.test(fixed)) isInTag = fixed.lastIndexOf('<') > fixed.lastIndexOf('>');
    if (at === values.length) return fixed;
    if (!isInTag) return fixed + markupOf(values[at], theme);
    const value = escaped(inTheme(String(values[at]), theme));
    return fixed + (fixed.endsWith('=') ? `"${value}"` : value);
  });
  return parts.join('');
}

export function svgFileOf(situation: Situation, marks: Marks, words: Words, theme: Theme): string {
  const { frame, drawing } = pictureOf(situation, marks, words);
  const { x, y, width, height } = frame;
  const file = svg`<svg xmlns="http://www.w3.org/2000/svg" viewBox=${viewBoxOf(frame)} width=${WIDTH}
    height=${Math.round((WIDTH * height) / width)} role="img" color="light-dark(#2c1d10,#f2e8d5)">
    <title>${say(words, 'diagram')}</title>
    <desc>${describe(situation, marks, words).join(' ')}</desc>
    <rect x=${x} y=${y} width=${width} height=${height} fill="light-dark(#fbf5e8,#201b2a)" />${drawing}
  </svg>`;
  return `${markupOf(file, theme).trim()}\n`;
}
