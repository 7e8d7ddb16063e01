// Finds the Chromium that tests and benchmarks drive.
import { spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { posix, win32 } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'microsoft-edge'];

const ADVICE = {
  linux:
    '"sudo apt-get install chromium" (Debian), "sudo snap install chromium" (Ubuntu) or "sudo dnf install chromium"',
  darwin: '"brew install --cask google-chrome"',
  win32: '"winget install Google.Chrome"',
};

/** All that the finder asks of a machine, so that its tests can describe other machines. */
const thisMachine = {
  platform: process.platform,
  env: process.env,
  isRoot: process.getuid?.() === 0,
  isProgram(path) {
    try {
      accessSync(path, constants.X_OK);
      return statSync(path).isFile();
    } catch {
      return false;
    }
  },
  run(program, words) {
    spawnSync(program, words, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
  },
};

function onPath(names, { platform, env }) {
  const [path, suffix] = platform === 'win32' ? [win32, '.exe'] : [posix, ''];
  const folders = (env.PATH ?? '').split(path.delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name + suffix)));
}

function usualPlaces({ platform, env }) {
  if (platform === 'darwin') {
    return ['Google Chrome', 'Chromium', 'Microsoft Edge'].flatMap((name) =>
      ['', env.HOME ?? ''].map((home) => `${home}/Applications/${name}.app/Contents/MacOS/${name}`),
    );
  }
  if (platform === 'win32') {
    const roots = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].filter(Boolean);
    return [
      'Google/Chrome/Application/chrome.exe',
      'Chromium/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
    ].flatMap((program) => roots.map((root) => win32.join(root, program)));
  }
  return ['/usr/bin/chromium', '/usr/bin/chromium-browser', '/snap/bin/chromium', '/opt/google/chrome/chrome'];
}

function findBrowser(machine) {
  const chosen = machine.env.CHROME_PATH;
  if (chosen && !machine.isProgram(chosen)) {
    throw new Error(`CHROME_PATH is "${chosen}", which is not a program. Correct it, or unset it.`);
  }
  return chosen || [...onPath(NAMES, machine), ...usualPlaces(machine)].find(machine.isProgram);
}

function installBrowser(machine) {
  const apt = onPath(['apt-get'], machine).find(machine.isProgram);
  if (!machine.isRoot || !apt) return undefined;
  machine.run(apt, ['update']);
  machine.run(apt, ['install', '--yes', '--no-install-recommends', 'chromium', 'fonts-dejavu-core']);
  return findBrowser(machine);
}

/** The path of a browser. Root with apt gets one installed; anyone else is told what to install. */
export function ensureBrowser(machine = thisMachine) {
  const browser = findBrowser(machine) ?? installBrowser(machine);
  if (browser) return browser;
  const advice = ADVICE[machine.platform] ?? 'your package manager';
  throw new Error(
    `The browser tests need Chromium, Chrome or Edge, and none was found.\n` +
      `Install one with ${advice}, or set CHROME_PATH to the program.`,
  );
}

export function browserFlags({ isRoot } = thisMachine) {
  return [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--no-first-run',
    // Chromium will not start its sandbox as root. Everyone else keeps it.
    ...(isRoot ? ['--no-sandbox'] : []),
  ];
}
