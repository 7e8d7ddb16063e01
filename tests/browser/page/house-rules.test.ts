import { expect } from 'chai';
import { expectAccessible } from './axe.js';
import {
  all,
  atSize,
  choose,
  click,
  DESKTOP,
  find,
  mount,
  named,
  pause,
  reload,
  table,
  textOf,
  until,
} from './page.js';

const options = () => table().view()!.options;
const box = (name: string) =>
  all('.rules label')
    .find((label) => label.textContent!.includes(name))
    ?.querySelector('input');

async function tick(name: string) {
  (await until(() => box(name))).click();
  await pause();
}

describe('house rules', () => {
  atSize(DESKTOP);
  afterEach(() => localStorage.removeItem('dune-table/house-rules'));

  it('are folded away in the lobby, which remembers them for a game of one’s own', async () => {
    await mount();
    expect(box('No bribes')).to.equal(undefined);
    find('.house-rules summary')!.click();
    for (const name of ['Instant bribes', 'No bribes', 'No Guild victory']) await tick(name);
    await choose('strongholds', '4');
    expect(box('Instant bribes')!.checked, 'the contradicted one').to.equal(false);
    await expectAccessible('the house rules of the lobby');

    await reload({ 'game-id': crypto.randomUUID() });
    await until(() => box('No bribes') && textOf('.house-rules summary') === 'House rules: 3');
    find('[name=guild][value=out]')!.click();
    await until(() => textOf('.house-rules summary') === 'House rules: 2');
    find('.start')!.click();
    await until(() => find('.game'));
    expect(options()).to.deep.include({ houseRules: ['no-bribes'], strongholdsToWin: 4 });

    await reload({ 'game-id': crypto.randomUUID() });
    find('.first-game')!.click();
    await until(() => find('.game'));
    expect(options()).not.to.have.any.keys('houseRules', 'strongholdsToWin');
  });

  it('come from attributes as people type them, are listed at the table, and are marked in the guide', async () => {
    await mount({
      seat: 'atreides',
      'house-rules': 'Instant Bribes, extra_karama storm-deck',
      handicaps: 'Bene Gesserit: 8 spice, forces=3; Emperor 4 tanks',
      'last-turn': ' 12',
    });
    await reload();
    expect(options()).to.deep.include({
      houseRules: ['extra-karama', 'instant-bribes', 'storm-deck'],
      handicaps: { 'bene-gesserit': { spice: 8, forces: 3 }, emperor: { tanks: 4 } },
      lastTurn: 12,
    });
    await click('House rules: 4');
    await until(() => textOf('.dialog').includes('A bribe can be spent at once.'));
    expect(textOf('.dialog')).to.include('starts with 8 spice').and.not.include('(House rule');
    await expectAccessible('the list of house rules');
    all('.dialog li button').at(-1)!.click();
    await until(() => textOf('.target').includes('This table plays by this house rule.'));
    await click('storm.deck');
    await until(() => textOf('.target').includes('a house rule changes this: Storm deck'));
  });

  for (const [attributes, cause] of [
    [{ 'house-rules': 'no-worms' }, 'There is no house rule "no-worms"'],
    [{ 'house-rules': 'no-bribes instant-bribes' }, 'contradict each other'],
    [{ 'last-turn': '0' }, 'last-turn="0"'],
    [{ 'strongholds-to-win': 'four' }, 'from 2 to 5'],
    [{ handicaps: 'atreides: 3 worms' }, 'It is written like'],
  ] as const) {
    it(`name the cause of ${JSON.stringify(attributes)}`, async () => {
      await mount({ seat: 'atreides', ...attributes });
      await until(() => table().shadowRoot!.textContent!.includes(cause), cause);
      expect([table().view(), Boolean(named('Start a first game'))]).to.deep.equal([null, true]);
    });
  }
});
