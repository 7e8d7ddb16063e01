// `npm test`: installs what is missing, then runs lint, types and both suites.
import { ensureBrowser } from './browser.mjs';
import { fail, installWhatIsMissing, npm } from './steps.mjs';

installWhatIsMissing();
try {
  process.env.CHROME_PATH = ensureBrowser();
} catch (error) {
  fail(error.message);
}
for (const script of ['lint', 'types', 'test:node', 'test:browser']) npm(`run ${script}`);
