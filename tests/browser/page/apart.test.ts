import { expect } from 'chai';
import { expectAccessible } from './axe.js';
import { answering, atSize, click, find, formKind, named, PHONE, textOf, until } from './page.js';
import { hostInWorker } from './remote.js';

describe('a person on a device of their own', () => {
  atSize(PHONE);

  it('gets a short beat with a way to wait, can have the game stop instead, and is asked before a take-back', async () => {
    const factions = ['atreides', 'emperor'];
    const position = { turn: 2, storm: 1, phase: 'bidding', factions: { emperor: { hand: ['lasgun'] } } };
    const host = await hostInWorker({ factions, seed: 1, sharedScreen: factions, position }, factions);
    const other = host.seatsAt('atreides');
    await host.mount('emperor');
    await click('Wait');
    expect([formKind(), textOf('.beat'), find('.cover')]).to.deep.equal([
      'karama',
      'This passes by itself in a moment.Wait',
      undefined,
    ]);
    await expectAccessible('a beat');

    await click('Menu');
    expect(named('Export this game')).to.equal(undefined);
    await click('How I am asked');
    await click('Stop for me');
    await click('Ask me this way');
    await until(() => !find('.beat'));
    await answering(() => click('Pass'));

    const { id } = await until(() => other.prompts('atreides').find(({ kind }) => kind === 'bid'));
    await other.play({ seat: 'atreides', prompt: id, answer: { do: 'bid', amount: 1 } });
    await other.takeBack('atreides');
    await click('I am Emperor, and I agree');
    await until(() => textOf('.troubles').includes('Atreides took back a move.'));
    await until(() => other.view().auction!.top === null, 'the other device to lose the bid');
    expect(host.faults).to.deep.equal([]);
  });
});
