// Real touch input, sent by the plugin in web-test-runner.config.mjs. Points are in the viewport's pixels.
import { executeServerCommand } from '@web/test-runner-commands';

export interface Point {
  x: number;
  y: number;
}

const send = (type: string, fingers: Point[]) =>
  executeServerCommand('touch', { type, touchPoints: fingers.map(({ x, y }, id) => ({ x, y, id })) });

/** Puts fingers down at the first points, moves them through the rest, and lifts them. */
export async function gesture(first: Point[], ...rest: Point[][]) {
  // The browser routes touches by the last frame that it has drawn.
  for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
  await send('touchStart', first);
  for (const fingers of rest) await send('touchMove', fingers);
  // A finger that lifts while it moves starts a fling, and the browser spends the next tap on ending that.
  if (rest.length > 0) await new Promise((resolve) => setTimeout(resolve, 150));
  await send('touchEnd', []);
}

export function middleOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

export const tap = (target: Element | Point) => gesture([target instanceof Element ? middleOf(target) : target]);
