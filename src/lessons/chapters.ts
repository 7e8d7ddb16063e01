// A game's table of contents: its phases and its battles, found in the log.
import type { Move } from '../engine/game.js';
import { PHASES, type TerritoryId } from '../engine/ids.js';
import { Mistake, quoted } from '../engine/notation/mistake.js';
import { idNamed, idOf } from '../engine/notation/names.js';
import { distinct } from '../engine/lists.js';
import type { LogEntry } from '../engine/words/facts.js';

export interface Chapter extends Pick<LogEntry, 'turn' | 'phase'> {
  /** The move in which the phase opened, or the battle ended. */
  move: number;
  battle?: TerritoryId;
}

export const chaptersOf = (moves: Move[]): Chapter[] =>
  moves.flatMap(({ number: move, log }) =>
    log.flatMap(({ code, turn, phase, facts: { report } }): Chapter[] =>
      report ? [{ turn, phase, move, battle: report.territory }] : code === 'turn/phase' ? [{ turn, phase, move }] : [],
    ),
  );

/** From `5`, `5 battle`, `5 battle 2` or `5 Carthag`. Throws a `Mistake`. */
export function chapterAt(chapters: Chapter[], written: string): Chapter {
  const refuse = (cause: string): never => {
    throw new Mistake('at', cause);
  };
  const [, turn, name = '', count] =
    /^(?:turn\s*)?(\d+)[\s,:]*(\D*?)\s*(\d+)?$/i.exec(written) ??
    refuse(
      `${quoted(written)} is no moment. Write it as "5", "5 battle", "5 battle 2", "5 Carthag", "move 120" or "end".`,
    );
  const ofTurn = chapters.filter((each) => each.turn === Number(turn));
  if (ofTurn.length === 0) refuse(`This game has turns ${chapters[0]?.turn ?? 1} to ${chapters.at(-1)?.turn ?? 1}.`);
  if (!name) return count ? refuse('Name a phase after the turn.') : ofTurn[0]!;
  const fought = distinct(ofTurn.flatMap(({ battle }) => battle ?? []));
  const id =
    idNamed(name.replace(/ phase$/i, ''), PHASES) ??
    idOf(name, [...PHASES, ...fought], `phase or battle in turn ${turn} called`, 'at');
  const found = ofTurn.filter(({ phase, battle }) =>
    count && id === 'battle' ? battle : battle ? battle === id : phase === id,
  );
  return (
    found[Number(count ?? 1) - 1] ?? refuse(`Turn ${turn} has no ${quoted([name, count].filter(Boolean).join(' '))}.`)
  );
}
