// When terms can be agreed, and what the table is told of each answer.
import { expect, test } from 'vitest';
import { format } from '../../../src/engine/words/format.js';
import { at, atPhase, shipment } from '../../table.js';
import { KARAMA } from '../karama/windows.js';
import { accept, binding, go, lines, offer, pay, stayOut, strike, tell } from './dealing.js';

const SIETCH = 'habbanya-sietch';
const staged = (phase = 'shipment', more = {}) =>
  atPhase(phase, { ...more, factions: { emperor: {}, harkonnen: {}, atreides: {}, ...more.factions } });
const refusalOf = (table, from, ...terms) => {
  const to = from === 'emperor' ? 'harkonnen' : 'emperor';
  return table.refusal(from, 'offer-deal', { to, terms });
};
const lastLine = (table) =>
  table
    .log()
    .map(({ code, facts }) => format(code, facts))
    .at(-1);

test.each([
  ['shipment', tell('atreides', 'auction-card')],
  ['shipment', tell('atreides', 'auction-cards')],
  ['shipment', tell('atreides', 'prescience')],
  ['collection', stayOut('atreides', SIETCH)],
  ['mentat', stayOut('atreides', SIETCH)],
  ['mentat', { by: 'atreides', will: 'dial', territory: SIETCH, atMost: 1 }],
])('bribe.offer: in the phase %s, %j cannot be agreed, and the refusal names it', (phase, term) => {
  const table = staged(phase, { factions: { atreides: { pauses: ['phase'] } } });
  expect(table.view().phase).toBe(phase);
  expect(refusalOf(table, 'atreides', pay('atreides', 1), term)).toMatchObject({
    code: 'deal/untimely',
    facts: { terms: [term] },
  });
});

test('bribe.term.go: a player whose turn is over can promise to stay out, and not to go', () => {
  const table = staged('shipment', { done: ['emperor'] });
  expect(refusalOf(table, 'emperor', go('emperor', SIETCH, 1)).code).toBe('deal/untimely');
  expect(binding(strike(table, 'emperor', 'harkonnen', stayOut('emperor', SIETCH)))).toEqual(['emperor stay-out']);
});

test('bribe.term.stay-out: it cannot be promised while an advantage of one’s own waits for a Karama', () => {
  const table = staged('shipment', { factions: { harkonnen: KARAMA, 'bene-gesserit': {} } });
  table
    .skipTo('emperor', 'ship')
    .play('emperor', 'ship', shipment(1, 'tueks-sietch:5'))
    .skipTo('bene-gesserit', 'accompany');
  table.play('bene-gesserit', 'accompany', { to: 'polar-sink' });
  expect(table.waiting).toEqual(['harkonnen karama']);
  expect(refusalOf(table, 'bene-gesserit', stayOut('bene-gesserit', 'polar-sink')).code).toBe('deal/untimely');
  expect(table.quote('atreides', 'offer-deal', { to: 'emperor', terms: [stayOut('atreides', SIETCH)] }).ok).toBe(true);
});

test('bribe.term.plan: unlike staying out, it can be promised of one’s own homeworld', () => {
  const table = staged('shipment', { modules: ['homeworlds'] });
  const term = { by: 'atreides', will: 'dial', territory: 'caladan', atMost: 1 };
  expect(binding(strike(table, 'atreides', 'emperor', term))).toEqual(['atreides dial']);
});

test('bribe.secrecy: the terms of one deal are kept together, and the first that cannot be is named', () => {
  const table = staged('shipment', {
    houseRules: ['card-gifts'],
    factions: { emperor: { hand: ['lasgun', 'shield'] } },
  });
  const [play, give] = [
    { by: 'emperor', will: 'play', territory: SIETCH, kind: 'lasgun' },
    (card) => ({ by: 'emperor', will: 'give', card }),
  ];
  const unkept = (...terms) => refusalOf(table, 'emperor', ...terms).facts.terms;
  expect(unkept(play, give('lasgun'))).toEqual([give('lasgun')]);
  expect(unkept(pay('emperor', 7), go('emperor', SIETCH, 4))).toEqual([go('emperor', SIETCH, 4)]);
  expect(unkept(pay('emperor', 1), stayOut('emperor', SIETCH), pay('emperor', 2))).toEqual([pay('emperor', 2)]);
  strike(table, 'emperor', 'harkonnen', play, give('shield'), pay('emperor', 6), go('emperor', SIETCH, 4));
  expect(binding(table)).toEqual(['emperor play', 'emperor go']);
});

test('bribe.term.pay: each party needs only the spice that it pays itself', () => {
  const table = staged('shipment', { factions: { emperor: { spice: 1 }, harkonnen: { spice: 9 } } });
  strike(table, 'emperor', 'harkonnen', pay('emperor', 1), pay('harkonnen', 9));
  expect([table.spice('emperor'), table.spice('harkonnen')]).toEqual([0, 0]);
});

test('bribe.offer: an offer to all that asks and gives nothing, or gives more than news, goes to the first', () => {
  for (const terms of [[pay(null, 1)], [tell('atreides', 'auction-card'), pay('atreides', 1)]])
    expect(accept(offer(staged('bidding'), 'atreides', null, ...terms), 'emperor').view().offers).toEqual({});
  const sale = offer(staged('bidding'), 'atreides', null, tell('atreides', 'auction-card'));
  expect([accept(sale, 'emperor').has('harkonnen', 'answer-deal'), sale.view().deals]).toEqual([true, {}]);
});

test('bribe.offer, bribe.words: the table hears of the last refusal of an offer to all, and of any that could not be read', () => {
  const table = offer(staged(), 'emperor', null, pay('emperor', 1));
  expect(lastLine(table.play('harkonnen', 'answer-deal', { why: 'price' }))).toBe(
    'Harkonnen left the offer of Emperor to the others.',
  );
  expect(lastLine(table.play('atreides', 'answer-deal', {}))).toBe('Atreides declined the offer of Emperor.');
  table.play('emperor', 'offer-deal', { to: null, text: 'Peace.' }).play('harkonnen', 'answer-deal', { why: 'unread' });
  expect(lastLine(table)).toBe('Harkonnen declined the offer of Emperor: a bot cannot read free words.');
  expect(lines(table, 'offer/to-all')).toHaveLength(1);
  expect(lines(table, 'bribe/to-all')).toHaveLength(1);
  expect(lastLine(table.play('emperor', 'withdraw-offer'))).toBe('Emperor withdrew an offer.');
});

test('bribe.deal, bribe.cancel: each step names both parties, and the question names the terms', () => {
  const term = stayOut('harkonnen', SIETCH);
  const table = strike(staged(), 'emperor', 'harkonnen', term);
  expect(lastLine(table)).toBe('Harkonnen accepted the offer of Emperor.');
  expect(lastLine(table.play('emperor', 'cancel-deal', { cancel: true }))).toBe(
    'Emperor asked Harkonnen to cancel their deal.',
  );
  expect(table.prompt('harkonnen', 'cancel-deal').facts).toMatchObject({ other: 'emperor', terms: [term] });
});

test('bribe.offer: the forms list an ally last, and ask for terms only of one who does not accept', () => {
  const table = staged('shipment', { alliances: [['emperor', 'harkonnen']] });
  const fields = (seat, kind, draft) => table.prompt(seat, kind).form(draft).fields;
  expect(fields('emperor', 'offer-deal')).toMatchObject([
    { options: ['atreides', 'harkonnen', null] },
    { name: 'terms' },
    { name: 'text' },
  ]);
  offer(table, 'emperor', 'atreides', pay('emperor', 1));
  const asked = (accept) => fields('atreides', 'answer-deal', { accept }).map(({ name }) => name);
  expect([asked(true), asked(false)]).toEqual([['accept'], ['accept', 'terms', 'text']]);
});

test('bribe.term.not-bid: the question to bid reminds of that term, and of no other', () => {
  const table = strike(staged('bidding'), 'harkonnen', 'emperor', stayOut('emperor', SIETCH), {
    by: 'emperor',
    will: 'not-bid',
  });
  expect(table.prompt('emperor', 'bid').notes.filter(({ code }) => code === 'deal/reminder')).toMatchObject([
    { facts: { terms: [{ will: 'not-bid' }] } },
  ]);
});

test('bribe.term.tell: each traitor is told once before any is told again, and a player with none cannot sell one', () => {
  const traitors = ['caid', 'burseg', 'bashar', 'duncan-idaho'];
  const table = staged('shipment', { factions: { harkonnen: { traitors } } });
  for (let sale = 0; sale < 5; sale++) strike(table, 'emperor', 'harkonnen', tell('harkonnen', 'traitor'));
  const told = table.log('emperor', 'told/traitor').map(({ facts }) => facts.leader);
  expect([told.slice(0, 4).sort(), traitors.includes(told[4])]).toEqual([traitors.toSorted(), true]);
  expect([table.secrets('emperor').traitorNotes.length, table.log('harkonnen', 'told/traitor').length]).toEqual([4, 5]);
  expect(refusalOf(table, 'atreides', tell('atreides', 'traitor')).code).toBe('deal/unable');
});

test('bribe.term.tell, secrecy.private: nothing is told but what was sold', () => {
  const table = staged('bidding', { factions: { atreides: { traitors: ['caid'] } } });
  strike(table, 'atreides', 'emperor', stayOut('atreides', SIETCH));
  strike(table, 'atreides', 'harkonnen', tell('atreides', 'auction-card'));
  expect([table.secrets('emperor').seen, table.secrets('harkonnen').traitorNotes]).toEqual([{}, []]);
});

test('bribe.term.tell: the buyer of what Prescience showed can sell it on', () => {
  const forces = at('pasty-mesa:6', 3);
  const table = atPhase('battle', { factions: { atreides: { forces }, guild: { forces }, emperor: {}, fremen: {} } });
  table.play('atreides', 'prescience', { element: 'dial' }).play('guild', 'prescience-answer', { value: 2 });
  strike(table, 'atreides', 'emperor', tell('atreides', 'prescience'));
  strike(table, 'emperor', 'fremen', tell('emperor', 'prescience'));
  expect(lines(table, 'told/prescience', 'fremen')).toEqual(['Prescience: Guild will dial 2, as Fremen was told.']);
});
