// Counting time that leaves out a room's quiet hours. All times are in milliseconds.
import type { QuietHours } from '../../../src/online/protocol.js';

/** Every time zone begins its hours on a quarter. */
const QUARTER = 15 * 60_000;

const formats = new Map<string, Intl.DateTimeFormat>();

function isQuiet(time: number, { from, to, timeZone }: QuietHours): boolean {
  if (!formats.has(timeZone))
    formats.set(timeZone, new Intl.DateTimeFormat('en', { timeZone, hour: 'numeric', hourCycle: 'h23' }));
  const hour = Number(formats.get(timeZone)!.format(time));
  return (hour - from + 24) % 24 < (to - from + 24) % 24;
}

/** Each stretch from a time on that is not quiet, without end. */
function* wakingFrom(start: number, quiet: QuietHours): Generator<[start: number, end: number], never> {
  for (let time = start; ;) {
    const end = (Math.floor(time / QUARTER) + 1) * QUARTER;
    if (!isQuiet(time, quiet)) yield [time, end];
    time = end;
  }
}

/** When so much time that counts will have passed. It is never within the quiet hours. */
export function timeAfter(start: number, length: number, quiet: QuietHours | null): number {
  if (!quiet) return start + length;
  for (const stretches = wakingFrom(start, quiet); ;) {
    const [from, to] = stretches.next().value;
    if (from + length < to) return from + length;
    length -= to - from;
  }
}

/** How much time that counts lies between two moments, up to `most`. */
export function timeBetween(start: number, end: number, most: number, quiet: QuietHours | null): number {
  let counted = quiet ? 0 : end - start;
  for (const [from, to] of quiet ? wakingFrom(start, quiet) : []) {
    if (from >= end || counted >= most) break;
    counted += Math.min(to, end) - from;
  }
  return Math.min(counted, most);
}
