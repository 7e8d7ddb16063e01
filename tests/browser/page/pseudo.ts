// A made-up language with no plain letter in it, and 40% longer than the English. Whatever can still be read is outside the catalogue.
import { expect } from 'chai';
import { englishTexts } from '../../../src/index.js';
import { all, table } from './page.js';

const ACCENTED = 'áƀçðéƒĝĥíĵķļɱñóþɋŕšţúʋŵχýž';

const accented = (word: string) =>
  word.replace(/[a-z]/gi, (letter) => {
    const plain = letter.toLowerCase();
    const marked = ACCENTED[plain.charCodeAt(0) - 97];
    return letter === plain ? marked : marked.toUpperCase();
  });

export const pseudo = (english: string) =>
  english.replace(/\{\w+\}|[a-z]+/gi, (word) =>
    word.startsWith('{') ? word : accented(word + word.slice(0, Math.round(word.length * 0.4)).toLowerCase()),
  );

/** Gives the page a language, as a site would. */
export function offerLanguage(hreflang: string, file: string) {
  const href = URL.createObjectURL(new Blob([file]));
  document.head.append(Object.assign(document.createElement('link'), { rel: 'dune-language', hreflang, href }));
}

export async function offerPseudo(more: Record<string, string> = {}) {
  const texts = Object.entries({ ...(await englishTexts()), ...more });
  offerLanguage('qps', JSON.stringify(Object.fromEntries(texts.map(([key, text]) => [key, pseudo(text)]))));
  document.documentElement.lang = 'qps';
}

/** The names of languages, and the dates that the browser writes. */
const NOT_OURS = 'style, [lang=en], select[name=language], time';

export function shownTexts() {
  const texts = all('*')
    .filter((each) => !each.closest(NOT_OURS))
    .flatMap((each) => [
      ...[...each.childNodes].flatMap((node) => (node.nodeType === Node.TEXT_NODE ? node.textContent! : [])),
      ...['aria-label', 'aria-valuetext', 'title', 'placeholder'].map((name) => each.getAttribute(name) ?? ''),
    ]);
  return [...new Set(texts.map((text) => text.trim()))];
}

const parentOf = (element: Element) => element.parentElement ?? (element.getRootNode() as ShadowRoot).host;

/** Whether the person can scroll to it, or is shown that it is cut short. */
function isReachable(element: Element) {
  for (let each = element; each !== table(); each = parentOf(each)) {
    const { overflowX, textOverflow, clipPath } = getComputedStyle(each);
    if (
      (overflowX === 'auto' && each.matches('.extras, .strip, .scrolls')) ||
      textOverflow === 'ellipsis' ||
      clipPath !== 'none'
    )
      return true;
  }
  return false;
}

/** Controls and headings whose words spill out of them, or that stick out of their panel or of the table. */
function brokenLayouts() {
  const isBroken = (each: HTMLElement) => {
    const [own, around] = [each, each.closest('.box, .dialog') ?? table()].map((one) => one.getBoundingClientRect());
    const spills = each.clientWidth > 0 && !each.matches('select') && each.scrollWidth > each.clientWidth + 2;
    return own.width > 1 && (spills || own.right > around.right + 1 || own.left < around.left - 1);
  };
  return all('button, label, select, legend, summary, h2, h3, p')
    .filter(
      (each) => each.checkVisibility() && /\p{L}/u.test(each.textContent!) && isBroken(each) && !isReachable(each),
    )
    .map(
      (each) =>
        `${parentOf(each).className} > ${each.localName}.${each.className}: ${each.textContent!.trim().slice(0, 30)}`,
    );
}

export function expectTranslatable(what: string) {
  const faults = [...shownTexts().filter((text) => /[a-z]{2}/i.test(text)), ...brokenLayouts()];
  expect(faults, `${what}: ${faults.join(' | ')}`).to.be.empty;
}
