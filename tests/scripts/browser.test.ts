import { expect, test } from 'vitest';
import { browserFlags, ensureBrowser } from '../../scripts/launch/browser.mjs';

function machine(programs: string[], { aptGives = '', ...more }: Record<string, unknown> = {}) {
  const ran: string[] = [];
  return {
    platform: 'linux',
    env: { PATH: '/home/paul/bin:/usr/bin' },
    isRoot: false,
    isProgram: (path: string) => programs.includes(path),
    run(_program: string, words: string[]) {
      ran.push(words[0]);
      if (words.includes('chromium')) programs.push(aptGives as string);
    },
    ran,
    ...more,
  };
}

test('CHROME_PATH comes before PATH, and PATH before the usual places', () => {
  const programs = ['/my/chrome', '/home/paul/bin/google-chrome', '/snap/bin/chromium'];
  expect(ensureBrowser(machine(programs, { env: { CHROME_PATH: '/my/chrome' } }))).toBe('/my/chrome');
  expect(ensureBrowser(machine(programs))).toBe('/home/paul/bin/google-chrome');
  expect(ensureBrowser(machine(programs, { env: {} }))).toBe('/snap/bin/chromium');
});

test('a wrong CHROME_PATH is named, not passed over', () => {
  const wrong = machine(['/usr/bin/chromium'], { env: { CHROME_PATH: '/my/chrom' } });
  expect(() => ensureBrowser(wrong)).toThrow('CHROME_PATH is "/my/chrom"');
});

test.each([
  ['darwin', {}, '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'],
  ['darwin', { HOME: '/Users/paul' }, '/Users/paul/Applications/Chromium.app/Contents/MacOS/Chromium'],
  ['win32', { PROGRAMFILES: 'C:\\Programs' }, 'C:\\Programs\\Microsoft\\Edge\\Application\\msedge.exe'],
  ['win32', { PATH: 'C:\\Windows;D:\\Tools' }, 'D:\\Tools\\chrome.exe'],
])('on %s with %o it finds %s', (platform, env, program) => {
  expect(ensureBrowser(machine([program], { platform, env }))).toBe(program);
});

test('root with apt gets Chromium installed, once', () => {
  const debian = machine(['/usr/bin/apt-get'], { isRoot: true, aptGives: '/usr/bin/chromium' });
  expect([ensureBrowser(debian), ensureBrowser(debian)]).toEqual(['/usr/bin/chromium', '/usr/bin/chromium']);
  expect(debian.ran).toEqual(['update', 'install']);
});

test.each([
  [machine(['/usr/bin/apt-get']), 'sudo apt-get install chromium', []],
  [machine([], { isRoot: true }), 'dnf install chromium', []],
  [machine(['/usr/bin/apt-get'], { isRoot: true }), 'set CHROME_PATH', ['update', 'install']],
  [machine([], { platform: 'darwin' }), 'brew install', []],
  [machine([], { platform: 'win32' }), 'winget install', []],
])('with no browser it says what to install (%#)', (bare, advice, ran) => {
  expect(() => ensureBrowser(bare)).toThrow(advice);
  expect(bare.ran).toEqual(ran);
});

test('only root goes without the sandbox', () => {
  expect(browserFlags({ isRoot: true })).toContain('--no-sandbox');
  expect(browserFlags({ isRoot: false })).not.toContain('--no-sandbox');
});
