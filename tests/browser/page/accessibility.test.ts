import { expect } from 'chai';
import { PHASES } from '../../../src/engine/ids.js';
import { englishTexts } from '../../../src/index.js';
import { expectAccessible } from './axe.js';
import { focused, keys, press } from './keyboard.js';
import { answering, atSize, click, DESKTOP, find, mount, stage, textOf, title, until } from './page.js';
import { answerPlainly, nextQuestion, playUntil } from './player.js';

const DUEL = { factions: 'atreides harkonnen', seat: 'atreides', seed: '3' };

describe('accessibility', () => {
  atSize(DESKTOP);

  it('has no axe violation in the lobby or its dialogs', async () => {
    await mount();
    await expectAccessible('the lobby');
    await click('How to play');
    await until(() => find('.dialog ol'));
    await expectAccessible('the help');
  });

  it('has no axe violation in any phase, or at the end', async function () {
    this.timeout(120_000);
    await stage({ factions: ['atreides', 'harkonnen'], people: ['atreides'], rules: 'advanced', lastTurn: 2, seed: 3 });
    await click('Menu');
    await click('Ask for pauses');
    await click('Between phases');
    await answering(() => click('Confirm'));
    const checked = new Set<string>();
    for (let kind = ''; kind !== 'end';) {
      kind = await nextQuestion();
      const phase = find('[aria-current] button')?.title ?? textOf('.turn');
      if (!checked.has(phase)) await expectAccessible(`${kind} in ${phase}`);
      checked.add(phase);
      if (kind !== 'end') await answerPlainly((control) => control.click());
    }
    const texts = await englishTexts();
    expect([...checked]).to.deep.equal(['setup', ...PHASES, 'end'].map((phase) => texts[`phase/${phase}`]));
  });

  it('has no axe violation in a battle plan or its reveal', async () => {
    await stage({
      factions: ['emperor', 'guild'],
      people: ['emperor'],
      rules: 'advanced',
      position: {
        battle: { territory: 'tueks-sietch', aggressor: 'emperor', defender: 'guild' },
        factions: { emperor: { forces: { 'tueks-sietch:5': { normal: 4 } }, hand: ['shield', 'stunner'] } },
      },
    });
    for (const kind of ['battle-plan', 'reveal']) {
      expect(await playUntil([kind])).to.equal(kind);
      await expectAccessible(kind);
    }
  });

  it('speaks moves, and has the board in words', async () => {
    await mount(DUEL);
    await playUntil(['bid']);
    expect(textOf('.spoken')).to.include('Now: Bid on card 1 of 2');
    await click('Pause the bots');
    await answering(() => click('Pass'));
    expect(textOf('.spoken')).to.include('Atreides passed.');
    expect(textOf('dune-board'))
      .to.match(/The storm is in sector \d+/)
      .and.include('Arrakeen Atreides: 10 forces');
  });

  it('leaves focus alone when it is outside the table', async () => {
    const outside = document.body.appendChild(document.createElement('input'));
    outside.focus();
    await mount(DUEL);
    await playUntil(['ship']);
    expect(focused()).to.equal(outside);
  });

  it('takes focus to the next question, into a dialog and back', async () => {
    await mount(DUEL);
    await nextQuestion();
    const first = title();
    await answerPlainly(press);
    await nextQuestion();
    expect(title()).not.to.equal(first);
    expect(focused()!.id).to.equal('question');
    await press('Menu', 'Shift+Tab');
    expect(focused()!.role).to.equal('dialog');
    await keys('Escape');
    expect(focused()!.ariaLabel).to.equal('Menu');
  });
});
