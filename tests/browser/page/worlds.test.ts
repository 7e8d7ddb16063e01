import { expect } from 'chai';
import type { Setup } from '../../../src/local/setup.js';
import { expectAccessible } from './axe.js';
import { keys, press, tabTo } from './keyboard.js';
import { all, answering, atSize, choose, click, find, formKind, named, pause } from './page.js';
import { PHONE, reload, stage, textOf, title, until } from './page.js';
import { playUntil } from './player.js';

const staged = (factions: Setup['factions'], position: Setup['position'], more: Partial<Setup> = {}) =>
  stage({
    factions,
    people: [factions[0]],
    rules: 'basic',
    modules: ['homeworlds'],
    position: { turn: 2, phase: 'shipment', storm: 18, ...position },
    ...more,
  });

const at = (place: string, normal: number) => ({ [place]: { normal } });
const world = (id: string) => find(`[data-world=${id}]`)!;
const select = (name: string) => find<HTMLSelectElement>(`select[name=${name}]`)!;
const asked = (kind: string) => until(() => formKind() === kind, `the question ${kind}`);

async function reloadAt(kind: string) {
  await asked(kind);
  await reload();
  await asked(kind);
}

async function arrowTo(name: string, value: string) {
  await tabTo(select(name));
  for (let presses = 0; presses < 10 && select(name).value !== value; presses++) await keys('ArrowDown');
  expect(select(name).value).to.equal(value);
}

async function typeCount(count: number) {
  await tabTo(find('.forces input')!);
  await keys(String(count), 'Tab');
}

async function expectUsable(what: string) {
  for (const box of [document.documentElement, ...all('.content, .worlds, .world')])
    expect(box.scrollWidth, `${what}: ${box.className}`).to.be.at.most(box.clientWidth);
  await expectAccessible(what);
}

describe('homeworlds on a phone', () => {
  atSize(PHONE);

  it('homeworld.module.public: a world shows its forces, face and occupier, and all three effects', async () => {
    const factions = { harkonnen: { forces: at('caladan', 3) } };
    const position = { factions, occupiers: { caladan: 'harkonnen' }, phase: 'battle' as const };
    await staged(['atreides', 'harkonnen', 'emperor'], position, { rules: 'advanced' });
    await playUntil(['battle-plan']);
    expect(textOf('.bonuses')).to.equal('Strength of Caladan +2');
    expect(textOf('[data-world=caladan] > [aria-hidden]')).to.equal('Caladan 10/6 Occupied 3');
    expect(textOf('[data-world=salusa-secundus] > [aria-hidden]')).to.equal('Salusa Secundus 5/2 High');
    expect(textOf('dune-board')).to.include('Low: population 10, high from 6; Occupied by Harkonnen');
    expect(all('.players .figure').map(({ title }) => title)).to.include('In reserves: 15 forces and 5 Sardaukar');
    world('caladan').click();
    await until(() => find('.faces'));
    for (const effect of ['After a win', 'do not see the next spice card', 'also sees each card'])
      expect(textOf('.faces')).to.include(effect);
    expect(textOf('.faces .current dt')).to.equal('Low · in effect Occupied · in effect');
    await expectUsable('a world');
  });

  it('homeworld.guild-transport.accessible, homeworld.guild-transport.quote: example 2, by keyboard', async () => {
    const guild = { spice: 5, hand: ['karama'], forces: at('tueks-sietch:5', 5) };
    await staged(['guild', 'atreides'], { done: ['atreides'], factions: { guild } }, { rules: 'advanced' });
    await asked('karama');
    await answering(() => press('Pass'));
    await reloadAt('ship');
    await arrowTo('from', 'tueks-sietch');
    await typeCount(6);
    expect(textOf('.refusal')).to.match(/0 to 5/);
    await typeCount(5);
    await arrowTo('to', 'caladan');
    expect(textOf('.bill')).to.equal('Price 3 You pay 3 to the bank. Left 2');
    await expectUsable('the transport');
    await answering(() => press('Ship 5'));
    await reloadAt('guild-stop');
    expect(world('caladan').title).not.to.include('Guild');
    await answering(() => press('Allow it'));
    // With nothing left on Arrakis to move, the Guild is next asked about the battle on Caladan.
    await reloadAt('karama');
    expect(world('caladan').title).to.include('Guild: 5 forces');
    expect(world('junction').title).to.include('population 15');
    expect(textOf('.purse')).to.match(/\b2$/);
    expect(textOf('dune-seat')).to.include('Karama');
  });

  it('homeworld.guild-transport.panel, homeworld.guild-transport.quote: sectors, storm, legal worlds and both shares', async () => {
    const forces = { ...at('wind-pass:14', 2), ...at('wind-pass:15', 3), ...at('wind-pass:16', 1) };
    await staged(
      ['guild', 'atreides', 'emperor'],
      {
        storm: 15,
        done: ['atreides', 'emperor'],
        alliances: [['guild', 'emperor']],
        factions: { guild: { spice: 1, forces } },
      },
      { people: ['guild', 'emperor'] },
    );
    await click('Emperor');
    (await until(() => find('button[data-tab=seat]'))).click();
    await click('Pledge spice');
    (await until(() => find('form .plus'))).click();
    await pause();
    await answering(() => click('Confirm'));
    await click('Give the screen back');
    await click('I am Guild: show my seat');
    await choose('from', 'wind-pass');
    expect(all('.forces input').map(({ ariaLabel }) => ariaLabel)).to.eql([
      'Forces, Wind Pass (sector 14)',
      'Forces, Wind Pass (sector 16)',
    ]);
    expect(textOf('.stormbound')).to.equal('The storm holds 3 forces in Wind Pass (sector 15).');
    expect(all('optgroup[label=Homeworlds] option').map(({ textContent }) => textContent)).to.eql([
      'Caladan',
      'Junction',
    ]);
    expect(all('.world.lit').map(({ dataset }) => dataset.world)).to.eql(['caladan', 'junction']);
    world('junction').click();
    await until(() => textOf('.bill').includes('You pay 1 to the bank. Emperor pays 1 to Guild.'));
  });

  it('homeworld.junction.controls-guild: a bot waits while the Guild offers, replaces and withdraws', async () => {
    await staged(['guild', 'atreides'], { done: ['guild'] });
    await until(() => title() === 'Offer Atreides a Junction shipment');
    await press('Half price');
    await until(() => textOf('.open-offer').includes('half price') && find('[data-saved=saved]'));
    await reload();
    await until(() => named('Half price')?.ariaPressed === 'true');
    await expectUsable('the offer');
    await click('Full price');
    await until(() => textOf('.open-offer') === 'Guild offers Atreides a Junction shipment at full price.');
    await click('Withdraw the offer');
    await until(() => !find('.open-offer'));
    await pause(100);
    const hasShipped = () => /Atreides (shipped|made no shipment)/.test(textOf('dune-log'));
    expect(hasShipped()).to.equal(false);
    await click('Let Atreides ship');
    await until(hasShipped);
  });

  it('homeworld.junction.controls-recipient, homeworld.junction.forfeit-controls: example 9, by keyboard', async () => {
    const harkonnen = { spice: 10, hand: ['karama'], forces: at('carthag:11', 10) };
    const position = { done: ['guild'], factions: { harkonnen } };
    await staged(['harkonnen', 'guild'], position, { people: ['harkonnen', 'guild'] });
    await click('I am Guild: show my seat');
    await click('Full price');
    await until(() => find('.open-offer'));
    await click('Let Harkonnen ship');
    const uncover = async () => {
      await until(() => find('[data-saved=saved]'));
      await reload();
      await press('I am Harkonnen: show my seat');
    };
    await click('I am Harkonnen: show my seat');
    (await until(() => find('button[data-tab=seat]'))).click();
    await click('Karama: half fare');
    await answering(() => click('Confirm'));

    await uncover();
    await asked('ship');
    expect(textOf('.open-offer')).to.include('Guild offers you a Junction shipment at full price.');
    await press('Use the offer');
    await asked('junction-shipment');
    expect(title()).to.equal('Ship by Junction at full price');
    expect(textOf('form .callout')).to.include('will end unused, and the Karama will not come back');
    await arrowTo('from', 'carthag');
    await typeCount(3);
    await arrowTo('to', 'giedi-prime');
    await press('Ship 3');
    expect(textOf('.refusal')).to.include('you must say that you give up the half price');
    await tabTo(find('form [type=checkbox]')!, 'Shift+Tab');
    await keys('Space');
    expect(textOf('.bill')).to.equal('Price 3 You pay 3 to the bank. Left 7');
    await expectUsable('accepting an offer');
    await answering(() => press('Ship 3'));

    await uncover();
    await asked('move');
    expect(world('giedi-prime').title).to.include('population 13');
    expect(textOf('.purse')).to.match(/\b7$/);
    expect(textOf('dune-seat')).not.to.include('Karama');
  });
});
