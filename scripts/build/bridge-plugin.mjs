// The script holds all that it needs to start, so that it can say so when `parts/` is missing. The parts cannot import
// its code by its name: a page may load it as `dune-table.js?v=2`, and the plain name would run a second copy. So they
// import a small bridge, which the script fills before it fetches any of them.
import { createHash } from 'node:crypto';
import { bindingsIn, takenFrom } from './listing.mjs';

const entryIn = (chunks) => Object.values(chunks).find(({ isEntry }) => isEntry);

const bridgeOf = ({ exports }) =>
  `bridge-${createHash('sha256').update(exports.join()).digest('base64url').slice(0, 8)}.js`;

/** A part takes what it needs from one list. Every column stays where it was, for the source map. */
function bridged(code, entry) {
  const from = `"../${entry.fileName}"`;
  const [statement, list] = code.match(new RegExp(`import\\{([^}]*)\\}from${from};`)) ?? [];
  const named = statement
    ? code.replace(statement, () => takenFrom('__core', entry.exports, list).padEnd(statement.length))
    : code;
  // The script has always run before a part does.
  const taken = named.replace(`import${from};`, (bare) => ' '.repeat(bare.length));
  if (taken.includes(from)) throw new Error(`A part uses ${from} in a way that the bridge does not know.`);
  return statement ? `${taken}\nimport{__core}from"./${bridgeOf(entry)}";` : code;
}

/** For rollup, after the minifier. `shown` are the script's own exports. */
export const bridge = (shown) => ({
  name: 'bridge',
  renderDynamicImport: ({ chunk }) => (chunk.isEntry ? { left: '__bridge().then(()=>import(', right: '))' } : null),

  renderChunk(code, chunk, _, { chunks }) {
    const entry = entryIn(chunks);
    if (!chunk.isEntry) return { code: bridged(code, entry), map: null };
    const [statement, list] = code.match(/export\{([^}]*)\};?\s*$/);
    const locals = Object.fromEntries(bindingsIn(list).map(([local, name]) => [name, local]));
    const ending = [
      // Where the script has run twice, the parts belong to the copy that defined the elements.
      `let __first=customElements.get("dune-table")["${bridgeOf(entry)}"]??=[${entry.exports.map((name) => locals[name])}];`,
      `function __bridge(){return import("./parts/${bridgeOf(entry)}").then(bridge=>bridge.__fill(__first))}`,
      // It is fetched at once, so that the first part need not wait for it. Whatever needs it reports a failure.
      '__bridge().catch(()=>{});',
      ...shown.map((name) => `let __${name}=__first[${entry.exports.indexOf(name)}];export{__${name} as ${name}};`),
    ];
    return { code: code.slice(0, -statement.length) + ending.join(''), map: null };
  },

  generateBundle(_, bundle) {
    const entry = entryIn(bundle);
    const fileName = `parts/${bridgeOf(entry)}`;
    this.emitFile({ type: 'prebuilt-chunk', fileName, code: 'export let __core,__fill=core=>__core=core' });
    this.emitFile({ type: 'asset', fileName: `${fileName}.map`, source: '{"version":3,"sources":[],"mappings":""}' });
    // Every game fetches it, so it counts toward the weight.
    entry.imports.push(fileName);
  },
});
