import { describe, expect, test } from 'vitest';
import {
  act,
  ADVANCED,
  allied,
  askedUntilPause,
  cancel,
  codes,
  DUKE,
  fighting,
  isDead,
  KARAMA,
  optionsOf,
  packOf,
  report,
  seal,
  shownTo,
  skilled,
  SKILLS,
} from './scenes.js';

const MORITANI = { leader: 'vando-terboli' };
const lost = (moritani = {}, harkonnen = {}, plans = {}, staging = {}) =>
  seal(fighting({ harkonnen, moritani: { traitors: ['beast-rabban'], ...moritani } }, { ...ADVANCED, ...staging }), {
    harkonnen: { leader: 'feyd-rautha' },
    moritani: MORITANI,
    ...plans,
  });
const mayStrike = (table) => askedUntilPause(table).includes('moritani assassinate');

test('moritani.assassinate.kill, moritani.battle.order, skill.moritani.order, moritani.assassinate.replace: example 8', () => {
  const table = lost(
    { guests: [DUKE], ...KARAMA },
    { hand: ['shield'], ...skilled('rihani-decipherer', 'umman-kudu') },
    { harkonnen: { leader: 'feyd-rautha', defense: 'shield' }, moritani: { leader: DUKE } },
    SKILLS,
  );
  act(table, 'moritani', 'assassinate', { leader: 'beast-rabban' });
  expect([isDead(table, 'beast-rabban'), table.spice('moritani'), table.secrets('moritani').traitors]).toEqual([
    true,
    16,
    [],
  ]);
  expect(codes(table, /rihani-decipherer\/looked|assassinate\/killed/)).toEqual([
    'rihani-decipherer/looked',
    'assassinate/killed',
  ]);
  expect(askedUntilPause(table).filter((asked) => !asked.endsWith(' karama'))).toEqual([
    'moritani karama-cards',
    'harkonnen battle-cards',
    'harkonnen capture',
    'harkonnen captive',
  ]);
  const { traitors } = table.finishPhase('mentat').secrets('moritani');
  expect([traitors.length, traitors.includes('beast-rabban'), packOf(table, 'moritani').marked]).toEqual([
    1,
    false,
    ['beast-rabban'],
  ]);
});

test('moritani.assassinate.when, moritani.assassinate.card: after a loss to a living disc, with another leader’s card', () => {
  expect(mayStrike(lost())).toBe(true);
  expect(mayStrike(lost({}, {}, {}, { rules: 'basic' }))).toBe(false);
  expect(mayStrike(lost({}, { hand: ['cheap-hero'] }, { harkonnen: { leader: 'cheap-hero', dial: 3 } }))).toBe(false);
  expect(
    mayStrike(
      lost(
        { hand: ['stunner'] },
        {},
        { harkonnen: { leader: 'umman-kudu', dial: 3 }, moritani: { ...MORITANI, weapon: 'stunner' } },
      ),
    ),
  ).toBe(false);
  expect(mayStrike(act(lost({}, { traitors: ['vando-terboli'] }), 'harkonnen', 'traitor'))).toBe(false);
  for (const traitor of ['feyd-rautha', 'lupino-ord']) expect(mayStrike(lost({ traitors: [traitor] }))).toBe(false);
});

test('moritani.assassinate.dead-target, moritani.assassinate.once: a dead leader pays nothing, and is the one use against its faction', () => {
  const table = act(lost({}, { deadLeaders: ['beast-rabban'] }), 'moritani', 'assassinate', { leader: 'beast-rabban' });
  expect([
    table.spice('moritani'),
    table.view().leaders['beast-rabban'].deaths,
    packOf(table, 'moritani').marked,
  ]).toEqual([12, 1, ['beast-rabban']]);
  expect(mayStrike(lost({}, {}, {}, { packs: { moritani: { marked: ['umman-kudu'] } } }))).toBe(false);
});

test('moritani.assassinate.forfeit: an ordinary call of its own ends the power, and its Harkonnen ally’s does not', () => {
  const exposed = (seat) => {
    const table = fighting(
      { moritani: {}, guild: {}, harkonnen: {}, [seat]: { traitors: ['guild-rep'] } },
      { ...ADVANCED, ...allied('moritani', 'harkonnen') },
    );
    return packOf(
      act(seal(table, { moritani: MORITANI, guild: { leader: 'guild-rep' } }), seat, 'traitor').finishPhase(),
      'moritani',
    ).isExposed;
  };
  expect([exposed('moritani'), exposed('harkonnen')]).toEqual([true, false]);
  expect(mayStrike(lost({}, {}, {}, { packs: { moritani: { isExposed: true } } }))).toBe(false);
});

test('moritani.assassinate.privacy: a pass looks like having no card, and a shared screen asks either way', () => {
  const seen = (traitor: string) => shownTo(lost({ traitors: [traitor] }).finishPhase(), 'harkonnen');
  expect(seen('beast-rabban')).toBe(seen('lupino-ord'));
  expect(mayStrike(lost({ traitors: ['lupino-ord'] }, {}, {}, { sharedScreen: ['moritani', 'harkonnen'] }))).toBe(true);
});

test('skill.ecaz.capture: a skilled Moritani leader is captured with its card', () => {
  const moritani = {
    deadLeaders: ['lupino-ord', 'grieu-kronos', 'hiih-resser', 'trin-kronos'],
    ...skilled('mentat', 'vando-terboli'),
  };
  const table = act(lost(moritani, {}, {}, SKILLS), 'harkonnen', 'capture', { capture: true });
  expect([table.view().leaders['vando-terboli'].holder, table.view().skills]).toEqual([
    'harkonnen',
    { mentat: 'vando-terboli' },
  ]);
});

test('karama.moritani.special: Moritani settles the winner’s cards, but cannot save one that is always discarded', () => {
  const plans = { harkonnen: { leader: 'cheap-hero', dial: 3, weapon: 'kulon', defense: 'shield' } };
  const table = lost(KARAMA, { hand: ['cheap-hero', 'kulon', 'shield'] }, plans).skipTo('moritani', 'karama-cards');
  expect(table.refusal('moritani', 'karama-cards', { keep: ['cheap-hero'] }).rule).toBe('karama.moritani.special');
  expect(
    askedUntilPause(act(table, 'moritani', 'karama-cards', { keep: ['kulon'], discard: ['shield'] })),
  ).not.toContain('harkonnen battle-cards');
  expect(table.hand('harkonnen')).toEqual(['kulon']);
});

describe('the ally’s card', () => {
  const beaten = (guild = {}, emperor = {}, staging = {}, plan = {}) =>
    seal(
      fighting(
        { emperor, guild: { hand: ['stunner', 'shield', 'cheap-hero'], ...guild }, moritani: {} },
        { ...allied('guild', 'moritani'), ...staging },
      ),
      {
        emperor: { leader: 'caid', dial: 6, defense: emperor['hand']?.includes('snooper') ? 'snooper' : null },
        guild: { leader: 'cheap-hero', weapon: 'stunner', defense: 'shield', ...plan },
      },
    );

  test('moritani.alliance.keep-card: one card that a winner could have kept, and none after an explosion', () => {
    const table = beaten().skipTo('guild', 'keep-card');
    expect(table.refusal('guild', 'keep-card', { card: 'cheap-hero' }).rule).toBe('moritani.alliance.keep-card');
    expect([
      act(table, 'guild', 'keep-card', { card: 'shield' }).hand('guild'),
      report(table).sides[1].discarded,
    ]).toEqual([['shield'], ['cheap-hero', 'stunner']]);
    const blown = beaten({ hand: ['lasgun', 'shield', 'cheap-hero'] }, {}, {}, { weapon: 'lasgun' });
    expect([askedUntilPause(blown), blown.hand('guild')]).toEqual([[], []]);
  });

  test('karama.moritani.alliance: all is discarded', () => {
    expect(
      cancel(
        act(beaten({}, KARAMA), 'guild', 'keep-card', { card: 'shield' }),
        'emperor',
        'karama.moritani.alliance',
      ).hand('guild'),
    ).toEqual([]);
  });

  test('skill.moritani.no-keep: not the Planetologist’s special card', () => {
    const table = fighting(
      { emperor: {}, guild: { hand: ['hajr', 'shield'], ...skilled('planetologist', 'guild-rep') }, moritani: {} },
      { ...SKILLS, ...allied('guild', 'moritani') },
    );
    seal(act(table, 'guild', 'posture', { posture: 'behind-shield' }), {
      emperor: { leader: 'caid', dial: 6 },
      guild: { leader: 'guild-rep', weapon: 'hajr', defense: 'shield' },
    });
    expect(optionsOf(table, 'guild', 'keep-card', 'card')).toEqual(['shield', null]);
  });
});
