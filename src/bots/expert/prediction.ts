// The prediction. One that is always the likeliest would soon be known, so it is drawn by its chance.
import { range, without } from '../../engine/lists.js';
import { drawnBy } from './dice.js';
import { campOf } from './forecast/board.js';
import { boardOf } from './forecast/reading.js';
import { shareOf } from './forecast/share.js';
import { inHundred, words } from './reasons/words.js';
import type { Adviser } from './search.js';

/** Of 100 games between bots, how many a win by strongholds ends in each turn. */
const ENDINGS = [0, 1, 4, 9, 11, 11, 10, 9, 8, 7, 8];

export const advisePrediction: Adviser = (search) => {
  const { view, seat, dice } = search;
  const board = boardOf(search);
  const others = without(board.camps, [board.me]);
  const shares = others.map((camp) => shareOf(board, camp));
  const endings = range(0, view.options.lastTurn).map((turn) => ENDINGS[turn] ?? 1);
  const [at, turn] = [shares, endings].map((weights) =>
    drawnBy(
      weights.map((weight) => weight * weight),
      dice,
    ),
  ) as [number, number];
  const facts = { other: others[at]!.faction, count: inHundred(shares[at]!), turn, limit: endings[turn] };
  return [
    {
      answer: { faction: facts.other, turn },
      share: shareOf(board, campOf(board, seat)),
      reason: () => words.say('predict', facts),
    },
  ];
};
