// What a server has acknowledged in one game, to be held against its database.
import assert from 'node:assert/strict';
import type { Database } from '../../server/src/storage/tables.js';
import type { Action, Move } from '../../src/engine/game.js';
import type { SeatResult } from '../../src/online.js';

export class Ledger {
  readonly #acknowledged = new Set<string>();
  readonly #seats = new Set<string>();

  note({ seat, prompt }: Action, { ok }: SeatResult): void {
    this.#seats.add(seat);
    if (ok) this.#acknowledged.add(prompt);
  }

  /** With `isSettled` no reply is on its way, so every stored move of a person must have been acknowledged too. */
  async audit(database: Database, room: string, isSettled: boolean): Promise<void> {
    const acknowledged = [...this.#acknowledged];
    const rows = await database.selectFrom('moves').select('move').where('room', '=', room).orderBy('number').execute();
    const moves: Move[] = rows.map(({ move }) => JSON.parse(move));
    assert.deepEqual(
      moves.map(({ number }) => number),
      [...moves.keys()],
      'The moves have a gap.',
    );
    const isPersons = ({ action, isAutomatic }: Move): boolean => !isAutomatic && this.#seats.has(action?.seat ?? '');
    const stored = moves.filter(isPersons).map(({ action }) => action!.prompt);
    const distinct = new Set(stored);
    assert.deepEqual(
      acknowledged.filter((prompt) => !distinct.has(prompt)),
      [],
      'Acknowledged moves are lost.',
    );
    assert.equal(stored.length, distinct.size, 'A move was played twice.');
    if (isSettled)
      assert.deepEqual(
        stored.filter((prompt) => !this.#acknowledged.has(prompt)),
        [],
        'Stored moves were refused.',
      );
  }
}
