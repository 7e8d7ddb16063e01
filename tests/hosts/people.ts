// People at their own devices, who play through the real screens of a server's demo.
import { type Browser, chromium, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { browserFlags, ensureBrowser } from '../../scripts/launch/browser.mjs';
import { ServerProcess } from '../../scripts/server/process.js';

/** The browser reaches loopback under this address, so its pages are as on a local network: plain http, and not secure. */
export const LAN = '192.168.77.7';

const DEVICES = {
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1280, height: 800 } },
};

let browser: Browser;

export function withBrowser() {
  beforeAll(async () => {
    const args = [`--host-resolver-rules=MAP ${LAN} 127.0.0.1, MAP *.test 127.0.0.1`, '--no-proxy-server'];
    browser = await chromium.launch({ executablePath: ensureBrowser(), args: [...browserFlags(), ...args] });
  });
  afterAll(() => browser.close());
}

export async function served(...args: string[]) {
  const server = await new ServerProcess(args).start();
  onTestFinished(() => server.remove());
  return server;
}

export class Person {
  constructor(
    readonly page: Page,
    private readonly device: keyof typeof DEVICES,
  ) {}

  static async at(device: keyof typeof DEVICES, link: string) {
    const context = await browser.newContext({ ...DEVICES[device], reducedMotion: 'reduce' });
    const [page, errors] = [await context.newPage(), [] as string[]];
    page.on('pageerror', ({ message }) => errors.push(message));
    onTestFinished(() => context.close().then(() => expect(errors).toEqual([])));
    await page.goto(link.replace('127.0.0.1', LAN));
    return new Person(page, device);
  }

  /** By a finger on the phone, and elsewhere by the keyboard, which need not wait for the shield against a second tap. */
  use(control: ReturnType<Page['locator']>, timeout = 30_000) {
    return this.device === 'phone' ? control.first().tap({ timeout }) : control.first().press('Enter', { timeout });
  }

  press(name: string | RegExp) {
    return this.use(this.page.getByRole('button', { name, exact: true }));
  }

  async sitAs(faction: string, name: string) {
    await this.page.getByLabel('Your name').fill(name);
    await this.press(`Play ${faction}`);
    await this.page.getByText(`${name} (you)`).first().waitFor({ state: 'attached' });
    return this;
  }

  sees(text: string | RegExp) {
    return this.page.getByText(text).first().waitFor({ state: 'attached' });
  }

  choose(field: string, value: string) {
    return this.page.locator(`select[name=${field}]`).selectOption(value, { timeout: 3000 });
  }

  count(value: number) {
    return this.page.locator('form .stepper input').first().fill(String(value));
  }

  view() {
    return this.page
      .locator('dune-table')
      .evaluate((table) => table.view(table.view()?.options.factions.find((seat) => table.view(seat).seat)));
  }

  /** A prompt's kind, `reveal`, `end`, or `null` while nothing is wanted of this person. */
  question() {
    return this.page.locator('dune-table').evaluate(({ shadowRoot: root }) => {
      if (root.querySelector('.plot')) return 'end';
      return root.querySelector('.go-on') ? 'reveal' : (root.querySelector('form[data-kind]')?.dataset.kind ?? null);
    });
  }

  /** Passes where that is offered, and otherwise confirms the form as it stands. The question may go meanwhile. */
  async answerPlainly(kind: string) {
    const scope = this.page.locator(kind === 'reveal' ? '.play' : `form[data-kind=${kind}]`);
    for (const selector of ['.harmful', '.go-on', '.pass', '[type=submit], .quick']) {
      const control = scope.locator('.buttons').locator(selector);
      if ((await control.count()) > 0) return this.use(control, 2000).catch(() => {});
    }
  }
}

/** A screen that has not changed for so long never will. */
const STUCK = 60_000;

type Habit = (person: Person, kind: string) => Promise<unknown>;

/** Everyone plays plainly until this person is asked this. */
export async function playUntil(
  people: Person[],
  asked: Person,
  wanted: string,
  habit: Habit = (person, kind) => person.answerPlainly(kind),
) {
  let isThere = false;
  await Promise.all(
    people.map(async (person) => {
      let [latest, since] = [null, Date.now()];
      while (!isThere) {
        const kind = await person.question();
        const shown = await person.page
          .locator('dune-table')
          .evaluate(({ shadowRoot }) => shadowRoot.lastElementChild.innerText);
        if (shown !== latest) [latest, since] = [shown, Date.now()];
        if (Date.now() - since > STUCK) throw new Error(`The game is stuck. A person sees:\n${shown}`);
        if (person === asked && kind === wanted) isThere = true;
        else if (kind && kind !== 'end') await habit(person, kind);
        await person.page.waitForTimeout(30);
      }
    }),
  );
}
