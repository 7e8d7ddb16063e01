import { expect } from 'chai';
import { addPacks } from '../../../src/engine/packs/box.js';
import { smugglers } from '../../smugglers/index.js';
import { atSize, DESKTOP, find, mount, stage, textOf, title } from './page.js';
import { playUntil } from './player.js';

describe('a thirteenth faction', () => {
  atSize(DESKTOP);
  before(() => addPacks([smugglers]));

  it('is offered in the lobby, with its blurb, emblem and colour', async () => {
    await mount();
    expect(textOf('.faction')).to.contain('Smugglers').and.contain('skim a little spice');
    const emblem = find('.emblem[data-faction=smugglers]')!;
    expect(emblem.querySelector('path')!.getAttribute('d')).to.equal(smugglers.emblem);
    expect(getComputedStyle(emblem).getPropertyValue('--tint')).to.equal('#7a4b12');
  });

  it('plays a whole game', async () => {
    await stage({ factions: ['smugglers', 'emperor', 'fremen'], people: ['smugglers'], lastTurn: 2 });
    await playUntil(['skim']);
    expect(title()).to.equal('Skim 2 spice?');
    await playUntil([]);
    expect(title()).to.match(/^Victory for /);
  });
});
