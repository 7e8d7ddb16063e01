import { expect } from 'chai';
import { expectAccessible } from './axe.js';
import { answering, atSize, click, find, PHONE, staged, textOf, until } from './page.js';
import { playUntil } from './player.js';

describe('Ecaz, Moritani and Discoveries on a phone', () => {
  atSize(PHONE);

  it('moritani.terror.secret, nexus-card.secret: a rival sees that there is a token and a card, but not which', async () => {
    const packs = {
      moritani: { secrets: { moritani: { tokens: { robbery: 'carthag' } } } },
      'nexus-cards': { secrets: { emperor: { card: 'choam' }, moritani: { card: 'richese' } } },
    };
    await staged(['emperor', 'moritani'], { phase: 'shipment', packs }, { modules: ['nexus-cards'] });
    await playUntil(['ship']);
    expect(find('.map-marker[data-place="carthag:11"]')).to.not.equal(null);
    expect(textOf('dune-board')).to.include('A Terror token, face down').and.not.include('Robbery');
    expect(textOf('dune-seat')).to.include('Nexus card: CHOAM, for Secret Ally');
    expect(textOf('.players')).to.include('Nexus card').and.not.include('Richese');
  });

  it('discovery.token.reveal, discovery.site.free-entry: a site appears beside the planet, and can be entered', async () => {
    const factions = { ecaz: { forces: { 'meridian:1': { normal: 4 } } } };
    const packs = { discoveries: { hidden: { faces: { 'meridian:1': 'cistern' } } } };
    await staged(['ecaz', 'guild'], { phase: 'collection', factions, packs }, { modules: ['discoveries'] });
    await playUntil(['reveal-discovery']);
    await answering(() => click('Reveal it'));
    await playUntil(['enter-site']);
    await expectAccessible('entering a site');
    await answering(() => click('Enter'));
    await until(() => textOf('g[data-place=cistern] .token') === '4', 'the forces in the Cistern');
  });
});
