import { CURVES } from '../../src/bots/study/calibration.js';
import { fifthsOf, fitted } from './curves.js';
import type { Forecast } from './forecasts.js';

const MOST_ERROR = 0.1;

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

/** Prints it, and says whether every fifth of the range is within its bound. An empty fifth is not. */
export function report(forecasts: Forecast[]): boolean {
  const kinds = {
    'Battle odds': forecasts.filter(({ curve }) => curve === 'battle'),
    'Chances to win': forecasts.filter(({ curve }) => curve !== 'battle'),
  };
  const verdicts = Object.entries(kinds).flatMap(([name, some]) =>
    fifthsOf(some).map(({ count, foretold, happened }, at) => {
      const isMet = Math.abs(foretold - happened) <= MOST_ERROR;
      console.log(
        `${name}, ${at * 20} to ${at * 20 + 20}%: ${count} foretold at ${percent(foretold)}, and ${percent(happened)} came true${isMet ? '' : ' (MISSED)'}`,
      );
      return isMet;
    }),
  );
  for (const name of Object.keys(CURVES)) {
    const curve = fitted(forecasts.filter((each) => each.curve === name));
    console.log(`The curve "${name}" that suits these games: [${curve.map((value) => value.toFixed(2)).join(', ')}]`);
  }
  return verdicts.every(Boolean);
}
