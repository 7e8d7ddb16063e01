import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { Lesson } from '../../../src/lessons/lesson.js';
import { readScenario } from '../../../src/lessons/scenario.js';
import { LocalGames } from '../../../src/local/games.js';
import type { Setup } from '../../../src/local/setup.js';
import { downloadOf } from '../page/library.js';
import {
  all,
  answering,
  atSize,
  choose,
  click,
  DESKTOP,
  find,
  formKind,
  pause,
  prefer,
  stage,
  table,
  textOf,
  title,
  until,
} from '../page/page.js';

const AUCTION = {
  factions: ['atreides', 'harkonnen'],
  people: ['atreides', 'harkonnen'],
  position: {
    turn: 2,
    phase: 'bidding',
    factions: { atreides: { hand: ['lasgun'] }, harkonnen: { hand: ['baliset'] } },
  },
} as Parameters<typeof stage>[0];

const bid = () => answering(() => find('.buttons [type=submit]')!.click());

describe('a table with open hands', () => {
  atSize(DESKTOP);

  it('shows every hand, and lets the teacher act for each seat with no cover between', async () => {
    await stage(AUCTION, { 'open-hands': '' });
    expect(textOf('.open-hand')).to.include('Lasgun').and.include('Baliset');
    expect(title()).to.match(/^Atreides: /);
    await bid();
    expect(title()).to.match(/^Harkonnen: /);
  });

  it('is followed by a spectator, back through the history too, with no secret', async () => {
    const { gameId } = await stage(AUCTION, { 'open-hands': '' });
    const projector = Object.assign(document.createElement('dune-table'), { gameId, spectator: true });
    document.body.append(projector);
    const projected = () =>
      all('*', projector.shadowRoot!)
        .map((each) => each.shadowRoot?.textContent)
        .join() + projector.shadowRoot!.textContent;
    await until(() => all('.game', projector.shadowRoot!)[0]);
    await bid();
    await until(() => projected().includes('Atreides bid 1'));
    expect(projected()).not.to.match(/Lasgun|Baliset/);
    find('#question')!.focus();
    await sendKeys({ press: 'PageUp' });
    await until(() => !projected().includes('Atreides bid 1'));
  });

  it('shows a spectator the same at each step, whether or not the Guild holds a Karama', async () => {
    const projected = async (card: string) => {
      document.body.replaceChildren();
      const position = {
        turn: 2,
        phase: 'shipment' as const,
        done: ['guild' as const],
        factions: { guild: { hand: [card] } },
      };
      const factions: Setup['factions'] = ['emperor', 'guild'];
      const { gameId } = await stage({ factions, people: factions, rules: 'advanced', position }, { 'open-hands': '' });
      const projector = new LocalGames({ page: gameId!, spectator: true });
      const seen = new Set<string>();
      projector.changes.add(() => projector.seats && seen.add(JSON.stringify(projector.seats.flow(null))));
      projector.connect();
      await until(() => seen.size > 0 && formKind() === 'ship');
      await choose('to', 'polar-sink');
      const kinds = [];
      while (formKind() !== 'move') {
        kinds.push(formKind());
        await answering(() => find(formKind() === 'ship' ? '.buttons [type=submit]' : '.buttons .pass')!.click());
        await pause(100);
      }
      await until(() => projector.seats!.view().shipping!.shipped);
      projector.disconnect();
      return { kinds, seen: [...seen] };
    };
    const [holding, lacking] = [await projected('karama'), await projected('lasgun')];
    expect(holding.kinds).to.include('guild-stop');
    expect(lacking.kinds).not.to.include('guild-stop');
    expect(holding.seen).to.deep.equal(lacking.seen);
  });

  it('names the faction in each secret line of a scenario’s narration', async () => {
    await stage(AUCTION, { 'open-hands': '' });
    await bid();
    await answering(() => click('Pass'));
    find('#question')!.focus();
    await sendKeys({ press: 'ArrowLeft' });
    await click('Save as a scenario');
    await click('To the latest move');
    const { steps } = JSON.parse(await downloadOf(() => click('Save the file')));
    const narration = steps.map(({ say }) => say).join();
    expect(narration)
      .to.include('Atreides received')
      .and.not.match(/\byour?\b/i);
  });

  it('steps by phase, with the bots playing on, and only while focus is inside', async () => {
    prefer('slow');
    await stage({ ...AUCTION, people: [] }, { 'open-hands': '' });
    find('#question')!.focus();
    await sendKeys({ press: 'ArrowLeft' });
    await choose('stride', 'turn');
    await click('One step forward');
    await until(() => textOf('[aria-current=step]').includes('Storm'));
    await choose('stride', 'phase');
    table().blur();
    await sendKeys({ press: 'ArrowRight' });
    find('#question')!.focus();
    await sendKeys({ press: 'ArrowRight' });
    await until(() => textOf('[aria-current=step]').includes('Spice Blow'));
  });

  it('saves a stretch as a scenario that plays', async () => {
    await stage(AUCTION, { 'open-hands': '' });
    await bid();
    find('#question')!.focus();
    await sendKeys({ press: 'ArrowLeft' });
    await click('Save as a scenario');
    await click('To the latest move');
    const lesson = new Lesson(await readScenario(await downloadOf(() => click('Save the file'))));
    lesson.go(1, 'narration');
    expect([lesson.step.say, lesson.view().auction!.top!.amount]).to.deep.equal(['Atreides bid 1.', 1]);
  });
});
