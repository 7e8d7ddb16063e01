import { expect } from 'chai';
import { anchorOf } from '../../../src/components/board/geometry.js';
import { gesture, middleOf, tap } from '../touch.js';
import { expectAccessible } from './axe.js';
import { all, answering, atSize, find, formKind, mount, named, PHONE, table, textOf, until } from './page.js';
import { playUntil } from './player.js';

const map = () => find<SVGSVGElement>('.map')!;
const widthShown = () => map().viewBox.baseVal.width;

const tapPlace = (location: string) => tap(new DOMPoint(...anchorOf(location)).matrixTransform(map().getScreenCTM()!));

function expectFitsAThumb() {
  const small = all('button, select, input, summary')
    .filter((each) => each.checkVisibility())
    .filter((each) => Math.min(each.getBoundingClientRect().width, each.getBoundingClientRect().height) < 43.9);
  expect(small.map((each) => each.outerHTML)).to.be.empty;
  const sideways = [document.documentElement, ...all('.table, .content, .box, dune-lobby')].filter(
    (each) => each.scrollWidth > each.clientWidth,
  );
  expect(sideways.map((each) => each.className)).to.be.empty;
}

async function touch(control: HTMLElement) {
  expectFitsAThumb();
  expect(middleOf(control).y).to.be.within(PHONE.height / 2, PHONE.height);
  await until(() => !find('.tap-shield'));
  await tap(control);
}

describe('on a phone', () => {
  atSize(PHONE);

  it('plays a turn by touch', async () => {
    await mount({ seed: '3' });
    expectFitsAThumb();
    await tap(named('Start a first game')!);

    await playUntil(['ship'], touch);
    await touch(find('.plus')!);
    await until(() => named('Ship 2'));
    await tapPlace('carthag:11');
    await until(() => find('.bill'));
    await expectAccessible('a shipment on a phone');
    await answering(() => touch(named('Ship 2')!));

    await playUntil(['move'], touch);
    await tapPlace('arrakeen:10');
    await until(() => named('Move 10'));
    await tapPlace('polar-sink');
    await until(() => find('.to'));
    await answering(() => touch(named('Move 10')!));
    await until(() => textOf('dune-board').includes('Polar Sink Atreides: 10 forces'));

    await playUntil(['bid', 'storm-dial'], touch);
    expect(textOf('.turn')).to.equal('Turn 2/10');
    for (const [tab, panel] of Object.entries({ seat: 'dune-seat', players: '.players', log: 'dune-log' })) {
      await touch(find(`button[data-tab=${tab}]`)!);
      await until(() => find(panel));
    }
    expectFitsAThumb();
  });

  it('zooms by pinch and by button, and pans by drag without picking a place', async () => {
    await mount({ seat: 'atreides', seed: '3' });
    // The board changes size when the first question comes, and would move from under the fingers.
    await until(formKind);
    const whole = widthShown();
    const { x, y } = middleOf(map());
    const fingers = (apart: number) => [-apart, apart].map((dx) => ({ x: x + dx, y }));
    await gesture(fingers(30), fingers(45), fingers(60), fingers(90));
    await until(() => widthShown() < whole / 2);
    const left = map().viewBox.baseVal.x;
    await gesture([{ x, y }], [{ x: x + 30, y }], [{ x: x + 60, y }]);
    await until(() => map().viewBox.baseVal.x < left);
    expect(find('.dialog')).to.be.undefined;
    await tap(named('Show the whole board')!);
    await until(() => widthShown() === whole);
  });

  it('follows the size of the element, not of the window', async () => {
    await mount({ seat: 'atreides', seed: '3' });
    expect(find('dune-log')).to.be.undefined;
    table().style.width = '1280px';
    expect(find('dune-log')).to.exist;
  });
});
