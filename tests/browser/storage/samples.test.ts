import { expect } from 'chai';
import { openDB } from 'idb';
import { answer, codesOf, database, idOf, opened, storedMoves } from './tables.js';

describe('a database as an earlier release left it', () => {
  for (const format of [1, 2])
    it(`version ${format} opens whole, and plays on`, async () => {
      const { version, stores } = await (await fetch(`/tests/samples/${format}/database.json`)).json();
      const connection = await openDB(database, version, {
        upgrade(fresh) {
          for (const [name, records] of Object.entries(stores)) {
            const store = fresh.createObjectStore(name);
            for (const [key, record] of records) void store.put(record, key);
          }
        },
      });
      connection.close();
      const table = await opened();
      expect([idOf(table), codesOf(table)]).to.deep.equal([stores.games[0][0], []]);
      await answer(table, 3);
      expect(await storedMoves(idOf(table))).to.have.length(stores.moves.length + 3);
    });
});
