// The launchers run before anything is installed, so they use Node's own modules only.
import { spawn, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/** Runs npm with these words, and ends the launcher if it fails. */
export function npm(words) {
  // Through a shell, since on Windows npm is a batch file.
  const { status } = spawnSync(`npm ${words}`, { stdio: 'inherit', shell: true });
  if (status !== 0) fail(`"npm ${words}" failed.`);
}

/** Runs an npm script, and prints what it said in one piece so that scripts side by side stay readable. */
function passes(script) {
  const started = Date.now();
  const child = spawn(`npm run ${script}`, { stdio: ['ignore', 'pipe', 'pipe'], shell: true });
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => output.push(chunk));
  console.log(`${script} started.`);
  return new Promise((resolve) => {
    child.on('close', (status) => {
      const seconds = Math.round((Date.now() - started) / 1000);
      console.log(`${Buffer.concat(output)}\n${script} ${status === 0 ? 'passed' : 'failed'} in ${seconds} s.`);
      resolve(status === 0);
    });
  });
}

/** Runs each lane's npm scripts in turn and the lanes at once, then ends the launcher if any failed. */
export async function runSideBySide(lanes) {
  const failed = [];
  await Promise.all(
    lanes.map(async (lane) => {
      for (const script of lane) if (!(await passes(script))) failed.push(script);
    }),
  );
  if (failed.length > 0) fail(`Failed: ${failed.join(', ')}.`);
}

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function isInstalled() {
  const { packages } = readJson('package-lock.json');
  return Object.entries(packages).every(([folder, { version, optional, link }]) => {
    if (folder === '' || optional || link) return true;
    return existsSync(`${folder}/package.json`) && readJson(`${folder}/package.json`).version === version;
  });
}

export function installWhatIsMissing() {
  if (parseInt(process.versions.node) < 20) fail(`dune-table needs Node 20 or later. This is ${process.version}.`);
  if (isInstalled()) return;
  console.log('Installing the packages in package-lock.json.');
  // Without scripts, since `prepare` would build the whole package.
  npm('install --ignore-scripts --no-save --include=dev --no-audit --no-fund');
}
