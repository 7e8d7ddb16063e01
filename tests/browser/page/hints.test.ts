import { expect } from 'chai';
import type { Setup } from '../../../src/local/setup.js';
import { expectAccessible } from './axe.js';
import {
  answering,
  atSize,
  choose,
  click,
  DESKTOP,
  find,
  formKind,
  mount,
  stage,
  table,
  textOf,
  until,
} from './page.js';

const staged = (factions: Setup['factions'], position: Setup['position'], rules: Setup['rules'] = 'basic') =>
  stage({ factions, people: [factions[0]], rules, position: { turn: 2, ...position } });

async function hintFor(kind: string) {
  await until(() => formKind() === kind, `the ${kind} form`);
  await click('Hint');
  await until(() => find('.hint'), 'a hint');
  return textOf('.hint');
}

const follow = () => answering(() => find('button.hinted')!.click());

describe('hints', () => {
  atSize(DESKTOP);

  it('fill in a shipment, say why, and play nothing until the person does', async () => {
    const forces = { 'carthag:11': { normal: 9 }, 'arrakeen:10': { normal: 9 }, 'sietch-tabr:14': { normal: 2 } };
    await staged(['emperor', 'harkonnen', 'guild'], {
      phase: 'shipment',
      done: ['harkonnen'],
      factions: { harkonnen: { forces } },
    });
    expect(await hintFor('ship')).to.contain('Stops Harkonnen from winning with Sietch Tabr');
    expect(find<HTMLSelectElement>('select[name=to]')!.value).to.equal('sietch-tabr:14');
    expect(textOf('dune-log')).not.to.contain('Emperor shipped');
    await expectAccessible();
    await follow();
    expect(textOf('dune-log')).to.match(/Emperor shipped \d+ forces from reserves to Sietch Tabr/);
    expect(find('.hint')).to.equal(undefined);
  });

  it('go when another player’s move rules out what they advised', async () => {
    const forces = { 'sietch-tabr:14': { normal: 9 }, 'tueks-sietch:5': { normal: 9 } };
    const factions = ['atreides', 'emperor', 'harkonnen'] as const;
    const position = { turn: 3, phase: 'blow', spiceDeck: ['worm'], factions: { emperor: { forces } } } as const;
    await stage({ factions: [...factions], people: [...factions], position }, { 'open-hands': '' });
    expect(await hintFor('nexus')).to.contain('With Emperor, your share of the win is');
    const nexus = (seat, answer) =>
      table().play({
        seat,
        prompt: table()
          .prompts(seat)
          .find(({ kind }) => kind === 'nexus')!.id,
        answer,
      });
    await nexus('emperor', { do: 'offer', with: 'harkonnen' });
    await nexus('harkonnen', { do: 'accept', with: 'emperor' });
    await until(() => textOf('.partners').includes('Allied with'), 'the alliance');
    expect(find('.hint')).to.equal(undefined);
  });

  it('fill in a battle plan', async () => {
    const forces = { 'arrakeen:10': { normal: 8 } };
    await staged(['emperor', 'guild'], {
      phase: 'battle',
      factions: { emperor: { forces, hand: ['chaumas'] }, guild: { forces } },
    });
    await hintFor('battle-plan');
    await follow();
    await until(() => /Emperor revealed .*Chaumas and a dial of [1-8]/.test(textOf('dune-log')), 'the hinted plan');
  });

  it('mark the button for an answer that has one, until the person changes something', async () => {
    await staged(['atreides', 'guild'], { phase: 'bidding', treacheryDeck: ['baliset'] });
    expect(await hintFor('bid')).to.contain('worth no more than 0 spice');
    expect(textOf('button.hinted')).to.equal('Pass');
    const amount = find<HTMLInputElement>('.sheet input')!;
    amount.value = '3';
    for (const type of ['input', 'change']) amount.dispatchEvent(new Event(type));
    await until(() => !find('.hint, .hinted'), 'the hint going');
  });

  it('fill in a form that is drawn from its fields alone', async () => {
    const forces = { 'arrakeen:10': { normal: 6 } };
    await staged(['bene-gesserit', 'guild'], {
      phase: 'battle',
      factions: { 'bene-gesserit': { forces, hand: ['chaumas'] }, guild: { forces, hand: ['shield', 'kulon'] } },
    });
    await hintFor('voice');
    await follow();
    expect(textOf('dune-log')).to.contain('used the Voice to order');
  });
});

describe('the lobby', () => {
  atSize(DESKTOP);

  it('seats bots of the level chosen', async () => {
    await mount();
    await choose('bots', 'brutal');
    await click('Start');
    await until(() => find('.game'));
    await until(() => textOf('.players').includes('Brutal'), 'the level beside a bot’s name');
  });
});
