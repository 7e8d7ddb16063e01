import { describe, expect, test } from 'vitest';
import { at, atPhase, type Table } from '../../table.js';
import { battle, KARAMA, offered } from '../karama/windows.js';

const LOOK = 'karama.atreides-bidding';
const INCOME = 'karama.emperor-income';

const passing = (reply: string) =>
  atPhase('bidding', { factions: { atreides: {}, emperor: {}, guild: KARAMA } }).play('guild', 'karama', { reply });

/** Sells the card to the Atreides, and passes each window once. Gives those in which the Guild was asked. */
function askedInSale(table: Table) {
  table.play('atreides', 'bid', { do: 'bid', amount: 1 });
  const asked: unknown[] = [];
  const { number } = table.view().auction!;
  while (!table.has('atreides', 'bid') || table.view().auction!.number === number) {
    asked.push(...offered(table, 'guild'));
    table.pass();
  }
  return asked;
}

const nextAsked = (table: Table) => offered(table.skipTo('guild', 'karama'), 'guild');

test('play.standing-pass: a pass covers one window, the phase, or one kind for good', () => {
  expect(askedInSale(passing('pass'))).toEqual([INCOME, LOOK]);
  expect(askedInSale(passing('pass-phase'))).toEqual([]);
  expect(askedInSale(passing('pass-always'))).toEqual([INCOME]);
});

test('play.standing-pass: a pass for the phase ends with it, and "always" outlasts turns and saves', () => {
  const nextBidding = (reply: string) => {
    const table = passing(reply).reload();
    expect(nextAsked(table)).toEqual(['karama.atreides-spice']);
    return table.passUntil(() => table.view().phase === 'bidding').waiting;
  };
  expect(nextBidding('pass-phase')).toEqual(['guild karama']);
  expect(nextBidding('pass-always')).toEqual([expect.stringMatching(/ bid$/)]);
});

test.each(['pass-phase', 'pass-always'])('play.standing-pass: a %s can be taken back', (reply) => {
  expect(passing('pass').has('guild', 'ask-again')).toBe(false);
  const table = passing(reply).play('guild', 'ask-again');
  expect(table.has('guild', 'ask-again')).toBe(false);
  expect(askedInSale(table)).toEqual([INCOME, LOOK]);
});

test('play.standing-pass: one kind can be taken back while another stands', () => {
  const table = passing('pass-always').play('atreides', 'bid', { do: 'bid', amount: 1 }).skipTo('guild', 'karama');
  table.play('guild', 'karama', { reply: 'pass-always' }).play('guild', 'ask-again', { topic: LOOK });
  expect(askedInSale(table.skipTo('atreides', 'bid'))).toEqual([LOOK]);
});

test('play.standing-pass: it leaves the card free to be played on its holder’s own turn', () => {
  const table = passing('pass-phase').skipTo('guild', 'bid');
  expect(table.quote('guild', 'bid', { do: 'karama' }).ok).toBe(true);
});

test('play.standing-pass: it never covers a traitor call', () => {
  const table = battle({ atreides: {}, guild: { ...KARAMA, traitors: ['duncan-idaho'] } });
  table.play('atreides', 'prescience', { element: 'dial' }).play('guild', 'karama', { reply: 'pass-phase' }).pass();
  table.play('atreides', 'battle-plan', { leader: 'duncan-idaho', dial: 0 }).pass();
  expect(table.refusal('guild', 'traitor', { reply: 'pass-always' }).rule).toBe('play.standing-pass');
});

test('play.pause: the game waits between phases for whoever asks, until they ask no more', () => {
  const table = atPhase('collection', { factions: { emperor: {}, guild: {} } })
    .play('emperor', 'pauses', {})
    .play('guild', 'pauses', { phase: true })
    .pass();
  expect([table.view().phase, table.waiting]).toEqual(['mentat', ['guild pause']]);
  expect(table.has('emperor', 'bribe')).toBe(true);
  table.play('guild', 'pauses', {}).pass().pass().pass();
  expect(table.view().phase).toBe('bidding');
});

test('play.pause: a pause before each shipment gives time to buy the shipper the Guild’s rate', () => {
  const table = atPhase('shipment', { factions: { emperor: {}, harkonnen: { ...KARAMA, pauses: ['shipment'] } } });
  expect(table.waiting).toEqual(['harkonnen pause']);
  expect(table.play('harkonnen', 'karama-rate').pass().waiting).toEqual(['emperor ship']);
  expect(table.pass().prompt('harkonnen', 'pause').facts).toMatchObject({ other: 'harkonnen' });
});

test('play.pause: a pause before a battle names its territory', () => {
  const table = battle({ guild: { pauses: ['battle'] }, emperor: {} });
  expect(table.prompt('guild', 'pause').facts.territory).toBe('habbanya-sietch');
});

test('play.pause: a pause before a battle comes before the Voice, for each who asks in storm order', () => {
  const table = battle({ 'bene-gesserit': {}, guild: { pauses: ['battle'] }, emperor: { pauses: ['battle'] } });
  expect([table.waiting, table.pass().waiting, table.pass().waiting]).toEqual([
    ['guild pause'],
    ['emperor pause'],
    ['bene-gesserit voice'],
  ]);
});

describe('the pause for a Junction offer', () => {
  const shipping = (guild = {}) =>
    atPhase('shipment', { modules: ['homeworlds'], factions: { emperor: {}, harkonnen: {}, atreides: {}, guild } });

  test('play.pause: it is off in a new game, and only the Guild can ask for it', () => {
    const table = shipping();
    expect(table.waiting).toEqual(['emperor ship']);
    table.play('harkonnen', 'pauses', { offer: true }).play('guild', 'pauses', { offer: true });
    expect(table.view().players.harkonnen.pauses).toEqual([]);
    expect(table.prompt('harkonnen', 'pauses').form().answer).not.toHaveProperty('offer');
    expect(table.pass().waiting).toEqual(['guild junction-pause']);
  });

  test('play.pause, homeworld.junction.replace: the shipper waits while the Guild offers and changes its offer', () => {
    const table = shipping({ pauses: ['offer'] });
    expect(table.waiting).toEqual(['guild junction-pause']);
    table.play('guild', 'junction-offer', { rate: 'half' }).play('guild', 'junction-offer', { rate: 'full' });
    expect(table.reload().waiting).toEqual(['guild junction-pause']);
    expect(table.has('emperor', 'junction-shipment')).toBe(false);
    table.play('guild', 'junction-pause');
    expect(table.prompt('emperor', 'junction-shipment').facts.term).toBe('rate/full');
  });

  test('play.pause: giving up a turn’s offers outlasts a save, and ends with the turn', () => {
    const table = shipping({ pauses: ['offer'] }).play('guild', 'junction-pause', { skip: 'turn' });
    table.reload().skipTo('guild', 'junction-pause');
    expect(table.view().turn).toBe(3);
  });

  test('play.pause, homeworld.junction.offer: there is none while Junction is low', () => {
    expect(shipping({ pauses: ['offer'], forces: at('tueks-sietch:5', 16) }).waiting).toEqual(['emperor ship']);
  });
});
