import MagicString from 'magic-string';
import { minifySync } from 'oxc-minify';
import { minify } from 'terser';

/** Each top-level name that a chunk exports, with the short name under which the other chunks know it. */
function exportedNames(code) {
  const list = code.match(/^export \{(.*)\};$/m)?.[1] ?? '';
  return [...list.matchAll(/([\w$]+) as ([\w$]{1,2})(?![\w$])/g)].map(([, name, short]) => [`$${name}`, short]);
}

/** `let` is shorter than `const`, and the types have been checked. The padding keeps each column, for the source map. */
const withLet = (code) => code.replace(/((?:^|[({;])[ \t]*(?:export )?)const (?=[\w$[{])/gm, '$1let   ');

/** For rollup: terser, told to shorten each exported name to the one that it is exported as. That halves a long list. */
export const minified = () => ({
  name: 'minify',
  renderChunk: (code) =>
    minify(withLet(code), {
      module: true,
      ecma: 2020,
      compress: { passes: 4, keep_fargs: false, unsafe_arrows: true, inline: 1, lhs_constants: false },
      nameCache: { vars: { props: Object.fromEntries(exportedNames(code)) } },
      sourceMap: true,
    }),
});

/** For rollup, last of all. Oxc finds what terser left, and shortens the names that the other plugins have brought. */
export const minifiedAgain = () => ({
  name: 'minify-again',
  renderChunk(code, { fileName }) {
    const options = { module: true, mangle: { toplevel: true }, compress: { target: 'es2022' }, sourcemap: true };
    const { errors, ...result } = minifySync(fileName, code, options);
    return errors.length > 0 ? this.error(errors[0].message) : result;
  },
});

/** Last of all, for a script that need not be a module. In ASCII, it reads the same in a page that names no charset. */
export const minifiedScript = () => [
  {
    name: 'enclose',
    renderChunk(code, { isEntry }) {
      const edited = new MagicString(code).prepend('(()=>{').append('})();');
      return isEntry ? { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) } : null;
    },
  },
  {
    name: 'in-ascii',
    renderChunk: (code) =>
      minify(code, { compress: false, mangle: false, format: { ascii_only: true, comments: false }, sourceMap: true }),
  },
];
