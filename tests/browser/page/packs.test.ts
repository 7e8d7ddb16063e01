// This file imports the page only once it is watching, so that it sees every request.
import { expect } from 'chai';

performance.setResourceTimingBufferSize(5000);
const { atSize, DESKTOP, find, mount, named, textOf, until } = await import('./page.js');
const { playUntil } = await import('./player.js');

const fetched = (pattern: string) =>
  performance
    .getEntriesByType('resource')
    .map(({ name }) => new URL(name).pathname)
    .filter((path) => new RegExp(pattern).test(path));

/** What has come of the packs besides their manifests. */
const facesFetched = () =>
  [
    ...new Set(
      fetched('/packs/.+/(rules|bot|ui)/').map((path) =>
        path.replace(/.*packs\/([\w-]+)\/\w+\/(with-[\w-]+)?.*/, '$1 $2').trim(),
      ),
    ),
  ].sort();

describe('what a page fetches', () => {
  atSize(DESKTOP);

  it('is no rule, form or bot for the lobby', async () => {
    await mount({});
    await until(() => named('Start'));
    expect(fetched('/engine/factions/guild/index')).to.not.be.empty;
    expect(fetched('/rules\\.ts|/forms/bid|/board/terrain\\.ts|/bots/medium|/host/host|xstate')).to.deep.equal([]);
  });

  it('is no pack for a classic game, and nothing of reading saves or of other bots', async () => {
    await mount({ seat: 'atreides', rules: 'advanced', seed: '3' });
    await playUntil(['choose-traitor']);
    expect(fetched('/engine/factions/guild/rules')).to.not.be.empty;
    expect(fetched('/storage/reading|/setup/stage|/bots/(easy|expert)|/docs/')).to.deep.equal([]);
    await playUntil(['bid']);
    expect(find('.bidders')).to.exist;
    expect(facesFetched()).to.deep.equal([]);
  });

  it("is one module's pack alone for a game with that module", async () => {
    await mount({ seat: 'atreides', modules: 'homeworlds', seed: '3' });
    await until(() => textOf('.worlds').includes('Caladan'));
    expect(getComputedStyle(find('.worlds')!).display).to.equal('flex');
    expect(facesFetched()).to.deep.equal(['homeworlds']);
  });

  it("is a faction's pack with its expansion's cards, and not the other faction of that box", async () => {
    await mount({ factions: 'choam guild', seed: '3' });
    await playUntil(['choose-traitor']);
    expect(facesFetched()).to.deep.equal(['choam', 'choam-treachery', 'homeworlds']);
  });
});
