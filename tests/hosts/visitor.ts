// A visitor with a fresh browser profile for each test, and a host that serves the built files.
import { type Browser, chromium, type FrameLocator, type Locator, type Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest';
import { type Host, serve } from '../../scripts/hosts/serve.js';
import { browserFlags, ensureBrowser } from '../../scripts/launch/browser.mjs';

export const SCRIPT = '<script type="module" src="/dist/dune-table.js"></script>';
export const DUEL = 'factions="atreides guild" seed="7"';

export const pageOf = (body: string) => `<!doctype html><title>A host</title>${body}`;

export const visitor = {} as { host: Host; page: Page; errors: string[] };

/** A test fails if its page reports an error that the test has not taken out of `errors`. */
export function withVisitor() {
  let browser: Browser;
  beforeAll(async () => {
    // Names under .test reach the same host, but as other origins, and as ones that are not secure.
    const args = [...browserFlags(), '--host-resolver-rules=MAP *.test 127.0.0.1', '--no-proxy-server'];
    browser = await chromium.launch({ executablePath: ensureBrowser(), args });
    visitor.host = await serve('.');
  });
  afterAll(() => (visitor.host.close(), browser.close()));
  beforeEach(async () => {
    const errors: string[] = (visitor.errors = []);
    const context = await browser.newContext({ reducedMotion: 'reduce', colorScheme: 'light' });
    visitor.page = await context.newPage();
    visitor.page.on('pageerror', ({ message }) => errors.push(message));
    visitor.page.on('console', (line) => {
      if (line.type() === 'error' && !line.location().url.endsWith('favicon.ico')) errors.push(line.text());
    });
  });
  afterEach(async () => {
    await visitor.page.context().close();
    expect(visitor.errors).toEqual([]);
  });
}

export async function visit(body: string, headers = {}) {
  await visitor.page.goto(visitor.host.put('/page.html', pageOf(body), headers));
  return visitor.page;
}

type Scope = Page | Locator | FrameLocator;

export const press = (scope: Scope, name: string) => scope.getByRole('button', { name, exact: true }).click();

export const asks = (scope: Scope, kind: string) => scope.locator(`form[data-kind=${kind}]`).waitFor();

/** Chooses a traitor, and waits for the bots to finish their setup. */
export async function playSetup(scope: Scope) {
  await scope.locator('[data-kind=choose-traitor] .buttons .primary').first().click();
  await asks(scope, 'storm-dial');
}
