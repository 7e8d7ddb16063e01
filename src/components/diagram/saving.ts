// The two buttons that save a picture.
import { html, type TemplateResult } from 'lit';
import { download } from '../download.js';
import type { Words } from '../words/words.js';
import type { Theme } from './file.js';
import { say } from './messages.js';

/** A PNG has so many pixels for each of its SVG's, to stay sharp in print. */
const SHARPNESS = 2.5;

async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * SHARPNESS, image.height * SHARPNESS);
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** The theme in which an element is being drawn. */
function themeOf(element: Element): Theme {
  const scheme = getComputedStyle(element).colorScheme;
  const isDark =
    scheme.includes('dark') && (!scheme.includes('light') || matchMedia('(prefers-color-scheme: dark)').matches);
  return isDark ? 'dark' : 'light';
}

/** `fail` is told when the page's Content-Security-Policy forbids the image that a PNG is made from. */
export function savingButtons(
  fileIn: (theme: Theme) => string,
  words: Words,
  fail: (message: string) => void,
): TemplateResult {
  const name = say(words, 'diagram.file-name');
  const file = (event: Event): string => fileIn(themeOf(event.currentTarget as Element));
  const savePng = (event: Event): Promise<void> =>
    pngOf(file(event)).then(
      (png) => download(name, png, 'png'),
      () => fail(say(words, 'diagram.no-png')),
    );
  return html`<button type="button" @click=${(event: Event) => download(name, file(event), 'svg')}>
      ${say(words, 'diagram.svg')}
    </button>
    <button type="button" @click=${savePng}>${say(words, 'diagram.png')}</button>`;
}
