// Games between two levels.
import { requiredPrompts } from '../../src/engine/prompts/open.js';
import type { Result } from '../../src/engine/state.js';
import { logOf } from '../../src/engine/view.js';
import { type Action, createGame, type FactionId, type Game, nextMove, play } from '../../src/headless.js';
import { Recorder } from '../fit/records.js';
import { Contender } from './contender.js';
import { type Build, Twin } from './other-build.js';
import { optionsFor, type Terms } from './tables.js';

export interface Played extends Result {
  turn: number;
  /** The first contender's part of the win. */
  share: number;
  /** How many offers were made, counters included, and how many were accepted. */
  offers: number;
  deals: number;
}

export interface Match {
  contenders: [Contender, Contender];
  terms: Terms;
  /** The build whose bots play for the second contender, if not this one. */
  against?: Build;
  /** The folder in which to keep the games for the fit. */
  record?: string;
}

function playGame({ contenders, terms, against, record }: Match, seed: number, half: number): Played {
  const options = optionsFor(seed, terms);
  const { factions } = options;
  const isFirst = (seat: FactionId): boolean => factions.indexOf(seat) % 2 === half;
  const contenderAt = (seat: FactionId): Contender => contenders[isFirst(seat) ? 0 : 1];
  const rivalsOf = (seat: FactionId): FactionId[] => factions.filter((each) => isFirst(each) !== isFirst(seat));
  // Two halves of one level would otherwise play the same game twice.
  const botSeed = seed * 2 + half;
  const guests = against ? factions.filter((seat) => !isFirst(seat)) : [];
  const twin = against && new Twin(against, options, guests, { level: contenders[1].level, seed: botSeed });
  const bots = Object.fromEntries(
    factions
      .filter((seat) => !guests.includes(seat))
      .map((seat) => [seat, contenderAt(seat).botFor(botSeed, rivalsOf(seat))]),
  );
  const recorder = record ? new Recorder() : undefined;

  function actionIn(game: Game): Action {
    const guest = twin?.nextMove();
    // An optional prompt lapses once the game moves on, so it comes first.
    if (guest && !requiredPrompts(game.position.state, guest.seat).some(({ id }) => id === guest.prompt)) return guest;
    return recorder?.actionIn(game) ?? nextMove(game, bots) ?? guest!;
  }

  let game = createGame(options);
  while (!game.position.state.result) {
    const action = actionIn(game);
    const outcome = play(game, action);
    if (!outcome.ok) throw new Error(outcome.refusal.message);
    twin?.follow(action);
    game = outcome.game;
    recorder?.watch(game);
  }
  const { result, turn } = game.position.state;
  const levels = Object.fromEntries(factions.map((seat) => [seat, contenderAt(seat).level]));
  recorder?.write(record!, `${seed}-${half}`, { result, turn, skills: levels });
  const count = (codes: RegExp): number => logOf(game, null).filter(({ code }) => codes.test(code)).length;
  const [offers, deals] = [count(/^offer\/(made|to-all|countered)/), count(/^deal\/accepted/)];
  return { ...result, turn, offers, deals, share: result.winners.filter(isFirst).length / result.winners.length };
}

/** One seed, played twice: each contender has half the seats, and then the other half. */
export function playSeed(match: Match, seed: number): Played[] {
  try {
    return [0, 1].map((half) => playGame(match, seed, half));
  } catch (cause) {
    throw new Error(`Seed ${seed} failed: ${(cause as Error).stack}`, { cause });
  }
}
