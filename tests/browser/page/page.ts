// Puts a table on the test's page, and finds things in it.
import { emulateMedia, setViewport } from '@web/test-runner-commands';
import '../../../src/index.js';
import type { DuneTable } from '../../../src/index.js';
import { LocalGames } from '../../../src/local/games.js';
import type { Setup } from '../../../src/local/setup.js';

export const DESKTOP = { width: 1280, height: 720 };
export const PHONE = { width: 390, height: 844 };

export const table = () => document.querySelector<DuneTable>('dune-table, dune-lesson, dune-editor, dune-replay')!;

/** Looks through every shadow root of the table. */
export function all<Found extends Element = HTMLElement>(
  selector: string,
  root: ParentNode = table().shadowRoot!,
): Found[] {
  const inner = [...root.querySelectorAll('*')].flatMap((each) =>
    each.shadowRoot ? all<Found>(selector, each.shadowRoot) : [],
  );
  return [...root.querySelectorAll<Found>(selector), ...inner];
}

export const find = <Found extends Element = HTMLElement>(selector: string) =>
  all<Found>(selector).find((each) => each.checkVisibility());

const tidy = (text: string | null | undefined) => (text ?? '').replace(/\s+/g, ' ').trim();

export const textOf = (selector: string) =>
  tidy(
    all(selector)
      .map((each) => (each.shadowRoot ?? each).textContent)
      .join(' '),
  );

export const title = () => textOf('#question');

export const formKind = () => find('form[data-kind]')?.dataset.kind;

export const named = (name: string) =>
  all('button, label').find(
    (each) =>
      each.checkVisibility() && !each.closest('[inert]') && [each.ariaLabel, tidy(each.textContent)].includes(name),
  );

export const pause = (milliseconds = 0) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export async function until<Found>(look: () => Found, what = String(look)): Promise<NonNullable<Found>> {
  for (const end = Date.now() + 20_000; Date.now() < end; await pause(4)) {
    const found = look();
    if (found) return found;
  }
  throw new Error(`Never happened: ${what}. The question is "${title()}". ${textOf('.troubles, .refusal')}`);
}

export async function click(name: string) {
  (await until(() => named(name), `a control named "${name}"`)).click();
  await pause();
}

export async function choose(name: string, value: string, index = 0) {
  const select = await until(() => all<HTMLSelectElement>(`select[name=${name}]`)[index]);
  select.value = value;
  select.dispatchEvent(new Event('change'));
  await pause();
}

export function type(input: HTMLInputElement, text: string) {
  input.value = text;
  input.dispatchEvent(new Event('input', { bubbles: true }));
}

/** Does something that answers the question, and waits until the answer is saved and drawn. */
export async function answering(act: () => unknown) {
  const asked = find('.sheet')!;
  await act();
  await until(() => !asked.isConnected && find('[data-saved=saved]'), 'the answer being taken');
}

export const newId = () => crypto.randomUUID();

export function prefer(speed: string) {
  localStorage.setItem('dune-table', JSON.stringify({ speed }));
}

export async function mount(attributes: Record<string, string> = {}) {
  const element = document.createElement('dune-table');
  for (const [name, value] of Object.entries({ 'game-id': newId(), ...attributes })) element.setAttribute(name, value);
  document.body.append(element);
  await until(() => find('.game, .hero'));
  await pause();
  return element;
}

/** As after a reload: a new element, which has nothing but what was stored. */
export async function reload(changes: Record<string, string> = {}) {
  const attributes = Object.fromEntries([...table().attributes].map(({ name, value }) => [name, value]));
  table().remove();
  await mount({ ...attributes, ...changes });
}

/** Stores a game that starts from a staged position, and opens it. */
export async function stage(setup: Setup, attributes: Record<string, string> = {}) {
  const page = newId();
  const dealer = new LocalGames({ page, openHands: 'open-hands' in attributes });
  dealer.pace.pause();
  dealer.connect();
  const started = await dealer.start({ seed: 1, ...setup });
  dealer.disconnect();
  if (!started.ok) throw new Error(JSON.stringify(started.notice));
  return mount({ 'game-id': page, ...attributes });
}

/** A Basic game in turn 2, with the person as the first faction. */
export const staged = (factions: Setup['factions'], position: Setup['position'], more: Partial<Setup> = {}) =>
  stage({ factions, people: [factions[0]], rules: 'basic', position: { turn: 2, storm: 3, ...position }, ...more });

/** Gives each test of a suite an empty page of this size, with bots that do not dawdle and pieces that do not fly. */
export function atSize(size: typeof DESKTOP) {
  beforeEach(async () => {
    document.body.style.margin = '0';
    if (!document.querySelector('meta[name=viewport]')) {
      document.head.insertAdjacentHTML('beforeend', '<meta name="viewport" content="width=device-width">');
    }
    prefer('instant');
    await setViewport(size);
    await emulateMedia({ reducedMotion: 'reduce' });
  });
  afterEach(() => document.body.replaceChildren());
}
