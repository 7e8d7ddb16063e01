import { readRuleBook } from './rule-book.mjs';

const INDEX = /docs[\\/]rules[\\/]README\.md$/;
const isIndex = (path) => INDEX.test(path);
const asModule = () => `export default ${JSON.stringify(readRuleBook('docs/rules'))};`;

/** For rollup and vitest: importing the rules' README gives its whole folder, parsed. */
export const bundleRuleBook = () => ({
  name: 'rule-book',
  load: (id) => (isIndex(id) ? { code: asModule(), map: { mappings: '' } } : null),
});

/** The same for esbuild. */
export const loadRuleBook = () => ({
  name: 'rule-book',
  setup: (bundler) => bundler.onLoad({ filter: INDEX }, () => ({ contents: asModule() })),
});

/** The same for the browser tests' server. */
export const serveRuleBook = () => ({
  name: 'rule-book',
  serve: ({ path }) => (isIndex(path) ? { body: asModule(), type: 'js' } : undefined),
});
