import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import { browserFlags, ensureBrowser } from './scripts/launch/browser.mjs';
import { serveData } from './scripts/data-plugin.mjs';
import { bundleTests } from './scripts/test-bundle-plugin.mjs';

/** Sends the `touch` command of tests/browser/touch.ts to the browser as real input. */
function touchPlugin() {
  const channels = new WeakMap();
  return {
    name: 'touch',
    async executeCommand({ command, payload, session }) {
      if (command !== 'touch') return undefined;
      const page = session.browser.getPage(session.id);
      if (!channels.has(page)) channels.set(page, await page.createCDPSession());
      await channels.get(page).send('Input.dispatchTouchEvent', payload);
      return true;
    },
  };
}

// Files share one tab. With an earlier file's page still in that cache, Chromium sends it the next file's pinch.
const args = [...browserFlags(), '--disable-back-forward-cache', '--disable-gpu', '--disable-smooth-scrolling'];

/** A file may end with an unsaved game, and the warning before its page is left would hold up the next. */
const createPage = async ({ context }) => (await context.newPage()).on('dialog', (dialog) => dialog.accept());

export default {
  // What would take `npm test` past five minutes has commands of its own: `test:games` and `test:storage`.
  files: [
    'tests/browser/**/*.test.ts',
    '!**/{whole-games,accessibility,phone,lessons,memory,worlds,skills,choam-richese,ixians-tleilaxu,ecaz-moritani,thirteenth,editor,marks,study,languages,themes,stored}.test.ts',
    '!tests/browser/storage/*',
  ],
  nodeResolve: true,
  // Keys, focus and IndexedDB belong to the whole browser, so test files take turns.
  concurrency: 1,
  browsers: [chromeLauncher({ launchOptions: { executablePath: ensureBrowser(), args }, createPage })],
  plugins: [
    bundleTests({ except: ['packs.test.ts'] }),
    esbuildPlugin({ ts: true, target: 'esnext', tsconfig: 'tsconfig.json' }),
    serveData(),
    touchPlugin(),
  ],
  filterBrowserLogs: ({ args }) => !String(args[0]).startsWith('Lit is in dev mode'),
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 300_000,
  testFramework: { config: { timeout: 30_000 } },
};
