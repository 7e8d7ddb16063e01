import { describe, expect, test } from 'vitest';
import { format } from '../../../src/engine/words/format.js';
import { createGame, type FactionId, prompts } from '../../../src/headless.js';
import { at, atPhase, shipment, type Staging, Table } from '../../table.js';
import { ADVANCED, inBattle, march, optionsOf, shownTo } from './scenes.js';

const SISTERS = 'bene-gesserit';

describe('the prediction', () => {
  const dealt = () => new Table(createGame({ seed: 1, factions: [SISTERS, 'guild', 'emperor'], lastTurn: 6 }));
  const three = { ...at('arrakeen:10', 1), ...at('carthag:11', 1), ...at('sietch-tabr:14', 1) };
  const resultOf = (faction: FactionId, turn: number, { factions, ...staging }: Staging) =>
    atPhase('mentat', { ...staging, factions: { [SISTERS]: { prediction: { faction, turn } }, ...factions } })
      .finishPhase()
      .passUntil((table) => table.view().phase !== 'mentat')
      .view().result;

  test('bene-gesserit.prediction: it is made first, in secret, of another seated faction and a turn of the game', () => {
    const table = dealt();
    expect(table.waiting).toEqual([`${SISTERS} prediction`]);
    expect(table.secrets(SISTERS).otherTraitors).toEqual([]);
    for (const [faction, turn] of [
      [SISTERS, 1],
      ['fremen', 1],
      ['guild', 0],
      ['guild', 7],
    ]) {
      expect(table.refusal(SISTERS, 'prediction', { faction, turn }).rule).toBe('bene-gesserit.prediction');
    }
    table.play(SISTERS, 'prediction', { faction: 'guild', turn: 6 });
    const twin = dealt().play(SISTERS, 'prediction', { faction: 'emperor', turn: 1 });
    expect(table.secrets(SISTERS).prediction).toEqual({ faction: 'guild', turn: 6 });
    expect(shownTo(table, 'guild')).toBe(shownTo(twin, 'guild'));
  });

  test('bene-gesserit.prediction-win: the right faction on the right turn gives them the game alone', () => {
    const factions = { emperor: { forces: three }, guild: {} };
    expect(resultOf('emperor', 2, { factions })).toEqual({ winners: [SISTERS], by: 'prediction' });
    expect(resultOf('emperor', 3, { factions })?.winners).toEqual(['emperor']);
    expect(resultOf('guild', 2, { factions })?.winners).toEqual(['emperor']);
    expect(resultOf('guild', 2, { factions, alliances: [['emperor', 'guild']] })?.winners).toEqual([SISTERS]);
  });

  test('bene-gesserit.prediction-win: it takes the win from their own ally, and they can win without it', () => {
    const four = { emperor: { forces: { ...three, ...at('habbanya-sietch:17', 1) } }, guild: {} };
    const alliances: Staging['alliances'] = [['emperor', SISTERS]];
    expect(resultOf('emperor', 2, { factions: four, alliances })?.winners).toEqual([SISTERS]);
    expect(resultOf('guild', 2, { factions: four, alliances })).toEqual({
      winners: [SISTERS, 'emperor'],
      by: 'strongholds',
    });
  });

  test('bene-gesserit.prediction-limit: it takes over the most strongholds, and none of the special wins', () => {
    const last = (faction: FactionId, factions: Staging['factions'], alliances: Staging['alliances'] = []) =>
      resultOf(faction, 2, { lastTurn: 2, factions, alliances })?.by;
    const intruder = { forces: at('sietch-tabr:14', 1) };
    expect(last('fremen', { fremen: {}, emperor: {} })).toBe('fremen-special');
    expect(last('fremen', { fremen: {}, emperor: intruder })).toBe('fremen-default');
    expect(last('guild', { guild: {}, emperor: {} })).toBe('guild-special');
    expect(last('emperor', { guild: {}, emperor: {} }, [['guild', 'emperor']])).toBe('guild-special');
    expect(last('emperor', { emperor: intruder, atreides: { forces: {} } })).toBe('prediction');
  });
});

describe('the free force', () => {
  test('bene-gesserit.accompany: each shipment from off-planet brings one to the Polar Sink, and they still ship', () => {
    const table = atPhase('shipment', { factions: { emperor: {}, guild: {}, [SISTERS]: {} } });
    table.play('emperor', 'ship', shipment(2, 'basin:9'));
    expect(table.refusal(SISTERS, 'accompany', { to: 'basin:9' }).rule).toBe('bene-gesserit.accompany-advisor');
    table.play(SISTERS, 'accompany', { to: 'polar-sink' }).skipTo('guild', 'ship');
    table.play('guild', 'ship', shipment(2, 'basin:9')).play(SISTERS, 'accompany', { to: 'polar-sink' });
    expect([table.forces(SISTERS), table.spice(SISTERS)]).toEqual([
      { ...at('polar-sink', 3), ...at('reserves', 17) },
      5,
    ]);
    expect(table.pass().play(SISTERS, 'ship', shipment(1, 'basin:9')).waiting).toEqual([`${SISTERS} move`]);
  });

  test.each([
    ['a Fremen arrival', 'fremen', shipment(2, 'great-flat:15')],
    ['a cross-shipment', 'guild', march('tueks-sietch:5', 2, 'basin:9')],
    ['a return to reserves', 'guild', march('tueks-sietch:5', 2, 'reserves')],
  ] as const)('bene-gesserit.accompany: %s gives no chance', (_, seat, order) => {
    const table = atPhase('shipment', { factions: { [seat]: {}, [SISTERS]: {} } });
    expect(table.play(seat, 'ship', order).waiting).toEqual([`${seat} move`]);
  });

  test('bene-gesserit.accompany: empty reserves give no chance', () => {
    const table = atPhase('shipment', { factions: { emperor: {}, [SISTERS]: { tanks: { normal: 19 } } } });
    expect(table.play('emperor', 'ship', shipment(1, 'basin:9')).waiting).toEqual(['emperor move']);
  });
});

describe('the Voice', () => {
  const deadLeaders = ['staban-tuek', 'master-bewt', 'esmar-tuek', 'soo-soo-sook', 'guild-rep'];
  const voiced = (order: string, kind: string, guild: object) =>
    inBattle({ [SISTERS]: {}, guild }).play(SISTERS, 'voice', { order, kind });
  const verdict = (table: Table, plan: object) => {
    const quoted = table.quote('guild', 'battle-plan', { leader: 'guild-rep', dial: 0, ...plan });
    return quoted.ok || quoted.refusal.rule;
  };

  test('bene-gesserit.voice: it names one of seven kinds, openly, before Prescience', () => {
    const table = inBattle({ atreides: {}, [SISTERS]: {} });
    expect(table.waiting).toEqual([`${SISTERS} voice`]);
    expect(optionsOf(table, SISTERS, 'voice', 'kind', { order: 'must' })).toEqual([
      'projectile-weapon',
      'poison-weapon',
      'lasgun',
      'projectile-defense',
      'poison-defense',
      'worthless',
      'cheap-hero',
    ]);
    expect(table.refusal(SISTERS, 'voice', { order: 'must' }).rule).toBe('bene-gesserit.voice');
    table.play(SISTERS, 'voice', { order: 'must-not', kind: 'lasgun' });
    expect(table.view().battle?.voice).toEqual({ on: 'atreides', must: false, kind: 'lasgun' });
    expect(table.waiting).toEqual(['atreides prescience']);
  });

  test.each([
    ['projectile-weapon', { weapon: 'stunner' }],
    ['poison-weapon', { weapon: 'chaumas' }],
    ['lasgun', { weapon: 'lasgun' }],
    ['projectile-defense', { defense: 'shield' }],
    ['poison-defense', { defense: 'snooper' }],
    ['worthless', { weapon: 'kulon' }],
    ['worthless', { defense: 'kulon' }],
    ['cheap-hero', { leader: 'cheap-hero' }],
  ])('bene-gesserit.voice-must, bene-gesserit.voice-not: an order about a %s governs %o', (kind, plan) => {
    const [must, mustNot] = ['must', 'must-not'].map((order) => voiced(order, kind, { hand: Object.values(plan) }));
    expect([verdict(must, plan), verdict(must, {})]).toEqual([true, 'bene-gesserit.voice-must']);
    expect([verdict(mustNot, plan), verdict(mustNot, {})]).toEqual(['bene-gesserit.voice-not', true]);
  });

  test('bene-gesserit.voice-must: one without the card or a leader plans freely, and nobody is told', () => {
    const [lacks, holds] = ['kulon', 'lasgun'].map((card) => voiced('must', 'lasgun', { hand: [card] }));
    expect(verdict(lacks, { weapon: 'kulon' })).toBe(true);
    expect(shownTo(lacks, SISTERS)).toBe(shownTo(holds, SISTERS));
    expect(verdict(voiced('must', 'lasgun', { hand: ['lasgun'], deadLeaders }), { leader: null })).toBe(true);
  });

  test('bene-gesserit.voice-not: a Cheap Hero that is forbidden to one side is still the other’s to play', () => {
    const hero = { hand: ['cheap-hero'] };
    const table = inBattle({ [SISTERS]: hero, guild: hero });
    table.play(SISTERS, 'voice', { order: 'must-not', kind: 'cheap-hero' });
    expect(optionsOf(table, 'guild', 'battle-plan', 'leader')).not.toContain('cheap-hero');
    expect(optionsOf(table, SISTERS, 'battle-plan', 'leader')).toContain('cheap-hero');
  });

  test('bene-gesserit.voice-not: with only a forbidden Cheap Hero, the side fights with no leader and no cards', () => {
    const table = voiced('must-not', 'cheap-hero', { hand: ['cheap-hero', 'stunner'], deadLeaders });
    expect(verdict(table, { leader: 'cheap-hero' })).toBe('bene-gesserit.voice-not');
    expect(verdict(table, { leader: null, weapon: 'stunner' })).toBe('battle.no-leader');
    expect(verdict(table, { leader: null })).toBe(true);
    expect(table.log(undefined, 'plan/no-leader')).toHaveLength(1);
  });

  test('bene-gesserit.ally: they give the order in their ally’s battle, and in nobody else’s', () => {
    const players = { emperor: {}, guild: { hand: ['lasgun'] }, [SISTERS]: {} };
    expect(inBattle(players).has(SISTERS, 'voice')).toBe(false);
    const table = inBattle(players, { alliances: [['emperor', SISTERS]] });
    expect(verdict(table.play(SISTERS, 'voice', { order: 'must', kind: 'lasgun' }), {})).toBe(
      'bene-gesserit.voice-must',
    );
  });
});

test.each([
  ['advanced', 0, 2],
  ['advanced', 1, 3],
  ['advanced', 9, 11],
  ['basic', 9, 9],
] as const)('bene-gesserit.charity: in the %s game, %i spice become %i', (rules, spice, after) => {
  const table = atPhase('charity', { rules, factions: { [SISTERS]: { spice }, guild: {} } });
  expect([table.waiting, table.spice(SISTERS)]).toEqual([[`${SISTERS} pause`], after]);
});

test('bene-gesserit.worthless: each worthless card is a Karama, for them alone and in the Advanced game alone', () => {
  const factions = { [SISTERS]: { hand: ['kulon', 'baliset'] }, guild: { hand: ['la-la-la'] } };
  const table = atPhase('bidding', { ...ADVANCED, factions, treacheryDeck: ['lasgun', 'hajr'] });
  table.play(SISTERS, 'bid', { do: 'karama', card: 'kulon' });
  expect(table.refusal('guild', 'bid', { do: 'karama', card: 'la-la-la' }).rule).toBe('karama.uses');
  table.pass().play(SISTERS, 'bid', { do: 'karama', card: 'baliset' });
  expect([table.hand(SISTERS), table.spice(SISTERS)]).toEqual([['hajr', 'lasgun'], 5]);
  expect(atPhase('bidding', { factions }).refusal(SISTERS, 'bid', { do: 'karama', card: 'kulon' }).rule).toBe(
    'karama.uses',
  );
});

test.each([
  [['guild', 'fremen'], /the Guild wins by default, or the Fremen/],
  [['guild'], /the Guild wins by default\./],
  [['fremen'], /the Fremen win by default/],
  [['emperor'], /most strongholds/],
] as const)('bene-gesserit.prediction-limit: with %s, the prediction names the default win', (others, text) => {
  const game = createGame({ factions: ['bene-gesserit', ...others], seed: 1 });
  const [{ code, facts }] = prompts(game, 'bene-gesserit').find(({ kind }) => kind === 'prediction')!.notes;
  expect(format(code, facts)).toMatch(text);
});
