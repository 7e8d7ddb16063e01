// `npm start`: installs what is missing, builds, and serves the demo to this machine alone.
import { fail, installWhatIsMissing, npm } from './steps.mjs';

const { PORT } = process.env;
if (PORT && !(/^\d+$/.test(PORT) && Number(PORT) <= 65535)) fail(`PORT must be a number up to 65535, not "${PORT}".`);

installWhatIsMissing();
npm('run build');

const esbuild = await import('esbuild');
const server = await esbuild.context({ logLevel: 'silent' });
// Without PORT it takes the first free one from 8000.
const { port } = await server
  .serve({ servedir: 'site', host: '127.0.0.1', ...(PORT && { port: Number(PORT) }) })
  .catch((error) => fail(`The demo could not be served: ${error.message}\nSet PORT to a free port.`));
console.log(`\nThe demo is at http://localhost:${port}/ (Ctrl+C stops it).`);
