// What a shipment and its payment tell, and to whom.
import { expect, test } from 'vitest';
import { at, atPhase, shipment } from '../../table.js';
import { KARAMA } from '../karama/windows.js';

const said = (sentences) => sentences.map(({ code, facts }) => [code, facts]);
const allied = (factions = {}) =>
  atPhase('shipment', {
    alliances: [['atreides', 'harkonnen']],
    factions: { atreides: { spice: 2 }, harkonnen: { spice: 5 }, emperor: {}, ...factions },
  }).skipTo('atreides', 'ship');
const shareField = (table, count) =>
  table
    .prompt('atreides', 'ship')
    .form({ from: 'reserves', ...shipment(count, 'tueks-sietch:5') })
    .fields.find(({ name }) => name === 'allyPays');

test('alliance.payment: the form asks for the ally’s share only where there is a pledge, from what is lacking to what is pledged', () => {
  const table = allied();
  expect(shareField(table, 2)).toBeUndefined();
  table.play('harkonnen', 'pledge', { amount: 3 });
  expect([1, 4, 5].map((count) => shareField(table, count))).toMatchObject([
    { min: 0, max: 1 },
    { min: 2, max: 3 },
    { min: 3, max: 3 },
  ]);
  expect(table.refusal('atreides', 'ship', shipment(6, 'tueks-sietch:5')).facts).toEqual({ amount: 6, limit: 5 });
});

test('alliance.payment, secrecy.pledge: the ally pays only what is lacking, and only the two are told', () => {
  const table = allied().play('harkonnen', 'pledge', { amount: 4 });
  expect(table.quote('atreides', 'ship', shipment(2, 'tueks-sietch:5')).legs).toEqual([
    { from: 'atreides', to: 'bank', amount: 2, reason: 'shipment' },
  ]);
  table.play('atreides', 'ship', shipment(3, 'tueks-sietch:5'));
  expect([table.spice('atreides'), table.spice('harkonnen')]).toEqual([0, 4]);
  for (const seat of ['atreides', 'harkonnen'] as const) {
    expect(said(table.log(seat).filter(({ audience }) => audience?.length === 2))).toEqual([
      ['pledge/made', { seat: 'harkonnen', other: 'atreides', amount: 4 }],
      ['bill/shared', { seat: 'atreides', other: 'harkonnen', amount: 1 }],
    ]);
  }
  expect(table.log('emperor', 'bill/shared')).toEqual([]);
});

test('alliance.payment: a pledge that is not drawn on is not spoken of', () => {
  const table = allied().play('harkonnen', 'pledge', { amount: 4 });
  expect(table.play('atreides', 'ship', shipment(2, 'tueks-sietch:5')).log('atreides', 'bill/shared')).toEqual([]);
});

test('alliance.pledge: it shrinks when its giver spends the spice', () => {
  const table = allied().play('harkonnen', 'pledge', { amount: 5 });
  table.skipTo('harkonnen', 'ship').play('harkonnen', 'ship', shipment(3, 'tueks-sietch:5'));
  expect(table.secrets('atreides').allyPledge).toBe(2);
  const { facts } = table.prompt('harkonnen', 'pledge');
  expect(facts).toMatchObject({ other: 'atreides', amount: 2 });
  expect(table.prompt('harkonnen', 'pledge').form().fields).toMatchObject([{ min: 0, max: 2 }]);
});

test('alliance.pledge: it takes an ally and some spice', () => {
  const table = allied({ harkonnen: { spice: 0 } });
  expect(['atreides', 'harkonnen', 'emperor'].map((seat) => table.has(seat, 'pledge'))).toEqual([true, false, false]);
});

test('alliance.pledge: spice that backs a bid is already set aside, so keeping it pledged costs nothing more', () => {
  const factions = { atreides: { spice: 0 }, emperor: {}, harkonnen: { spice: 5 } };
  const table = atPhase('bidding', { alliances: [['atreides', 'harkonnen']], factions });
  table.passUntil(() => table.view().auction !== null).play('harkonnen', 'pledge', { amount: 3 });
  table.play('atreides', 'bid', { do: 'bid', amount: 2 });
  expect(table.quote('harkonnen', 'pledge', { amount: 3 }).cost).toBe(1);
});

test('guild.income: the fare is told to the Guild and the shipper, and to nobody else', () => {
  const table = atPhase('shipment', { factions: { emperor: {}, guild: {}, harkonnen: {} } });
  table.play('emperor', 'ship', shipment(3, 'arrakeen:10'));
  const heard = (seat) => table.log(seat, 'guild/income').map(({ facts }) => facts);
  const fare = [{ seat: 'guild', other: 'emperor', amount: 3 }];
  expect(['guild', 'emperor', 'harkonnen'].map(heard)).toEqual([fare, fare, []]);
  expect(table.log(undefined, 'declared/karama.guild-income')[0].facts).toEqual({ seat: 'guild', other: 'emperor' });
});

test('guild.income, karama.guild-income: of a Guild shipment, only the ally’s share is the Guild’s to get or to lose', () => {
  const shipped = (allyPays) => {
    const factions = { guild: {}, emperor: {}, harkonnen: KARAMA };
    const table = atPhase('shipment', { alliances: [['guild', 'emperor']], factions });
    table.play('emperor', 'pledge', { amount: 2 }).play('guild', 'ship', { ...shipment(6, 'arrakeen:10'), allyPays });
    return table.skipTo('guild', 'move');
  };
  expect(shipped(1).log('guild', 'guild/income')).toMatchObject([{ facts: { amount: 1 }, audience: ['guild'] }]);
  expect(shipped(0).log('guild', 'guild/income')).toEqual([]);
});

test('shipment.cost, alliance.ship-through: a quote names the rules of its price, and warns of an ally in the way', () => {
  const table = allied();
  const plain = table.quote('atreides', 'ship', shipment(1, 'tueks-sietch:5'));
  expect([said(plain.notes), plain.warnings]).toEqual([[['shipment/from-reserves', {}]], []]);
  expect(said(table.quote('atreides', 'ship', shipment(1, 'carthag:11')).warnings)).toEqual([
    ['shipment/must-leave', { territory: 'carthag' }],
  ]);
});

test('fremen.storm-shipment: the quote warns of the storm', () => {
  const table = atPhase('shipment', { rules: 'advanced', storm: 15, factions: { fremen: {}, emperor: {} } });
  expect(said(table.quote('fremen', 'ship', shipment(2, 'great-flat:15')).warnings)).toEqual([
    ['shipment/into-storm', { to: 'great-flat:15' }],
  ]);
});

test('shipment.one-way: the Guild is offered its reserves, and ships neither into the Tanks nor out of them', () => {
  const table = atPhase('shipment', { factions: { guild: { tanks: { normal: 2 } }, emperor: {} } });
  const { fields } = table.prompt('guild', 'ship').form({ from: 'tueks-sietch' });
  expect(fields.find(({ name }) => name === 'to').options).toContain('reserves');
  expect(table.refusal('guild', 'ship', { forces: at('tueks-sietch:5', 1), to: 'tanks' }).code).toBe(
    'shipment/one-way',
  );
  expect(table.quote('guild', 'ship', { forces: at('tanks', 1), to: 'arrakeen:10' }).ok).toBe(false);
  expect(table.refusal('guild', 'ship', shipment(1, 'caladan')).facts).toEqual({ to: 'caladan' });
});

test('shipment.turn: forces without a destination are a mistake and no pass, and a pass is logged', () => {
  const table = allied();
  expect(table.quote('atreides', 'ship', { forces: at('reserves', 1) }).ok).toBe(false);
  expect(said(table.pass().log(undefined, 'shipment/none'))).toEqual([['shipment/none', { seat: 'atreides' }]]);
});

test('karama.shipment: the rate is offered to a Karama’s holder, for a shipper with reserves off the planet', () => {
  const offered = (shipper, hand = ['karama']) =>
    atPhase('shipment', { factions: { ...shipper, harkonnen: { hand } } }).has('harkonnen', 'karama-rate');
  const allOut = { emperor: { forces: at('arrakeen:10', 20) } };
  expect([offered({ emperor: {} }), offered({ emperor: {} }, ['kulon'])]).toEqual([true, false]);
  expect([offered({ fremen: {} }), offered(allOut)]).toEqual([false, false]);

  const prompt = atPhase('shipment', { factions: { emperor: {}, harkonnen: KARAMA } }).prompt(
    'harkonnen',
    'karama-rate',
  );
  expect([prompt.facts.other, prompt.form().answer]).toEqual(['emperor', { card: 'karama' }]);
});

test('karama.shipment: it is not offered for a shipper who can only cross the planet', () => {
  const factions = { emperor: { forces: at('arrakeen:10', 20) }, guild: {}, harkonnen: KARAMA };
  const table = atPhase('shipment', { factions, alliances: [['emperor', 'guild']] }).skipTo('emperor', 'ship');
  expect(table.has('harkonnen', 'karama-rate')).toBe(false);
});

test('karama.shipment: the bought rate does not halve a shipment across the planet twice, nor take its rule', () => {
  const table = atPhase('shipment', { factions: { guild: KARAMA, emperor: {} } }).play('guild', 'karama-rate');
  const codesOf = (answer) => table.quote('guild', 'ship', answer).notes.map(({ code }) => code);
  expect(codesOf(shipment(2, 'arrakeen:10'))).toContain('shipment/karama-rate');
  expect(codesOf({ forces: at('tueks-sietch:5', 2), to: 'arrakeen:10' })).not.toContain('shipment/karama-rate');
});

test('skill.smuggler.free-force: the quote and the log both say why a force travels free', () => {
  const skill = { card: 'smuggler', leader: 'caid' };
  const table = atPhase('shipment', { modules: ['leader-skills'], factions: { emperor: { skill }, fremen: {} } });
  const order = shipment(3, 'arrakeen:10');
  expect(table.quote('emperor', 'ship', order).notes.map(({ code }) => code)).toContain('smuggler/free-force');
  expect(table.play('emperor', 'ship', order).log(undefined, 'smuggler/free-force')).toHaveLength(1);
});

test('karama.shipment: the rate is not offered for a player who has nothing to ship', () => {
  const isOffered = (tanks, modules) => {
    const factions = { atreides: { forces: at('arrakeen:10', 10), tanks: { normal: tanks } }, guild: KARAMA };
    return atPhase('shipment', { modules, factions })
      .skipTo('atreides', tanks < 10 ? 'ship' : 'move')
      .has('guild', 'karama-rate');
  };
  expect([[], ['homeworlds']].flatMap((modules) => [9, 10].map((tanks) => isOffered(tanks, modules)))).toEqual([
    true,
    false,
    true,
    false,
  ]);
});
