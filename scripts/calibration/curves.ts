// How well forecasts came true, and the curve that would suit them best.
import { along, type Curve, CURVES, logOdds } from '../../src/bots/study/calibration.js';
import { range, sum } from '../../src/engine/lists.js';
import { Newton } from '../fit/newton.js';
import type { Forecast } from './forecasts.js';

export interface Fifth {
  count: number;
  foretold: number;
  happened: number;
}

export function fifthsOf(forecasts: Forecast[]): Fifth[] {
  const chances = forecasts.map(({ curve, raw, cameTrue }) => ({ chance: along(CURVES[curve], raw), cameTrue }));
  return range(0, 4).map((fifth) => {
    const some = chances.filter(({ chance }) => Math.min(4, Math.floor(chance * 5)) === fifth);
    const mean = (values: number[]): number => sum(values) / some.length;
    return {
      count: some.length,
      foretold: mean(some.map(({ chance }) => chance)),
      happened: mean(some.map(({ cameTrue }) => Number(cameTrue))),
    };
  });
}

/** A logistic regression. What was certain is left out, since no curve changes it. */
export function fitted(forecasts: Forecast[]): Curve {
  const table = { offset: 0, slope: 0 };
  for (let round = 0; round < 12; round++) {
    const newton = new Newton(Object.keys(table).map((name) => ({ table, name, prior: 0, doubt: 100 })));
    for (const { raw, cameTrue } of forecasts.filter(({ raw }) => raw > 0 && raw < 1)) {
      const chance = along([table.offset, table.slope], raw);
      newton.add({ places: [0, 1], values: [1, logOdds(raw)] }, Number(cameTrue) - chance, chance * (1 - chance));
    }
    newton.step();
  }
  return [table.offset, table.slope];
}
