import { expect, test } from 'vitest';
import {
  act,
  ADVANCED,
  allied,
  at,
  cancel,
  FIELD,
  fight,
  fighting,
  hidden,
  holding,
  isDead,
  KARAMA,
  nexusCardOf,
  optionsOf,
  report,
  seal,
  SISTERS,
  TABR,
  totals,
} from './scenes.js';

const foresee = (table, element: string) => act(table, 'atreides', 'prescience', { element });
const GUILD = { leader: 'guild-rep' };

test('nexus-card.atreides.betrayal, nexus-card.timing.betrayal: Prescience is cancelled, but only once it has survived Karama', () => {
  const asked = () =>
    foresee(fighting({ atreides: {}, guild: {}, emperor: KARAMA }, holding({ guild: 'atreides' })), 'dial');
  expect(asked().waiting).toEqual(['emperor karama']);
  expect(act(asked(), 'guild', 'nexus-atreides-betrayal').waiting).toEqual([
    'atreides battle-plan',
    'guild battle-plan',
  ]);
  expect(asked().pass().pass().waiting).toEqual(['guild prescience-answer']);
  expect(cancel(asked(), 'emperor', 'karama.prescience').has('guild', 'nexus-atreides-betrayal')).toBe(false);
});

test('nexus-card.atreides.cunning, nexus-card.karama: a second element binds too, unless a Karama cancels it', () => {
  const asked = (guild = {}) =>
    act(
      foresee(fighting({ atreides: {}, guild }, holding({ atreides: 'atreides' })), 'dial'),
      'guild',
      'prescience-answer',
      { value: 2 },
    );
  const table = asked();
  expect(table.refusal('atreides', 'nexus-atreides-cunning', { element: 'dial' }).rule).toBe('atreides.prescience');
  act(table, 'atreides', 'nexus-atreides-cunning', { element: 'leader' }).play('guild', 'prescience-answer', {
    value: 'guild-rep',
  });
  expect(table.secrets('atreides').seen.prescience).toEqual({ dial: 2, leader: 'guild-rep' });
  expect(
    [
      { ...GUILD, dial: 2 },
      { ...GUILD, dial: 1 },
      { leader: 'esmar-tuek', dial: 2 },
    ].map((plan) => table.quote('guild', 'battle-plan', plan).ok),
  ).toEqual([true, false, false]);
  const stopped = cancel(
    act(asked(KARAMA), 'atreides', 'nexus-atreides-cunning', { element: 'leader' }),
    'guild',
    'karama.prescience',
  );
  expect([stopped.view().battle!.prescience!.elements, nexusCardOf(stopped, 'atreides')]).toEqual([['dial'], null]);
});

test('nexus-card.atreides.secret-ally, nexus-card.bene-gesserit.secret-ally: the Voice and then Prescience, each in its holder’s battle', () => {
  const table = fighting(
    { emperor: {}, guild: { hand: ['stunner'] } },
    holding({ emperor: SISTERS, guild: 'atreides' }),
  );
  table.play('emperor', 'nexus-bene-gesserit-secret-ally', { order: 'must-not', kind: 'projectile-weapon' });
  act(table, 'guild', 'nexus-atreides-secret-ally', { element: 'dial' }).play('emperor', 'prescience-answer', {
    value: 3,
  });
  expect(table.refusal('guild', 'battle-plan', { ...GUILD, weapon: 'stunner', dial: 0 }).rule).toBe(
    'bene-gesserit.voice-not',
  );
  expect(table.refusal('emperor', 'battle-plan', { leader: 'caid', dial: 2 }).rule).toBe('atreides.prescience-binds');
  expect(
    fighting({ emperor: {}, guild: {}, fremen: {} }, holding({ fremen: 'atreides' })).has(
      'fremen',
      'nexus-atreides-secret-ally',
    ),
  ).toBe(false);
});

test('nexus-card.bene-gesserit.betrayal: the order is void', () => {
  const table = act(
    fighting({ [SISTERS]: {}, guild: { hand: ['stunner'] } }, holding({ guild: SISTERS })),
    SISTERS,
    'voice',
    { order: 'must-not', kind: 'projectile-weapon' },
  );
  expect(
    act(table, 'guild', 'nexus-bene-gesserit-betrayal').quote('guild', 'battle-plan', {
      ...GUILD,
      weapon: 'stunner',
      dial: 0,
    }).ok,
  ).toBe(true);
});

test('nexus-card.choam.secret-ally.audit: the winner sees one card, and the loser learns which', () => {
  const table = fight(
    fighting({ emperor: {}, guild: { hand: ['shield', 'hajr'] }, fremen: {} }, holding({ emperor: 'choam' })),
    { emperor: { leader: 'caid' }, guild: { ...GUILD, defense: 'shield' } },
  );
  act(table, 'emperor', 'nexus-choam-secret-ally-audit');
  expect(
    ['emperor', 'guild', 'fremen'].map((seat) => table.log(seat as never, 'nexus-choam/seen')[0]?.facts.card),
  ).toEqual(['hajr', 'hajr', undefined]);
});

test('nexus-card.emperor.betrayal.sardaukar: they count as ordinary forces', () => {
  const table = fighting(
    { emperor: { forces: { [FIELD]: { elite: 2 } } }, guild: {} },
    holding({ guild: 'emperor' }, ADVANCED),
  );
  expect(
    optionsOf(act(table, 'guild', 'nexus-emperor-betrayal-sardaukar'), 'emperor', 'battle-plan', 'dial')!.at(-1),
  ).toBe(2);
});

test('nexus-card.emperor.cunning, nexus-card.emperor.cunning.tokens: example 4', () => {
  const promoted = (foe = 'atreides') =>
    act(
      fighting({ emperor: {}, [foe]: {} }, holding({ emperor: 'emperor' }, ADVANCED)),
      'emperor',
      'nexus-emperor-cunning',
    ).skipTo('emperor', 'battle-plan');
  expect(
    ['atreides', 'fremen'].map((foe) => optionsOf(promoted(foe), 'emperor', 'battle-plan', 'dial')!.at(-1)),
  ).toEqual([11, 6]);
  const table = seal(promoted(), {
    emperor: { leader: 'caid', dial: 6, spice: 3 },
    atreides: { leader: 'duncan-idaho' },
  });
  expect(act(table, 'emperor', 'battle-losses', { forces: at(FIELD, 3) }).forces('emperor').tanks).toEqual({
    normal: 3,
  });
});

test('nexus-card.harkonnen.betrayal, nexus-card.harkonnen.betrayal.replace: example 5', () => {
  const traitors = ['duncan-idaho', 'gurney-halleck', 'umman-kudu', 'beast-rabban'];
  const table = fighting({ atreides: {}, harkonnen: { traitors } }, holding({ atreides: 'harkonnen' }));
  act(
    act(
      seal(table, { atreides: { leader: 'duncan-idaho', dial: 5 }, harkonnen: { leader: 'feyd-rautha' } }),
      'harkonnen',
      'traitor',
    ),
    'atreides',
    'nexus-harkonnen-betrayal',
  );
  expect([report(table).outcome, report(table).winner, table.secrets('harkonnen').traitors]).toEqual([
    'strength',
    'atreides',
    traitors.slice(1),
  ]);
  expect(table.finishPhase('mentat').secrets('harkonnen').traitors).toHaveLength(4);
});

test('nexus-card.harkonnen.betrayal: a call for an ally is cancelled, and the other side’s stands', () => {
  const table = fighting(
    { emperor: { traitors: ['guild-rep'] }, guild: {}, harkonnen: { traitors: ['caid'] } },
    holding({ emperor: 'harkonnen' }, allied('guild', 'harkonnen')),
  );
  seal(table, { emperor: { leader: 'caid' }, guild: GUILD })
    .play('emperor', 'traitor')
    .play('harkonnen', 'traitor');
  expect(report(act(table, 'emperor', 'nexus-harkonnen-betrayal'))).toMatchObject({
    outcome: 'traitor',
    winner: 'emperor',
  });
});

test('nexus-card.ixians.cunning: Suboids count 1 without spice, in this battle and the next', () => {
  const forces = { ...at(FIELD, 4), ...at(TABR, 4) };
  const table = act(
    fighting({ ixians: { forces, spice: 0 }, guild: { forces } }, holding({ ixians: 'ixians' }, ADVANCED)),
    'ixians',
    'nexus-ixians-cunning',
  );
  expect(totals(fight(table, { ixians: { leader: 'cammar-pilru', dial: 4 }, guild: GUILD }))).toEqual([5, 1]);
  expect(optionsOf(table.skipTo('ixians', 'battle-plan'), 'ixians', 'battle-plan', 'dial')).toEqual([0, 1, 2, 3, 4]);
  const paidTwice = table.refusal('ixians', 'battle-plan', { leader: 'tessia-vernius', dial: 4.5, spice: 1 });
  expect(paidTwice.code).toBe('plan/advanced-dial');
});

test('nexus-card.moritani.secret-ally: a loser keeps one card', () => {
  const lost = () =>
    seal(fighting({ emperor: {}, guild: { hand: ['kulon', 'shield'] } }, holding({ guild: 'moritani' })), {
      emperor: { leader: 'caid' },
      guild: { ...GUILD, weapon: 'kulon', defense: 'shield' },
    });
  expect([
    act(lost(), 'guild', 'nexus-moritani-secret-ally', { card: 'shield' }).hand('guild'),
    lost().finishPhase().hand('guild'),
  ]).toEqual([['shield'], []]);
});

test('nexus-card.tleilaxu.betrayal, nexus-card.tleilaxu.cunning: a cancelled Face Dancer stays revealed, and revealed ones can be replaced', () => {
  const danced = (cards) =>
    act(
      fight(fighting({ emperor: {}, guild: {}, tleilaxu: { traitors: ['caid', 'bashar', 'blin'] } }, holding(cards)), {
        emperor: { leader: 'caid' },
        guild: GUILD,
      }),
      'tleilaxu',
      'face-dancer',
    );
  const table = act(danced({ emperor: 'tleilaxu' }), 'emperor', 'nexus-tleilaxu-betrayal');
  expect([isDead(table, 'caid'), table.forces('emperor')[FIELD], table.view().players.tleilaxu.shownTraitors]).toEqual([
    false,
    { normal: 6 },
    ['caid'],
  ]);
  const renewed = act(danced({ tleilaxu: 'tleilaxu' }), 'tleilaxu', 'nexus-tleilaxu-cunning');
  expect([
    renewed.secrets('tleilaxu').traitors.length,
    renewed.view().players.tleilaxu.shownTraitors,
    hidden(renewed).traitorDeck.includes('caid'),
  ]).toEqual([3, [], true]);
});
