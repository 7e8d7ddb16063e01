// `npm run conformance -- PATH...` plays recorded cases and lists where the engine gives another result.
import { runCases } from './conformance/run.js';

try {
  process.exitCode = runCases(process.argv.slice(2), console.log).failed > 0 ? 1 : 0;
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
}
