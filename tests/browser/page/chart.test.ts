import { setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import { allOutlines } from '../../../src/machines/outline/outline.js';
import type { Setup } from '../../../src/local/setup.js';
import { expectAccessible } from './axe.js';
import { focused, keys } from './keyboard.js';
import {
  all,
  answering,
  atSize,
  choose,
  click,
  DESKTOP,
  formKind,
  pause,
  PHONE,
  stage,
  table,
  textOf,
  until,
} from './page.js';

const chart = () => document.querySelector<HTMLElement>('dune-phase-chart')!;
const inChart = (selector: string) => all(selector, chart().shadowRoot!);
const said = (selector: string) => inChart(selector).map(({ textContent }) => textContent!.replace(/\s+/g, ' ').trim());
const captionIs = (name: string) => until(() => said('.name')[0] === name, `the caption "${name}"`);
const drawing = () => inChart('.chart')[0]!.outerHTML;

async function beside(setup: Setup, attributes: Record<string, string> = {}) {
  document.body.replaceChildren();
  document.body.insertAdjacentHTML('beforeend', '<dune-phase-chart for="game"></dune-phase-chart>');
  await stage({ rules: 'advanced', ...setup }, { id: 'game', ...attributes });
  await until(() => inChart('.chart')[0]);
}

const BATTLE: Setup = {
  factions: ['emperor', 'guild'],
  people: ['emperor'],
  position: { turn: 2, phase: 'battle', factions: { emperor: { forces: { 'tueks-sietch:5': { normal: 3 } } } } },
};

async function nestedKarama() {
  const factions = { emperor: { hand: ['karama'] }, 'bene-gesserit': { hand: ['baliset'] } };
  const people: Setup['people'] = ['bene-gesserit', 'emperor', 'atreides'];
  await beside({ factions: people, people, position: { turn: 2, phase: 'bidding', factions } }, { 'open-hands': '' });
  await until(() => formKind() === 'karama');
  await answering(() => all('form [type=submit]')[0]!.click());
  await until(() => inChart('.frame').length === 2);
}

async function saved(label: string) {
  const link = new Promise<HTMLAnchorElement>((resolve) => {
    HTMLAnchorElement.prototype.click = function () {
      delete (HTMLAnchorElement.prototype as Partial<HTMLElement>).click;
      resolve(this);
    };
  });
  inChart(`[aria-label="${label}"]`)[0]!.click();
  const { download, href } = await link;
  return { name: download, href, text: await (await fetch(href)).text() };
}

describe('<dune-phase-chart>', () => {
  atSize(DESKTOP);

  it('shows the active state and the ways on, and opens its rule', async () => {
    await beside(BATTLE);
    await captionIs('Secret plans');
    expect(said('.strip [aria-current]')).to.deep.equal(['Battle']);
    expect(said('.steps [aria-current]')).to.deep.equal(['Secret plans Leads to Secret plans and Plans shown.']);
    expect(said('[data-mark=possible] dd')).to.include('Plans shown');
    await expectAccessible('the chart in a battle', chart());
    inChart('.rule')[0]!.click();
    await until(() => textOf('.target .id').startsWith('battle.plan'));
  });

  it('piles a nested Karama on the suspended state, steps by key, and saves as SVG and Mermaid', async () => {
    await nestedKarama();
    expect(said('.subject')).to.deep.equal([
      'Bene Gesserit: a worthless card as a Karama',
      'Atreides: the look at the auction card',
    ]);
    expect(said('.brief [aria-current], .base')).to.deep.equal(['Suspended Any Karama?', 'Suspended Card seen']);
    await expectAccessible('the chart under a nested Karama', chart());

    table().texts = { 'state/karama.open': '<b>Wer & "was"?' };
    await captionIs('<b>Wer & "was"?');
    const svg = await saved('Save as SVG');
    const picture = new DOMParser().parseFromString(svg.text, 'image/svg+xml');
    const labels = [...picture.querySelectorAll('.active text, .suspended text')].map((each) => each.textContent);
    expect(labels).to.deep.equal(['Bidding', 'Card seen', '<b>Wer & "was"?', '<b>Wer & "was"?']);
    expect(svg.name).to.equal('Dune-chart-b-Wer-was-.svg');
    await Object.assign(new Image(), { src: svg.href }).decode();
    const mermaid = await saved('Save as Mermaid');
    expect(mermaid.text).to.match(/^stateDiagram-v2\n[^]+s0_bidding_peeking current[^]+s2_karama_open current/);

    inChart('.open [aria-current] button')[0]!.focus();
    for (const [back, forward] of [
      ['ArrowLeft', 'ArrowRight'],
      ['PageUp', 'PageDown'],
    ]) {
      await keys(back!);
      await until(() => inChart('.frame').length === 1);
      await keys(forward!);
      await until(() => inChart('.frame').length === 2);
    }
  });

  it('saves the phase on show, in the theme on show', async () => {
    await beside(BATTLE, { theme: 'dark' });
    const dark = await saved('Save as SVG');
    table().theme = 'light';
    inChart('.strip button')
      .find(({ textContent }) => textContent!.includes('Revival'))!
      .click();
    await until(() => inChart('[data-state^="revival."]')[0]);
    const light = await saved('Save as SVG');
    const groundOf = ({ text }) => text.match(/rect\{fill:(#\w+)/)[1];
    expect(dark.text).to.include('Secret plans');
    expect(light.text).not.to.include('Secret plans');
    expect(groundOf(dark)).not.to.equal(groundOf(light));
  });

  it('opens any phase or interruption, with each arrow from its state to its target', async () => {
    await beside(BATTLE);
    await captionIs('Secret plans');
    const opened = [];
    for (const button of inChart('.strip button, .calm button')) {
      button.click();
      await pause();
      const rows = inChart('.steps li');
      const stateAt = (y: number) =>
        rows.find((row) => row.getBoundingClientRect().top <= y && y <= row.getBoundingClientRect().bottom)?.dataset
          .state;
      const drawn = inChart('.steps .arc').map((arc) => {
        const { top, bottom } = arc.getBoundingClientRect();
        const ends = arc.matches('.step')
          ? [top - 4, bottom + 10]
          : arc.matches('.skip')
            ? [top, bottom]
            : [bottom, top];
        return ends.map(stateAt).join(' > ');
      });
      const { id, initial, transitions } = allOutlines().get(rows[0]!.dataset.state!.split('.')[0]!)!;
      expect(drawn).to.have.members([` > ${initial}`, ...transitions.map(({ from, to }) => `${from} > ${to}`)]);
      opened.push(id);
    }
    expect(opened).to.have.members(
      [...allOutlines().keys()].filter((id) => !['turn', 'setup', 'interrupt'].includes(id)),
    );

    inChart('.steps [tabindex="0"]')[0]!.focus();
    await keys('ArrowDown', 'Enter');
    await captionIs('Cannot know');
    inChart('.follow')[0]!.focus();
    await keys('Enter');
    await captionIs('Secret plans');
    expect(focused()).to.equal(inChart('.chart')[0]);
  });

  it('fits a phone with the active state in sight, and grows its type with its box', async () => {
    await setViewport(PHONE);
    await beside(BATTLE);
    chart().style.height = '480px';
    await captionIs('Secret plans');
    const [steps, active] = inChart('.steps, .steps [aria-current]');
    await until(() => steps!.scrollTop > 0);
    await until(() => active!.getBoundingClientRect().bottom < steps!.getBoundingClientRect().bottom);
    const boxes = inChart('button, .arc, .told').map((each) => each.getBoundingClientRect());
    expect(boxes.filter(({ left, right }) => left < 0 || right > PHONE.width)).to.be.empty;
    await expectAccessible('the chart on a phone', chart());

    await setViewport({ width: 1920, height: 1080 });
    Object.assign(chart().style, { width: '640px', height: '1080px' });
    expect(parseFloat(getComputedStyle(active!).fontSize)).to.be.above(20);
  });

  it('draws the same beside a seat, whether or not the Guild holds a Karama that it keeps', async () => {
    const drawings = async (card: string) => {
      const position = { turn: 2, phase: 'shipment' as const, done: ['guild'], factions: { guild: { hand: [card] } } };
      await beside({ factions: ['emperor', 'guild'], people: ['emperor'], position });
      await captionIs('Ship or pass');
      const seen = new Set([drawing()]);
      const everything = { subtree: true, childList: true, attributes: true, characterData: true };
      new MutationObserver(() => seen.add(drawing())).observe(inChart('.chart')[0]!, everything);
      await choose('to', 'polar-sink');
      await answering(() => click('Ship 1'));
      await captionIs('Move or pass');
      expect(said('[data-mark=taken] dd')).to.deep.equal(['Arrival']);
      expect(inChart('.arc[data-mark=taken]')).to.have.length(1);
      return [...seen];
    };
    expect(await drawings('karama')).to.deep.equal(await drawings('lasgun'));
  });
});
