// Promises that could be sold and then not kept.
import { expect, test } from 'vitest';
import { at, atPhase } from '../../table.js';
import { allied, holding, staged } from '../nexus-discoveries/scenes.js';
import { binding, go, lines, offer, pay, strike, tell } from './dealing.js';

const [SIETCH, FLAT] = ['habbanya-sietch', 'habbanya-ridge-flat'];
const [GATE, DOOR] = [`${SIETCH}:17`, `${FLAT}:17`];
const LEADERS = ['caid', 'burseg', 'bashar', 'hasimir-fenring', 'captain-aramsham'];

const playing = (kind, territory = FLAT) => ({ by: 'emperor', will: 'play', territory, kind });

/** The Emperor has promised a card for the second of two battles, and now plans the first. */
function firstBattle(emperor, kind) {
  const forces = { ...at(GATE, 1), ...at(DOOR, 4) };
  const table = atPhase('battle', {
    factions: { emperor: { forces, ...emperor }, guild: { forces: at(GATE, 5) }, harkonnen: { forces: at(DOOR, 3) } },
  });
  return strike(table, 'guild', 'emperor', playing(kind)).play('emperor', 'choose-battle', {
    territory: SIETCH,
    opponent: 'guild',
  });
}

test.each([
  ['cheap-hero', 'cheap-hero', { leader: 'cheap-hero' }],
  ['chaumas', 'poison-weapon', { leader: 'caid', weapon: 'chaumas' }],
])('bribe.term.plan: a promised %s goes into no earlier plan, unless a second is held', (card, kind, plan) => {
  expect(firstBattle({ hand: [card] }, kind).refusal('emperor', 'battle-plan', { dial: 0, ...plan }).rule).toBe(
    'bribe.enforcement',
  );
  const second = { 'cheap-hero': 'cheap-hero', chaumas: 'chaumurky' }[card];
  expect(firstBattle({ hand: [card, second] }, kind).quote('emperor', 'battle-plan', { dial: 0, ...plan }).ok).toBe(
    true,
  );
});

test('bribe.term.plan, bribe.void: a promised Cheap Hero who must lead an earlier battle does so', () => {
  const table = firstBattle({ hand: ['cheap-hero'], deadLeaders: LEADERS }, 'cheap-hero');
  table.play('emperor', 'battle-plan', { dial: 0, leader: 'cheap-hero' }).finishPhase();
  expect(lines(table, 'commitment/void')).toHaveLength(1);
});

test('bribe.secrecy: a weapon cannot be promised with nobody to wield it', () => {
  const quoteWith = (hand) =>
    atPhase('shipment', { factions: { emperor: { hand, deadLeaders: LEADERS }, guild: {} } }).quote(
      'emperor',
      'offer-deal',
      { to: 'guild', terms: [playing('poison-weapon')] },
    ).ok;
  expect([quoteWith(['chaumas']), quoteWith(['chaumas', 'cheap-hero'])]).toEqual([false, true]);
});

test('bribe.term.plan, bribe.void: a term is void when the ally leads that battle, and Ecaz cannot so escape its own', () => {
  const bound = (by) => {
    const factions = {
      ecaz: { forces: at(GATE, 4) },
      emperor: { forces: at(GATE, 6) },
      guild: { forces: at(GATE, 5) },
    };
    const table = atPhase('battle', { alliances: [['ecaz', 'emperor']], factions });
    return strike(table, 'guild', by, { by, will: 'dial', territory: SIETCH, atMost: 0 });
  };
  const table = bound('emperor').play('ecaz', 'name-lead', { lead: 'ecaz' });
  expect([binding(table), lines(table, 'commitment/void').length]).toEqual([[], 1]);
  expect(bound('ecaz').refusal('ecaz', 'name-lead', { lead: 'emperor' }).rule).toBe('bribe.enforcement');
});

test('bribe.term.tell, bribe.lapse: a look that is cancelled for the phase cannot be sold', () => {
  const table = atPhase('bidding', {
    houseRules: ['full-phase-karama'],
    factions: { atreides: {}, emperor: {}, guild: { hand: ['karama'] } },
  });
  table.play('guild', 'karama', {});
  expect(table.refusal('atreides', 'offer-deal', { to: null, terms: [tell('atreides', 'auction-cards')] }).rule).toBe(
    'bribe.secrecy',
  );
});

test('bribe.lapse: an offer shelters nothing from the bill that a Nexus card sends the Emperor', () => {
  const table = staged(
    'bidding',
    { guild: {}, emperor: { spice: 10 }, fremen: {} },
    holding({ fremen: 'emperor' }, allied('guild', 'emperor')),
  );
  const before = table.spice('guild');
  offer(table, 'emperor', 'fremen', pay('emperor', 10), go('fremen', SIETCH, 20));
  table.skipTo('guild', 'bid').play('guild', 'bid', { do: 'bid', amount: 5 });
  table.skipTo('fremen', 'nexus-emperor-betrayal-purchase').play('fremen', 'nexus-emperor-betrayal-purchase');
  expect([table.spice('guild'), Object.values(table.view().offers)]).toEqual([before, []]);
});

test('bribe.term.plan, card.truthtrance-release: the Ixians cannot swap a promised card for the unseen one at auction', () => {
  const table = atPhase('bidding', {
    rules: 'advanced',
    factions: { ixians: { hand: ['baliset', 'shield'] }, guild: {} },
  }).skipTo('ixians', 'swap-card');
  strike(table, 'guild', 'ixians', { ...playing('worthless'), by: 'ixians' });
  expect(table.refusal('ixians', 'swap-card', { card: 'baliset' }).rule).toBe('bribe.enforcement');
  expect(binding(table.play('ixians', 'swap-card', { card: 'shield' }))).toHaveLength(1);
});
