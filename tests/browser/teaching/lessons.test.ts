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
  named,
  pause,
  PHONE,
  table,
  textOf,
  title,
  until,
} from '../page/page.js';

const SHIPPED = [
  'turn',
  'auction',
  'traitor',
  'karama',
  'guild-stop',
  'selling',
  'banker',
  'junction',
  'capture',
  'first-game',
];

async function mountLesson(source: string | object) {
  const lesson = document.createElement('dune-lesson');
  lesson.autofocus = true;
  document.body.append(lesson);
  if (typeof source === 'string') lesson.src = `/lessons/${source}.json`;
  else
    lesson.append(
      Object.assign(document.createElement('script'), { type: 'application/json', text: JSON.stringify(source) }),
    );
  await until(() => find('.lesson, .trouble'));
}

async function playToEnd() {
  for (;;) {
    const control = await until(() => find('.over, .next, .show-me, .go-on, .trouble'));
    expect(textOf('.trouble')).to.equal('');
    if (control.matches('.over')) return;
    control.click();
    await pause();
  }
}

describe('a lesson', () => {
  atSize(DESKTOP);

  for (const name of SHIPPED) {
    it(`plays ${name} to its end`, async () => {
      const { steps } = await (await fetch(`/lessons/${name}.json`)).json();
      await mountLesson(name);
      await playToEnd();
      expect(title()).to.equal(`Step ${steps.length} of ${steps.length}`);
    });
  }

  it('judges the learner’s move, made in the real form, and stores no game', async () => {
    const opened: unknown[] = [];
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = (...given) => (opened.push(given), open.apply(indexedDB, given));
    await mountLesson('guild-stop');
    await click('Next');
    await expectAccessible('a lesson’s question');
    find('.buttons [type=submit]')!.click();
    await until(() => textOf('.verdict.wrong').includes('keep it for a real threat'));
    expect(textOf('.verdict.wrong')).to.match(/^Not this time/);
    find('.buttons .pass')!.click();
    await until(() => textOf('.verdict.right').includes('The pass is secret'));
    await click('Next');
    expect(textOf('dune-log')).to.include('Emperor shipped 3 forces');
    IDBFactory.prototype.open = open;
    expect(opened).to.be.empty;
  });

  it('follows a clicker, and moves board, chart and log together', async () => {
    await mountLesson('turn');
    const shown = async () => {
      await until(() => find('dune-diagram'));
      await pause();
      return [
        all('.unseen', find('dune-board')!.shadowRoot!)[0].textContent,
        textOf('dune-diagram'),
        textOf('dune-log'),
      ];
    };
    const first = await shown();
    await sendKeys({ press: 'PageDown' });
    (await shown()).forEach((part, at) => expect(part).not.to.equal(first[at]));
    await sendKeys({ press: 'ArrowLeft' });
    expect(await shown()).to.deep.equal(first);
  });

  it('plays by itself up to a question', async () => {
    await mountLesson({ position: { turn: 2 }, steps: [{}, { ask: { seat: 'Atreides', prompt: 'storm-dial' } }] });
    await choose('stride', 'narration');
    await click('Autoplay');
    await until(() => title() === 'Step 2 of 2' && named('Autoplay'));
  });

  it('keeps narration as text', async () => {
    const say = '<img src=x onerror="alert(1)"> {seat}';
    await mountLesson({ title: '<b>Mine</b>', steps: [{ say }] });
    expect([textOf('.narration'), textOf('.bar h2')]).to.deep.equal([say, '<b>Mine</b>']);
    expect(all('img')).to.be.empty;
  });

  it('shows and announces a mistake, and recovers when the scenario is mended', async () => {
    const told = new Promise<Event>((resolve) => document.addEventListener('dune-error', resolve, { once: true }));
    await mountLesson({ factions: ['Atreides', 'Freeman'] });
    const message = 'factions[1]: There is no faction "Freeman". Did you mean "Fremen"?';
    expect(textOf('.trouble')).to.include(message);
    expect(((await told) as CustomEvent).detail).to.deep.equal({ code: 'scenario', message });
    table().querySelector('script')!.text = '{ "factions": ["Atreides", "Fremen"] }';
    await until(() => find('.lesson') && !find('.trouble'));
  });
});

describe('a lesson’s free play', () => {
  atSize(DESKTOP);

  it('offers the other ways to ship', async () => {
    const steps = [{ say: 'Ship.', playUntil: 'end' }];
    await mountLesson({ factions: ['Richese', 'Guild'], learner: 'Richese', position: { phase: 'shipment' }, steps });
    await click('Ship a No-Field');
    await until(() => find('form[data-kind=ship-no-field]'));
  });
});

describe('a lesson on a phone', () => {
  atSize(PHONE);

  it('keeps the narration in view beside the board or the chart', async () => {
    await mountLesson('karama');
    await click('Chart');
    await until(() => find('dune-diagram') && find('.narration') && !find('dune-board'));
    expect(document.documentElement.scrollWidth).to.equal(PHONE.width);
  });
});
