import { expect } from 'chai';
import type { Setup } from '../../../src/local/setup.js';
import { expectAccessible } from './axe.js';
import {
  all,
  answering,
  atSize,
  click,
  DESKTOP,
  find,
  formKind,
  mount,
  pause,
  PHONE,
  reload,
  stage,
  textOf,
  until,
} from './page.js';
import { playUntil } from './player.js';

const staged = (factions: Setup['factions'], rules: Setup['rules'], position: Setup['position']) =>
  stage({ factions, people: [factions[0]], rules, modules: ['leader-skills'], position: { turn: 2, ...position } });

const logHas = (text: string) => until(() => textOf('dune-log').includes(text), `the log saying "${text}"`);
const timesLogged = (text: string) => textOf('dune-log').split(text).length - 1;
const pick = (value: string) => find(`input[value=${value}]`)!.click();
const openTab = async (tab: string) => (await until(() => find(`button[data-tab=${tab}]`))).click();

describe('leader skills on a phone', () => {
  atSize(PHONE);

  it('skill.banker.notice, skill.banker.collect-once: Banker spice waits through a reload, and is collected once', async () => {
    await staged(['atreides', 'emperor'], 'basic', {
      phase: 'revival',
      lastBlows: ['old-gap'],
      factions: {
        atreides: { spice: 10, skill: { card: 'spice-banker', leader: 'duncan-idaho' }, pauses: ['phase'] },
        emperor: { spice: 12, tanks: { normal: 20 } },
      },
    });
    await logHas('The Spice Banker earned Atreides 1 spice');
    await until(() => formKind() === 'pause');
    await reload();
    await openTab('seat');
    const notice = await until(() => find('.waiting-spice'));
    expect(notice.textContent).to.include('1 spice waits in front of your shield');
    expect(textOf('.purse')).to.include('10');
    expect(notice.getBoundingClientRect().width).to.equal(notice.parentElement!.getBoundingClientRect().width);
    expect(notice.getBoundingClientRect().width).to.be.above(PHONE.width * 0.85);
    await expectAccessible('waiting spice on a phone');

    await openTab('play');
    while (!textOf('#question').includes('Mentat Pause')) {
      await playUntil(['pause']);
      if (!textOf('#question').includes('Mentat Pause')) await answering(() => find('.buttons [type=submit]')!.click());
      await until(formKind);
    }
    const earned = timesLogged('The Spice Banker earned');
    await reload();
    await logHas(`Atreides took ${earned} waiting spice behind the shield.`);
    expect(timesLogged('waiting spice behind the shield')).to.equal(1);
    expect(all('.waiting-spice')).to.be.empty;
    expect(textOf('.purse')).to.include(String(10 + earned));
  });

  it('skill.hold.controls, skill.battle.breakdown: a skilled leader is captured, fights for its captor and goes home', async () => {
    const one = { 'imperial-basin:10': { normal: 1 } };
    await staged(['harkonnen', 'emperor', 'guild'], 'advanced', {
      phase: 'battle',
      factions: {
        harkonnen: { forces: { 'imperial-basin:10': { normal: 10 } }, hand: ['kulon'] },
        guild: { forces: one },
        // Every other leader is tied to a battle elsewhere, so the draw is certain.
        emperor: { forces: one, skill: { card: 'warmaster', leader: 'caid' } },
      },
      fought: {
        'hasimir-fenring': 'sietch-tabr',
        'captain-aramsham': 'sietch-tabr',
        burseg: 'sietch-tabr',
        bashar: 'sietch-tabr',
      },
      battle: { territory: 'imperial-basin', aggressor: 'harkonnen', defender: 'emperor' },
    });
    await playUntil(['battle-plan']);
    expect(textOf('.players')).to.include('Warmaster: Caid, behind the shield');
    await playUntil(['capture']);
    await answering(() => click('Capture one'));
    await answering(() => click('Keep the captive'));
    await logHas('Harkonnen took Caid from Emperor, and with the leader the Warmaster card.');
    await reload();
    expect(textOf('.players')).to.include('Warmaster: Caid, a captive of Harkonnen');
    await playUntil(['battle-plan']);
    pick('caid');
    await pause();
    pick('kulon');
    await click('More: Dial');
    await click('More: Dial');
    expect([textOf('.bonuses'), textOf('.total-line b')]).to.deep.equal(['Warmaster +3', '7']);
    await answering(() => click('Seal the plan'));
    await until(() => textOf('.side.won dl').includes('Warmaster'));
    expect(textOf('.side.won dl')).to.equal('Dial 1 Caid 3 Warmaster 3 Total 7');
    await expectAccessible('a bonus in the result');
    await playUntil(['storm-dial', 'bid']);
    await logHas('Caid went home to Emperor.');
    expect(textOf('.players')).to.include('Warmaster: Caid, face up');
  });
});

describe('leader skills on a desktop', () => {
  atSize(DESKTOP);

  it('starts from the lobby, where both bands of each offered card can be read', async () => {
    await mount({ seed: '1' });
    await click('Leader Skills');
    await until(() => find('.options p b')?.textContent === 'Leader Skills:', 'a description under the module’s name');
    find('.start')!.click();
    await playUntil(['choose-skill']);
    expect(all('.skill-card .band')).to.have.length(4);
    await expectAccessible('choosing a skill');
    await playUntil(['choose-traitor']);
    expect(all('.player .skill').map((line) => line.textContent)).to.have.length(6);
    find('.skill-button')!.click();
    await until(() => find('.dialog .skill-card'));
    await expectAccessible('a skill card');
  });

  it('skill.banker.controls: support and Banker spice are set apart, add up, and outlast a reload once sealed', async () => {
    await stage({
      factions: ['emperor', 'guild'],
      people: ['emperor', 'guild'],
      rules: 'advanced',
      modules: ['leader-skills'],
      position: {
        turn: 2,
        phase: 'battle',
        factions: {
          emperor: {
            spice: 5,
            forces: { 'tueks-sietch:5': { normal: 3 } },
            skill: { card: 'spice-banker', leader: 'hasimir-fenring' },
          },
        },
      },
    });
    await click('I am Emperor: show my seat');
    await answering(() => click('Goes behind the shield'));
    await until(() => formKind() === 'battle-plan');
    pick('hasimir-fenring');
    for (let step = 0; step < 6; step++) await click('More: Dial');
    for (let step = 0; step < 3; step++) await click('More: Banker spice');
    expect(textOf('.bonuses')).to.equal('Spice Banker +2 · Spice: 3 in support + 2 for the Banker = 5');
    expect(textOf('.total-line')).to.include('Total 11');
    await expectAccessible('a plan with Banker spice');
    await answering(() => click('Seal the plan'));
    await reload();
    (await until(() => all('.play button').find((each) => each.textContent!.includes('Emperor')))).click();
    await until(() =>
      textOf('dune-seat').includes('Hasimir Fenring, a dial of 3, 3 spice in support and 2 Banker spice'),
    );
  });
});
