import { expect, test } from 'vitest';
import { play, prompts } from '../../../src/headless.js';
import { save } from '../../../src/headless.js';
import { at, atPhase, shipment } from '../../table.js';
import { seenBy } from '../core/staging.js';
import { accept, binding, go, lines, offer, offersTo, pay, stayOut, strike, tell } from './dealing.js';

const SIETCH = 'habbanya-sietch';
const shipping = (emperor = {}, harkonnen = {}, more = {}) =>
  atPhase('shipment', { factions: { emperor, harkonnen, atreides: {} }, ...more });
const bidding = (more = {}) =>
  atPhase('bidding', {
    factions: { atreides: {}, emperor: {}, harkonnen: {}, ...more },
    treacheryDeck: ['lasgun', 'kulon', 'shield'],
  });

test('bribe.offer, bribe.deal, bribe.term.pay: an offer is public, holds nothing up, and is paid when accepted', () => {
  const table = offer(shipping(), 'emperor', 'harkonnen', pay('emperor', 4), stayOut('harkonnen', SIETCH)).reload();
  expect(lines(table, 'offer/made')).toEqual([
    'Emperor offered Harkonnen a deal: Emperor will pay 4 spice and Harkonnen will stay out of Habbanya Sietch this turn.',
  ]);
  expect([table.waiting, table.has('atreides', 'answer-deal'), table.spice('emperor')]).toEqual([
    ['emperor ship'],
    false,
    10,
  ]);
  accept(table, 'harkonnen').reload();
  expect([table.spice('emperor'), table.spice('harkonnen'), table.view().players.harkonnen.spiceInFront]).toEqual([
    6, 10, 4,
  ]);
  expect([Object.values(table.view().offers), binding(table), table.waiting]).toEqual([
    [],
    ['harkonnen stay-out'],
    ['emperor ship'],
  ]);
});

test('bribe.offer: it can be declined, withdrawn, or countered and then accepted', () => {
  const terms = [pay('emperor', 2), stayOut('harkonnen', SIETCH)];
  const table = offer(shipping(), 'emperor', 'harkonnen', ...terms).play('harkonnen', 'answer-deal', { accept: false });
  expect([Object.values(table.view().offers), table.secrets('emperor').reserved]).toEqual([[], {}]);
  offer(table, 'emperor', 'harkonnen', ...terms).play('emperor', 'withdraw-offer');
  expect([table.has('harkonnen', 'answer-deal'), table.secrets('emperor').reserved]).toEqual([false, {}]);
  offer(table, 'emperor', 'harkonnen', ...terms);
  expect(table.refusal('harkonnen', 'answer-deal', { accept: true, terms }).code).toBe('deal/either');
  table.play('harkonnen', 'answer-deal', { terms: [pay('emperor', 5), terms[1]] });
  expect(Object.values(table.view().offers)).toMatchObject([{ from: 'harkonnen', to: 'emperor', isCounter: true }]);
  expect([accept(table, 'emperor').spice('emperor'), binding(table)]).toEqual([5, ['harkonnen stay-out']]);
});

test('bribe.offer: an acceptance is for the offer that was seen, and not for one put in its place', () => {
  const table = offer(shipping(), 'emperor', 'harkonnen', pay('emperor', 9), stayOut('harkonnen', SIETCH));
  const seen = table.action('harkonnen', 'answer-deal', { accept: true });
  offer(table, 'emperor', 'harkonnen', pay('emperor', 8), stayOut('harkonnen', SIETCH));
  expect(play(table.game, seen)).toMatchObject({ ok: false, refusal: { code: 'action/stale' } });
  offer(table, 'atreides', 'harkonnen', pay('atreides', 1));
  expect(offersTo(table, 'harkonnen').map(({ facts }) => [facts.other, facts.terms![0]])).toEqual([
    ['emperor', pay('emperor', 8)],
    ['atreides', pay('atreides', 1)],
  ]);
});

test('bribe.offer: the first to accept takes an offer to all, but what is told is sold to each', () => {
  const reward = offer(shipping(), 'atreides', null, pay('atreides', 3), go(null, SIETCH, 2));
  expect([binding(accept(reward, 'harkonnen')), reward.has('emperor', 'answer-deal')]).toEqual([
    ['harkonnen go'],
    false,
  ]);
  const sale = offer(bidding(), 'atreides', null, tell('atreides', 'auction-card'), pay(null, 1));
  accept(accept(sale, 'emperor'), 'harkonnen');
  expect([sale.view().players.atreides.spiceInFront, Object.values(sale.view().offers)]).toEqual([2, []]);
});

test.each([
  [{ to: 'emperor', terms: [pay('emperor', 1)] }, 'bribe/nobody'],
  [{ to: 'fremen', terms: [pay('emperor', 1)] }, 'bribe/nobody'],
  [{ to: 'harkonnen', terms: [], text: ' ' }, 'bribe/empty'],
  [{ to: 'harkonnen', terms: [pay('atreides', 1)] }, 'offer/stranger'],
  [{ to: null, terms: [pay('atreides', 1)] }, 'offer/stranger'],
  [{ to: 'harkonnen', terms: [pay('emperor', 6), pay('emperor', 5)] }, 'deal/repeated'],
  [{ to: 'harkonnen', terms: [{ by: 'harkonnen', will: 'not-bid' }] }, 'deal/untimely'],
  [{ to: 'harkonnen', terms: [stayOut('harkonnen', 'kaitain')] }, 'deal/untimely'],
  [{ to: 'harkonnen', terms: [pay('emperor', 0)] }, 'action/malformed'],
  [{ to: 'harkonnen', terms: [stayOut('harkonnen', 'nowhere')] }, 'action/malformed'],
  [{ to: 'harkonnen', terms: Array(7).fill(pay('emperor', 1)) }, 'action/malformed'],
])('bribe.offer: %j is refused', (answer, code) => {
  expect(shipping().refusal('emperor', 'offer-deal', answer).code).toBe(code);
});

test('bribe.term.pay: never between allies, nor where no bribe can be paid', () => {
  const answer = { to: 'harkonnen', terms: [pay('harkonnen', 1)] };
  const allied = shipping({}, {}, { alliances: [['emperor', 'harkonnen']] });
  expect(allied.refusal('emperor', 'offer-deal', answer).rule).toBe('alliance.separate');
  expect(Object.values(offer(allied, 'emperor', null, pay(null, 1)).view().offers)[0].openTo).toEqual(['atreides']);
  expect(shipping({}, {}, { houseRules: ['no-bribes'] }).refusal('emperor', 'offer-deal', answer).rule).toBe(
    'house.no-bribes',
  );
});

test('bribe.secrecy: what an offer asks of another is never checked against that one’s secrets', () => {
  const asked = [
    pay('harkonnen', 5),
    go('harkonnen', SIETCH, 3),
    { by: 'harkonnen', will: 'play', territory: SIETCH, kind: 'lasgun' },
  ];
  const [rich, poor] = [
    { spice: 20, hand: ['lasgun'] },
    { spice: 0, hand: ['kulon'] },
  ].map((harkonnen) => offer(shipping({}, harkonnen), 'emperor', 'harkonnen', ...asked));
  expect(rich.quote('harkonnen', 'answer-deal', { accept: true }).ok).toBe(true);
  expect(poor.refusal('harkonnen', 'answer-deal', { accept: true }).rule).toBe('play.spending');
  const publicPart = (table) => ({ ...seenBy(table, 'emperor'), learned: null });
  expect(publicPart(poor)).toEqual(publicPart(rich));
  expect(publicPart(poor.pass())).toEqual(publicPart(rich.pass()));
});

test('bribe.secrecy: an offer’s spice, and the fare for what it promises, are set aside until it ends', () => {
  const table = shipping({}, { forces: {} });
  expect(table.refusal('emperor', 'offer-deal', { to: 'harkonnen', terms: [pay('emperor', 11)] }).rule).toBe(
    'play.spending',
  );
  offer(table, 'emperor', 'harkonnen', pay('emperor', 8));
  expect(table.refusal('emperor', 'ship', shipment(3, 'tueks-sietch:5')).ok).not.toBe(true);
  offer(table, 'harkonnen', 'atreides', go('harkonnen', SIETCH, 6));
  expect(table.refusal('harkonnen', 'bribe', { to: 'emperor', amount: 5 }).facts.limit).toBe(4);
  expect(binding(accept(table, 'atreides'))).toEqual(['harkonnen go']);
});

test('bribe.lapse: with the phase, with the card, and once the territory has been entered', () => {
  const phase = offer(bidding(), 'emperor', 'harkonnen', pay('emperor', 3)).passUntil(
    (table) => table.view().phase !== 'bidding',
  );
  expect([Object.values(phase.view().offers), phase.secrets('emperor').reserved, lines(phase, 'offer/lapsed')]).toEqual(
    [[], {}, ['The offer of Emperor lapsed.']],
  );

  const card = offer(bidding(), 'atreides', null, tell('atreides', 'auction-card')).play('atreides', 'bid', {
    do: 'bid',
    amount: 1,
  });
  expect(card.has('harkonnen', 'answer-deal')).toBe(true);
  expect(Object.values(card.passUntil((table) => table.view().auction!.number === 2).view().offers)).toEqual([]);

  const ground = offer(shipping(), 'atreides', 'emperor', pay('atreides', 3), stayOut('emperor', SIETCH));
  expect(Object.values(ground.play('emperor', 'ship', shipment(3, `${SIETCH}:17`)).view().offers)).toEqual([]);
});

test.each([2, 20])('bribe.lapse: Amal ends an offer to pay, and halves all %i of its maker’s spice', (spice) => {
  const table = atPhase('revival', {
    modules: ['ix-treachery'],
    factions: { harkonnen: { hand: ['amal'] }, emperor: { spice } },
  });
  offer(table, 'emperor', 'harkonnen', pay('emperor', 2)).play('harkonnen', 'amal');
  expect([Object.values(table.view().offers), table.spice('emperor')]).toEqual([[], spice / 2]);
});

test('bribe.lapse: an offer ends when its maker promises something else, which might rule it out', () => {
  const table = offer(shipping(), 'harkonnen', 'atreides', stayOut('harkonnen', SIETCH));
  expect(Object.values(strike(table, 'emperor', 'harkonnen', go('harkonnen', SIETCH, 1)).view().offers)).toEqual([]);
});

test('bribe.cancel: it takes both parties, and nothing is paid back', () => {
  const table = strike(shipping(), 'atreides', 'emperor', pay('atreides', 3), stayOut('emperor', SIETCH));
  const entering = shipment(1, `${SIETCH}:17`);
  expect(table.has('harkonnen', 'cancel-deal')).toBe(false);
  table.play('emperor', 'cancel-deal', { cancel: true });
  expect([table.has('emperor', 'cancel-deal'), table.quote('emperor', 'ship', entering).ok]).toEqual([false, false]);
  table.play('atreides', 'cancel-deal', { cancel: false }).play('atreides', 'cancel-deal', { cancel: true });
  expect(binding(table)).toEqual(['emperor stay-out']);
  table.play('emperor', 'cancel-deal', { cancel: true }).play('emperor', 'ship', entering);
  expect([Object.values(table.view().deals), table.view().players.emperor.spiceInFront]).toEqual([[], 3]);
});

test('bribe.words: they are marked as not enforced, bind nobody, and stay in view for the turn', () => {
  const table = shipping().play('atreides', 'offer-deal', { to: 'emperor', text: 'Stay {seat} home.' });
  expect(lines(table, 'bribe/deal')).toEqual([
    'Atreides to Emperor, in words that are not enforced: “Stay {seat} home.”',
  ]);
  accept(table, 'emperor').play('emperor', 'ship', shipment(1, 'arrakeen:10')).finishPhase();
  expect(Object.values(table.view().deals)).toMatchObject([{ terms: [], text: 'Stay {seat} home.' }]);
  expect(Object.values(table.passUntil(() => table.view().turn === 3).view().deals)).toEqual([]);
});

test('card.any-time: no deal is made or answered between the reveal and the end of a battle', () => {
  const table = atPhase('battle', {
    factions: {
      emperor: { forces: at('pasty-mesa:6', 3), hand: ['shield'] },
      guild: { forces: at('pasty-mesa:6', 3) },
    },
  });
  offer(table, 'guild', 'emperor', pay('guild', 1));
  table
    .play('emperor', 'battle-plan', { leader: 'caid', dial: 1, defense: 'shield' })
    .play('guild', 'battle-plan', { leader: 'master-bewt', dial: 0 });
  expect(prompts(table.game).filter(({ kind }) => /deal|withdraw-offer/.test(kind))).toEqual([]);
  expect(table.pass().has('emperor', 'answer-deal')).toBe(true);
});

test('play.allowance: a deal adds no more to the file than is charged for it, however many stand', () => {
  const factions = ['guild', 'emperor', 'atreides', 'harkonnen'] as const;
  const table = atPhase('shipment', { factions: Object.fromEntries(factions.map((seat) => [seat, {}])) });
  const before = save(table.game).length;
  for (let round = 0; round < 40; round++) {
    const [from, to] = [factions[round % 4], factions[(round + 1 + (round % 3)) % 4]];
    table.play(from, 'offer-deal', { to, terms: [stayOut(to, 'meridian')], text: '\u0001'.repeat(500) });
    if (round >= 12) table.play(to, 'answer-deal', { accept: true });
  }
  const charged = factions.reduce((sum, seat) => sum + table.secrets(seat).allowanceUsed, 0);
  expect(Object.keys(table.view().deals).length).toBeGreaterThan(20);
  expect(save(table.game).length - before).toBeLessThan(charged);
});
