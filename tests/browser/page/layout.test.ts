import { setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import type { Setup } from '../../../src/local/setup.js';
import { all, atSize, choose, DESKTOP, find, named, pause, PHONE, staged, table, textOf, until } from './page.js';
import { playUntil } from './player.js';

const SIX: Setup['factions'] = ['atreides', 'bene-gesserit', 'emperor', 'fremen', 'guild', 'harkonnen'];
const MODULES = ['leader-skills', 'homeworlds', 'tech-tokens', 'stronghold-cards', 'nexus-cards', 'discoveries'];

const boxOf = (element: Element) => element.getBoundingClientRect();

function shareCovered(one: DOMRect, other: DOMRect) {
  const width = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  const height = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
  return (Math.max(0, width) * Math.max(0, height)) / (one.width * one.height);
}

/** How much of an element the browser finds unclipped on the screen. */
const shareInView = (element: Element) =>
  new Promise<number>((resolve) => {
    const observer = new IntersectionObserver(([entry]) => (observer.disconnect(), resolve(entry!.intersectionRatio)));
    observer.observe(element);
  });

async function settled() {
  for (let frames = 0; frames < 4; frames++) await new Promise(requestAnimationFrame);
}

describe('the layout', () => {
  atSize(DESKTOP);

  it('keeps tokens off the territories’ names', async () => {
    const crowd = {
      'arrakeen:10': { normal: 3 },
      'old-gap:10': { normal: 2 },
      'polar-sink': { normal: 1 },
      'arsunt:11': { normal: 1 },
    };
    await staged(SIX, { phase: 'shipment', factions: { atreides: { forces: crowd }, emperor: { forces: crowd } } });
    await playUntil(['ship']);
    await settled();
    const tokens = all('.token > rect').map(boxOf);
    const covered = all('.printed [data-name]').filter((name) =>
      tokens.some((token) => shareCovered(boxOf(name), token) > 0.1),
    );
    expect(all('.printed [data-name]').length).to.be.above(40);
    expect(covered.map(({ dataset }) => dataset.name)).to.be.empty;
  });

  it('has every player’s row and the whole phase track in view with every module, at 1280 by 800', async () => {
    await setViewport({ width: 1280, height: 800 });
    await staged(SIX, { phase: 'shipment' }, { rules: 'advanced', modules: MODULES });
    await playUntil(['ship']);
    await settled();
    for (const part of all('.player, .track li').filter((each) => each.checkVisibility()))
      expect(await shareInView(part), part.textContent!).to.be.above(0.98);
  });

  it('brings the places of a move up to a finger’s size on a phone', async () => {
    await setViewport(PHONE);
    await staged(['guild', 'atreides'], { phase: 'shipment' });
    await playUntil(['move']);
    await choose('from', 'tueks-sietch');
    await settled();
    const sizes = all('[data-lit]').map((place) => Math.max(boxOf(place).width, boxOf(place).height));
    expect(sizes).not.to.be.empty;
    expect(Math.min(...sizes)).to.be.at.least(43);
  });

  for (const [width, height] of [
    [320, 568],
    [844, 390],
  ] as const) {
    it(`shows the plan with its button at ${width} by ${height}`, async () => {
      await setViewport({ width, height });
      const forces = { 'carthag:11': { normal: 4 } };
      await staged(['emperor', 'harkonnen'], {
        phase: 'battle',
        factions: { emperor: { forces, hand: ['shield', 'chaumas'] } },
      });
      await playUntil(['battle-plan']);
      await settled();
      const controls = [
        named('Seal the plan')!,
        find('.stepper')!,
        find('.option.leader')!,
        ...all('.option.pictured'),
      ];
      for (const control of controls) expect(await shareInView(control), control.outerHTML).to.be.above(0.75);
    });
  }

  it('has the prices of a Junction offer in view at 320 by 568', async () => {
    await setViewport({ width: 320, height: 568 });
    await staged(
      ['atreides', 'guild'],
      { phase: 'shipment', storm: 1 },
      { people: ['guild'], modules: ['homeworlds'] },
    );
    await playUntil(['junction-pause', 'reveal']);
    await settled();
    for (const name of ['Half price', 'Let Atreides ship']) expect(await shareInView(named(name)!)).to.be.above(0.9);
  });

  it('wraps a long pitch on the Black Market', async () => {
    const position = { phase: 'bidding' as const, storm: 1, factions: { richese: { hand: ['lasgun'] } } };
    await staged(['richese', 'guild'], position, { rules: 'advanced', people: ['richese', 'guild'] });
    const { id } = await until(() =>
      table()
        .prompts('richese')
        .find(({ kind }) => kind === 'black-market'),
    );
    await table().play({
      seat: 'richese',
      prompt: id,
      answer: { card: 'lasgun', method: 'normal', text: 'w'.repeat(200) },
    });
    while (!find('.lot')) {
      find('.uncover, .buttons .pass')?.click();
      await pause(20);
    }
    await settled();
    expect(find('.lot')!.scrollWidth).to.be.at.most(find('.lot')!.clientWidth);
  });

  it('keeps long deals from covering the board or widening the page', async () => {
    await setViewport(PHONE);
    const people: Setup['people'] = ['atreides', 'harkonnen'];
    await staged(people, { phase: 'shipment', storm: 1 }, { people });
    for (const amount of [1, 2, 3]) {
      const { id } = table()
        .prompts('harkonnen')
        .find(({ kind }) => kind === 'bribe')!;
      const played = await table().play({
        seat: 'harkonnen',
        prompt: id,
        answer: { to: 'atreides', amount, text: 'w'.repeat(300) },
      });
      expect(played.ok).to.equal(true);
    }
    await until(() => named('I am Atreides: show my seat')).then((button) => button.click());
    await until(() => textOf('.deals').includes('www'));
    await pause();
    const [board, deals] = ['dune-board', '.deals'].map((part) => boxOf(find(part)!));
    expect([shareCovered(board, deals), board.height > deals.height]).to.deep.equal([0, true]);
    for (const tab of ['play', 'log']) {
      find(`button[data-tab=${tab}]`)!.click();
      await pause();
      const wide = [document.documentElement, ...all('.table, .content, .box, .notices, .deals, ol')].filter(
        (each) => each.scrollWidth > each.clientWidth + 1,
      );
      expect(wide.map(({ className }) => className)).to.be.empty;
    }
  });
});
