import { expect, test } from 'vitest';
import { at, atPhase, shipment, type Staging } from '../../table.js';
import { cancel, decline, declared, KARAMA, move, offered, statesReached } from './windows.js';

const SISTERS = 'bene-gesserit';
const FIVE = shipment(5, 'arrakeen:10');
const shipping = (factions: Staging['factions'], staging: Staging = {}) =>
  atPhase('shipment', { factions, ...staging });

test.each(['emperor', 'harkonnen'] as const)(
  'karama.shipment: with the Karama of %s, 5 to a stronghold cost 3',
  (holder) => {
    const table = shipping({ emperor: {}, harkonnen: {}, [holder]: KARAMA }).play(holder, 'karama-rate');
    expect([table.play('emperor', 'ship', FIVE).spice('emperor'), table.hand(holder)]).toEqual([7, []]);
  },
);

test('karama.shipment: it is too late once the player has shipped', () => {
  const table = shipping({ emperor: {}, harkonnen: KARAMA }).play('emperor', 'ship', FIVE);
  expect([table.waiting, table.has('harkonnen', 'karama-rate')]).toEqual([['emperor move'], false]);
});

test('karama.shipment-payment: the whole price goes to the bank, the ally’s share too', () => {
  const table = shipping({ harkonnen: KARAMA, emperor: {}, guild: {} }, { alliances: [['harkonnen', 'emperor']] });
  table.play('emperor', 'pledge', { amount: 2 }).play('harkonnen', 'karama-rate');
  table.play('harkonnen', 'ship', { ...shipment(5, 'old-gap:10'), allyPays: 2 });
  expect([table.spice('harkonnen'), table.spice('emperor'), table.spice('guild')]).toEqual([7, 8, 5]);
});

test('karama.shipment-limits: never halved twice, and no new route', () => {
  const guild = shipping({ guild: { hand: ['karama', 'karama'] }, emperor: {} }).play('guild', 'karama-rate');
  expect(guild.has('guild', 'karama-rate')).toBe(false);
  expect(guild.quote('guild', 'ship', FIVE)).toMatchObject({ price: 3 });
  const table = shipping({ harkonnen: KARAMA, emperor: {} }).play('harkonnen', 'karama-rate');
  for (const to of ['arrakeen:10', 'reserves'])
    expect(table.refusal('harkonnen', 'ship', move('carthag:11', 2, to)).rule).toBe('shipment.one-way');
});

test('karama.shipment-limits: it cannot be cancelled, and stands when the Guild’s own rate is', () => {
  const bought = shipping({ guild: KARAMA, emperor: KARAMA }).play('guild', 'karama-rate').play('guild', 'ship', FIVE);
  expect([bought.spice('guild'), declared(bought)]).toEqual([2, []]);
  const table = shipping({ guild: KARAMA, emperor: KARAMA }).play('guild', 'ship', FIVE);
  cancel(table, 'emperor', 'karama.guild-rate').play('guild', 'karama-rate');
  expect(table.play('guild', 'ship', FIVE).spice('guild')).toBe(2);
});

test('karama.shipment-unused: it outlasts a refusal but not the turn, and the card is not returned', () => {
  const table = shipping({ emperor: {}, harkonnen: KARAMA }).play('harkonnen', 'karama-rate');
  table.refusal('emperor', 'ship', shipment(1, 'meridian:1'));
  expect(table.quote('emperor', 'ship', FIVE)).toMatchObject({ price: 3 });
  expect(table.pass().quote('harkonnen', 'ship', FIVE)).toMatchObject({ price: 5 });
  expect(table.hand('harkonnen')).toEqual([]);
});

test('karama.atreides-spice: they do not see the top spice card', () => {
  const looking = () => shipping({ atreides: {}, emperor: KARAMA }, { spiceDeck: ['red-chasm'] });
  const sees = (table: ReturnType<typeof looking>) => JSON.stringify(table.view('atreides')).includes('red-chasm');
  expect([looking(), cancel(looking(), 'emperor', 'karama.atreides-spice')].map(sees)).toEqual([false, false]);
  expect(sees(decline(looking(), 'emperor'))).toBe(true);
});

test('karama.accompany: the free force stays in reserves, for that shipment only', () => {
  const table = shipping({ emperor: KARAMA, harkonnen: {}, [SISTERS]: {} }).play('emperor', 'ship', FIVE);
  cancel(table.play(SISTERS, 'accompany', { to: 'polar-sink' }), 'emperor', 'karama.accompany');
  expect(table.forces(SISTERS)).toEqual({ ...at('polar-sink', 1), ...at('reserves', 19) });
  table.pass().play('harkonnen', 'ship', FIVE).play(SISTERS, 'accompany', { to: 'polar-sink' });
  expect(table.forces(SISTERS)['polar-sink']).toEqual({ normal: 2 });
});

test('karama.flip: the forces keep their kind on an intrusion, a declaration and an arrival', () => {
  const flipping = (kind: string, place: string, forces = at('arrakeen:10', 1)) =>
    shipping(
      { emperor: { ...KARAMA, forces }, [SISTERS]: { forces: { [place]: { [kind]: 2 } } } },
      { rules: 'advanced' },
    );
  const cancelled = (table: ReturnType<typeof flipping>, kind: string) =>
    cancel(table.play(SISTERS, kind, { flip: true }), 'emperor', 'karama.flip').forces(SISTERS)['arrakeen:10'];
  const intruded = flipping('normal', 'arrakeen:10', {}).play('emperor', 'ship', FIVE).skipTo(SISTERS, 'intrusion');
  expect(cancelled(intruded, 'intrusion')).toEqual({ normal: 2 });
  expect(cancelled(flipping('advisor', 'arrakeen:10'), 'take-up-arms')).toEqual({ advisor: 2 });
  const arriving = flipping('advisor', 'old-gap:10', { ...at('arrakeen:10', 1), ...at('old-gap:10', 1) });
  arriving
    .skipTo(SISTERS, 'move')
    .play(SISTERS, 'move', { forces: { 'old-gap:10': { advisor: 2 } }, to: 'arrakeen:10' });
  expect(cancelled(arriving, 'take-up-arms')).toEqual({ advisor: 2 });
});

test('karama.fremen-movement, karama.redo: the move is withdrawn and reaches 1, and one by Hajr reaches 2', () => {
  const table = shipping({ fremen: { hand: ['hajr'], forces: at('old-gap:10', 4) }, emperor: KARAMA }).pass();
  const far = move('old-gap:10', 2, 'sihaya-ridge:9');
  table.play('fremen', 'move', far);
  const reached = statesReached(() => cancel(table, 'emperor', 'karama.fremen-movement'));
  expect(reached).toContain('turn.shipment.moveWithdrawn');
  expect(table.forces('fremen')['old-gap:10']).toEqual({ normal: 4 });
  expect(table.refusal('fremen', 'move', far).rule).toBe('movement.range');
  table.play('fremen', 'move', move('old-gap:10', 2, 'basin:9')).play('fremen', 'hajr');
  expect(table.play('fremen', 'move', far).forces('fremen')['sihaya-ridge:9']).toEqual({ normal: 2 });
});

test('karama.storm-losses: a shipment into storm is withdrawn, and may go elsewhere', () => {
  const table = shipping({ fremen: {}, emperor: KARAMA }, { rules: 'advanced', storm: 15 });
  table.skipTo('fremen', 'ship').play('fremen', 'ship', shipment(4, 'great-flat:15'));
  cancel(table, 'emperor', 'karama.storm-losses');
  expect(table.quote('fremen', 'ship', shipment(4, 'funeral-plain:15')).ok).toBe(false);
  table.play('fremen', 'ship', shipment(4, 'sietch-tabr:14'));
  expect([table.forces('fremen')['sietch-tabr:14'], table.forces('fremen').tanks]).toEqual([{ normal: 4 }, undefined]);
});

test('karama.guild-income: the shipment stands at its price, which goes to the bank, that once', () => {
  const table = shipping({ emperor: KARAMA, harkonnen: {}, guild: {} }).play('emperor', 'ship', FIVE);
  expect([table.spice('emperor'), table.spice('guild')]).toEqual([5, 5]);
  cancel(table, 'emperor', 'karama.guild-income');
  expect([table.spice('emperor'), table.spice('guild')]).toEqual([5, 5]);
  expect(table.forces('emperor')['arrakeen:10']).toEqual({ normal: 5 });
  expect(table.pass().play('harkonnen', 'ship', FIVE).spice('guild')).toBe(10);
});

test('karama.guild-rate, karama.redo: withdrawn unpaid, then at the full price to the same payee', () => {
  const table = shipping({ emperor: {}, guild: {}, fremen: KARAMA }, { alliances: [['emperor', 'guild']] });
  cancel(table.play('emperor', 'ship', FIVE), 'fremen', 'karama.guild-rate');
  expect([table.spice('emperor'), table.forces('emperor')]).toEqual([10, at('reserves', 20)]);
  expect(table.quote('emperor', 'ship').ok).toBe(true);
  table.play('emperor', 'ship', FIVE);
  expect([table.spice('emperor'), table.spice('guild')]).toEqual([5, 10]);
  expect(table.pass().quote('guild', 'ship', shipment(4, 'carthag:11'))).toMatchObject({ price: 2 });
});

const RETURN = move('tueks-sietch:5', 4, 'reserves');

test('karama.guild-rate: its window follows the route’s, and a return then costs 1 a force', () => {
  const table = shipping({ guild: {}, emperor: KARAMA }).play('guild', 'ship', RETURN);
  expect(offered(table, 'emperor')).toEqual(['karama.guild-route']);
  cancel(decline(table, 'emperor'), 'emperor', 'karama.guild-rate');
  expect(table.play('guild', 'ship', RETURN).spice('guild')).toBe(1);
});

test('karama.guild-route: no cross-shipment or return, but still half price from reserves', () => {
  const across = { ...RETURN, to: 'carthag:11' };
  const table = shipping({ guild: {}, emperor: KARAMA }).play('guild', 'ship', across);
  cancel(table, 'emperor', 'karama.guild-route');
  for (const order of [across, RETURN]) expect(table.refusal('guild', 'ship', order).rule).toBe('karama.guild-route');
  expect(table.play('guild', 'ship', FIVE).spice('guild')).toBe(2);
});

test('karama.guild-timing: early or late, the Guild goes at its own place instead', () => {
  const timing = () => shipping({ emperor: KARAMA, guild: {}, harkonnen: {} }, { rules: 'advanced' });
  const early = cancel(timing().play('guild', 'guild-timing', { when: 'now' }), 'emperor', 'karama.guild-timing');
  expect(early.waiting).toEqual(['emperor ship']);
  expect(early.pass().waiting).toEqual(['guild ship']);
  const late = timing().play('guild', 'guild-timing', { when: 'wait' }).play('emperor', 'ship');
  cancel(late.play('guild', 'guild-timing', { when: 'wait' }), 'emperor', 'karama.guild-timing');
  expect(late.waiting).toEqual(['guild ship']);
});

test('karama.guild-timing: the window opens only the first time in the phase', () => {
  const table = shipping({ guild: {}, emperor: KARAMA, harkonnen: {} }, { rules: 'advanced' });
  decline(table.play('guild', 'guild-timing', { when: 'wait' }), 'emperor').play('emperor', 'ship');
  expect(table.play('guild', 'guild-timing', { when: 'wait' }).waiting).toEqual(['harkonnen ship']);
});

test('karama.no-change, karama.immune: no window for a short move, a free arrival, a flight or a 1-spice fare', () => {
  const fremen = (place: string, to: string) =>
    shipping({ fremen: { forces: at(place, 4) }, emperor: KARAMA })
      .play('fremen', 'ship', shipment(3, 'great-flat:15'))
      .play('fremen', 'move', move(place, 4, to));
  const guild = shipping({ guild: {}, emperor: KARAMA }).play('guild', 'ship', shipment(1, 'carthag:11'));
  expect([fremen('old-gap:10', 'basin:9'), fremen('arrakeen:10', 'basin:9'), guild].flatMap(declared)).toEqual([]);
});
