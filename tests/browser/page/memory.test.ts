import { expect } from 'chai';
import { html, render } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import { keyed } from '../../../src/components/keyed.js';
import { atSize, DESKTOP, find, mount, until } from './page.js';

function nodesIn(node: Node): number {
  const inner = [...node.childNodes, ...((node as Element).shadowRoot?.childNodes ?? [])];
  return inner.reduce((count, each) => count + nodesIn(each), 1);
}

describe('what a page keeps', () => {
  atSize(DESKTOP);

  it('is nothing of a game once the next has begun', async () => {
    const table = await mount({ factions: 'atreides guild', seed: '1' });
    const options = { factions: ['atreides', 'guild'], seed: 1, lastTurn: 2 };
    const fresh = async () => {
      await table.start({ ...options, people: ['atreides', 'guild'] });
      await until(() => find('.uncover'));
      return nodesIn(table);
    };
    const afterGame = async () => {
      await table.start({ ...options, people: [] });
      await until(() => find('.plot'));
      return fresh();
    };
    expect(await afterGame()).to.equal(await afterGame());
  });

  it('is no asynchronous directive of a key that has gone', () => {
    let released = 0;
    const box = document.createElement('div');
    const held = directive(
      class extends AsyncDirective {
        render = () => 'held';
        override disconnected = () => void released++;
      },
    );
    for (const key of [1, 1, 2]) render(html`${keyed(key, html`<p>${held()}</p>`)}`, box);
    expect(released).to.equal(1);
  });
});
