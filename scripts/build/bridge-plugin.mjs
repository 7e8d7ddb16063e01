// The script holds all that it needs to start, so that it can say so when `parts/` is missing. The parts cannot import
// its code by its name: a page may load it as `dune-table.js?v=2`, and the plain name would run a second copy. So they
// import a small bridge, which the script fills before it fetches any of them.
import { createHash } from 'node:crypto';

const entryIn = (chunks) => Object.values(chunks).find(({ isEntry }) => isEntry);

/** Its path is as long as the script's, so that putting one for the other leaves the parts' source maps right. */
function bridgeOf({ exports, fileName }) {
  const length = `../${fileName}`.length - './bridge-.js'.length;
  return `bridge-${createHash('sha256').update(exports.join()).digest('base64url').slice(0, length)}.js`;
}

/** For rollup, after the minifier. `shown` are the script's own exports, which are all asynchronous functions. */
export const bridge = (shown) => ({
  name: 'bridge',
  renderDynamicImport: ({ chunk }) => (chunk.isEntry ? { left: '__bridge().then(()=>import(', right: '))' } : null),

  renderChunk(code, chunk, _, { chunks }) {
    const entry = entryIn(chunks);
    if (!chunk.isEntry) return { code: code.replaceAll(`"../${entry.fileName}"`, `"./${bridgeOf(entry)}"`), map: null };
    const [statement, list] = code.match(/export\{([^}]*)\};?\s*$/);
    const fields = list.replace(/([\w$]+) as ([\w$]+)/g, '$2:$1');
    const ending = [
      `function __bridge(){return import("./parts/${bridgeOf(entry)}").then(bridge=>(bridge.__fill({${fields}}),bridge))}`,
      // It is fetched at once, so that the first part need not wait for it. Whatever needs it reports a failure.
      '__bridge().catch(()=>{});',
      // Where the script has run twice, the parts belong to the first copy.
      ...shown.map(
        (name) =>
          `let __${name}=(...given)=>__bridge().then(bridge=>bridge.${name}(...given));export{__${name} as ${name}};`,
      ),
    ];
    return { code: code.slice(0, -statement.length) + ending.join(''), map: null };
  },

  generateBundle(_, bundle) {
    const entry = entryIn(bundle);
    const [fileName, names] = [`parts/${bridgeOf(entry)}`, entry.exports.join()];
    const code = `let __isFilled;export let ${names};export function __fill(core){if(!__isFilled)({${names}}=core);__isFilled=true}`;
    this.emitFile({ type: 'prebuilt-chunk', fileName, code });
    this.emitFile({ type: 'asset', fileName: `${fileName}.map`, source: '{"version":3,"sources":[],"mappings":""}' });
    // Every game fetches it, so it counts toward the weight.
    entry.imports.push(fileName);
  },
});
