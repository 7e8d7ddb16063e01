import { build } from 'esbuild';
import { loadData } from './data-plugin.mjs';

/**
 * For the browser tests' server: serves a test or a worker as one file, where its hundreds of modules would take seconds to arrive.
 * A dynamic import still runs only when it is asked for. The tests named in `except` watch their own requests.
 */
export function bundleTests({ except }) {
  const built = new Map();
  return {
    name: 'bundle-tests',
    async serve({ path }) {
      if (built.has(path)) return built.get(path);
      if (!/\.(test|worker)\.ts$/.test(path) || except.some((name) => path.endsWith(name))) return undefined;
      const { outputFiles } = await build({
        entryPoints: [`.${path}`],
        outfile: `.${path}.js`,
        bundle: true,
        write: false,
        format: 'esm',
        target: 'es2022',

        sourcemap: 'linked',
        sourcesContent: false,
        external: ['/__web-dev-server__*'],
        plugins: [loadData()],
      });
      const [map, code] = outputFiles.map(({ text }) => text);
      built.set(`${path}.js.map`, { body: map, type: 'json' }).set(`${path}.js`, { body: code, type: 'js' });
      // Under a name of its own, or the server would compile all of it again as TypeScript.
      return `import '${path}.js';`;
    },
  };
}
