import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { gesture, middleOf, tap } from '../touch.js';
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
  PHONE,
  stage,
  table,
  textOf,
  type,
  until,
} from './page.js';

const TWO = 'turn 3; phase Shipment and Movement; Atreides: 10 Arrakeen; Harkonnen: 10 Carthag';

const status = () => textOf('.status p');
const spot = (id) => all(`.spot[data-place="${id}"]`).at(-1)!;
const field = (label) => until(() => find<HTMLInputElement>(`input[aria-label="${label}"]`));
const tab = async (name) => {
  (await until(() => find(`.tabs [data-tab=${name}]`))).click();
  await pause();
};

async function shared(label) {
  await tab('use');
  return (await field(label)).value;
}
const notation = () => shared('The position as text');

async function open(position?: string) {
  document.body.replaceChildren(Object.assign(document.createElement('dune-editor'), { position }));
  await until(() => /can start|Not legal|Position/.test(status()));
}

afterEach(() => {
  sessionStorage.clear();
  history.replaceState(null, '', location.pathname + location.search);
});

describe('the editor on a phone', () => {
  atSize(PHONE);

  it('takes forces, spice and the storm by touch, says what is illegal, undoes, and plays on', async () => {
    await open(`${TWO}; Guild: none`);
    expect(
      all('.map text').filter((text) => !text.closest('[aria-hidden]')),
      'loose words on the map',
    ).to.eql([]);
    await tap(spot('carthag:11'));
    type(await field('Atreides: Forces'), '2');
    await pause();
    type(await field('Guild: Forces'), '1');
    await until(() => status() === 'Not legal: More than two factions occupy Carthag.');
    await expectAccessible('an illegal position');
    await tab('use');
    await click('Play from here');
    await pause(200);
    expect(find('.game')).to.equal(undefined);
    await click('Undo');
    await until(() => status() === 'A game can start from here.');

    await tap(spot('red-chasm:7'));
    type(await field('Spice'), '1.5');
    await until(() => status().includes('enter a whole number'));
    type(await field('Spice'), '8');
    await click('The storm is in sector 7');
    expect(await notation()).to.equal(
      'turn 3; phase Shipment and Movement; storm 7; Atreides: 10 Arrakeen, 2 Carthag; Harkonnen: 10 Carthag; Guild: none; spice: 8 Red Chasm',
    );
    await click('Play from here');
    await until(() => find('.game'));
    expect(all('dune-table')[0].view('atreides')).to.deep.include({
      turn: 3,
      storm: 7,
      spice: { 'red-chasm:7': 8 },
      seat: 'atreides',
    });
    await click('Back to the editor');
    expect(await notation()).to.contain('8 Red Chasm');
  });

  it('sets factions, alliances, hands, dead leaders and a pack’s tokens, and keeps them over a reload', async () => {
    await open(TWO);
    await tab('game');
    await click('Moritani');
    await click('Add to Allies');
    await expectAccessible('the game’s panel');
    await tab('players');
    (await until(() => find<HTMLSelectElement>('[data-term=hand] select'))).value = 'lasgun';
    await click('Add to Hand');
    await click('Duncan Idaho');
    await expectAccessible('a player’s panel');
    await tab('board');
    await choose('place', 'carthag:11');
    await click('Terror');
    const text = await notation();
    expect(text).to.match(
      /Atreides hand: Lasgun; Atreides dead: Duncan Idaho.*Moritani: 12 spice.*allies: Atreides \+ Harkonnen; Terror: Carthag$/,
    );
    await expectAccessible('the uses');
    await open(TWO);
    expect([await notation(), all('.map-marker').length]).to.deep.equal([text, 1]);
  });

  it('draws marks by a drag and by taps, and its link and markup hold them', async () => {
    await open(TWO);
    await tab('marks');
    await gesture([middleOf(spot('carthag:11'))], [middleOf(spot('polar-sink'))]);
    await click('Highlight');
    await tap(spot('arrakeen:10'));
    expect(await shared('Markup for a page')).to.equal(
      `<dune-diagram position="${TWO}" arrows="Harkonnen: Carthag > Polar Sink" highlight="Arrakeen"></dune-diagram>`,
    );
    const link = await shared('Link');
    sessionStorage.clear();
    await open('Guild; Fremen');
    location.hash = new URL(link).hash;
    await until(() => find('.arrow') && location.hash === '');
    expect(await shared('Link')).to.equal(link);
  });
});

describe('the editor', () => {
  atSize(DESKTOP);

  it('is worked by the keyboard alone', async () => {
    await open(TWO);
    find('.map')!.focus();
    for (const press of ['ArrowUp', 'ArrowUp', 'Enter']) await sendKeys({ press });
    await field('Atreides: Forces');
    for (const press of ['ArrowUp', 'ArrowUp']) await sendKeys({ press });
    await until(() => all('.token').length === 3);
    expect(await notation()).to.contain('Atreides: 10 Arrakeen, 2 Arsunt 11');
    find('.map')!.focus();
    for (const keys of [{ down: 'Control' }, { press: 'z' }, { up: 'Control' }]) await sendKeys(keys);
    expect(await notation()).to.equal(TWO);
  });

  it('takes typed text, and keeps both the text and the position when it has a mistake', async () => {
    await open(TWO);
    await tab('text');
    type(find('textarea')!, 'Guild: 5 Basin\nFremen: 3 Meridian 1');
    await pause();
    type(find('textarea')!, 'Guild: 5 Basin\nFremen: 3 Meridien 1');
    await until(() => status().includes('line 2'));
    expect([
      status().includes('Did you mean "Meridian 1"?'),
      find('textarea')!.value.endsWith('Meridien 1'),
    ]).to.deep.equal([true, true]);
    await open(TWO);
    expect((await until(() => find<HTMLTextAreaElement>('textarea'))).value).to.contain('Meridien 1');
    await tab('use');
    expect(named('Play from here')).to.equal(undefined);
    await click('Discard the text');
    expect(await notation()).to.equal('Guild: 5 Basin; Fremen: 3 Meridian 1');
  });

  it('offers a mistyped link or attribute for mending, and loses nothing by it', async () => {
    await open(TWO);
    location.hash = '#position=Guild:+9+Arakeen;+Fremen';
    await until(() => find<HTMLTextAreaElement>('textarea')?.value === 'Guild: 9 Arakeen; Fremen');
    table().setAttribute('position', 'Guild: 3 Carthg');
    await until(() => status().includes('Carthg'));
    for (const name of ['Undo', 'Undo']) await click(name);
    expect(await notation()).to.equal(TWO);
  });

  it('keeps the work on a link in a table, whose lobby leads back to it', async () => {
    location.hash = '#position=Guild:+5+Basin;+Fremen';
    await mount({});
    await tab('text');
    type(find('textarea')!, 'Guild: 6 Basin; Fremen');
    await mount({});
    await click('Position editor');
    expect(await notation()).to.equal('Guild: 6 Basin; Fremen: none');
  });

  it('says what is wrong in its attribute', async () => {
    const errors = [];
    document.body.addEventListener('dune-error', ({ detail }) => errors.push(detail.message), { once: true });
    await open('strom 7');
    expect([errors, textOf('.trouble')]).to.deep.equal([[textOf('.trouble')], errors[0]]);
    expect(errors[0]).to.contain('Did you mean "storm"?');
  });

  it('opens a game’s position with what the seat knows, and shares it with no secret', async () => {
    await stage({
      position: `${TWO}; Atreides hand: Lasgun; Atreides traitors: Piter de Vries; Harkonnen hand: Hajr`,
      people: ['atreides'],
    });
    await click('Menu');
    await click('Open in the editor');
    const text = await notation();
    expect(text).to.match(/Atreides hand: Lasgun; Atreides traitors: Piter de Vries.*Harkonnen hand: \?/);
    expect(text).not.to.contain('Hajr');
    for (const label of ['Link', 'Markup for a page']) expect(await shared(label)).not.to.match(/Lasgun|Piter|Hajr/);
    await expectAccessible('the editor in a table');
    const before = table().view();
    await click('Play from here');
    await until(() => !find('.dialog'));
    expect(table().view()!.players.atreides.forces).to.deep.equal(before!.players.atreides.forces);
  });

  it('opens in a table whose page has a link, and the table’s attribute takes a position', async () => {
    location.hash = '#position=Guild:+5+Basin;+Fremen';
    await mount({ position: TWO, seat: 'harkonnen' });
    expect(await notation()).to.equal('Guild: 5 Basin; Fremen: none');
    await click('Close');
    expect([table().view('harkonnen')!.seat, table().view()!.turn, named('Menu') !== undefined]).to.deep.equal([
      'harkonnen',
      3,
      true,
    ]);
    await table().start({
      factions: ['atreides', 'guild'],
      position: { factions: { Atreides: { forces: { Arrakeen: 3 } } } },
    });
    expect(table().view()!.players.atreides.forces['arrakeen:10']).to.deep.equal({ normal: 3 });
  });
});
