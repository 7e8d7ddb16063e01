import type { Words } from './words.js';

/** A chance that is neither nothing nor certain is never rounded to either. */
export const percent = (chance: number, { locale }: Words): string =>
  (chance <= 0 || chance >= 1 ? chance : Math.max(0.01, Math.min(0.99, chance))).toLocaleString(locale, {
    style: 'percent',
  });
