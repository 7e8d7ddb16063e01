import { expect } from 'chai';
import { html, render } from 'lit';
import { onDemand } from '../../../src/components/on-demand.js';
import { Words } from '../../../src/components/words/words.js';
import { until } from './page.js';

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
