// Real key presses, and nothing else: no control is focused or clicked by script.
import { sendKeys } from '@web/test-runner-commands';
import { named, until } from './page.js';

export function focused(root: Document | ShadowRoot = document): Element | null {
  const active = root.activeElement;
  return (active?.shadowRoot && focused(active.shadowRoot)) ?? active;
}

export async function keys(...names: string[]) {
  for (const name of names) {
    const [press, held] = name.split('+').reverse();
    if (held) await sendKeys({ down: held });
    await sendKeys({ press: press! });
    if (held) await sendKeys({ up: held });
  }
}

export async function tabTo(target: Element, key = 'Tab') {
  for (let presses = 0; focused() !== target; presses++) {
    if (presses > 120) throw new Error(`The keyboard cannot reach ${target.outerHTML}`);
    await keys(key);
  }
}

export async function press(target: Element | string, key = 'Tab') {
  await tabTo(
    typeof target === 'string' ? await until(() => named(target), `a control named "${target}"`) : target,
    key,
  );
  await keys('Enter');
}
