// What the analysis foretold in one bot game, beside what happened.
import type { CURVES } from '../../src/bots/study/calibration.js';
import { sharesIn } from '../../src/bots/study/chances.js';
import { planIn, rawChanceOf, solvedFor } from '../../src/bots/study/odds.js';
import { finished } from '../../src/bots/tactic.js';
import { movesOf } from '../../src/engine/game.js';
import { allyOf } from '../../src/engine/seating.js';
import { openView } from '../../src/engine/view.js';
import { createGame, type Game, nextMove, play, view } from '../../src/headless.js';
import { momentsOf } from '../../src/lessons/review.js';
import { Contender } from '../arena/contender.js';
import { optionsFor, TABLES } from '../arena/tables.js';

export interface Forecast {
  curve: keyof typeof CURVES;
  /** Before it is calibrated. */
  raw: number;
  cameTrue: boolean;
}

/** The game at its start and after each move. Three `hard` bots meet three `medium` ones, and every fifth seed has every module. */
function playedOut(seed: number): Game[] {
  const options = optionsFor(seed, TABLES[seed % 5 ? 'classic' : 'everything']);
  const bots = options.factions.map((seat, at) => [
    seat,
    new Contender(at % 2 ? 'hard' : 'medium', 'none').botFor(seed, []),
  ]);
  const games = [createGame(options)];
  for (let action; (action = nextMove(games.at(-1)!, Object.fromEntries(bots)));) {
    const outcome = play(games.at(-1)!, action);
    if (!outcome.ok) throw new Error(outcome.refusal.message);
    games.push(outcome.game);
  }
  return games;
}

export function forecastsIn(seed: number): Forecast[] {
  const games = playedOut(seed);
  const moves = movesOf(games.at(-1)!);
  const { result, options } = games.at(-1)!.position.state;

  const battles = moves.flatMap(({ action }, at): Forecast[] => {
    if (!action?.prompt.includes('/battle-plan/')) return [];
    const seen = view(games[at - 1]!, action.seat);
    const report = moves.slice(at).flatMap(({ log }) => log.flatMap(({ facts }) => facts.report ?? []))[0]!;
    const raw = rawChanceOf(finished(solvedFor(seen, action.seat)), planIn(seen, action));
    return [{ curve: 'battle', raw, cameTrue: report.winner === action.seat }];
  });

  const standings = momentsOf(games.at(-1)!).flatMap(({ move }): Forecast[] => {
    const seen = openView(games[move]!, null);
    if (seen.result) return [];
    const shares = finished(sharesIn(seen));
    return options.factions.map((seat) => ({
      curve: allyOf(seen, seat) ? 'allied' : 'alone',
      raw: shares[seat]!,
      cameTrue: result!.winners.includes(seat),
    }));
  });
  return [...battles, ...standings];
}
