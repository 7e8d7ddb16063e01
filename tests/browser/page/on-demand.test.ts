import { expect } from 'chai';
import { html, render } from 'lit';
import { onDemand } from '../../../src/components/on-demand.js';
import { Words } from '../../../src/components/words/words.js';
import { click, find, mount, textOf, until } from './page.js';

describe('a part that did not arrive', () => {
  async function failed() {
    const line = { isUp: false };
    const withPart = onDemand(() => (line.isUp ? Promise.resolve('The part') : Promise.reject(new Error('Offline.'))));
    const box = document.createElement('div');
    const draw = () => render(html`${withPart(new Words(), (part) => part)}`, box);
    draw();
    await until(() => box.querySelector('[role=alert]'));
    line.isUp = true;
    return { box, draw };
  }

  it('comes when it is tried again', async () => {
    const { box } = await failed();
    box.querySelector('button')!.click();
    await until(() => box.textContent === 'The part');
    expect(box.querySelector('[role=alert]')).to.equal(null);
  });

  it('comes with the next drawing, so that one Try again mends the whole table', async () => {
    const { box, draw } = await failed();
    draw();
    await until(() => box.textContent === 'The part');
    expect(box.querySelector('[role=alert]')).to.equal(null);
  });
});

describe('the lobby, while the game’s code is on its way', () => {
  it('says so, and starts one game however often it is pressed', async () => {
    const { shell } = (await mount()).shadowRoot!.querySelector('dune-lobby');
    const start = shell.games.start.bind(shell.games);
    const { promise: arrival, resolve: arrive } = Promise.withResolvers<void>();
    let starts = 0;
    shell.games.start = (setup) => (starts++, arrival.then(() => start(setup)));
    await click('Start');
    for (const again of ['.start', '.first-game']) find(again)!.click();
    expect([starts, textOf('.start')]).to.deep.equal([1, shell.words.ui('loading')]);
    arrive();
    await until(() => find('.game'));
  });
});
