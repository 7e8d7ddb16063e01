import { expect, test } from 'vitest';
import { load, save } from '../../src/headless.js';
import { at, atPhase, shipment } from '../table.js';

/** The game's file with no history, which would give a change away, and one change to its state. */
function damaged(table, damage) {
  const file = JSON.parse(save(table.game));
  file.moves = [{ ...file.moves.at(-1), difference: [] }];
  expect(load(JSON.stringify(file)).position).toEqual(table.game.position);
  damage(file.position.state);
  return JSON.stringify(file);
}

const declaredShipment = () =>
  atPhase('shipment', {
    factions: { guild: {}, emperor: { hand: ['karama'] }, fremen: {} },
    alliances: [['guild', 'fremen']],
  }).play('guild', 'ship', shipment(4, 'arrakeen:10'));

const traitorWindow = () =>
  atPhase('battle', { factions: { guild: { traitors: ['caid'] }, emperor: { forces: at('tueks-sietch:5', 2) } } })
    .play('guild', 'battle-plan', { leader: 'guild-rep', dial: 0 })
    .play('emperor', 'battle-plan', { leader: 'caid', dial: 0 });

test.each([
  ['a shipment with no shipper', declaredShipment, (state) => (state.shipping = null), /does not fit/],
  ['a shipment that was never declared', declaredShipment, (state) => (state.shipping.shipment = null), /does not fit/],
  [
    'a bill that the ally does not back',
    declaredShipment,
    (state) => (state.secrets.guild.bill.ally = 50),
    /set aside for guild/,
  ],
  ['a reveal with a plan missing', traitorWindow, (state) => delete state.battle.plans.guild, /does not fit/],
  ['bids with no opener', () => atPhase('bidding'), (state) => (state.auction.opener = null), /does not fit/],
])('a file with %s is refused, and does not break later in play', (_, stage, damage, cause) => {
  const file = damaged(stage(), damage);
  expect(() => load(file)).toThrow(cause);
});

test('a game saved while a cross-shipment waits on the Guild’s income loads and goes on', () => {
  const table = atPhase('shipment', {
    factions: { guild: {}, emperor: { hand: ['karama'] }, fremen: {} },
    alliances: [['guild', 'fremen']],
  });
  table.play('guild', 'ship', { forces: at('tueks-sietch:5', 1), to: 'arrakeen:10' }).pass();
  expect(table.view().shipping?.landed?.from).toBe('tueks-sietch');
  expect(table.reload().pass().waiting).toEqual(['guild move']);
});
