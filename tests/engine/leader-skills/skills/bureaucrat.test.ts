import { describe, expect, test } from 'vitest';
import type { FactionId } from '../../../../src/headless.js';
import { at, atPhase, shipment, type Staging, type Table } from '../../../table.js';
import { FIELD, type Player } from '../../core/staging.js';
import { advisorsAt, seal } from '../../factions/scenes.js';
import { caidAs, faceUp, hide, isAsked, skilled, SKILLS, totals, travelling, used } from './scenes.js';

const BUREAUCRAT = skilled('bureaucrat', 'jamis');
const RICH = { spice: 20 };

const auction = (staging: Staging = {}, harkonnen: Player = {}) =>
  atPhase('bidding', {
    ...SKILLS,
    ...staging,
    factions: {
      atreides: RICH,
      harkonnen: { ...RICH, ...harkonnen },
      emperor: RICH,
      fremen: { ...RICH, ...BUREAUCRAT },
    },
  });

/** Wins the card on offer, and stops at the Bureaucrat's choice or the next card. */
function buy(table: Table, seat: FactionId, amount: number, allyPays = 0) {
  table.skipTo(seat, 'bid');
  const card = table.prompt(seat, 'bid').facts.count;
  table.play(seat, 'bid', { do: 'bid', amount, allyPays });
  return table.passUntil(() => {
    const [bidder, kind] = table.waiting[0].split(' ') as [FactionId, string];
    return ['divert', 'pause'].includes(kind) || (kind === 'bid' && table.prompt(bidder, kind).facts.count !== card);
  });
}

const isOffered = (table: Table) => table.has('fremen', 'divert');
const divert = (table: Table, answer = true) => table.play('fremen', 'divert', { divert: answer });
const purses = (table: Table) => table.view().options.factions.map((seat) => table.spice(seat));

describe('the diversion', () => {
  test('skill.bureaucrat.divert, skill.bureaucrat.amounts, skill.bureaucrat.decline, skill.bureaucrat.once-per-phase: example 10', () => {
    const table = divert(buy(auction(), 'atreides', 5), false);
    expect(purses(table)).toEqual([15, 20, 25, 20]);
    divert(buy(table, 'harkonnen', 8).reload());
    expect(purses(table)).toEqual([15, 12, 31, 20]);
    expect(table.hand('harkonnen')).toHaveLength(2);
    expect(isOffered(buy(table.reload(), 'atreides', 6))).toBe(false);
    expect(table.spice('emperor')).toBe(37);
  });

  test('skill.bureaucrat.once-per-phase: the next phase has a diversion of its own', () => {
    const table = divert(buy(auction(), 'atreides', 5)).skipTo('atreides', 'ship');
    expect(isOffered(table.play('atreides', 'bribe', { to: 'emperor', amount: 5 }))).toBe(true);
  });

  test('skill.bureaucrat.divert: not for 4 spice, nor when the owner pays or is paid', () => {
    expect(isOffered(buy(auction(), 'atreides', 4))).toBe(false);
    expect(isOffered(buy(auction(), 'fremen', 9))).toBe(false);
    expect(isOffered(auction().skipTo('atreides', 'bid').play('atreides', 'bribe', { to: 'fremen', amount: 9 }))).toBe(
      false,
    );
  });

  test('skill.bureaucrat.payments: a fee to the Guild counts, and a payment to the bank does not', () => {
    const table = travelling({ emperor: RICH, guild: RICH, fremen: { ...RICH, ...BUREAUCRAT } });
    divert(table.play('emperor', 'ship', shipment(3, FIELD)).skipTo('fremen', 'divert'));
    expect(purses(table)).toEqual([14, 24, 20]);
    expect(table.skipTo('emperor', 'move').forces('emperor')).toMatchObject(at(FIELD, 3));
    expect(isOffered(buy(auction(), 'emperor', 9))).toBe(false);
  });

  test('skill.bureaucrat.bribe: 2 go as it is handed over, and collecting the rest is no payment', () => {
    const table = travelling({ emperor: RICH, guild: RICH, fremen: { ...RICH, ...BUREAUCRAT } });
    divert(table.play('emperor', 'bribe', { to: 'guild', amount: 9 }).reload());
    expect(purses(table)).toEqual([11, 20, 20]);
    expect(table.view().players.guild.spiceInFront).toBe(7);
    table.finishPhase('collection').pass();
    expect(isAsked(table, 'divert')).toBe(false);
    expect(table.spice('guild')).toBe(27);
  });

  test('skill.bureaucrat.not-gift: the Emperor’s gift and spice from the bank do not count', () => {
    const table = auction({ alliances: [['emperor', 'atreides']] }).skipTo('atreides', 'bid');
    expect(isOffered(table.play('emperor', 'gift', { amount: 8 }))).toBe(false);
    expect(table.spice('atreides')).toBe(28);
    const bounty = caidAs('mentat', { hand: ['stunner'] }, {}, { factions: { fremen: BUREAUCRAT } });
    expect(isAsked(faceUp(bounty, { weapon: 'stunner' }, { leader: 'staban-tuek' }), 'divert')).toBe(false);
    expect(bounty.spice('emperor')).toBe(15);
  });

  const shared = (ally: FactionId, amount: number, allyPays: number) => {
    const table = auction({ alliances: [['atreides', ally]] }).skipTo('atreides', 'bid');
    return buy(table.play(ally, 'pledge', { amount: allyPays }), 'atreides', amount, allyPays);
  };

  test('skill.bureaucrat.per-payer: one share must be 5, from neither owner nor recipient (example 10: 4 and 3)', () => {
    expect(isOffered(shared('harkonnen', 7, 3))).toBe(false);
    expect(isOffered(shared('harkonnen', 7, 5))).toBe(true);
    expect(isOffered(shared('fremen', 7, 5))).toBe(false);
    expect(isOffered(shared('emperor', 7, 5))).toBe(false);
    expect(isOffered(shared('fremen', 7, 2))).toBe(true);
  });

  test('skill.bureaucrat.split-once: two large shares give one choice, which does not show the split', () => {
    const seen = (table: Table) =>
      JSON.stringify([table.view('fremen'), table.log('fremen'), table.prompt('fremen', 'divert')]);
    expect(seen(shared('harkonnen', 11, 5))).toBe(seen(shared('harkonnen', 11, 9)));
    expect(isOffered(divert(shared('harkonnen', 11, 5), false))).toBe(false);
    const table = divert(shared('harkonnen', 11, 5));
    expect(isOffered(table)).toBe(false);
    expect(purses(table)).toEqual([14, 15, 29, 20]);
  });

  test('skill.bureaucrat.after-karama: cancelled income gives no choice, and uses nothing up', () => {
    const table = auction({}, { hand: ['karama'] })
      .skipTo('atreides', 'bid')
      .play('atreides', 'bid', { do: 'bid', amount: 6 });
    table.passUntil(() => table.log(undefined, 'declared/karama.emperor-income').length > 0);
    expect(isOffered(table)).toBe(false);
    expect(isOffered(table.play('harkonnen', 'karama', { advantage: 'karama.emperor-income' }))).toBe(false);
    expect(table.spice('emperor')).toBe(20);
    expect(isOffered(buy(table, 'harkonnen', 5))).toBe(true);
  });
});

describe('the penalty', () => {
  test('skill.bureaucrat.penalty: example 11', () => {
    const table = atPhase('battle', {
      ...SKILLS,
      factions: {
        harkonnen: { forces: { ...at('carthag:11', 5), ...at('arrakeen:10', 5) } },
        fremen: { forces: at('arrakeen:10', 2), ...BUREAUCRAT },
      },
    });
    seal(hide(table, 'fremen'), { harkonnen: { leader: 'beast-rabban', dial: 3 }, fremen: { leader: 'jamis' } });
    expect(totals(table)).toEqual([5, 2]);
    expect(table.forces('harkonnen')).toMatchObject({ ...at('arrakeen:10', 2), ...at('tanks', 3) });
  });

  const holding = {
    forces: { ...at(FIELD, 5), ...at('carthag:11', 1), ...at('tueks-sietch:5', 4) },
    hand: ['stunner'],
  };

  test('skill.bureaucrat.penalty: only a Bureaucrat who is used and survives gives it', () => {
    expect(totals(used(caidAs('bureaucrat', {}, holding)))).toEqual([3, 1]);
    expect(totals(faceUp(caidAs('bureaucrat', {}, holding)))).toEqual([3, 3]);
    expect(totals(used(caidAs('bureaucrat', {}, holding), {}, { weapon: 'stunner' }))).toEqual([0, 3]);
  });

  test('skill.bureaucrat.occupied: a stronghold in storm counts, and those of advisors or an ally do not', () => {
    const table = atPhase('battle', {
      ...SKILLS,
      rules: 'advanced',
      storm: 11,
      alliances: [['bene-gesserit', 'guild']],
      battle: { territory: 'pasty-mesa', aggressor: 'emperor', defender: 'bene-gesserit' },
      factions: {
        emperor: { forces: { ...at(FIELD, 2), ...at('arrakeen:10', 1) }, ...skilled('bureaucrat', 'caid') },
        'bene-gesserit': { forces: { ...at(FIELD, 2), ...at('carthag:11', 3), ...advisorsAt('arrakeen:10', 1) } },
        guild: {},
      },
    });
    expect(totals(seal(hide(table), { emperor: { leader: 'caid' }, 'bene-gesserit': { leader: 'alia' } }))).toEqual([
      3, 4,
    ]);
  });

  test('skill.bureaucrat.no-floor: the total can fall below 0', () => {
    expect(totals(used(caidAs('bureaucrat', {}, holding), {}, { leader: 'guild-rep' }))).toEqual([3, -1]);
  });
});
