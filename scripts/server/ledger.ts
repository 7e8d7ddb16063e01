// What a server has acknowledged in one game, to be held against its database.
import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import type { Database } from '../../server/src/storage/tables.js';
import type { Action, Move } from '../../src/engine/game.js';
import type { Seat, SeatResult } from '../../src/online.js';

export class Ledger {
  readonly #acknowledged: { by: Seat; action: Action }[] = [];
  readonly #seats = new Set<string>();

  note(by: Seat, action: Action, { ok }: SeatResult): void {
    this.#seats.add(action.seat);
    if (!ok) return;
    const isAskedAgain = this.#acknowledged.some((each) => each.by === by && each.action.prompt === action.prompt);
    assert.ok(!isAskedAgain, `${action.prompt} was asked again after its answer had been acknowledged.`);
    this.#acknowledged.push({ by, action });
  }

  /** With `isSettled` no reply is on its way, so every stored move of a person must have been acknowledged too. */
  async audit(database: Database, room: string, isSettled: boolean): Promise<void> {
    const acknowledged = this.#acknowledged.map(({ action }) => action);
    const rows = await database.selectFrom('moves').select('move').where('room', '=', room).orderBy('number').execute();
    const moves: Move[] = rows.map(({ move }) => JSON.parse(move));
    assert.deepEqual(
      moves.map(({ number }) => number),
      [...moves.keys()],
      'The moves have a gap.',
    );
    const people = moves.filter(({ action, isAutomatic }) => !isAutomatic && this.#seats.has(action?.seat ?? ''));
    const stored = new Map(people.map(({ action }) => [action!.prompt, action!.answer]));
    assert.equal(stored.size, people.length, 'A move was played twice.');
    // The stored answer has its defaults filled in.
    const isStored = ({ prompt, answer }: Action): boolean =>
      stored.has(prompt) &&
      Object.entries(JSON.parse(JSON.stringify(answer))).every(([name, value]) =>
        isDeepStrictEqual(stored.get(prompt)![name], value),
      );
    assert.deepEqual(
      acknowledged.filter((action) => !isStored(action)).map((action) => [action, stored.get(action.prompt)]),
      [],
      'Acknowledged moves are lost.',
    );
    for (const { prompt } of acknowledged) stored.delete(prompt);
    if (isSettled) assert.deepEqual([...stored.keys()], [], 'Stored moves were refused.');
  }
}
