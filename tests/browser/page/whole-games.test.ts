import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { MODULES } from '../../../src/engine/packs/box.js';
import { focused, keys, press, tabTo } from './keyboard.js';
import {
  all,
  answering,
  atSize,
  choose,
  click,
  DESKTOP,
  find,
  formKind,
  mount,
  named,
  reload,
  textOf,
  title,
  until,
} from './page.js';
import { answerPlainly, enemyCamp, nextQuestion, playUntil } from './player.js';
import { hostInWorker } from './remote.js';

const radio = (name: string, value: string) => all<HTMLInputElement>(`input[name=${name}][value=${value}]`)[0]!;

function type(input: HTMLInputElement, value: string) {
  input.value = value;
  input.dispatchEvent(new Event('input'));
}

describe('a whole game', () => {
  atSize(DESKTOP);

  it('goes from the lobby to the winner, with a reload in the middle of a battle', async () => {
    const heard: string[] = [];
    const hear = (event: Event) => heard.push(JSON.stringify([event.type, (event as CustomEvent).detail]));
    for (const name of ['dune-change', 'dune-end']) document.addEventListener(name, hear);
    await mount();
    for (const faction of ['bene-gesserit', 'emperor', 'guild']) radio(faction, 'out').click();
    type(find('.stepper input')!, '3');
    type(find('.seed')!, '3');
    await click('Start');

    while ((await playUntil(['ship', 'battle-plan'])) === 'ship') {
      await choose('to', enemyCamp() ?? '');
      await answering(() => click(enemyCamp() ? 'Ship 1' : 'No shipment'));
    }
    expect(formKind()).to.equal('battle-plan');
    await until(() => all('.player.awaited').length === 1, 'the opponent sealing');
    const before = [title(), textOf('tbody'), textOf('dune-seat'), textOf('dune-log')];
    await reload();
    await until(() => textOf('dune-log') === before[3], 'the same log');
    expect([title(), textOf('tbody'), textOf('dune-seat')]).to.deep.equal(before.slice(0, 3));

    expect(await playUntil(['reveal'])).to.equal('reveal');
    expect(all('.play .side h3').map((each) => each.textContent!.trim()))
      .to.have.length(2)
      .and.include('Atreides');
    await playUntil([]);
    expect(title()).to.match(/^Victory for /);
    expect(all('.plot polyline')).to.have.length(6);
    const others = all('.secret', find('dune-log')!.shadowRoot!).filter((line) => !line.querySelector('.atreides'));
    expect(others.map((line) => line.textContent).join()).to.match(/To (Fremen|Harkonnen): You/);
    expect(heard.filter((event) => event.includes('dune-end'))).to.have.length(1);
    expect(heard).to.include('["dune-change",{"seat":"atreides","turn":1,"phase":"bidding"}]');
  });

  it('with every module is played with its host in a worker, which only messages join to the element', async function () {
    this.timeout(240_000);
    const factions = ['atreides', 'ixians', 'tleilaxu', 'richese', 'choam', 'moritani'];
    const options = { factions, rules: 'advanced', modules: [...MODULES], seed: 5, lastTurn: 4 };
    const host = await hostInWorker(options, ['atreides']);
    const element = await host.mount('atreides');
    const heard: string[] = [];
    element.addEventListener('dune-end', ({ type }) => heard.push(type));

    const kinds = new Set<string>();
    for (let kind; (kind = await nextQuestion()) !== 'end'; kinds.add(kind)) {
      if (kind === 'ship' && enemyCamp()) {
        await choose('to', enemyCamp()!);
        await answering(() => (find('[type=submit][aria-disabled=false]') ?? find('.pass'))!.click());
      } else await answerPlainly((control) => control.click());
    }
    expect([...kinds]).to.include.members(['bid', 'ship', 'battle-plan', 'reveal']);
    expect(title()).to.match(/^Victory for /);
    expect([heard, element.view()!.options.modules]).to.deep.equal([['dune-end'], MODULES]);
    await until(() => all('.plot polyline').length === 2 * factions.length, 'the plots, from the whole log');
    await click('History');
    await click('One step back');
    await until(() => element.view()!.result === null, 'the step before the end');
    expect(host.faults).to.deep.equal([]);
  });

  it('can be played under the Advanced rules by keyboard alone', async function () {
    this.timeout(120_000);
    await mount({ seed: '3' });
    for (const faction of ['bene-gesserit', 'emperor']) {
      await tabTo(radio(faction, 'bot'));
      await keys('ArrowRight');
    }
    await tabTo(radio('rules', 'basic'));
    await keys('ArrowRight');
    await tabTo(find('.stepper input')!);
    await sendKeys({ type: '3' });
    await press('Start');

    const done = new Set<string>();
    for (let kind; (kind = await playUntil(['ship', 'move', 'battle-plan'], press)) !== 'end'; done.add(kind)) {
      expect(focused()!.id).to.equal('question');
      expect(textOf('.turn')).to.match(/\/3$/);
      if (kind === 'battle-plan') {
        await tabTo(find('.dial input')!);
        await keys('ArrowUp');
      } else {
        if (kind === 'move') {
          await tabTo(find('select[name=from]')!);
          await keys('ArrowDown', 'Tab', 'Tab');
          await sendKeys({ type: '1' });
        }
        await tabTo(find('select[name=to]')!);
        const camp = kind === 'ship' && find('select[name=to]')!.querySelector(`[value="${enemyCamp()}"]`);
        await (camp ? sendKeys({ type: camp.textContent!.trim() }) : keys('ArrowDown'));
      }
      const send = find('[type=submit][aria-disabled=false]') ?? find('.pass')!;
      await answering(() => press(send));
    }
    expect([...done]).to.have.members(['ship', 'move', 'battle-plan']);
    expect(title()).to.match(/^Victory for /);
    expect(textOf('dune-log')).to.match(/Atreides moved \d+ force/);

    expect(named('New game')).to.exist;
  });
});
