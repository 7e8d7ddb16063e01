// `npm run check:proxy`: runs the nginx example of docs/hosting.md on loopback, with a certificate of its own making,
// and plays through it in Chromium. It needs `nginx` and `openssl` on PATH.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import { browserFlags, ensureBrowser } from '../launch/browser.mjs';
import { freePort, ServerProcess } from './process.js';

const NAME = 'dune.example.org';
const [folder, port] = [mkdtempSync(join(tmpdir(), 'dune-proxy-')), await freePort()];
const address = `https://${NAME}:${port}/`;
const server = await new ServerProcess(['--public-url', address]).start();

const example = /```nginx\n([^`]*)```/
  .exec(readFileSync('docs/hosting.md', 'utf8'))![1]!
  .replace('listen 443', `listen 127.0.0.1:${port}`)
  .replace('127.0.0.1:8080', new URL(server.url).host)
  .replaceAll(`/etc/letsencrypt/live/${NAME}`, folder);
writeFileSync(
  join(folder, 'nginx.conf'),
  `daemon off; pid nginx.pid; events {} http { access_log access.log; ${example} }`,
);
const certificate = `req -x509 -newkey rsa:2048 -nodes -subj /CN=${NAME} -keyout privkey.pem -out fullchain.pem`;
execFileSync('openssl', certificate.split(' '), { cwd: folder, stdio: 'ignore' });
const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'inherit' });

const args = [...browserFlags(), `--host-resolver-rules=MAP ${NAME} 127.0.0.1`, '--no-proxy-server'];
const browser = await chromium.launch({ executablePath: ensureBrowser(), args });
const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).press('Enter');

async function open(link: string): Promise<Page> {
  const page = await browser.newPage({ ignoreHTTPSErrors: true });
  await page.goto(link);
  return page;
}

try {
  const first = await open(address);
  await press(first, 'Play with friends');
  await press(first, 'Get an invitation');
  const invitation = await first.getByLabel('Invitation', { exact: true }).inputValue();
  assert.ok(invitation.startsWith(`${address}#room=`));
  const pages = { Atreides: first, Guild: await open(invitation) };
  for (const [faction, page] of Object.entries(pages)) {
    await page.getByLabel('Your name').fill(faction);
    await press(page, `Play ${faction}`);
  }
  for (const page of Object.values(pages)) await press(page, 'Confirm');
  for (const page of Object.values(pages)) await page.locator('.turn').getByText('1/10').waitFor();
  const logs = readFileSync(join(folder, 'access.log'), 'utf8');
  assert.ok(logs.includes('POST /rooms') && !/[0-9a-f]{40}/.test(logs + server.log), 'A link has reached a log.');
  console.log(`Two people played through nginx at ${address}, and no link reached a log.`);
} finally {
  await browser.close();
  nginx.kill();
  await server.remove();
  rmSync(folder, { recursive: true });
}
