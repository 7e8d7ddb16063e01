import { expect } from 'chai';
import type { Board } from '../../../src/components/board/board.js';
import type { Setup } from '../../../src/local/setup.js';
import { expectAccessible } from './axe.js';
import { keys, tabTo } from './keyboard.js';
import {
  all,
  answering,
  atSize,
  click,
  DESKTOP,
  find,
  formKind,
  pause,
  stage,
  staged,
  table,
  textOf,
  type,
  until,
} from './page.js';
import { playUntil } from './player.js';

const number = (label = '') =>
  all<HTMLInputElement>('form input[type=number]').find(({ ariaLabel }) => ariaLabel!.startsWith(label))!;
const inCarthag = (normal: number, more = {}) => ({ 'carthag:11': { normal, ...more } });

describe('a number that is typed', () => {
  atSize(DESKTOP);

  for (const typed of ['33', '0']) {
    it(`is refused with its range, if it is a bid of ${typed} with 10 spice`, async () => {
      await staged(['atreides', 'harkonnen'], { phase: 'bidding', storm: 1 });
      await playUntil(['bid']);
      await tabTo(number());
      await keys(...typed, 'Enter');
      await pause(50);
      expect(textOf('.refusal')).to.include('from 1 to 10');
      expect([textOf('form [type=submit]'), table().view()!.auction!.top]).to.deep.equal([`Bid ${typed}`, null]);
      type(number(), '3');
      await answering(() => click('Bid 3'));
      expect(textOf('dune-log')).to.include('Atreides bid 3.');
    });
  }

  it('is not sent in a shipment or a bribe either, while it is out of range', async () => {
    await staged(['atreides', 'harkonnen'], { phase: 'shipment' });
    await playUntil(['ship']);
    const file = await table().exportGame();
    for (const open of [() => {}, () => find('[data-offer=bribe]')!.click()]) {
      open();
      await pause();
      type(number(), '33');
      await pause();
      find<HTMLFormElement>('form[data-kind]')!.requestSubmit();
      await pause(50);
      expect(textOf('.refusal')).to.match(/enter a whole number from \d to 10/);
    }
    expect(await table().exportGame()).to.equal(file);
  });
});

describe('a question that comes again', () => {
  atSize(DESKTOP);

  it('keeps its buttons in their places', async () => {
    const factions: Setup['factions'] = ['emperor', 'guild', 'harkonnen'];
    await staged(factions, { phase: 'shipment', storm: 1 }, { rules: 'advanced', people: ['guild'] });
    for (const place of ['before the Emperor', 'its own']) {
      await playUntil(['guild-timing']);
      expect(textOf('form .buttons button'), place).to.equal('Go now Wait');
      await answering(() => click('Wait'));
    }
  });
});

describe('a plan', () => {
  atSize(DESKTOP);

  async function planning(emperor: object, guild: object = {}, others: 'richese'[] = []) {
    const factions = { emperor, guild: { forces: inCarthag(1), ...guild } };
    await staged(['emperor', 'guild', ...others], { phase: 'battle', factions }, { rules: 'advanced' });
    await playUntil(['battle-plan']);
    return async (dial: number, spice: number) => {
      type(number('Dial'), String(dial));
      await pause();
      type(number('Spice'), String(spice));
      await pause();
      return textOf('.win-cost');
    };
  }

  it('says what a win costs in forces, and the win then costs that', async () => {
    const costOf = await planning({ forces: inCarthag(8) });
    expect([await costOf(0, 0), await costOf(3, 3), await costOf(3, 0)]).to.deep.equal([
      'A win costs no forces.',
      'A win costs 3 forces.',
      'A win costs 6 forces.',
    ]);
    await answering(() => click('Seal the plan'));
    await playUntil(['reveal']);
    expect(textOf('dune-log')).to.include('Emperor lost 6 forces in Carthag, as dialed.');
  });

  it('gives a range where the winner will choose', async () => {
    const costOf = await planning({ forces: inCarthag(4, { elite: 1 }) });
    expect(await costOf(1, 0)).to.equal('A win costs 1 to 2 forces, as you choose.');
  });

  it('counts the undialed forces as the total, under its own Stone Burner', async () => {
    const costOf = await planning({ forces: inCarthag(8), hand: ['stone-burner'] }, {}, ['richese']);
    await costOf(1, 0);
    all('input[name=weapon]').at(-1)!.click();
    await until(() => textOf('.total-line') === 'Total 6');
  });
});

describe('what a seat is shown', () => {
  atSize(DESKTOP);

  it('is kept in its record of cards seen', async () => {
    const position = {
      phase: 'bidding' as const,
      storm: 1,
      treacheryDeck: ['hajr'],
      factions: { harkonnen: { hand: ['lasgun'] } },
    };
    await staged(['atreides', 'harkonnen'], position, { people: ['atreides', 'harkonnen'] });
    const answer = async (seat, kind, given) => {
      const { id } = await until(() =>
        table()
          .prompts(seat)
          .find((prompt) => prompt.kind === kind),
      );
      await table().play({ seat, prompt: id, answer: given });
    };
    await answer('harkonnen', 'karama', { reply: 'pass' });
    await answer('atreides', 'bid', { do: 'pass' });
    await answer('harkonnen', 'bid', { do: 'bid', amount: 1 });
    await answer('atreides', 'bid', { do: 'pass' });
    while (table().view()!.players.harkonnen.handSize < 2) {
      const asked = [...table().prompts('atreides'), ...table().prompts('harkonnen')].find(({ required }) => required)!;
      await answer(asked.seat, asked.kind, asked.default);
    }
    (await until(() => all('.cover button').find(({ textContent }) => textContent!.includes('Atreides')))).click();
    await click('Cards seen');
    await until(() => textOf('.record').includes('Hajr: seen on turn 2, and not played since.'));
    expect(textOf('.record')).not.to.include('Lasgun');
    await expectAccessible('the record');
  });

  it('includes how many copies of a card the Ixians have drawn', async () => {
    const treacheryDeck = ['shield', 'shield', 'lasgun'];
    await staged(['ixians', 'guild'], { phase: 'bidding', treacheryDeck });
    await playUntil(['return-card']);
    expect(all('.option.pictured').map((option) => option.querySelector('.copies')?.textContent)).to.deep.equal([
      undefined,
      '× 2',
    ]);
  });

  it('names a Stronghold Card for a printed stronghold, and none for Jacurutu', async () => {
    const position = { phase: 'shipment' as const, annexes: { 'jacurutu-sietch': 'meridian:1' } };
    await staged(['atreides', 'guild'], position, { rules: 'advanced', modules: ['discoveries', 'stronghold-cards'] });
    await playUntil(['ship']);
    for (const [territory, hasCard] of [
      ['carthag', true],
      ['jacurutu-sietch', false],
    ] as const) {
      find<Board>('dune-board')!.scene!.inspect({ territory });
      await until(() => textOf('.dialog').includes('Borders on'));
      expect(textOf('.dialog').includes('its Stronghold Card'), territory).to.equal(hasCard);
      await click('Close');
    }
  });

  it('has the default win beside the prediction', async () => {
    await stage({ factions: ['bene-gesserit', 'guild'], people: ['bene-gesserit'] });
    await until(() => formKind() === 'prediction');
    expect(textOf('form .callout')).to.include('the Guild wins by default');
  });
});
