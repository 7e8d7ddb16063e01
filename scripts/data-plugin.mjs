// Files that the code imports as data: the rules' README gives its whole folder, parsed, and a language's file gives its texts.
import { readFileSync } from 'node:fs';
import { parse } from 'jsonc-parser';
import { readRuleBook } from './rule-book.mjs';

const DATA = /docs[\\/]rules[\\/]README\.md$|languages[\\/][\w-]+\.jsonc$/;

const textsIn = (path, keys) =>
  Object.fromEntries(
    Object.entries(parse(readFileSync(path, 'utf8')) ?? {}).filter(([key, text]) => text !== null && keys.test(key)),
  );

function asModule(path, keys = /./) {
  const [file] = DATA.exec(path);
  return `export default ${JSON.stringify(file.endsWith('.md') ? readRuleBook('docs/rules') : textsIn(file, keys))};`;
}

/** For rollup and vitest. A language keeps only the texts whose keys match. */
export const bundleData = (keys) => ({
  name: 'data',
  load: (id) => (DATA.test(id) ? { code: asModule(id, keys), map: { mappings: '' } } : null),
});

/** The same for esbuild. */
export const loadData = () => ({
  name: 'data',
  setup: (bundler) => bundler.onLoad({ filter: DATA }, ({ path }) => ({ contents: asModule(path) })),
});

/** The same for the browser tests' server. */
export const serveData = () => ({
  name: 'data',
  serve: ({ path }) => (DATA.test(path) ? { body: asModule(path), type: 'js' } : undefined),
});
