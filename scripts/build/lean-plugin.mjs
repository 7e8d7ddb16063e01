/** By library: what it holds that no page here can use. A match keeps its lines, for the source map. */
const UNUSED = [
  // Valibot's door for other validators, and what it keeps for translated messages and for schemas that wait.
  [
    /valibot[\\/]dist/,
    /schema\["~standard"\] = \{[^]*?\n\t\};|\breference: [\w$]+,|\basync: false,|\blang: [\w$?.]+,/g,
    '',
  ],
  // The generator's leap ahead, and draws from a range of more than 32 bits.
  [/xoroshiro128plus\.js$/, /\t(clone|jump)\(\) \{[^]*?\n\t\}/g, ''],
  [/uniformInt\.js$/, /return uniformLargeIntInternal.*/, 'throw new RangeError();'],
  // Lit's hooks for browsers with no shadow DOM, and for markup from a server.
  [/(lit-html|lit-element|reactive-element)\.js$/, /\w+\.\w+(Polyfill|Hydrate)Support/g, 'undefined'],
  // Lit's standard decorators: ours are TypeScript's.
  [/decorators[\\/]property\.js$/, /"object"==typeof \w+/g, 'false'],
  [/reactive-element\.js$/, /this\[Symbol\.metadata\]/, 'null'],
  // Lit's way for browsers that cannot adopt a style sheet, and its advice to the author of a style.
  [/css-tag\.js$/, /\w+\.ShadowRoot&&.*?CSSStyleSheet\.prototype/, 'true'],
  [/css-tag\.js$/, /(?<=Error\().*?(?=\.["']\))/g, '"Bad CSS'],
];

/** For rollup. The package's own build leaves the libraries as they are. */
export const leanLibraries = () => ({
  name: 'lean-libraries',
  transform(source, id) {
    const cuts = UNUSED.filter(([file]) => id.includes('node_modules') && file.test(id));
    const cut = (code, [, unused, instead]) => code.replace(unused, (match) => instead + match.replace(/[^\n]/g, ''));
    return cuts.length > 0 ? { code: cuts.reduce(cut, source), map: null } : null;
  },
});
