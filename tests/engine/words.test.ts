import { expect, test } from 'vitest';
import { format, formatGroup } from '../../src/engine/words/format.js';
import { icu } from '../../src/engine/words/icu.js';
import '../../src/headless.js';

test('a battle is in a territory, but on a world', () => {
  const said = (territory) => format('battle/opened', { seat: 'guild', other: 'atreides', territory });
  expect(said('arrakeen')).toBe('Guild attacked Atreides in Arrakeen.');
  expect(said('caladan')).toBe('Guild attacked Atreides on Caladan.');
});

const withTexts = (texts, locale = 'en') => ({ locale, texts, icu });

test('a text with only names in it is plain, whatever its apostrophes and angle brackets', () => {
  const texts = { 'blow/spice': "<{amount}> à l'{place}, '' {unknown}" };
  expect(format('blow/spice', { amount: 6, place: 'carthag:11' }, withTexts(texts))).toBe(
    "<6> à l'Carthag, '' {unknown}",
  );
});

test('a page’s own words for one force and for a list’s end still count', () => {
  const texts = {
    'word/normal-one': 'eine Truppe',
    'word/advisor': '{count} Berater',
    'word/and': '{first} sowie {second}',
  };
  expect(formatGroup({ normal: 1, advisor: 2 }, 'guild', withTexts(texts))).toBe('eine Truppe sowie 2 Berater');
});

test('an ICU message has its language’s plurals, and never reads a person’s words as a message', () => {
  const polish = withTexts(
    { 'word/normal': '{count, plural, one {# oddział} few {# oddziały} other {# oddziałów}}' },
    'pl',
  );
  expect([1, 3, 5].map((normal) => formatGroup({ normal }, 'guild', polish))).toEqual([
    '1 oddział',
    '3 oddziały',
    '5 oddziałów',
  ]);
  const texts = { 'bribe/to-all': '{seat_number, select, other {{seat}}}: {text}' };
  expect(format('bribe/to-all', { seat: 'guild', text: '{count, plural} <b>' }, withTexts(texts))).toBe(
    'Guild: {count, plural} <b>',
  );
});

test('a broken message gives way to the English', () => {
  expect(format('bid/made', { seat: 'guild', amount: 2 }, withTexts({ 'bid/made': '{amount, plural, one' }))).toBe(
    'Guild bid 2.',
  );
});
