import { expect } from 'chai';
import { gesture, middleOf } from '../touch.js';
import { expectAccessible } from './axe.js';
import { all, atSize, click, DESKTOP, find, pause, stage, textOf, until } from './page.js';

const POSITION = 'turn 3; Shipment and Movement; Atreides: 10 Arrakeen; Harkonnen: 10 Carthag';

const within = (element, selector) => all(selector, element.shadowRoot);
const viewBoxIn = (element) => within(element, '.map')[0].getAttribute('viewBox');

function add(markup: string) {
  document.body.insertAdjacentHTML('beforeend', markup);
  return document.body.lastElementChild as HTMLElement;
}

describe('marks', () => {
  atSize(DESKTOP);
  afterEach(() => history.replaceState(null, '', location.pathname + location.search));

  it('are drawn on a still board from its attributes, which can change, and a mistake is told', async () => {
    const board = add(
      `<dune-board position="${POSITION}" arrows="Carthag > Basin" labels="Basin: <b>here" crop="Carthag, Basin"></dune-board>`,
    );
    await until(() => within(board, '.arrow').length === 1 && viewBoxIn(board) !== '-1100 -1100 2200 2200');
    expect(within(board, '.token')).to.have.length(2);
    expect(within(board, 'li').map((each) => each.textContent)).to.include.members([
      'An arrow for Harkonnen: Carthag to Basin',
      'A label at Basin: <b>here',
    ]);
    const told = new Promise((resolve) =>
      board.addEventListener('dune-error', ({ detail }) => resolve(detail.message)),
    );
    board.setAttribute('arrows', 'Carthag > Bassin');
    expect(await told).to.contain('Did you mean "Basin"?');
    for (const name of ['arrows', 'labels', 'crop']) board.removeAttribute(name);
    await until(() => within(board, '.trouble').length === 0 && viewBoxIn(board) === '-1100 -1100 2200 2200');
  });

  it('follow the steps of a lesson, which can come in a link', async () => {
    const steps = [
      { say: 'One', highlight: 'Carthag, sector 3' },
      { say: 'Two', arrows: 'Arrakeen > Basin' },
      { say: 'Three' },
    ];
    const packed = new Blob([JSON.stringify({ position: POSITION, steps })])
      .stream()
      .pipeThrough(new CompressionStream('deflate'));
    const text = btoa(String.fromCharCode(...new Uint8Array(await new Response(packed).arrayBuffer())));
    const fragment = `#scenario=${text.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
    location.hash = fragment;
    add('<dune-lesson></dune-lesson>');
    const drawn = () => String([all('.highlight').length, all('.arrow').length]);
    for (const wanted of ['2,0', '0,1']) {
      await until(() => drawn() === wanted);
      await click('Next');
    }
    await until(() => drawn() === '0,0');
    location.hash = fragment.slice(0, -9);
    await until(() => textOf('.trouble').includes('The link has been cut short'));
  });

  it('are drawn by a teacher on a live table, and reach its parts and the projector', async () => {
    const table = await stage(
      { position: POSITION, people: ['atreides', 'harkonnen'] },
      { 'open-hands': '', id: 'class' },
    );
    const part = add('<dune-board for="class" highlight="Basin"></dune-board>');
    const projector = add(`<dune-table game-id="${table.gameId}" spectator></dune-table>`);
    await click('Draw, save or edit this position');
    await click('Draw');
    await expectAccessible('the pen');
    const spot = (id) => middleOf(find(`.drawn-on [data-place="${id}"]`)!);
    await pause(700);
    await gesture([spot('sietch-tabr:14')], [spot('polar-sink')]);
    await until(() => all('.arrow').length === 1 && within(projector, '.arrow').length === 1);
    // A part's own marks come first.
    expect([within(part, '.highlight').length, within(part, '.arrow').length]).to.deep.equal([1, 0]);
    part.removeAttribute('highlight');
    await until(() => within(part, '.arrow').length === 1);
    await click('Clear');
    await until(() => within(projector, '.arrow').length === 0);
  });
});
