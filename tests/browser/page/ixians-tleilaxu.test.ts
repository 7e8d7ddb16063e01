import { expect } from 'chai';
import { expectAccessible } from './axe.js';
import {
  all,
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
  table,
  textOf,
  until,
} from './page.js';
import { playUntil } from './player.js';

const HMS = 'hidden-mobile-stronghold';

describe('the Ixians and the Tleilaxu on a phone', () => {
  atSize(PHONE);

  it('ixians.hms.move.collect: the stronghold moves over the board, and its pointer follows', async () => {
    const position = {
      phase: 'storm' as const,
      annexes: { [HMS]: 'funeral-plain:15' },
      spice: { 'great-flat:15': 10 },
    };
    await staged(['ixians', 'guild'], position, { modules: ['tech-tokens'] });
    await playUntil(['move-stronghold']);
    await reload();
    await until(() => formKind() === 'move-stronghold' && find('.pointer'));
    const before = find('.pointer')!.closest('[transform]')!.getAttribute('transform');
    await choose('to', 'great-flat:15');
    await expectAccessible('the voyage');
    await answering(() => find('form button[type=submit]')!.click());
    await until(
      () => find('.pointer')!.closest('[transform]')!.getAttribute('transform') !== before,
      'the pointer moving',
    );
    expect(textOf('.purse')).to.include('20');
  });

  it('tleilaxu.face-dancer.deal: the shield names the Face Dancers, and a dead leader is revived at half price', async () => {
    const tleilaxu = { traitors: ['staban-tuek'], deadLeaders: ['master-zaaf'] };
    await staged(['tleilaxu', 'guild'], { phase: 'revival', factions: { tleilaxu } });
    await playUntil(['revive-leader']);
    expect(textOf('.traitors')).to.match(/Face Dancers ?Staban Tuek/);
    all<HTMLInputElement>('input[name=leader]').at(-1)!.click();
    await expectAccessible('the dead leaders');
    await answering(() => click('Revive Master Zaaf'));
    expect(textOf('.purse')).to.include('3');
  });

  it('tleilaxu.revival.early.request: the price is paid or refused with one press', async () => {
    const position = { turn: 2, phase: 'revival', factions: { guild: { deadLeaders: ['staban-tuek'] } } } as const;
    await stage({ factions: ['guild', 'tleilaxu'], people: ['guild', 'tleilaxu'], position }, { 'open-hands': '' });
    await playUntil(['ask-leader']);
    await answering(() => click('Ask'));
    await playUntil(['name-price']);
    await answering(() => find('form button[type=submit]')!.click());
    await playUntil(['pay-for-leader']);
    expect(all('form .buttons button').map(({ textContent }) => textContent.trim())).to.deep.equal([
      'Refuse',
      'Pay it',
    ]);
    await answering(() => click('Pay it'));
    await until(() => !table().view()!.leaders['staban-tuek'].dead, 'the return');
  });
});
