/** By library: what it holds that no page here can use. A match keeps its lines, for the source map. */
const UNUSED = [
  // Valibot's door for other validators, and what it keeps for translated messages and for schemas that wait.
  [
    /valibot[\\/]dist/,
    /schema\["~standard"\] = \{[^]*?\n\t\};|\breference: [\w$]+,|\basync: false,|\blang: [\w$?.]+,/g,
    '',
  ],
  // Lit's hooks for browsers with no shadow DOM.
  [/(lit-html|lit-element|reactive-element)\.js$/, /\w+\.\w+PolyfillSupport/g, 'undefined'],
  // Lit's standard decorators: ours are TypeScript's.
  [/decorators[\\/]property\.js$/, /"object"==typeof \w+/g, 'false'],
  // Lit's advice to the author of a style.
  [/css-tag\.js$/, /(?<=Error\().*?(?=\.["']\))/g, '"Bad CSS'],
];

/** For rollup. The package's own build leaves the libraries as they are. */
export const leanLibraries = () => ({
  name: 'lean-libraries',
  transform(code, id) {
    const [, unused, instead] = (id.includes('node_modules') && UNUSED.find(([file]) => file.test(id))) || [];
    return unused ? { code: code.replace(unused, (match) => instead + match.replace(/[^\n]/g, '')), map: null } : null;
  },
});
