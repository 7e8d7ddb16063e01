import { emulateMedia } from '@web/test-runner-commands';
import { expect } from 'chai';
import { anchorOf } from '../../../src/components/board/geometry.js';
import { LOCATIONS } from '../../../src/engine/board/map.js';
import { englishTexts } from '../../../src/index.js';
import { expectAccessible } from './axe.js';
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
  pause,
  prefer,
  table,
  textOf,
  title,
  until,
} from './page.js';
import { answerPlainly, playUntil } from './player.js';

const DUEL = { factions: 'atreides harkonnen', seat: 'atreides', seed: '3' };

const pointAt = (place: string) =>
  find(`[data-place="${place}"]`)!.dispatchEvent(new MouseEvent('click', { bubbles: true }));

describe('<dune-table>', () => {
  atSize(DESKTOP);

  it('has the board, the question, the seat and the latest log line in view at 1280 by 720', async () => {
    await mount({ seat: 'Atreides', rules: 'advanced', seed: '3' });
    await playUntil(['ship']);
    const lastLine = all('li', find('dune-log')!.shadowRoot!).at(-1)!;
    for (const part of [find('.map')!, find('.buttons')!, find('dune-seat')!, lastLine]) {
      const { top, left, bottom, right } = part.getBoundingClientRect();
      expect([top >= 0, left >= 0, bottom <= DESKTOP.height, right <= DESKTOP.width]).not.to.include(false);
    }
    expect(find('dune-seat')!.scrollHeight).to.equal(find('dune-seat')!.clientHeight);
  });

  it('lights the legal places, quotes one, and says why another is closed', async () => {
    await mount({ ...DUEL, factions: 'atreides, guild' });
    await playUntil(['ship']);
    pointAt('polar-sink');
    await until(() => textOf('.bill').includes('You pay 2 to Guild.'));
    await playUntil(['move']);
    pointAt('arrakeen:10');
    await until(() => find('[data-lit="polar-sink"]'));
    expect(find('[data-lit="habbanya-sietch:17"]')).to.be.undefined;
    pointAt('habbanya-sietch:17');
    await until(() => textOf('.refusal').includes('these forces move 3'));
    find('.refusal button')!.click();
    await until(() => textOf('.target').includes('A move reaches an adjacent territory.'));
    await expectAccessible('a rule');
  });

  it('draws each location around its own anchor, and around no other', async () => {
    await mount(DUEL);
    const spots = all<SVGPathElement>('.spot');
    const under = (place: string) => spots.filter((spot) => spot.isPointInFill(new DOMPoint(...anchorOf(place))));
    expect(
      LOCATIONS.map((place) =>
        under(place)
          .map((spot) => spot.dataset.place)
          .join(),
      ),
    ).to.deep.equal(LOCATIONS);
  });

  it('takes a double click as one answer', async () => {
    await mount(DUEL);
    await playUntil(['ship']);
    await answering(() => click('No shipment'));
    named('No move')!.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 2 }));
    await pause(100);
    expect(formKind()).to.equal('move');
    expect(textOf('dune-log')).not.to.include('Atreides made no move.');
  });

  it('inspects a territory, a card, a leader and a faction', async () => {
    await mount(DUEL);
    await playUntil(['bid']);
    const looks: [() => unknown, string][] = [
      [() => pointAt('carthag:11'), 'Harkonnen: 10 forces'],
      [() => find('.hand button')!.click(), 'Copies in the deck'],
      [() => find('.leaders button')!.click(), 'Atreides leader, strength 5.'],
      [() => click('Atreides'), 'The Atreides see each card as it comes up for auction'],
    ];
    for (const [look, text] of looks) {
      await look();
      await until(() => textOf('.dialog').includes(text), text);
      await click('Close');
    }
  });

  it('pauses and steps the bots', async () => {
    prefer('slow');
    let moves = 0;
    (await mount({ seat: 'none', seed: '3' })).addEventListener('dune-change', () => moves++);
    await click('Pause the bots');
    await click('Menu');
    await click('Instant');
    await click('Close');
    await pause(200);
    expect(moves).to.equal(0);
    await click('Let the bots make one move');
    await until(() => moves > 0);
    await pause(200);
    expect(moves).to.equal(1);
    await click('Let the bots play');
    await until(() => moves > 5);
  });

  it('keeps the bots waiting while an optional form is open, and keeps a deal’s words as text', async () => {
    await mount({ ...DUEL, factions: 'atreides harkonnen emperor' });
    await playUntil(['move']);
    await click('Pause the bots');
    await answering(() => click('No move'));
    await click('Pay a bribe');
    const log = textOf('dune-log');
    await click('Let the bots play');
    await pause(200);
    expect(textOf('dune-log')).to.equal(log);
    const words = find<HTMLTextAreaElement>('textarea')!;
    words.value = '<b>{seat}</b>';
    words.dispatchEvent(new Event('input'));
    await pause();
    await answering(() => find('[type=submit]')!.click());
    expect(textOf('dune-log')).to.include('“<b>{seat}</b>”');
  });

  it('lets a bot take the seat over and hand it back', async () => {
    await mount(DUEL);
    await playUntil(['bid']);
    await click('Pause the bots');
    await click('Menu');
    await click('Let a bot play Atreides');
    await until(() => !formKind());
    await click('Take Atreides back from the bot');
    await until(() => formKind() === 'bid');
  });

  it('covers a shared screen between people, with no secret of one in the page of the other', async () => {
    await mount({ ...DUEL, seat: 'atreides harkonnen' });
    const markup = () =>
      [table(), ...all('*')]
        .map((each) => each.shadowRoot?.innerHTML ?? '')
        .join()
        .replace(all('.printed')[0]!.innerHTML, '')
        .replaceAll('Shield Wall', '');
    const hands = new Map<string, string[]>();
    for (let covers = 0; covers < 6; covers++) {
      const uncover = await until(() => find('.uncover'));
      const seat = title();
      if (covers === 0) await expectAccessible('the cover');
      for (const card of [...hands.values()].flat()) expect(markup()).not.to.include(card);
      expect(all('.purse, .traitors, .secret')).to.be.empty;
      uncover.click();
      await until(formKind);
      await pause();
      hands.set(
        seat,
        all('.hand .name').map((card) => card.textContent!),
      );
      const theirs = [...hands.values()].flat().filter((card) => !hands.get(seat)!.includes(card));
      for (const card of theirs) expect(textOf('dune-seat, dune-log')).not.to.include(card);
      while (!find('.uncover')) await answerPlainly((control) => control.click());
    }
    expect([...hands.values()].map((hand) => hand.length)).to.have.members([1, 2]);
  });

  it('animates the storm, unless motion is to be reduced', async () => {
    const sweeps = [];
    for (const reducedMotion of ['no-preference', 'reduce'] as const) {
      await emulateMedia({ reducedMotion });
      await mount(DUEL);
      await playUntil(['bid']);
      sweeps.push(find('.storm')!.getAnimations().length > 0);
      table().remove();
    }
    expect(sweeps).to.deep.equal([true, false]);
  });

  it('takes every text from the catalogue', async () => {
    await mount(DUEL);
    await playUntil(['ship']);
    const blanked = Object.entries(await englishTexts()).map(([key, text]) => [
      key,
      text.replace(/\{\w+\}|[a-z]/gi, (part) => (part.length > 1 ? part : 'ж')),
    ]);
    table().texts = Object.fromEntries(blanked);
    find('.bar > button')!.click();
    await until(() => find('.dialog .choices'));
    await pause();
    const labels = all('[aria-label], [title]').map(
      (each) => `${each.ariaLabel ?? ''} ${each.getAttribute('title') ?? ''}`,
    );
    const shown = [textOf('.table, dune-board, dune-seat, dune-log, dune-phase-track'), ...labels].join(' ');
    expect(shown.match(/[a-z]+/gi), 'each language is named in itself').to.deep.equal(['EnglishDeutsch']);
  });
});
