// Lengths of time in words.
const UNITS = { day: 86_400, hour: 3600, minute: 60, second: 1 };

const inUnit = (count: number, unit: string, unitDisplay: 'long' | 'narrow', locale: string): string =>
  new Intl.NumberFormat(locale, { style: 'unit', unit, unitDisplay }).format(count);

/** In the largest unit that it is a whole number of. */
export function durationOf(seconds: number, locale: string): string {
  const [unit, length] = Object.entries(UNITS).find(([, each]) => seconds % each === 0)!;
  return inUnit(seconds / length, unit, 'long', locale);
}

/** As a clock shows it: to the second within the last hour, and before that in its two largest units. */
export function timeLeft(milliseconds: number, locale: string): string {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  if (seconds < UNITS.hour) return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  const [large, small] = seconds < UNITS.day ? (['hour', 'minute'] as const) : (['day', 'hour'] as const);
  const [whole, rest] = [Math.floor(seconds / UNITS[large]), Math.floor((seconds % UNITS[large]) / UNITS[small])];
  return `${inUnit(whole, large, 'narrow', locale)} ${inUnit(rest, small, 'narrow', locale)}`;
}
