// What ends an offer, and what leaves it standing.
import { expect, test } from 'vitest';
import { at, atPhase, shipment } from '../../table.js';
import { FIELD } from '../core/staging.js';
import { ASKER, promise, ships } from '../cards/questions.js';
import { go, offer, pay, stayOut, strike, tell } from './dealing.js';

const [SIETCH, GATE, AWAY] = ['habbanya-sietch', 'habbanya-sietch:17', 'tueks-sietch:5'];
const stands = (table) => Object.values(table.view().offers).map(({ from, to }) => `${from} ${to}`);
const dial = (by, territory = 'pasty-mesa') => ({ by, will: 'dial', territory, atMost: 1 });
const give = (by, card) => ({ by, will: 'give', card });

/** The Emperor ships first, and the Atreides last. */
const shipping = (more = {}) =>
  atPhase('shipment', { ...more, factions: { emperor: {}, harkonnen: {}, atreides: {}, ...more.factions } });
const ship = (table, to) => table.play('emperor', 'ship', shipment(1, to));

test.each([
  ['its maker’s going', go('harkonnen', SIETCH, 1), AWAY, false],
  ['its maker’s plan', dial('harkonnen'), AWAY, false],
  ['its maker’s staying out', stayOut('harkonnen', SIETCH), AWAY, true],
  ['its maker’s staying out', stayOut('harkonnen', SIETCH), GATE, false],
  ['the other’s going', go('atreides', SIETCH, 1), AWAY, true],
  ['the other’s going', go('atreides', SIETCH, 1), GATE, false],
  ['the other’s plan', dial('atreides', SIETCH), GATE, true],
  ['a payment', pay('harkonnen', 1), GATE, true],
])('bribe.lapse: an offer of %s, as a third player ships (%#)', (_, term, to, isLeft) => {
  const table = ship(offer(shipping(), 'harkonnen', 'atreides', term), to);
  expect(stands(table)).toEqual(isLeft ? ['harkonnen atreides'] : []);
});

test('bribe.lapse: an offer about where the other goes ends with their shipment, and again with their move', () => {
  const asking = (table) => offer(table, 'atreides', 'emperor', stayOut('emperor', SIETCH));
  const table = asking(shipping({ factions: { emperor: { forces: at(FIELD, 2) } } }));
  expect(stands(table.play('emperor', 'ship', {}))).toEqual([]);
  expect(stands(asking(table).play('emperor', 'move', {}))).toEqual([]);
});

test('bribe.lapse: an offer about the other’s plan ends as that battle begins', () => {
  const forces = { ...at(FIELD, 2), ...at('shield-wall:8', 2) };
  const table = atPhase('battle', { factions: { emperor: { forces }, guild: { forces } } });
  offer(table, 'guild', 'emperor', dial('emperor'));
  offer(table, 'emperor', 'guild', dial('guild', 'shield-wall'));
  table.play('emperor', 'choose-battle', { territory: 'pasty-mesa', opponent: 'guild' });
  expect(stands(table)).toEqual(['emperor guild']);
});

test('bribe.lapse: an offer of a card ends when its maker has the top bid, and not when another has', () => {
  const table = atPhase('bidding', {
    houseRules: ['card-gifts'],
    factions: { emperor: { hand: ['lasgun'] }, guild: { hand: ['shield'] }, harkonnen: {} },
  });
  offer(table, 'emperor', 'harkonnen', give('emperor', 'lasgun'));
  offer(table, 'guild', 'harkonnen', give('guild', 'shield'));
  offer(table, 'harkonnen', 'emperor', give('emperor', 'lasgun'));
  table.play('emperor', 'bid', { do: 'bid', amount: 1 });
  expect(stands(table)).toEqual(['guild harkonnen', 'harkonnen emperor']);
});

test('bribe.lapse: an offer with any term about the card at auction ends with that card', () => {
  const table = atPhase('bidding', { factions: { emperor: {}, guild: {}, harkonnen: {} } });
  offer(table, 'emperor', 'guild', pay('emperor', 1), { by: 'guild', will: 'not-bid' });
  offer(table, 'emperor', 'harkonnen', pay('emperor', 1));
  table.play('emperor', 'bid', { do: 'bid', amount: 1 }).passUntil(() => table.view().auction!.number === 2);
  expect(stands(table)).toEqual(['emperor harkonnen']);
});

test('bribe.lapse: an offer to name a traitor ends once its maker has shown one', () => {
  const forces = at(FIELD, 3);
  const table = atPhase('battle', {
    factions: { emperor: { forces }, guild: { forces, traitors: ['caid'] }, fremen: {} },
  });
  offer(table, 'guild', 'fremen', tell('guild', 'traitor'));
  table.play('emperor', 'battle-plan', { leader: 'caid', dial: 0 });
  table.play('guild', 'battle-plan', { leader: 'master-bewt', dial: 0 });
  expect(stands(table)).toEqual(['guild fremen']);
  expect(stands(table.play('guild', 'traitor', { reply: 'play' }))).toEqual([]);
});

test('bribe.lapse: an offer of what Prescience showed ends with that battle', () => {
  const forces = { ...at(FIELD, 2), ...at('shield-wall:8', 2) };
  const table = atPhase('battle', { factions: { atreides: { forces }, guild: { forces }, emperor: {} } });
  table.skipTo('atreides', 'prescience').play('atreides', 'prescience', { element: 'dial' }).pass();
  offer(table, 'atreides', 'emperor', tell('atreides', 'prescience'));
  const { territory } = table.view().battle!;
  table.pass();
  expect(stands(table)).toEqual(['atreides emperor']);
  table.passUntil(() => table.view().battle?.territory !== territory);
  expect([table.view().phase, stands(table)]).toEqual(['battle', []]);
});

test('bribe.lapse, bribe.secrecy: a promise ends only those offers of its maker that rest on their word', () => {
  const table = shipping({ factions: { harkonnen: ASKER, guild: {} } });
  offer(table, 'emperor', 'atreides', pay('emperor', 1), stayOut('atreides', SIETCH));
  offer(table, 'emperor', 'guild', stayOut('emperor', SIETCH));
  offer(table, 'atreides', 'emperor', stayOut('emperor', SIETCH));
  expect(stands(promise(table, 'emperor', ships(2)))).toEqual(['emperor atreides', 'atreides emperor']);
});

test('bribe.lapse: a deal that is done on the spot ends no other offer', () => {
  const table = offer(shipping(), 'harkonnen', 'atreides', stayOut('harkonnen', SIETCH));
  strike(table, 'harkonnen', 'emperor', pay('harkonnen', 1));
  expect([stands(table), table.view().deals]).toEqual([['harkonnen atreides'], {}]);
});

test('bribe.offer, bribe.secrecy: offers to different players stand side by side, each with its own spice', () => {
  const table = offer(shipping(), 'emperor', 'harkonnen', pay('emperor', 4));
  offer(table, 'emperor', 'atreides', pay('emperor', 3), go('atreides', SIETCH, 9));
  offer(table, 'emperor', null, pay('emperor', 1), go('emperor', SIETCH, 2));
  expect(stands(table)).toEqual(['emperor harkonnen', 'emperor atreides', 'emperor null']);
  const spare = () => table.refusal('emperor', 'bribe', { to: 'harkonnen', amount: 10 }).facts.limit;
  expect(spare()).toBe(0);
  table.play('harkonnen', 'answer-deal', {});
  expect([spare(), table.has('atreides', 'withdraw-offer')]).toEqual([4, false]);
});
