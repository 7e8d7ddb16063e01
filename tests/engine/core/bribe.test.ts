import { expect, test } from 'vitest';
import { atPhase } from '../../table.js';
import { duel, fight } from './staging.js';

const bidding = () => atPhase('bidding', { factions: { emperor: { hand: ['kulon'] }, guild: {}, fremen: {} } });
const deals = (table: ReturnType<typeof bidding>) => table.log(undefined, 'bribe/deal').map(({ facts }) => facts);

test('bribe.deal: a deal is stated openly, with or without spice, and so is its cancelling', () => {
  const table = bidding().play('emperor', 'bribe', { to: 'guild', amount: 2, text: 'Stay out of Carthag.' });
  table.play('guild', 'bribe', { to: 'emperor', text: 'We both call it off.' });
  expect(deals(table)).toEqual([
    { seat: 'emperor', other: 'guild', text: 'Stay out of Carthag.' },
    { seat: 'guild', other: 'emperor', text: 'We both call it off.' },
  ]);
  expect(table.refusal('emperor', 'bribe', { to: 'guild', text: ' ' }).rule).toBe('bribe.deal');
});

test('bribe.limits: nothing but spice changes hands', () => {
  const table = bidding();
  for (const more of [{ card: 'kulon' }, { leader: 'caid' }, { forces: { reserves: { normal: 1 } } }])
    expect(table.refusal('emperor', 'bribe', { to: 'guild', amount: 1, ...more }).message).toContain('no such field');
  table.play('emperor', 'bribe', { to: 'guild', text: 'My Kulon is yours, and you may bid before me.' });
  expect([table.hand('emperor'), table.hand('guild'), table.waiting]).toEqual([['kulon'], [], ['emperor bid']]);
});

test('bribe.words: the spice is moved, and keeping the words is left to the players', () => {
  const table = bidding().play('guild', 'bribe', { to: 'emperor', amount: 2, text: 'The Emperor passes.' });
  table.play('emperor', 'bid', { do: 'bid', amount: 1 });
  expect([table.view().auction!.top?.seat, table.view().players.emperor.spiceInFront]).toEqual(['emperor', 2]);
});

test('secrecy.telling: a lie is passed on just as the truth is', () => {
  const claims = ['I hold the Lasgun.', 'I hold the Kulon.'];
  const table = bidding();
  for (const text of claims) table.play('emperor', 'bribe', { to: 'guild', text });
  expect(deals(table)).toEqual(claims.map((text) => ({ seat: 'emperor', other: 'guild', text })));
});

test.each(['basic', 'advanced'] as const)(
  'bribe.pay: a whole amount of own spice, to another, in the %s game',
  (rules) => {
    const table = duel({}, { spice: 3, spiceInFront: 4 }, { rules });
    for (const amount of [-1, 1.5, 4]) expect(table.quote('guild', 'bribe', { to: 'emperor', amount }).ok).toBe(false);
    for (const to of ['guild', 'fremen'])
      expect(table.refusal('guild', 'bribe', { to, amount: 1 }).rule).toBe('bribe.pay');
    expect(table.play('guild', 'bribe', { to: 'emperor', amount: 3 }).spice('guild')).toBe(0);
  },
);

test('bribe.pay: not between the reveal and the end of the battle', () => {
  const table = fight(duel({ hand: ['shield'] }), { defense: 'shield' });
  expect([table.waiting, table.has('guild', 'bribe')]).toEqual([['emperor battle-cards'], false]);
  expect(table.pass().has('guild', 'bribe')).toBe(true);
});

test('bribe.delay: the spice waits, unspendable, for the next Mentat Pause to open', () => {
  const table = bidding().pass().play('emperor', 'bribe', { to: 'guild', amount: 4 });
  const standing = () => [table.spice('guild'), table.view().players.guild.spiceInFront];
  expect(table.spice('emperor')).toBe(6);
  expect(table.refusal('guild', 'bid', { do: 'bid', amount: 6 }).rule).toBe('bidding.funds');
  table.finishPhase('collection');
  expect(standing()).toEqual([5, 4]);
  table.finishPhase('mentat').play('emperor', 'bribe', { to: 'guild', amount: 1 }).finishPhase('collection');
  expect(standing()).toEqual([9, 1]);
  table.pass();
  expect(standing()).toEqual([10, 0]);
});
