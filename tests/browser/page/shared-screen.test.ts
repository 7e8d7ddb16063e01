import { expect } from 'chai';
import { createGame, load, prompts, save } from '../../../src/headless.js';
import type { Setup } from '../../../src/local/setup.js';
import { middleOf, tap } from '../touch.js';
import { expectAccessible } from './axe.js';
import { downloadOf } from './library.js';
import {
  all,
  answering,
  atSize,
  click,
  DESKTOP,
  find,
  formKind,
  mount,
  named,
  pause,
  PHONE,
  prefer,
  reload,
  staged,
  table,
  textOf,
  title,
  until,
} from './page.js';
import { answerPlainly } from './player.js';

const PEOPLE: Setup['people'] = ['atreides', 'harkonnen'];
const inCarthag = (normal: number) => ({ 'carthag:11': { normal } });

const shared = (position: Setup['position'], more: Partial<Setup> = {}) =>
  staged([...PEOPLE, 'emperor'], { storm: 1, ...position }, { people: PEOPLE, ...more });

const isCovered = () => all('.purse, .hand, .traitors, .secret').length === 0;

const seatOnShow = () => textOf('dune-seat').match(/Atreides|Harkonnen/)?.[0];

/** Uncovers each seat and answers plainly, until the test holds. */
async function playOnUntil(isThere: () => unknown) {
  while (await until(() => isThere() || find('.uncover') || formKind() || find('.go-on'))) {
    if (isThere()) return;
    if (find('.uncover')) find('.uncover')!.click();
    else await answerPlainly((control) => control.click());
    await pause();
  }
}

async function atFirstPlan() {
  const factions = { atreides: { forces: inCarthag(4), hand: ['lasgun'] }, harkonnen: { forces: inCarthag(6) } };
  await shared({ phase: 'battle', factions });
  await playOnUntil(() => formKind() === 'battle-plan');
}

async function tapTwice(control: Element) {
  await until(() => !find('.tap-shield'));
  const point = middleOf(control);
  await tap(point);
  await until(() => !control.isConnected);
  await tap(point);
  await pause(150);
}

describe('a shared phone', () => {
  atSize(PHONE);

  it('lets no second tap lift the next cover, or seal a plan unseen', async () => {
    await atFirstPlan();
    await tapTwice(named('Seal the plan')!);
    expect(isCovered()).to.equal(true);
    await tapTwice(find('.uncover')!);
    expect([formKind(), table().view()!.battle!.sealed.length]).to.deep.equal(['battle-plan', 1]);
  });
});

describe('a shared screen', () => {
  atSize(DESKTOP);

  it('shows a battle’s result with every seat covered, in its own turn, and again after a reload', async () => {
    await atFirstPlan();
    await playOnUntil(() => find('.go-on'));
    for (const when of ['at first', 'after the reload']) {
      await until(() => find('.go-on') && find('[data-saved=saved]'), `the result ${when}`);
      expect(isCovered()).to.equal(true);
      expect([title(), textOf('.turn'), textOf('[aria-current=step]')]).to.deep.equal([
        'Battle in Carthag',
        'Turn 2/10',
        'Battle',
      ]);
      await reload();
    }
  });

  it('covers the last seat while all watch the bots', async () => {
    prefer('slow');
    await shared({ phase: 'shipment', done: ['atreides'] });
    await playOnUntil(() => formKind() === 'move');
    await answering(() => click('No move'));
    expect([title(), isCovered()]).to.deep.equal(['Waiting for Emperor', true]);
  });

  it('asks the Guild, and nobody else, for an offer before a person ships, and remembers a refusal', async () => {
    const people: Setup['people'] = [...PEOPLE, 'guild'];
    await staged(people, { phase: 'shipment', storm: 1 }, { people, modules: ['homeworlds'] });
    await click('I am Guild: show my seat');
    await click('Half price');
    await until(() => find('.open-offer'));
    await answering(() => click('No more offers this turn'));
    await click('I am Atreides: show my seat');
    await until(() => named('Use the offer'));
    expect(named('Half price')).to.equal(undefined);
    await reload();
    const kinds = new Set();
    await playOnUntil(() => (kinds.add(formKind()), table().view()!.done.length === 2));
    expect([...kinds])
      .to.include('ship')
      .and.not.include('junction-pause');
  });

  it('takes a plan back only when each person agrees, and tells all', async () => {
    await atFirstPlan();
    const sealed = () => table().view()!.battle!.sealed.length;
    const first = seatOnShow();
    await answering(() => click('Seal the plan'));
    const ask = async () => {
      (await until(() => all('.cover .row button').find(({ textContent }) => textContent!.includes(first!)))).click();
      await click('Menu');
      await click('Take back my last move');
      await click('I am Atreides, and I agree');
    };
    await ask();
    expect(isCovered()).to.equal(true);
    await expectAccessible('a request');
    await click('No');
    await until(() => textOf('.troubles').includes('Harkonnen did not agree'));
    expect(sealed()).to.equal(1);
    await ask();
    await click('I am Harkonnen, and I agree');
    await until(() => textOf('.troubles').includes(`${first} took back a move.`));
    expect(sealed()).to.equal(0);
  });

  it('asks before a bot takes a seat, and before an export from the menu, but not for `exportGame`', async () => {
    await atFirstPlan();
    await click('Menu');
    await click('Let a bot play Harkonnen');
    await until(() => textOf('.consent').includes('A bot is to play Harkonnen.'));
    await click('No');
    const file = await downloadOf(async () => {
      if (!find('.dialog')) await click('Menu');
      await click('Export this game');
      for (const seat of ['Atreides', 'Harkonnen']) await click(`I am ${seat}, and I agree`);
    });
    await until(() => textOf('.troubles').includes('The game was exported'));
    expect(JSON.parse(file).table.bots).to.deep.equal({ emperor: 'medium' });
    expect(await table().exportGame()).to.equal(file);
  });

  it('asks everyone in a secret window, in a game that was dealt elsewhere too', async () => {
    for (const card of ['karama', 'baliset']) {
      document.body.replaceChildren();
      const position = { turn: 2, phase: 'storm' as const, factions: { harkonnen: { hand: [card] } } };
      await mount();
      await table().importGame(save(createGame({ factions: PEOPLE, seed: 1, position })));
      await playOnUntil(() => table().view()?.auction?.number === 2 || formKind() === 'karama');
      expect(formKind(), card).to.equal('karama');
    }
  });

  it('turns the Guild’s pause on in an imported game, whose file still loads', async () => {
    const position = { turn: 2, phase: 'shipment' as const };
    const game = createGame({ factions: [...PEOPLE, 'guild'], seed: 1, modules: ['homeworlds'], position });
    await mount();
    await table().importGame(save(game));
    await playOnUntil(() => formKind() === 'junction-pause');
    expect(prompts(load(await table().exportGame()), 'guild').map(({ kind }) => kind)).to.include('junction-pause');
  });

  it('spares a person the windows that they skip, and the traitor call that they have preset, after a reload too', async () => {
    const atreides = { forces: inCarthag(4), hand: ['lasgun'], traitors: ['feyd-rautha'] };
    await shared({ phase: 'battle', factions: { atreides, harkonnen: { forces: inCarthag(6) } } });
    await playOnUntil(() => formKind() && seatOnShow() === 'Atreides');
    await click('Menu');
    await click('How I am asked');
    await click('Call a traitor if I can, without asking me');
    await until(() => !find('input[name=traitor]'));
    expect(named('A short beat')).to.equal(undefined);
    await expectAccessible('the ways of being asked');
    await click('Ask me this way');
    await until(() => !find('.dialog') && find('[data-saved=saved]'));
    await table().ready;
    await reload();
    const asked = [];
    await playOnUntil(() => {
      if (formKind()) asked.push(`${seatOnShow()} ${formKind()}`);
      return find('.go-on');
    });
    expect(asked).to.include('Harkonnen traitor').and.not.include('Atreides traitor');
    expect(textOf('dune-log')).to.include('Atreides called Feyd-Rautha a traitor');
  });

  it('closes a seat’s history once that seat has been covered', async () => {
    await atFirstPlan();
    await click('History');
    await click('Play on from here, as a new game');
    await click('No');
    await until(() => find('.uncover'));
  });

  it('asks for a leader’s early return in order: the request, the price, the payment', async () => {
    const people: Setup['people'] = ['tleilaxu', 'atreides'];
    const position = { phase: 'revival' as const, factions: { atreides: { deadLeaders: ['duncan-idaho'] } } };
    await staged(people, position, { people });
    await playOnUntil(() => ['ask-leader', 'name-price', 'pay-for-leader'].includes(formKind()!));
    await answering(() => click('Ask'));
    await click('I am Tleilaxu: show my seat');
    await answering(() => find('form[data-kind=name-price] [type=submit]')!.click());
    await click('I am Atreides: show my seat');
    await until(() => named('Pay it'));
  });
});
