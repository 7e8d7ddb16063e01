// Several promises of one player, which must all be kept.
import { expect, test } from 'vitest';
import { at, atPhase, shipment } from '../../table.js';
import { ASKER, promise, ships } from '../cards/questions.js';
import { FIELD, march } from '../core/staging.js';
import { binding, go, lines, strike } from './dealing.js';

const [SIETCH, GATE, DOOR] = ['habbanya-sietch', 'habbanya-sietch:17', 'habbanya-ridge-flat:17'];
const term = (will, territory, more) => ({ by: 'emperor', will, territory, ...more });
const plays = (kind, territory = 'pasty-mesa') => term('play', territory, { kind });

const shipping = (emperor = {}, more = {}) =>
  atPhase('shipment', { ...more, factions: { emperor, harkonnen: ASKER, ...more.factions } });
const bind = (table, ...terms) => strike(table, 'harkonnen', 'emperor', ...terms);
const canAgree = (table, ...terms) => table.quote('emperor', 'offer-deal', { to: 'harkonnen', terms }).ok;

function twoBattles(hand: string[]) {
  const forces = { ...at(FIELD, 4), ...at('shield-wall:8', 4) };
  const table = atPhase('battle', { factions: { emperor: { forces, hand }, harkonnen: { forces } } });
  return table.play('emperor', 'choose-battle', { territory: 'pasty-mesa', opponent: 'harkonnen' });
}

test('bribe.term.go: two places take the shipment and the move, and a refusal names the one that would be missed', () => {
  const table = shipping({ forces: { ...at(DOOR, 2), ...at('pasty-mesa:5', 2) } });
  bind(table, go('emperor', 'sietch-tabr', 2), go('emperor', SIETCH, 2));
  expect(canAgree(table, go('emperor', 'tueks-sietch', 2))).toBe(false);
  table.play('emperor', 'ship', shipment(2, 'sietch-tabr:14'));
  expect(table.refusal('emperor', 'move', {}).facts.terms).toEqual([go('emperor', SIETCH, 2)]);
  expect(table.pass().forces('emperor')[GATE]).toEqual({ normal: 2 });
  expect(lines(table, 'commitment/void')).toEqual([]);
});

test('bribe.term.go: a shipment that keeps one term and leaves no way to the other names the other', () => {
  const table = shipping({ forces: at('rock-outcroppings:14', 2) });
  bind(table, go('emperor', 'sietch-tabr', 2), go('emperor', SIETCH, 2));
  expect(table.refusal('emperor', 'ship', shipment(2, 'sietch-tabr:14')).facts.terms).toEqual([
    go('emperor', SIETCH, 2),
  ]);
});

test('bribe.term.go: a second move can bring the forces, so the first is free', () => {
  const table = shipping({ spice: 0, hand: ['hajr'], forces: { ...at(DOOR, 2), ...at(FIELD, 1) } });
  bind(table, go('emperor', SIETCH, 2)).play('emperor', 'ship', {});
  const aside = march(1, FIELD, 'red-chasm:7');
  expect(table.refusal('emperor', 'move', aside).rule).toBe('bribe.enforcement');
  expect(
    table
      .play('emperor', 'move', march(2, DOOR, GATE))
      .play('emperor', 'hajr', { reply: 'play' })
      .quote('emperor', 'move', aside).ok,
  ).toBe(true);
});

test('bribe.term.go: forces that come before the player’s turn do not count', () => {
  const table = atPhase('shipment', { factions: { emperor: {}, 'bene-gesserit': {} } });
  strike(table, 'emperor', 'bene-gesserit', go('bene-gesserit', 'polar-sink', 2));
  table.play('emperor', 'ship', shipment(1, GATE)).play('bene-gesserit', 'accompany', { to: 'polar-sink' });
  table.skipTo('bene-gesserit', 'ship');
  expect(table.refusal('bene-gesserit', 'ship', shipment(1, 'polar-sink')).rule).toBe('bribe.enforcement');
  expect(table.pass().forces('bene-gesserit')['polar-sink']).toEqual({ normal: 4 });
});

test('bribe.term.go: the count is from the player’s own turn, and another’s turn does not begin it anew', () => {
  const table = shipping({}, { factions: { guild: {} } });
  strike(table, 'emperor', 'guild', go('emperor', SIETCH, 2), go('guild', 'tueks-sietch', 1));
  table.finishPhase();
  expect([table.forces('emperor')[GATE], table.forces('guild')['tueks-sietch:5']]).toEqual([
    { normal: 2 },
    { normal: 6 },
  ]);
  expect(table.view().deals, 'a deal ends with its last term').toEqual({});
});

test('bribe.term.go, alliance.pledge: a pledge pays for a Truthtrance’s shipment, and not for a deal’s', () => {
  const pledged = () =>
    shipping({ spice: 1 }, { factions: { guild: {} }, alliances: [['emperor', 'guild']] }).play('guild', 'pledge', {
      amount: 4,
    });
  expect(canAgree(pledged(), go('emperor', SIETCH, 6))).toBe(false);
  const table = promise(pledged(), 'emperor', ships(6, SIETCH));
  expect(table.pass().forces('emperor')[GATE]).toEqual({ normal: 6 });
});

test('card.truthtrance-promise, bribe.term.go: the default is the smallest shipment that keeps both', () => {
  const table = promise(bind(shipping(), go('emperor', SIETCH, 2)), 'emperor', {
    join: 'or',
    of: [ships(9), ships(6)],
  });
  expect(table.prompt('emperor', 'ship').default).toMatchObject(shipment(6, GATE));
});

test('bribe.term.plan, bribe.term.go: a promised card and a promised shipment are each judged by their own means', () => {
  const table = bind(shipping({ hand: ['lasgun'] }), plays('lasgun'), go('emperor', SIETCH, 2));
  expect([binding(table), lines(table.pass(), 'commitment/void')]).toEqual([['emperor play', 'emperor go'], []]);
});

test('bribe.term.plan: terms for different territories do not clash, and each must be possible', () => {
  const table = shipping({ hand: ['chaumas', 'stunner'] });
  expect(canAgree(table, plays('poison-weapon'), plays('projectile-weapon', 'shield-wall'))).toBe(true);
  expect(canAgree(table, plays('poison-weapon'), plays('lasgun', 'shield-wall'))).toBe(false);
});

test('bribe.term.plan: one worthless card cannot be promised twice, and with no leader a Cheap Hero wields a defense', () => {
  const deadLeaders = ['hasimir-fenring', 'captain-aramsham', 'caid', 'burseg', 'bashar'];
  expect(canAgree(shipping({ hand: ['shield'] }), plays('projectile-defense'))).toBe(true);
  expect(canAgree(shipping({ hand: ['shield'], deadLeaders }), plays('projectile-defense'))).toBe(false);
  expect(canAgree(shipping({ hand: ['shield', 'cheap-hero'], deadLeaders }), plays('projectile-defense'))).toBe(true);
});

test('bribe.term.plan: a term ends with its own battle, and one for the next goes on', () => {
  const table = bind(
    twoBattles([]),
    term('dial', 'pasty-mesa', { atMost: 1 }),
    term('withhold', 'shield-wall', { kind: 'lasgun' }),
  );
  table.passUntil(() => table.view().battle?.territory === 'shield-wall');
  expect([binding(table), lines(table, 'commitment/void')]).toEqual([['emperor withhold'], []]);
});

test('bribe.term.plan: the form leaves out a card that is promised for later, and a refusal names that promise', () => {
  const later = plays('lasgun', 'shield-wall');
  const table = bind(twoBattles(['lasgun', 'chaumas']), term('dial', 'shield-wall', { atMost: 3 }), later);
  const { fields } = table.prompt('emperor', 'battle-plan').form({ leader: 'caid' });
  expect(fields.find(({ name }) => name === 'weapon')!.options).toEqual([null, 'chaumas']);
  expect(table.refusal('emperor', 'battle-plan', { leader: 'caid', dial: 0, weapon: 'lasgun' }).facts.terms).toEqual([
    later,
  ]);
});

test('bribe.term.plan: a card that is promised for both battles is played in the first', () => {
  const table = bind(twoBattles(['lasgun']), plays('lasgun'), plays('lasgun', 'shield-wall'));
  const { fields } = table.prompt('emperor', 'battle-plan').form({ leader: 'caid' });
  expect(fields.find(({ name }) => name === 'weapon')!.options).toEqual(['lasgun']);
});

test('bribe.void: a player may end another’s promise, though they have one of their own', () => {
  const table = shipping({}, { factions: { guild: { forces: at(GATE, 1) } } });
  strike(table, 'emperor', 'harkonnen', go('emperor', SIETCH, 1), go('harkonnen', SIETCH, 1));
  table.play('emperor', 'ship', shipment(1, GATE));
  expect(table.log(undefined, 'commitment/void')).toMatchObject([{ facts: { seat: 'harkonnen' } }]);
});
