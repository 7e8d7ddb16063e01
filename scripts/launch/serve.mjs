// `npm run serve`: installs what is missing, builds the server and, if there is none yet, the demo, and runs it.
import { existsSync } from 'node:fs';
import { installWhatIsMissing, npm } from './steps.mjs';

installWhatIsMissing();
if (!existsSync('site/index.html')) npm('run build');
await (await import('../build/server.mjs')).buildServer();
// In this process, so that a signal reaches the server itself.
await import('../../server/dist/main.js');
