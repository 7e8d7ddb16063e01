import { expect } from 'chai';
import { expectAccessible } from './axe.js';
import { all, atSize, click, DESKTOP, find, mount, stage, table, type, until } from './page.js';
import { playUntil } from './player.js';

/** Each is checked with the theme `light` and with `dark`. */
const LOOKS = {
  'a dark site': { background: '#05070d', panel: '#101826', text: '#dfe8f5', accent: '#1f6feb' },
  'a white site with a pale accent': {
    background: '#fff',
    panel: '#fff',
    text: '#111',
    accent: '#ffd400',
    font: 'serif',
  },
  'a green felt under cream panels': { background: '#0b4d2c', panel: '#fffdf2', accent: '#b00020' },
  'a panel alone': { panel: '#3b0764' },
  'a text and an accent alone': { text: '#222', accent: '#005f73' },
};

function dress(look: Record<string, string>) {
  for (const [name, value] of Object.entries(look)) document.body.style.setProperty(`--dune-${name}`, value);
}

/** Axe cannot tell what lies under a drawing, so the lobby's title is measured against each colour of its sky. */
function expectReadableTitle() {
  const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
  const luminanceOf = (colour: string) => {
    canvas.fillStyle = colour;
    canvas.fillRect(0, 0, 1, 1);
    const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map(
      (part) => ((part / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const ink = luminanceOf(getComputedStyle(find('.hero p')!).color);
  const sky = getComputedStyle(find('.hero')!)
    .backgroundImage.match(/(?:rgb|color|lch)\([^)]*\)/g)!
    .map(luminanceOf);
  expect(sky).to.have.length(2);
  for (const ground of sky) expect(Math.max(ink, ground) / Math.min(ink, ground)).to.be.at.least(4.5);
}

describe('a site’s own look', function () {
  this.timeout(120_000);
  atSize(DESKTOP);
  afterEach(() => document.body.removeAttribute('style'));

  for (const [name, look] of Object.entries(LOOKS)) {
    it(`is readable with ${name}`, async () => {
      dress(look);
      await mount({ 'last-turn': 'x' });
      await expectAccessible('the lobby with a warning');
      for (const theme of ['light', 'dark']) {
        await Object.assign(table(), { theme }).updateComplete;
        expectReadableTitle();
      }
      document.body.replaceChildren();
      await stage({
        position:
          'turn 2; Shipment; storm 1; Guild: 5 Carthag, 9 spice; Fremen: 4 Carthag, 1 Arrakeen, 1 Sietch Tabr, 1 Habbanya Sietch',
        people: ['guild'],
      });
      await playUntil(['ship']);
      type(find('input[type=number]')!, '99');
      await until(() => find('.danger'));
      await expectAccessible('a refused shipment');
      type(find('input[type=number]')!, '1');
      await playUntil(['reveal']);
      await expectAccessible('a battle');
      await click('Menu');
      await until(() => find('.dialog .choices'));
      await expectAccessible('the menu');
    });
  }

  it('paints the board and the factions, with words that can be read on them', async () => {
    dress({ sand: '#101010', guild: '#fafafa', 'heading-font': 'cursive', 'board-font': 'monospace' });
    await stage({ position: 'turn 2; Shipment; Guild: 5 Carthag; Fremen', people: ['guild'] });
    const style = (selector: string) => getComputedStyle(all(selector)[0]);
    await until(() => find('.token'));
    expect([
      style('.token rect').fill,
      style('.token text').fill,
      style('[data-name=meridian] text').fill,
    ]).to.deep.equal(['rgb(250, 250, 250)', 'lch(0 0 0)', 'lch(100 0 0)']);
    expect([style('#question').fontFamily, style('.label').fontFamily]).to.deep.equal(['cursive', 'monospace']);
  });
});
