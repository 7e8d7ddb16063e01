// The launchers run before anything is installed, so they use Node's own modules only.
import { spawnSync } from 'node:child_process';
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

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function isInstalled() {
  const { packages } = readJson('package-lock.json');
  return Object.entries(packages).every(([folder, { version, optional }]) => {
    if (folder === '' || optional) return true;
    return existsSync(`${folder}/package.json`) && readJson(`${folder}/package.json`).version === version;
  });
}

export function installWhatIsMissing() {
  if (parseInt(process.versions.node) < 20) fail(`dune-table needs Node 20 or later. This is ${process.version}.`);
  if (isInstalled()) return;
  console.log('Installing the packages in package-lock.json.');
  npm('install --no-save --include=dev --no-audit --no-fund');
}
