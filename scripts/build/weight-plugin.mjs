import { gzipSync } from 'node:zlib';

/** In gzipped bytes: what a page may fetch before the first move of a classic game. */
export const BUDGET = 150_000;

export const gzipped = (code) => gzipSync(code).length;
export const inKilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

/** These chunks, and all that they import at once. */
function withImports(bundle, chunks) {
  const found = new Set(chunks);
  for (const chunk of found) for (const name of chunk.imports) found.add(bundle[name]);
  return [...found];
}

/** For rollup: prints what each part weighs, and fails the build if the first load is over the budget. */
export const weigh = (budget = BUDGET) => ({
  name: 'weigh',
  writeBundle(_, bundle) {
    const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');
    const first = withImports(
      bundle,
      chunks.filter(({ isEntry }) => isEntry),
    );
    const print = (bytes, name) => console.log(`${inKilobytes(bytes).padStart(10)}  ${name}`);
    const list = (title, some) => {
      const weights = some.map(({ code, fileName }) => [gzipped(code), fileName]).sort(([a], [b]) => b - a);
      const total = weights.reduce((sum, [bytes]) => sum + bytes, 0);
      console.log(`${title}: ${inKilobytes(total)} gzipped`);
      for (const weight of weights) print(...weight);
      return total;
    };
    list(
      'On demand',
      chunks.filter((chunk) => !first.includes(chunk)),
    );
    const total = list(`Before the first move (budget ${inKilobytes(budget)})`, first);
    if (total > budget) this.error(`The first load is ${inKilobytes(total - budget)} over its budget.`);
  },
});
