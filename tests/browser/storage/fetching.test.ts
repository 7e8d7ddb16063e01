import { expect } from 'chai';
import type { Setup } from '../../../src/local/setup.js';
import { type Needs, NotFetched } from '../../../src/loading/fetching.js';
import { loadPacks } from '../../../src/loading/load.js';
import { answer, codesOf, done, idOf, opened, PEOPLE_ONLY, recordsOf, until, shownBy } from './tables.js';

const WITH_WORLDS: Setup = { ...PEOPLE_ONLY, modules: ['homeworlds'] };

function network() {
  const line = {
    isUp: false,
    loadPacks: (needs: Needs) => (line.isUp ? loadPacks(needs) : Promise.reject(new NotFetched('Offline.'))),
  };
  return line;
}

describe('a failed fetch', () => {
  it('leaves the game on the table, and the new one starts when it is tried again', async () => {
    const line = Object.assign(network(), { isUp: true });
    const table = await opened({ setup: PEOPLE_ONLY }, line);
    const before = idOf(table);
    line.isUp = false;
    expect((await table.start(WITH_WORLDS)).ok).to.be.false;
    expect((await table.troubles.retryFetching()).ok).to.be.false;
    expect([codesOf(table), idOf(table)]).to.deep.equal([['not-fetched'], before]);
    line.isUp = true;
    await done(table.troubles.retryFetching());
    expect([codesOf(table), shownBy(table).view()!.options.modules]).to.deep.equal([[], ['homeworlds']]);
    expect((await table.troubles.retryFetching()).ok, 'a second press starts no second game').to.be.false;
    expect(await table.library.list()).to.have.length(2);
  });

  for (const spectator of [false, true]) {
    it(`leaves a stored game untouched, and opens it later for a ${spectator ? 'spectator' : 'player'}`, async () => {
      const first = await opened({ setup: WITH_WORLDS });
      await answer(first);
      const records = await recordsOf(idOf(first));
      const line = network();
      const table = await opened({ setup: WITH_WORLDS, spectator }, line);
      expect([codesOf(table), shownBy(table).game]).to.deep.equal([['not-fetched'], null]);
      expect((await table.library.list()).map(({ condition }) => condition)).to.deep.equal(['saved']);
      line.isUp = true;
      await done(table.troubles.retryFetching());
      await until(table, ({ game }) => game?.id === idOf(first));
      expect(await recordsOf(idOf(first))).to.deep.equal(records);
    });
  }

  it('does not blame an imported file, which is imported when it is tried again', async () => {
    const first = await opened({ setup: WITH_WORLDS, page: 'other' });
    const { text } = await done(first.library.export(idOf(first)));
    const line = network();
    const table = await opened({}, line);
    await table.library.import(text);
    expect(codesOf(table)).to.deep.equal(['not-fetched']);
    line.isUp = true;
    await done(table.troubles.retryFetching());
    expect(await table.library.list()).to.have.length(2);
  });
});
