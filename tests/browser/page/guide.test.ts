import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { expectAccessible } from './axe.js';
import { focused, keys, press, tabTo } from './keyboard.js';
import { all, atSize, choose, click, DESKTOP, find, mount, PHONE, stage, table, textOf, until } from './page.js';
import { playUntil } from './player.js';

const shownRule = () => until(() => textOf('.target .id'));

const shipping = () =>
  stage({
    factions: ['atreides', 'harkonnen'],
    people: ['atreides'],
    position: { turn: 2, phase: 'shipment', storm: 3, done: ['harkonnen'] },
  });

function expectInView(selector: string) {
  const [inner, outer] = [find(selector)!, find('.page')!].map((each) => each.getBoundingClientRect());
  expect(inner.top).to.be.within(outer.top, outer.bottom - 20);
}

async function search(text: string) {
  const input = await until(() => find<HTMLInputElement>('[type=search]'));
  input.value = text;
  input.dispatchEvent(new Event('input'));
  await until(() => textOf('dune-guide').match(/Found|Nothing/));
}

describe('the rule guide', () => {
  atSize(DESKTOP);

  it('opens from the menu, and is searched, followed and left by keyboard alone', async () => {
    await shipping();
    await press('Menu');
    await press('Rule guide');
    await tabTo(await until(() => find('[type=search]')));
    await expectAccessible('the contents');
    await sendKeys({ type: 'fremen.start' });
    await keys('Enter', 'Enter');
    expect(await shownRule()).to.equal('fremen.start');
    expect(focused()).to.equal(find('.target'));
    expectInView('.target');
    await expectAccessible('a chapter');
    await press('Back', 'Shift+Tab');
    await until(() => focused() === find('.path'));
    await tabTo(find('[type=search]')!, 'Shift+Tab');
    await keys('Escape');
    await until(() => find('.contents'));
    await keys('Escape');
    await until(() => !find('.dialog'));
  });

  it('opens at the rule of a refusal, with its sentence', async () => {
    await shipping();
    await choose('to', 'cielago-north:3');
    const refusal = await until(() => find('.refusal'));
    const said = textOf('.refusal').replace(/ Rule$/, '');
    refusal.querySelector('button')!.click();
    expect(await shownRule()).to.match(/^(shipment|storm)\./);
    expect(textOf('.said')).to.equal(said);
    expectInView('.target');
  });

  it('opens at the rule of a log line', async () => {
    await mount({ seat: 'atreides', seed: '3' });
    await playUntil(['bid']);
    (await until(() => all('.scroller button').find((line) => line.textContent!.includes('Your traitor')))).click();
    expect(await shownRule()).to.equal('setup.traitors');
  });

  it('leads from rule to rule and back, and from the contents to a heading', async () => {
    await mount();
    await click('Rule guide');
    await click('When and for how long');
    expectInView('.target');
    await click('karama.capture');
    expect(await shownRule()).to.equal('karama.capture');
    expectInView('.target');
    await click('Back');
    expect(textOf('.target')).to.equal('When and for how long');
  });

  it('marks the words found, and takes a search and a replaced rule as text', async () => {
    await mount();
    table().texts = { 'rule/card.hajr': '<img src=x> Zug, see `battle.explosion`.' };
    await click('Rule guide');
    await search('lasgun shields');
    const marked = new Set(all('mark').map((mark) => mark.textContent!.toLowerCase().replace(/s$/, '')));
    expect([...marked]).to.have.members(['lasgun', 'shield']);
    await expectAccessible('the results');
    await search('<img zug');
    await until(() => textOf('.hits').includes('<img src=x> Zug'));
    expect(all('img')).to.be.empty;
    await click('battle.explosion');
    expect(await shownRule()).to.equal('battle.explosion');
  });
});

describe('the rule guide on a phone', () => {
  atSize(PHONE);

  it('fits every chapter in its width', async () => {
    await mount();
    await click('Rule guide');
    await click('Core rules');
    await expectAccessible('a chapter with a table');
    const guide = find('dune-guide')! as HTMLElement & { updateComplete: Promise<unknown> };
    const within = (selector: string) => guide.shadowRoot!.querySelector<HTMLElement>(selector);
    let chapters = 0;
    for (; within('.next'); chapters++) {
      within('.next')!.click();
      await guide.updateComplete;
      expect(within('.page')!.scrollWidth, within('h3')!.textContent!).to.equal(within('.page')!.clientWidth);
    }
    expect(chapters).to.be.above(60);
  });
});
