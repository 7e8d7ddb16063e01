// `npm test`: installs what is missing, then runs lint, types and both suites.
import { ensureBrowser } from './browser.mjs';
import { fail, installWhatIsMissing, runSideBySide } from './steps.mjs';

installWhatIsMissing();
try {
  process.env.CHROME_PATH = ensureBrowser();
} catch (error) {
  fail(error.message);
}
// The browser suite takes its files one at a time, which leaves a core for the rest.
await runSideBySide([
  ['types', 'test:browser', 'lint:format'],
  ['lint:code', 'test:node'],
]);
