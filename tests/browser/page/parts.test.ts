import { expect } from 'chai';
import { expectAccessible } from './axe.js';
import { all, atSize, DESKTOP, mount, table, until } from './page.js';
import { playUntil } from './player.js';

function add(markup: string) {
  document.body.insertAdjacentHTML('beforeend', markup);
  return document.body.lastElementChild as HTMLElement;
}

const within = (part: Element, selector: string) => all(selector, part.shadowRoot!);
const said = (part: Element, selector: string) =>
  within(part, selector)
    .map((each) => each.textContent)
    .join(' ')
    .replace(/\s+/g, ' ');

const nextError = () =>
  new Promise((resolve) => document.addEventListener('dune-error', ({ detail }) => resolve(detail), { once: true }));

const still = (scenario: object) =>
  add(`<dune-board><script type="application/json">${JSON.stringify(scenario)}</script></dune-board>`);

describe('a part that stands apart', () => {
  atSize(DESKTOP);

  it('says that its table is missing, follows it when it comes, and forgets it when it goes', async () => {
    const error = nextError();
    const seat = add('<dune-seat for="late"></dune-seat>');
    const message = 'This page has no dune-table or dune-lesson with the id “late”.';
    expect(await error).to.deep.equal({ code: 'attribute', message });
    expect(said(seat, '.trouble')).to.equal(message);
    await mount({ id: 'late' });
    await until(() => said(seat, 'p') === 'No game has begun.');
    await table().start({ factions: ['guild', 'fremen'] });
    await until(() => said(seat, 'header').includes('Guild'));
    table().remove();
    await until(() => said(seat, '.own').trim() === message);
  });

  it('moves with the game, and picks a place for the table’s form', async () => {
    await mount({ id: 'game', factions: 'atreides guild', modules: 'homeworlds', seed: '3' });
    const [board, track, log] = ['board', 'phase-track', 'log'].map((tag) =>
      add(`<dune-${tag} for="game"></dune-${tag}>`),
    );
    await playUntil(['ship']);
    await until(() => said(track, '[aria-current]').includes('Ship & Move'));
    expect(said(log, 'h3')).to.include('Bidding');
    expect(said(board, '.worlds')).to.include('Caladan');
    within(board, '[data-place=polar-sink]')[0].dispatchEvent(new MouseEvent('click', { bubbles: true }));
    await until(() => all<HTMLSelectElement>('select[name=to]')[0].value === 'polar-sink');
    for (const part of [board, track, log]) await expectAccessible(part.localName, part);
  });

  it('opens a card itself while its table is off the screen', async () => {
    await mount({ id: 'game', factions: 'atreides guild', seed: '3' });
    add('<div style="height: 2000px"></div>');
    const seat = add('<dune-seat for="game"></dune-seat>');
    seat.scrollIntoView();
    (await until(() => within(seat, '.leaders button')[0])).click();
    const { top, bottom } = (await until(() => within(seat, '.dialog')[0])).getBoundingClientRect();
    expect([top > 0, bottom < innerHeight, all('.dialog').length]).to.deep.equal([true, true, 0]);
  });
});

describe('a board alone', () => {
  atSize(DESKTOP);

  it('shows a position as it is written, before its phase has changed it, and no secret', async () => {
    const fremen = { forces: { 'The Great Flat': 6 }, hand: ['Lasgun'] };
    const position = { phase: 'Spice Collection', storm: 7, spice: { 'The Great Flat': 10 }, factions: { fremen } };
    const board = still({ factions: ['Fremen', 'Guild'], position });
    board.style.width = '400px';
    await until(() => said(board, 'tr').includes('The Great Flat'));
    expect(said(board, 'tr')).to.match(/The Great Flat [^A-Z]*(Fremen: 6 forces; )?10 spice/);
    expect(board.offsetHeight).to.equal(400);
    expect(JSON.stringify(within(board, 'dune-board')[0].scene.view)).not.to.include('lasgun');
    within(board, '[data-place^=great-flat]')[0].dispatchEvent(new MouseEvent('click', { bubbles: true }));
    await until(() => said(board, '.dialog h2') === 'The Great Flat');
  });

  it('names a mistake, and shows the next scenario that it is given', async () => {
    const error = nextError();
    const board = still({ factions: ['Atreides', 'Freeman'] });
    const message = 'factions[1]: There is no faction "Freeman". Did you mean "Fremen"?';
    expect(await error).to.deep.equal({ code: 'scenario', message });
    await until(() => said(board, '[role=alert]').includes(message));
    board.setAttribute('src', '/lessons/traitor.json');
    await until(() => within(board, '.token').length > 0);
  });
});
