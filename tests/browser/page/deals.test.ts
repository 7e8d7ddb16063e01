import { expect } from 'chai';
import { expectAccessible } from './axe.js';
import {
  all,
  atSize,
  choose,
  click,
  DESKTOP,
  find,
  formKind,
  PHONE,
  reload,
  staged,
  table,
  textOf,
  type,
  until,
} from './page.js';
import { playUntil } from './player.js';

const SIETCH = { 'habbanya-sietch:17': { normal: 2 } };
const inForce = () =>
  Object.values(table().view()!.deals).flatMap(({ terms }) => terms.map(({ by, will }) => `${by} ${will}`));
const common = (text: string) =>
  until(() => all('.common-deals button').find((each) => each.textContent!.includes(text)));
const isInSight = (element: Element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(table().shadowRoot!.elementFromPoint(x + width / 2, y + height / 2));
};
const auction = () => staged(['emperor', 'atreides', 'guild'], { phase: 'bidding', treacheryDeck: ['lasgun'] });
const shipping = (more = {}) =>
  staged(
    ['emperor', 'harkonnen'],
    { phase: 'shipment', storm: 1, factions: { emperor: { forces: SIETCH, spice: 20 }, harkonnen: { spice: 0 } } },
    more,
  );

/** Presses what a finger can reach without scrolling. */
async function press(look: () => HTMLElement | undefined | Promise<HTMLElement>) {
  const element = await until(look);
  await until(() => isInSight(element), `${element.textContent} in sight`);
  element.click();
}
const submit = () => find('form[data-kind=offer-deal] [type=submit][aria-disabled=false]');

describe('a common deal takes three presses on a phone', () => {
  atSize(PHONE);

  it('from the auction', async () => {
    await auction();
    await playUntil(['bid']);
    await press(() => all('form button').find((each) => each.textContent === 'Offer a deal'));
    await press(() => common('Atreides will tell the card at auction'));
    await press(submit);
    await until(() => textOf('.lots .up').includes('Lasgun'));
  });

  it('from a player, and the deal stays in view under every tab and after a reload', async () => {
    await shipping();
    await playUntil(['ship']);
    await press(() => all('.strip button').find((each) => each.textContent!.includes('Harkonnen')));
    await press(() => common('Harkonnen will stay out of Habbanya Sietch'));
    await press(submit);
    await until(() => inForce().join() === 'harkonnen stay-out');
    await reload();
    for (const tab of ['log', 'players', 'seat', 'play']) {
      find(`.tabs [data-tab=${tab}]`)!.click();
      await until(() => isInSight(find('.deals li p')!));
    }
    expect(textOf('.deals')).to.include('Harkonnen will stay out of Habbanya Sietch this turn.');
  });

  it('from a territory', async () => {
    await staged(['emperor', 'harkonnen'], {
      phase: 'bidding',
      factions: { emperor: { forces: SIETCH }, harkonnen: { spice: 0 } },
    });
    await playUntil(['bid']);
    find('dune-board').scene.inspect({ territory: 'habbanya-sietch' });
    await press(() => common('Harkonnen will stay out of Habbanya Sietch'));
    await press(submit);
    await until(() => inForce().join() === 'harkonnen stay-out');
  });
});

describe('deals', () => {
  atSize(DESKTOP);

  it('a bot’s offer can be countered', async () => {
    await auction();
    await until(() =>
      textOf('.deals .due').includes('Atreides will tell each card of this auction and Emperor will pay 1 spice'),
    );
    await expectAccessible('an offer');
    await click('Counter');
    await until(() => find('form[data-kind=answer-deal] .stepper input'));
    await expectAccessible('the terms of a deal');
    expect(all('.condition[role=group]').map(({ ariaLabel }) => ariaLabel)).to.eql(['Term 1', 'Term 2']);
    type(find('form .stepper input')!, '3');
    await click('Offer it');
    await until(() => inForce().includes('atreides tell') && table().view('emperor')!.secrets.emperor.spice === 7);
    await until(() => formKind() === 'bid');
  });

  it('bribe.mute: muting hides the bots’ offers, and the menu brings them back', async () => {
    await auction();
    await click('Mute bots');
    await until(() => !find('.deals .due'));
    await click('Menu');
    await click('Hear offers from bots');
    await until(() => find('.deals .due'));
  });

  it('terms are built one by one, a mistyped number is not sent, and a bot says that it cannot read words', async () => {
    await shipping();
    await playUntil(['ship']);
    find('[data-offer=offer-deal]')!.click();
    await click('Add a term');
    await click('Add a term');
    await choose('territory', 'tueks-sietch');
    expect(textOf('.asking')).to.equal(
      "Emperor will pay 1 spice and Harkonnen will stay out of Tuek's Sietch this turn.",
    );
    type(find('form .stepper input')!, '2.5');
    await until(() => textOf('.refusal').includes('enter a whole number') && !submit());
    type(find('form .stepper input')!, '2');
    find('form summary')!.click();
    type(find('form textarea')!, '<b>And be nice</b>');
    (await until(submit)).click();
    await until(() => textOf('dune-log').includes('a bot cannot read free words'));
    expect(textOf('dune-log')).to.include('not enforced: “<b>And be nice</b>”');
  });

  it('at a shared screen the other person takes it to answer, and both can cancel', async () => {
    await shipping({ people: ['emperor', 'harkonnen'] });
    (await until(() => find('.uncover'))).click();
    await until(() => formKind() === 'ship');
    find('[data-offer=offer-deal]')!.click();
    (await common('Harkonnen will stay out')).click();
    (await until(submit)).click();
    await click('Answer as Harkonnen');
    await click('Accept');
    await click('Ask to cancel');
    await until(() => textOf('.deals').includes('Harkonnen asked to cancel it.'));
    await click('Cover my seat');
    find('.uncover')!.click();
    await click('Cancel it');
    await until(() => !find('.deals'));
  });
});
