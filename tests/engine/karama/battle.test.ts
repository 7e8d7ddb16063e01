import { expect, test } from 'vitest';
import { at } from '../../table.js';
import { battle, cancel, decline, declared, isDead, KARAMA, offered } from './windows.js';

const SISTERS = 'bene-gesserit';
const HERE = 'habbanya-sietch:17';
const ADVANCED = { rules: 'advanced' } as const;
const ELITES = { forces: { [HERE]: { normal: 2, elite: 2 } } };
const NO_SHIELD = { order: 'must-not', kind: 'projectile-defense' };
const PLANS = ['emperor battle-plan', 'guild battle-plan'];

test('karama.prescience: no answer and no other question, in their own battle or their ally’s', () => {
  const own = battle({ atreides: {}, guild: KARAMA });
  const allys = battle({ emperor: {}, guild: KARAMA, atreides: {} }, { alliances: [['emperor', 'atreides']] });
  for (const table of [own, allys]) {
    expect(table.play('atreides', 'prescience', { element: 'dial' }).waiting).toEqual(['guild karama']);
    cancel(table, 'guild', 'karama.prescience');
    expect(table.secrets('atreides').seen).toEqual({});
  }
  expect([own.waiting, allys.waiting]).toEqual([['atreides battle-plan', 'guild battle-plan'], PLANS]);
});

test('karama.voice: the order is void before Prescience, and no other is given', () => {
  const guild = { hand: ['karama', 'shield'] };
  const own = battle({ [SISTERS]: {}, guild });
  const allys = battle({ atreides: {}, guild, [SISTERS]: {} }, { alliances: [['atreides', SISTERS]] });
  for (const table of [own, allys]) cancel(table.play(SISTERS, 'voice', NO_SHIELD), 'guild', 'karama.voice');
  expect(allys.waiting).toEqual(['atreides prescience']);
  for (const table of [own, allys.pass()])
    expect(table.quote('guild', 'battle-plan', { leader: 'guild-rep', dial: 0, defense: 'shield' }).ok).toBe(true);
});

test('karama.kwisatz: it cannot be in this plan, but can in another battle of the turn', () => {
  const forces = { ...at(HERE, 5), ...at('carthag:11', 1) };
  const table = battle({ atreides: { battleLosses: 7, forces }, guild: { ...KARAMA, forces } }, ADVANCED);
  const plan = { leader: 'thufir-hawat', companion: 'kwisatz-haderach', dial: 0 };
  expect(cancel(table, 'guild', 'karama.kwisatz').pass().quote('atreides', 'battle-plan', plan).ok).toBe(false);
  table.play('atreides', 'battle-plan', { leader: 'duncan-idaho', dial: 0 }).pass().skipTo('atreides', 'battle-plan');
  expect(table.view().battle?.territory).toBe('carthag');
  expect(table.quote('atreides', 'battle-plan', plan).ok).toBe(true);
});

test('karama.elites: they are worth ordinary forces in the dial and in losses, and stay elites', () => {
  const fighting = () => battle({ emperor: ELITES, guild: KARAMA }, ADVANCED);
  const all = { leader: 'hasimir-fenring', dial: 6, spice: 4 };
  expect(decline(fighting(), 'guild').quote('emperor', 'battle-plan', all).ok).toBe(true);
  const table = cancel(fighting(), 'guild', 'karama.elites');
  expect(table.refusal('emperor', 'battle-plan', all).rule).toBe('battle.advanced-dial');
  table.play('emperor', 'battle-plan', { ...all, dial: 2, spice: 2 }).pass();
  expect(table.quote('emperor', 'battle-losses', { forces: { [HERE]: { elite: 1 } } }).ok).toBe(false);
  table.play('emperor', 'battle-losses', { forces: at(HERE, 2) });
  expect(table.forces('emperor')[HERE]).toEqual({ elite: 2 });
});

test('karama.free-support: Fremen forces need spice to count in full', () => {
  const table = cancel(battle({ fremen: {}, guild: KARAMA }, ADVANCED), 'guild', 'karama.free-support');
  const isLegal = (dial: number, spice: number) =>
    table.quote('fremen', 'battle-plan', { leader: 'jamis', dial, spice }).ok;
  expect([isLegal(3, 0), isLegal(2.5, 0), isLegal(4, 3)]).toEqual([false, true, true]);
});

test('karama.battle-window: one window at the start, and a Karama for each advantage', () => {
  const table = battle(
    { atreides: { battleLosses: 7 }, fremen: ELITES, guild: { hand: ['karama', 'karama'] } },
    ADVANCED,
  );
  expect(offered(table, 'guild').toSorted()).toEqual(['karama.elites', 'karama.free-support', 'karama.kwisatz']);
  cancel(table, 'guild', 'karama.elites');
  expect(offered(table, 'guild').toSorted()).toEqual(['karama.free-support', 'karama.kwisatz']);
  expect(cancel(table, 'guild', 'karama.kwisatz').waiting).toEqual(['atreides prescience']);
  const isLegal = (dial: number) => table.quote('fremen', 'battle-plan', { leader: 'jamis', dial }).ok;
  table.pass();
  expect([isLegal(4), isLegal(5)]).toEqual([true, false]);
});

test('karama.battle-window, karama.window: a side can name only the other side’s advantages', () => {
  const table = battle({ atreides: { battleLosses: 7 }, fremen: KARAMA }, ADVANCED);
  expect(offered(table, 'fremen')).toEqual(['karama.kwisatz']);
  expect(table.refusal('fremen', 'karama', { advantage: 'karama.free-support' }).rule).toBe('karama.window');
});

test('karama.no-change: no window for absent elites, Sardaukar against Fremen or a Kwisatz Haderach asleep', () => {
  expect(declared(battle({ emperor: {}, atreides: { battleLosses: 6 }, guild: KARAMA }, ADVANCED))).toEqual([]);
  expect(declared(battle({ emperor: ELITES, fremen: {}, guild: KARAMA }, ADVANCED))).toEqual(['karama.free-support']);
});

test('karama.ally-traitor: the battle is fought as if uncalled, and the card is kept but known', () => {
  const factions = { emperor: {}, guild: KARAMA, harkonnen: { traitors: ['staban-tuek'] } };
  const table = battle(factions, { alliances: [['emperor', 'harkonnen']] })
    .play('emperor', 'battle-plan', { leader: 'bashar', dial: 0 })
    .play('guild', 'battle-plan', { leader: 'staban-tuek', dial: 0 })
    .play('harkonnen', 'traitor');
  cancel(table, 'guild', 'karama.ally-traitor');
  expect([isDead(table, 'staban-tuek'), table.forces('emperor').tanks]).toEqual([false, { normal: 5 }]);
  expect(table.secrets('harkonnen').traitors).toEqual(['staban-tuek']);
  expect(table.view().players.harkonnen.shownTraitors).toEqual(['staban-tuek']);
});

test('karama.immune: the Harkonnen’s own traitor call cannot be cancelled', () => {
  const table = battle({ harkonnen: { traitors: ['staban-tuek'] }, guild: KARAMA }).pass();
  table.play('guild', 'battle-plan', { leader: 'staban-tuek', dial: 0 }).play('harkonnen', 'traitor');
  expect([isDead(table, 'staban-tuek'), declared(table)]).toEqual([true, []]);
});

test('karama.capture: no leader is drawn, kept or executed', () => {
  const table = battle({ harkonnen: {}, guild: KARAMA }, ADVANCED).skipTo('harkonnen', 'capture');
  const { random } = table.game.position.state.hidden;
  cancel(table.play('harkonnen', 'capture', { capture: true }), 'guild', 'karama.capture');
  expect([table.waiting, table.secrets('harkonnen').leaders]).toEqual([['harkonnen pause'], {}]);
  expect(table.view().players.guild.unnamedLeaders).toEqual({ captive: 0, dead: 0 });
  expect(table.game.position.state.hidden.random).toEqual(random);
});
