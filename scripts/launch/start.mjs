// `npm start`: installs what is missing, builds, and serves the demo with its rooms. It takes the server's options.
import { createServer } from 'node:net';
import { fail, installWhatIsMissing, npm } from './steps.mjs';

const { PORT } = process.env;
if (PORT && !(/^\d+$/.test(PORT) && Number(PORT) <= 65535)) fail(`PORT must be a number up to 65535, not "${PORT}".`);

installWhatIsMissing();
npm('run build');

const isFree = (port) =>
  new Promise((resolve) => {
    const probe = createServer().on('error', () => resolve(false));
    probe.listen(port, '127.0.0.1', () => probe.close(() => resolve(true)));
  });

// Without PORT it takes the first free one from 8000.
let port = Number(PORT || 8000);
while (!PORT && !(await isFree(port))) port++;
process.argv.splice(2, 0, '--port', String(port));
await import('../../server/dist/main.js');
