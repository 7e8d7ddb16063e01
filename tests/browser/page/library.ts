// The saved games' rows and files, as a person handles them.
import { all, until } from './page.js';

export const rowOf = (name: string) => all(`[role=group]`).find((each) => each.ariaLabel === name);
export const pressIn = (row: Element, name: string) =>
  [...row.querySelectorAll('button')].find((each) => each.textContent!.trim() === name)!.click();

/** The file that an action hands to the browser. */
export async function downloadOf(act: () => unknown) {
  const { click: original } = HTMLAnchorElement.prototype;
  let address = '';
  HTMLAnchorElement.prototype.click = function () {
    address = this.href;
  };
  await act();
  await until(() => address).finally(() => (HTMLAnchorElement.prototype.click = original));
  return (await fetch(address)).text();
}

export async function upload(text: string, name = 'game.json') {
  const input = await until(() => all<HTMLInputElement>('[type=file]')[0]);
  const transfer = new DataTransfer();
  transfer.items.add(new File([text], name));
  input.files = transfer.files;
  input.dispatchEvent(new Event('change'));
}
