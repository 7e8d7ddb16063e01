// The search's numbers are made to choose moves by. These curves turn them into chances that come true as often as they say.
// `npm run calibrate` fits and checks them.

/** A line through the log-odds. */
export type Curve = readonly [offset: number, slope: number];

export const CURVES = {
  battle: [-0.17, 0.81],
  alone: [0.36, 1.04],
  allied: [-0.39, 0.77],
} as const satisfies Record<string, Curve>;

const NEAREST = 0.002;

export function logOdds(chance: number): number {
  const within = Math.max(NEAREST, Math.min(1 - NEAREST, chance));
  return Math.log(within / (1 - within));
}

/** What is certain stays so. */
export const along = ([offset, slope]: Curve, raw: number): number =>
  raw <= 0 || raw >= 1 ? Math.max(0, Math.min(1, raw)) : 1 / (1 + Math.exp(-offset - slope * logOdds(raw)));
