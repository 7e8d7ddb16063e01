import { expect, test } from 'vitest';
import { pursesKnownTo } from '../../../src/engine/learned/purses.js';
import { format } from '../../../src/engine/words/format.js';
import { at, atPhase, shipment } from '../../table.js';
import { lurking } from '../ecaz-moritani/scenes.js';
import { told, under } from './helpers.js';

const factions = { atreides: { spice: 0 }, emperor: {}, harkonnen: {} };

test('house.instant-bribes: the spice pays for a shipment in the same turn, and everyone’s count follows', () => {
  const table = under('instant-bribes', 'shipment', { factions });
  expect(table.refusal('atreides', 'ship', shipment(3, 'arrakeen:10')).rule).toBe('shipment.funds');
  expect(table.quote('emperor', 'bribe', { to: 'atreides', amount: 3 }).legs[0].to).toBe('atreides');
  table.play('emperor', 'bribe', { to: 'atreides', amount: 3 });
  expect([table.spice('atreides'), table.view().players.atreides.spiceInFront]).toEqual([3, 0]);
  const counted = pursesKnownTo(table.view('harkonnen'), 'harkonnen');
  expect(counted.emperor).toBe(7);
  const [{ code, facts }] = told(table, 'instant-bribes');
  expect(format(code, facts)).toMatch(/spent at once\. \(House rule: Instant bribes\.\)$/);
  expect(table.play('atreides', 'ship', shipment(3, 'arrakeen:10')).spice('atreides')).toBe(0);
});

test('house.instant-bribes: a Bureaucrat takes its 2 from behind the shield', () => {
  const table = under('instant-bribes', 'shipment', {
    modules: ['leader-skills'],
    factions: { ...factions, harkonnen: { skill: { card: 'bureaucrat', leader: 'feyd-rautha' } } },
  });
  table.play('emperor', 'bribe', { to: 'atreides', amount: 5 }).play('harkonnen', 'divert', { divert: true });
  expect([table.spice('atreides'), table.view().players.atreides.spiceInFront]).toEqual([3, 0]);
});

test('house.no-bribes: spice is refused by name, while words and an ally’s gift still pass', () => {
  const table = under('no-bribes', 'shipment', { factions, alliances: [['atreides', 'emperor']] });
  const refusal = table.refusal('harkonnen', 'bribe', { to: 'atreides', amount: 1 });
  expect(refusal).toMatchObject({ rule: 'house.no-bribes', message: expect.stringContaining('No bribes') });
  table.play('harkonnen', 'bribe', { to: 'atreides', text: 'Peace' }).play('emperor', 'gift', { amount: 2 });
  expect([table.log(undefined, 'bribe/deal').length, table.spice('atreides')]).toEqual([1, 2]);
});

const holding = {
  atreides: { hand: ['lasgun', 'kulon'] },
  emperor: {},
  guild: { hand: ['shield', 'hajr', 'baliset'] },
};

test('house.card-gifts: a card that is taken changes hands, and only the two know which', () => {
  expect(atPhase('shipment', { factions: holding }).has('atreides', 'offer-card')).toBe(false);
  const table = under('card-gifts', 'shipment', { factions: holding });
  table.play('atreides', 'offer-card', { to: 'emperor', card: 'lasgun' }).reload();
  expect(table.prompt('emperor', 'take-gift').facts.card).toBe('lasgun');
  expect(table.has('atreides', 'offer-card')).toBe(false);
  const seenByGuild = () => JSON.stringify(table.view('guild'));
  expect(seenByGuild()).not.toContain('lasgun');
  table.play('emperor', 'take-gift', { accept: true });
  expect([table.hand('atreides'), table.hand('emperor')]).toEqual([['kulon'], ['lasgun']]);
  expect(seenByGuild()).not.toContain('lasgun');
  expect(table.waiting).toEqual(['atreides ship']);
});

test('house.card-gifts: a refused card stays, and that player is offered no more in the phase', () => {
  const table = under('card-gifts', 'shipment', { factions: holding });
  table.play('atreides', 'offer-card', { to: 'emperor', card: 'kulon' }).pass();
  expect([table.hand('atreides').length, table.hand('emperor')]).toEqual([2, []]);
  expect(table.refusal('atreides', 'offer-card', { to: 'emperor', card: 'lasgun' }).rule).toBe('house.card-gifts');
  expect(table.refusal('atreides', 'offer-card', { to: 'guild', card: 'stunner' }).rule).toBe('house.card-gifts');
  expect(table.quote('atreides', 'offer-card', { to: 'guild', card: 'lasgun' }).ok).toBe(true);
});

test('house.card-gifts: a bidder keeps room for the card at auction, and no card is given in a battle', () => {
  const bidding = under('card-gifts', 'bidding', { factions: holding });
  expect(bidding.refusal('atreides', 'offer-card', { to: 'guild', card: 'kulon' }).rule).toBe('house.card-gifts');
  const battle = under('card-gifts', 'battle', { factions: { ...holding, emperor: { forces: at('arrakeen:10', 1) } } });
  expect(battle.has('atreides', 'offer-card')).toBe(false);
});

test('house.no-alliances: a worm brings no Nexus, and the Fremen still ride', () => {
  const staging = {
    lastBlows: ['great-flat'],
    spiceDeck: ['worm', 'old-gap'],
    factions: { atreides: {}, guild: {}, fremen: { forces: at('great-flat:15', 3) } },
  };
  expect(atPhase('blow', staging).has('guild', 'nexus')).toBe(true);
  const table = under('no-alliances', 'blow', staging);
  expect([table.waiting, told(table, 'no-alliances').length]).toEqual([['fremen ride'], 1]);
  expect(() => under('no-alliances', 'blow', { alliances: [['guild', 'fremen']] })).toThrow('house rules allow none');
});

test('house.no-alliances: Moritani offers none in place of its Terror', () => {
  const staging = {
    rules: 'advanced',
    factions: { emperor: {}, moritani: {}, fremen: {} },
    packs: lurking({ robbery: 'carthag' }),
  };
  const deeds = (table) =>
    JSON.stringify(
      table.play('emperor', 'ship', shipment(2, 'carthag:11')).prompt('moritani', 'trigger-terror').form().fields,
    );
  expect(deeds(atPhase('shipment', staging))).toContain('offer');
  expect(deeds(under('no-alliances', 'shipment', staging))).not.toContain('offer');
});
