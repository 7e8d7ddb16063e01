/** A chance that is neither nothing nor certain is never rounded to either. */
export const percent = (chance: number): string =>
  `${chance <= 0 || chance >= 1 ? chance * 100 : Math.max(1, Math.min(99, Math.round(chance * 100)))}%`;
