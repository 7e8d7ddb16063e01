// A position and its marks in the fragment of an address.
import { MARK_NAMES, type MarkTexts } from '../../engine/notation/marks.js';

export interface Texts extends MarkTexts {
  position: string;
}

const NAMES = ['position', ...MARK_NAMES] as const;

/** Chat programs take a star for emphasis, and a last full stop for the end of the sentence. */
export function linkTo(texts: Texts): string {
  const fields = new URLSearchParams(
    NAMES.flatMap((name) => (texts[name] || name === 'position' ? [[name, texts[name]!]] : [])),
  );
  const fragment = String(fields).replace(/[*.]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
  return `${location.href.split('#')[0]}#${fragment.replaceAll('%3A', ':').replaceAll('%2C', ',').replaceAll('%3B', ';')}`;
}

/** What the page's own address holds. It leaves the address bar, which would not keep up with the editor. */
export function takeLink(): Texts | null {
  if (!location.hash.startsWith('#position=')) return null;
  const texts = Object.fromEntries(new URLSearchParams(location.hash.slice(1))) as unknown as Texts;
  history.replaceState(history.state, '', location.pathname + location.search);
  return texts;
}

export function markupOf(texts: Texts): string {
  const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  const attributes = NAMES.flatMap((name) => (texts[name] ? `${name}="${escaped(texts[name])}"` : []));
  return `<dune-diagram ${attributes.join(' ')}></dune-diagram>`;
}
