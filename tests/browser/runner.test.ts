// The other browser tests rest on these: decorators that work, and input that the browser takes for a person's.
import { sendKeys, sendMouse, setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import { html, LitElement } from 'lit';
import { state } from 'lit/decorators.js';
import { gesture, middleOf, tap } from './touch.js';

class PressList extends LitElement {
  @state() presses: string[] = [];

  override render() {
    const note = (event: PointerEvent) => (this.presses = [...this.presses, event.pointerType || 'key']);
    return html`<button @click=${note}>Pressed by ${this.presses.join()}</button>`;
  }
}
customElements.define('press-list', PressList);

describe('the browser runner', () => {
  afterEach(() => document.querySelector('press-list')?.remove());

  it('presses a Lit element by key, mouse and touch', async () => {
    const list = document.body.appendChild(new PressList());
    await list.updateComplete;
    const button = list.shadowRoot!.querySelector('button')!;
    button.focus();
    await sendKeys({ press: 'Enter' });
    const { x, y } = middleOf(button);
    await sendMouse({ type: 'click', position: [Math.round(x), Math.round(y)] });
    const clicked = new Promise((resolve) => button.addEventListener('click', resolve));
    await tap(button);
    await clicked;
    await list.updateComplete;
    expect(button.textContent).to.equal('Pressed by key,mouse,touch');
  });

  it('puts two fingers down on a phone-sized page', async () => {
    await setViewport({ width: 390, height: 844 });
    const fingers = new Set();
    document.addEventListener('pointerdown', (event) => event.isTrusted && fingers.add(event.pointerId));
    await gesture([100, 200].map((x) => ({ x, y: 300 })));
    expect([innerWidth, fingers.size]).to.deep.equal([390, 2]);
  });
});
