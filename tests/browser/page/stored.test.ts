import { expect } from 'chai';
import { ship } from '../../../src/engine/shipment/ship.js';
import { LocalGames } from '../../../src/local/games.js';
import { expectAccessible } from './axe.js';
import { downloadOf, pressIn, rowOf, upload } from './library.js';
import {
  all,
  answering,
  atSize,
  click,
  DESKTOP,
  find,
  formKind,
  mount,
  named,
  newId,
  pause,
  prefer,
  reload,
  stage,
  type,
  table,
  textOf,
  title,
  until,
} from './page.js';
import { playUntil } from './player.js';

const DUEL = { factions: 'atreides harkonnen', seat: 'atreides', seed: '3' };

async function whileFull(work: () => Promise<unknown>) {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = () => {
    throw new DOMException('Full', 'QuotaExceededError');
  };
  await work().finally(() => (IDBObjectStore.prototype.put = put));
}

describe('stored games in the page', () => {
  atSize(DESKTOP);

  it('scrubs through the history, takes a move back and branches', async () => {
    await mount(DUEL);
    await playUntil(['move']);
    await click('History');
    const scrubber = await until(() => find<HTMLInputElement>('[type=range]'));
    await expectAccessible('the history');
    scrubber.value = '0';
    scrubber.dispatchEvent(new Event('input'));
    await until(() => textOf('.turn') === 'Setup');
    await click('Take back my last move');
    await until(() => formKind() === 'ship');

    await click('History');
    await click('One step back');
    await click('Play on from here, as a new game');
    await until(() => title() !== 'History');
    expect(await playUntil(['ship'])).to.equal('ship');
  });

  it('takes one move back on a double click, whatever the second click lands on, and undoes that', async () => {
    await mount(DUEL);
    await playUntil(['move']);
    const file = await table().exportGame();
    await click('Menu');
    const button = await until(() => named('Take back my last move'));
    expect(textOf('.dialog')).to.include('Your last move: ');
    button.click();
    await until(() => formKind() === 'ship');
    const taken = await table().exportGame();
    button.click();
    named('No shipment')!.dispatchEvent(new MouseEvent('click', { detail: 2, bubbles: true, cancelable: true }));
    await pause();
    expect(await table().exportGame()).to.equal(taken);
    await expectAccessible('a move taken back');
    await click('Undo the take-back');
    await until(() => formKind() === 'move');
    expect(await table().exportGame()).to.equal(file);
  });

  it('keeps unsaved moves through a change of game-id', async () => {
    const element = await mount(DUEL);
    const { gameId } = element;
    await playUntil(['ship']);
    await whileFull(async () => {
      await click('No shipment');
      await until(() => formKind() === 'move');
      element.gameId = newId();
      await until(() => formKind() === 'choose-traitor');
      element.gameId = gameId;
      await until(() => formKind() === 'move' && find('[data-saved=unsaved]'));
    });
    await until(() => find('[data-saved=saved]') && dispatchEvent(new Event('beforeunload', { cancelable: true })));
    await reload();
    await until(() => formKind() === 'move');
  });

  it('asks for persistent storage only when its button is pressed, and gives the answer', async () => {
    const answers = [false, true];
    const { persist } = StorageManager.prototype;
    StorageManager.prototype.persist = async () => answers.shift()!;
    try {
      await mount(DUEL);
      await playUntil(['bid']);
      await click('Menu');
      await click('Saved games');
      for (const said of ['The browser said no', 'The browser will keep']) {
        await click('Keep my games on this device');
        await until(() => textOf('dune-persistence').includes(said));
      }
      expect(named('Keep my games on this device')).to.equal(undefined);
    } finally {
      StorageManager.prototype.persist = persist;
    }
  });

  it('offers neither taking back nor branching where the host forbids it', async () => {
    await mount({ ...DUEL, 'no-take-back': '' });
    await playUntil(['move']);
    await click('History');
    await until(() => named('Back to the game'));
    expect([named('Take back my last move'), named('Play on from here, as a new game')]).to.deep.equal([
      undefined,
      undefined,
    ]);
  });

  it('renames, exports, deletes after asking, and imports', async () => {
    const name = `<img src=x> ${newId()}`;
    await mount(DUEL);
    await playUntil(['bid']);
    await click('Menu');
    await expectAccessible('the menu');
    await click('Saved games');
    pressIn(await until(() => all('li').find((row) => row.textContent!.includes('On the table'))), 'Rename');
    const input = await until(() => find<HTMLInputElement>('.editing input'));
    input.value = name;
    input.form!.requestSubmit();
    await until(() => rowOf(name));
    expect(all('img')).to.be.empty;
    await expectAccessible('the library');

    const file = await downloadOf(() => pressIn(rowOf(name)!, 'Export'));
    pressIn(rowOf(name)!, 'Delete');
    pressIn(await until(() => find('.editing')), 'Delete');
    await until(() => find('.hero') && !textOf('dune-library').includes(name));

    await upload('{ not a game', 'notes.txt');
    await until(() => textOf('.troubles').includes('notes.txt: That file is not JSON.'));
    await upload(file.slice(0, 500), 'half.json');
    await until(() => textOf('.troubles').includes('half.json'));
    expect(all('.trouble')).to.have.length(1);
    expect(textOf('.trouble')).to.match(/cut off/);
    await upload(file);
    await until(() => rowOf(name));
    expect(all('.trouble')).to.be.empty;
    pressIn(rowOf(name)!, 'Resume');
    await until(() => formKind() === 'bid');
  });

  it('makes one copy and one branch of a double press, each with a name of its own', async () => {
    const name = newId();
    await stage({ factions: ['atreides', 'harkonnen'], people: ['atreides'], name });
    await playUntil(['bid']);
    await click('Menu');
    await click('History');
    await click('One step back');
    const branch = await until(() => named('Play on from here, as a new game'));
    const { gameId } = table();
    [branch, branch].forEach((button) => button.click());
    await until(formKind);
    await click('Menu');
    await click('Saved games');
    const row = await until(() => rowOf(name));
    [row, row].forEach((each) => pressIn(each, 'Copy'));
    const names = () => all('[role=group]').flatMap(({ ariaLabel }) => (ariaLabel?.includes(name) ? ariaLabel : []));
    await until(() => names().length >= 3);
    await pause(100);
    expect([names().length, new Set(names()).size], gameId).to.deep.equal([3, 3]);
  });

  it('says that its game was deleted in another tab, and not that storage has failed', async () => {
    await mount(DUEL);
    await until(formKind);
    const other = new LocalGames({ page: table().gameId! });
    other.connect();
    await other.library.list();
    await other.library.delete(other.game!.id);
    other.disconnect();
    await until(() => find('.trouble'));
    expect(textOf('.trouble'))
      .to.match(/deleted/)
      .and.not.match(/Storage/);
  });

  it('keeps paused bots paused through a reload', async () => {
    prefer('slow');
    await mount({ ...DUEL, seat: 'none' });
    await click('Pause the bots');
    await reload();
    await until(() => named('Let the bots play'));
  });

  it('refuses a seed of 23 digits in plain words', async () => {
    await mount();
    const seed = await until(() => all<HTMLInputElement>('input.seed')[0]);
    type(seed, '1'.repeat(23));
    seed.form!.requestSubmit();
    await until(() => textOf('dune-lobby').includes('at most 15 digits'));
    expect(find('.game')).to.equal(undefined);
  });

  it('asks which game to play when the attributes have changed', async () => {
    await mount(DUEL);
    await playUntil(['bid']);
    await reload({ rules: 'advanced' });
    expect(textOf('.play')).to.include('differs in its rules');
    await click('Keep playing');
    await until(() => formKind() === 'bid');
  });

  it('keeps the last good position when a rule throws, and offers a bug report', async () => {
    await mount(DUEL);
    await playUntil(['ship']);
    const { apply } = ship;
    ship.apply = () => {
      throw new Error('A broken rule');
    };
    await click('No shipment');
    await until(() => textOf('.troubles').includes('A rule failed.')).finally(() => (ship.apply = apply));
    expect(formKind()).to.equal('ship');
    expect(JSON.parse(await downloadOf(() => click('Download a bug report'))).fault.message).to.equal('A broken rule');
  });

  it('plays on when a write fails, says so, and saves again when asked', async () => {
    await mount(DUEL);
    await playUntil(['ship']);
    await whileFull(async () => {
      await click('No shipment');
      await until(() => find('[data-saved=unsaved]'));
      expect(textOf('.troubles')).to.include('Storage is full');
      expect(JSON.parse(await downloadOf(() => click('Export'))).format).to.equal('dune-table');
    });
    await click('Try to save again');
    await until(() => find('[data-saved=saved]'));
    await reload();
    await until(() => formKind() === 'move');
    await answering(() => click('No move'));
  });
});
