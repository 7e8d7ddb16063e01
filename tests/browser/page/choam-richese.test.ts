import { expect } from 'chai';
import { expectAccessible } from './axe.js';
import {
  answering,
  atSize,
  choose,
  click,
  find,
  formKind,
  PHONE,
  reload,
  stage,
  staged,
  textOf,
  until,
} from './page.js';
import { playUntil } from './player.js';

describe('CHOAM and Richese on a phone', () => {
  atSize(PHONE);

  it('richese.cache.offer: the card is shown to a bidder, through a reload', async () => {
    await staged(['guild', 'richese'], { phase: 'bidding' });
    await playUntil(['silent-bid']);
    await reload();
    await until(() => formKind() === 'silent-bid' && find('.lot'));
    expect(textOf('.lot')).to.include('Portable Snooper').and.include('silent bids');
    await expectAccessible('a silent bid');
  });

  it('richese.no-field.secret: the board shows a question mark, and only the shield the number', async () => {
    await staged(['richese', 'guild'], { phase: 'shipment' });
    await playUntil(['ship']);
    await click('Ship a No-Field');
    await choose('to', 'carthag:11');
    await expectAccessible('a token’s shipment');
    await answering(() => click('Ship the token'));
    await until(() => textOf('.token[data-faction=richese]') === '?', 'the token');
    expect(textOf('dune-seat')).to.include('Your No-Field token in Carthag is the 5.');
  });

  it('stronghold-card.hidden-mobile-stronghold: the cards to pick from say what they do', async () => {
    const mobile = 'hidden-mobile-stronghold';
    const inside = { forces: { [mobile]: { normal: 2 } } };
    const holders = { [mobile]: 'ixians', 'habbanya-sietch': 'ixians', arrakeen: 'ixians' };
    await stage({
      factions: ['ixians', 'guild'],
      people: ['ixians'],
      rules: 'advanced',
      modules: ['stronghold-cards'],
      position: {
        turn: 2,
        phase: 'battle',
        annexes: { [mobile]: 'funeral-plain:15' },
        factions: { ixians: inside, guild: inside },
        packs: { 'stronghold-cards': { holders } },
      },
    });
    await playUntil(['pick-stronghold-card']);
    expect(textOf('.terms')).to.include('A tie goes to Ixians').and.include('The bank pays up to 2 spice');
  });

  it('choam.sell.worthless: the button names the price', async () => {
    await staged(['choam', 'guild'], { phase: 'collection', factions: { choam: { hand: ['kulon'] } } });
    await playUntil(['sell-card']);
    await answering(() => click('Sell for 2 spice'));
    expect(textOf('.purse')).to.include('4');
  });
});
