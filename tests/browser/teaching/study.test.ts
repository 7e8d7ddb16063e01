import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { expectAccessible } from '../page/axe.js';
import {
  all,
  atSize,
  choose,
  click,
  DESKTOP,
  find,
  mount,
  pause,
  PHONE,
  stage,
  textOf,
  title,
  type,
  until,
} from '../page/page.js';

const GAME = '/demo/annotated-game.json';
const BATTLE =
  'turn 3; storm 1; Guild: 6 Carthag; Harkonnen: 4 Carthag; Harkonnen hand: 2 ?; battle: Guild v Harkonnen in Carthag';

async function show(tag: string, attributes: Record<string, string>, ready: string) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  document.body.replaceChildren(element);
  await until(() => find(ready));
  return element;
}
const replay = (attributes = {}) => show('dune-replay', { src: GAME, ...attributes }, '.lesson, .trouble');

afterEach(() => {
  sessionStorage.clear();
  history.replaceState(null, '', location.pathname + location.search);
});

for (const size of [PHONE, DESKTOP]) {
  describe(`studying, ${size.width} px wide`, () => {
    atSize(size);

    it('shows a moment of a replay, keeps a comment on it over a reload, and links to it', async () => {
      await replay({ at: '2 Carthag', eyes: 'Guild' });
      expect([title(), textOf('.play').includes('Guild won')]).to.deep.equal(['Turn 2: Battle', true]);
      await expectAccessible('a replay');
      await click('Comment');
      type(await until(() => find('textarea')), '<i>Eight</i> was a lot.');
      await expectAccessible('commenting');
      await click('Share');
      const link = (await until(() => find<HTMLInputElement>('input[readonly]'))).value;
      location.hash = new URL(link).hash;
      await replay();
      await until(() => textOf('.comment') === '<i>Eight</i> was a lot.');
      expect(find<HTMLSelectElement>('select[name=eyes]')!.value).to.equal('guild');
    });

    it('comes back to its moment and to a lesson that is being written, after a reload', async () => {
      await replay({ at: '2' });
      await choose('stride', 'phase');
      await click('One step forward');
      const moment = await until(() => title() !== 'Turn 2: Storm' && title());
      for (const name of ['Share', 'Write a lesson']) await click(name);
      type(await until(() => find('textarea')), 'Look here.');
      await replay({ at: '2' });
      await until(() => find<HTMLTextAreaElement>('textarea')?.value === 'Look here.');
      find('.bar > button:last-child')!.click();
      await until(() => find('.modes') && title() === moment);
    });

    it('scrolls to each new hint', async () => {
      await show('dune-lesson', { src: '/lessons/puzzles/empty-sietch.json' }, '.goal');
      for (const count of [1, 2]) {
        await click('Hint');
        const hint = await until(() => all('.puzzle-hint')[count - 1]);
        await until(
          () => hint.getBoundingClientRect().bottom <= find('.narration')!.getBoundingClientRect().bottom + 1,
        );
      }
    });

    it('goes from comment to comment for a reader', async () => {
      await replay({ commented: '' });
      expect(textOf('.comment')).to.contain('three of the six auctions');
      find('#question')!.focus();
      for (const press of ['ArrowRight', 'PageDown']) await sendKeys({ press });
      await until(() => textOf('.heading').includes('Comment 3 of 9') && find('.arrow'));
      await expectAccessible('a commented replay');
    });

    it('reviews a game, and plays on from a mistake', async () => {
      await replay();
      await click('Review');
      await choose('reviewed', 'emperor');
      await click('Stop');
      await click('Go on reviewing');
      await until(() => find('.decision') && !find('progress'));
      expect(all('.chances polyline')).to.have.length(6);
      await expectAccessible('a review');
      await click('Try it from here');
      await until(() => find('.game form[data-kind]'));
      await click('Back to the replay');
      await until(() => find('.decision'));
    });

    it('fails a puzzle, takes a hint, and solves it', async () => {
      const solved = [];
      const lesson = await show('dune-lesson', { src: '/lessons/puzzles/empty-sietch.json' }, '.goal');
      lesson.addEventListener('dune-solved', ({ detail }) => solved.push(detail.title));
      expect(find('.chart')).to.equal(undefined);
      await expectAccessible('a puzzle');
      for (const name of ['No shipment', 'No move', 'Hint']) await click(name);
      await until(() => find('.puzzle-hint'));
      expect([textOf('.play').includes('did not reach'), solved]).to.deep.equal([true, []]);
      await click('Start over');
      await choose('to', 'habbanya-sietch:17');
      for (const name of ['Ship 1', 'No move']) await click(name);
      await until(() => textOf('.play').includes('Solved'));
      expect(solved).to.deep.equal(['The empty sietch']);
    });

    it('writes a lesson from the editor, and tries it', async () => {
      await show('dune-editor', { position: 'turn 2; Shipment; storm 1; Emperor: 9 spice; Guild' }, '.tabs');
      for (const name of ['Use', 'Write a lesson']) await click(name);
      type(await until(() => find('textarea')), 'Take a city.');
      // Marks are drawn on the map beside the narration, so it must not be a thumbnail.
      expect(find('dune-board')!.clientHeight).to.be.above(280);
      await click('Play a move');
      await choose('to', 'carthag:11');
      for (const name of ['Ship 1', 'Narration', 'Make the last move the question']) await click(name);
      await until(() => textOf('.callout').includes('1 force from reserves to Carthag'));
      await expectAccessible('the writer');
      for (const name of ['Finish', 'Try the lesson', 'Show me']) await click(name);
      await until(() => find('.over'));
    });
  });
}

describe('studying', () => {
  atSize(DESKTOP);

  it('gives the odds of a plan as it changes', async () => {
    await stage({ position: BATTLE, people: ['guild'] });
    (await until(() => find('.odds summary'))).click();
    const chance = () => parseInt(/Chance to win: (\d+)/.exec(textOf('[role=status] > b'))?.[1] ?? '');
    await until(() => chance() >= 0);
    const low = chance();
    type(find('input[type=number]')!, '6');
    await until(() => chance() > low);
    await expectAccessible('the odds');
  });

  it('reviews a table’s game when it is over', async () => {
    await stage({
      position:
        'turn 2; Shipment; storm 1; Guild: 1 Carthag, 1 Arrakeen, 1 Sietch Tabr, 1 Habbanya Sietch; Emperor; done: Emperor',
      people: ['guild'],
    });
    for (const name of ['No shipment', 'No move', 'Review the game']) await click(name);
    await until(() => find('dune-review'));
    await pause(100);
    await expectAccessible('a table’s review');
  });

  it('keeps the comments of a finished game that a table imports', async () => {
    const table = await mount();
    await table.importGame(await (await fetch(GAME)).blob());
    await replay({ src: URL.createObjectURL(new Blob([await table.exportGame()])), commented: '' });
    expect(textOf('.heading')).to.contain('Comment 1 of 9');
  });

  it('keeps those of a game that goes on', async () => {
    const table = await mount();
    await table.start({
      position: 'turn 2; Shipment; Guild: 5 Carthag; Fremen: 3 Arrakeen',
      people: ['guild', 'fremen'],
    });
    const file = JSON.parse(await table.exportGame());
    const notes = [{ move: 0, text: 'The start.' }];
    await table.importGame(JSON.stringify({ ...file, notes }));
    await replay({ src: URL.createObjectURL(new Blob([await table.exportGame()])), commented: '' });
    expect(textOf('.heading')).to.contain('Comment 1 of 1');
  });

  it('says what is wrong with a replay’s file or moment', async () => {
    await replay({ at: '12' });
    await until(() => textOf('.trouble').includes('This game has turns 1 to 3.'));
    await replay({ src: '/lessons/turn.json' });
    expect(textOf('.trouble')).to.contain('This game cannot be shown.');
  });
});
