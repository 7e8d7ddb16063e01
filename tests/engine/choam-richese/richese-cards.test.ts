import { expect, test } from 'vitest';
import {
  act,
  ADVANCED,
  allied,
  askedUntilPause,
  at,
  FIELD,
  fighting,
  fromTanks,
  hidden,
  isDead,
  KARAMA,
  march,
  NO_CACHE,
  optionsOf,
  report,
  seal,
  sellFirst,
  shownTo,
  SISTERS,
  staged,
  totals,
} from './scenes.js';

const IX = { modules: ['ix-treachery'] };
const cardsIn = ({ weapon, defense }: Record<string, unknown>) => [weapon, defense].filter(Boolean);
const duel = (ours, theirs = {}, staging = {}, more = {}) =>
  seal(
    fighting(
      { emperor: { hand: cardsIn(ours), ...more }, guild: { hand: cardsIn(theirs) }, richese: {} },
      { ...IX, ...staging },
    ),
    {
      emperor: { leader: 'caid', ...ours },
      guild: { leader: 'master-bewt', ...theirs },
    },
  );
const fates = (table) => report(table).sides.map(({ killedBy }) => (killedBy ? 'dies' : 'lives'));
const anyTime = (players, staging = {}) => staged('charity', { ...players, richese: {} }, staging);

const DEFENSES = [null, 'shield', 'portable-snooper', 'shield-snooper', 'weirding-way', 'chemistry'];

test.each([
  ['crysknife', 'dies lives dies lives lives dies'],
  ['chaumas', 'dies dies lives lives dies lives'],
  ['poison-blade', 'dies dies dies lives dies dies'],
  ['artillery-strike', 'dies lives dies lives dies dies'],
])('card.choam-set.matrix, card.mirror-weapon.copy, card.portable-snooper.plan: a mirror of %s', (weapon, row) => {
  const fate = (defense) => fates(duel({ weapon: 'mirror-weapon' }, { weapon, defense }))[1];
  expect(DEFENSES.map(fate).join(' ')).toBe(row);
});

test('card.mirror-weapon.copy: against a worthless card or no weapon it does nothing', () => {
  expect(
    [fates(duel({ weapon: 'mirror-weapon' }, { weapon: 'kulon' })), fates(duel({ weapon: 'mirror-weapon' }))].flat(),
  ).toEqual(Array(4).fill('lives'));
});

test('card.mirror-weapon.choices, richese.order.battle.choices: the mirror chooses first, and either choice kills', () => {
  for (const [weapon, answer] of [
    ['poison-tooth', { use: true }],
    ['stone-burner', { kill: true }],
  ] as const) {
    const table = duel({ weapon }, { weapon: 'mirror-weapon' });
    expect([table.waiting, act(table, 'guild', weapon, answer).waiting, fates(table)]).toEqual([
      [`guild ${weapon}`],
      [`emperor ${weapon}`],
      ['dies', 'dies'],
    ]);
  }
  const table = fighting({
    emperor: { hand: ['poison-tooth'] },
    guild: { hand: ['stone-burner', 'portable-snooper', 'juice-of-sapho'] },
    richese: {},
  });
  seal(table, {
    emperor: { leader: 'caid', weapon: 'poison-tooth' },
    guild: { leader: 'guild-rep', weapon: 'stone-burner' },
  });
  expect(askedUntilPause(table).slice(0, 4)).toEqual([
    'guild stone-burner',
    'emperor poison-tooth',
    'guild portable-snooper',
    'guild sapho-aggressor',
  ]);
});

test('card.portable-snooper.late, card.richese.discard: example 10', () => {
  const table = fighting({
    guild: { hand: ['mirror-weapon', 'portable-snooper'] },
    atreides: { hand: ['chaumas', 'shield'] },
    richese: {},
  });
  seal(table, {
    guild: { leader: 'staban-tuek', weapon: 'mirror-weapon' },
    atreides: { leader: 'thufir-hawat', weapon: 'chaumas', defense: 'shield' },
  });
  expect([fates(act(table, 'guild', 'portable-snooper')), report(table).winner, table.hand('guild')]).toEqual([
    ['lives', 'dies'],
    'guild',
    [],
  ]);
});

test('card.portable-snooper.late, card.richese.voice: it needs a free place and no defense, and the Voice can forbid it', () => {
  const isOffered = (plan) =>
    duel(plan, {}, {}, { hand: [...cardsIn(plan), 'portable-snooper'] }).has('emperor', 'portable-snooper');
  expect([{ defense: 'kulon' }, { defense: 'shield' }, { weapon: 'chaumas', defense: 'kulon' }].map(isOffered)).toEqual(
    [true, false, false],
  );
  const voiced = (order, kind) =>
    act(
      fighting({ [SISTERS]: {}, guild: { hand: ['portable-snooper', 'stone-burner'] }, richese: {} }),
      SISTERS,
      'voice',
      { order, kind },
    );
  const plans = { [SISTERS]: { leader: 'alia' }, guild: { leader: 'guild-rep' } };
  expect(
    ['poison-defense', 'portable-snooper', 'lasgun'].map((kind) =>
      seal(voiced('must-not', kind), plans).has('guild', 'portable-snooper'),
    ),
  ).toEqual([false, false, true]);
  const mayBurn = (kind) =>
    voiced('must-not', kind).quote('guild', 'battle-plan', { leader: 'guild-rep', weapon: 'stone-burner', dial: 0 }).ok;
  expect([
    mayBurn('stone-burner'),
    mayBurn('poison-weapon'),
    voiced('must', 'poison-defense').quote('guild', 'battle-plan', { leader: 'guild-rep', dial: 0 }).ok,
  ]).toEqual([false, true, false]);
});

test('card.richese.discard, card.stone-burner.precedence: a traitor or an explosion overrides the Burner, and a sole caller may keep it', () => {
  const called = act(
    duel({ weapon: 'stone-burner', dial: 6 }, {}, {}, { traitors: ['master-bewt'] }),
    'emperor',
    'traitor',
  ).finishPhase();
  expect([report(called).winner, called.hand('emperor')]).toEqual(['emperor', ['stone-burner']]);
  expect(report(duel({ weapon: 'stone-burner', defense: 'shield' }, { weapon: 'lasgun' })).outcome).toBe('explosion');
  const struck = duel({ weapon: 'stone-burner', dial: 1 }, { weapon: 'artillery-strike', dial: 3 });
  expect([totals(struck), fates(struck), report(struck).sides[0].bounty]).toEqual([[5, 3], ['dies', 'dies'], 0]);
});

test('card.stone-burner.choice, card.stone-burner.winner: example 9', () => {
  const start = () =>
    seal(fighting({ richese: { hand: ['stone-burner'] }, harkonnen: { forces: at(FIELD, 9), hand: ['shield'] } }), {
      richese: { leader: 'talis-balt', weapon: 'stone-burner', dial: 1 },
      harkonnen: { leader: 'feyd-rautha', defense: 'shield', dial: 5 },
    });
  const table = act(start(), 'richese', 'stone-burner', { kill: true });
  expect([totals(table), table.forces('richese').tanks, table.spice('richese'), table.hand('richese')]).toEqual([
    [5, 4],
    { normal: 1 },
    13,
    [],
  ]);
  expect([fates(start()), totals(start())]).toEqual([
    ['lives', 'lives'],
    [5, 4],
  ]);
});

test('card.stone-burner.pieces: the dial is taken as the fewest pieces, and the winner loses those', () => {
  const table = duel({ weapon: 'stone-burner', dial: 2 }, { dial: 2 }, ADVANCED, {
    forces: { [FIELD]: { normal: 4, elite: 2 } },
  });
  expect([totals(table), report(table).sides[0].lost]).toEqual([[4, 2], { elite: 2 }]);
});

test('card.residual-poison, richese.order.battle.before: a leader that could fight dies first, for no spice', () => {
  const guild = { deadLeaders: ['staban-tuek', 'master-bewt', 'esmar-tuek'] };
  const players = { atreides: { hand: ['residual-poison'] }, guild: { ...guild, ...KARAMA }, richese: {}, choam: {} };
  const table = fighting(players, { ...ADVANCED, ...allied('choam', 'atreides'), fought: { 'guild-rep': 'carthag' } });
  act(table, 'atreides', 'residual-poison');
  expect([isDead(table, 'soo-soo-sook'), table.spice('atreides')]).toEqual([true, 10]);
  expect(askedUntilPause(table).slice(0, 3)).toEqual(['choam offer-support', 'guild karama', 'atreides prescience']);
});

test('card.distrans: a card goes unseen to anyone with room, but not while a card is bid on', () => {
  const players = {
    guild: { hand: ['distrans', 'kulon'] },
    emperor: {},
    fremen: { hand: ['shield', 'shield', 'shield', 'shield'] },
  };
  const table = anyTime(players);
  expect(table.refusal('guild', 'distrans', { to: 'fremen', card: 'kulon' }).rule).toBe('card.distrans');
  table.play('guild', 'distrans', { to: 'emperor', card: 'kulon' });
  expect([table.hand('emperor'), shownTo(table, 'fremen').includes('kulon')]).toEqual([['kulon'], false]);
  expect(staged('bidding', { ...players, richese: {} }, NO_CACHE).has('guild', 'distrans')).toBe(false);
});

test('card.richese.committed: a card in a sealed plan, or fixed by Prescience, cannot be given', () => {
  const start = () => fighting({ guild: { hand: ['distrans', 'lasgun', 'kulon'] }, atreides: {}, richese: {} });
  const give = { to: 'richese', card: 'lasgun' };
  expect(
    seal(start(), { guild: { leader: 'guild-rep', weapon: 'lasgun' } }).refusal('guild', 'distrans', give).code,
  ).toBe('cards/not-held');
  const foreseen = act(act(start(), 'atreides', 'prescience', { element: 'weapon' }), 'guild', 'prescience-answer', {
    value: 'lasgun',
  });
  expect(foreseen.refusal('guild', 'distrans', give).rule).toBe('atreides.prescience-binds');
  const bidder = staged(
    'bidding',
    { richese: { hand: ['richese-karama'] }, guild: {}, emperor: {} },
    { ...NO_CACHE, ...allied('richese', 'guild') },
  );
  expect(act(bidder, 'richese', 'bid', { do: 'bid', amount: 30 }).has('richese', 'give-card')).toBe(false);
});

test('card.nullentropy-box, card.richese.full-hand: 2 spice take any discard, unseen, and leave the Box on top', () => {
  const table = anyTime({
    guild: { hand: ['nullentropy-box', 'shield', 'shield', 'shield'] },
    emperor: { hand: ['tleilaxu-ghola'], tanks: { normal: 1 } },
  });
  expect(table.has('guild', 'nullentropy-box')).toBe(false);
  table.play('emperor', 'tleilaxu-ghola', fromTanks(1)).play('guild', 'nullentropy-box');
  expect(optionsOf(table, 'guild', 'search-discards', 'card')).toEqual(['tleilaxu-ghola']);
  act(table, 'guild', 'search-discards', { card: 'tleilaxu-ghola' });
  expect([
    table.spice('guild'),
    table.hand('guild').at(-1),
    hidden(table).treacheryDiscards,
    table.view().players.guild.shownCards,
  ]).toEqual([3, 'tleilaxu-ghola', ['nullentropy-box'], []]);
});

test('card.semuta-drug, card.richese.full-hand: it takes one of the cards just discarded, even in a battle', () => {
  const players = {
    emperor: { hand: ['semuta-drug', 'kulon', 'hajr', 'baliset'] },
    guild: { hand: ['crysknife', 'snooper'] },
    richese: {},
  };
  const table = seal(fighting(players), {
    emperor: { leader: 'caid', dial: 6 },
    guild: { leader: 'guild-rep', weapon: 'crysknife', defense: 'snooper' },
  });
  expect(optionsOf(table, 'emperor', 'semuta-drug', 'card', { reply: 'play' })).toEqual(['crysknife', 'snooper']);
  expect(act(table, 'emperor', 'semuta-drug', { card: 'snooper' }).view().players.emperor.shownCards).toEqual([
    'snooper',
  ]);
});

test('card.semuta-drug: a played card takes effect first, and neither one’s own discard nor Family Atomics is offered', () => {
  const ghola = { hand: ['tleilaxu-ghola'], tanks: { normal: 1 } };
  const table = anyTime({ guild: { hand: ['semuta-drug'] }, emperor: ghola }).play(
    'emperor',
    'tleilaxu-ghola',
    fromTanks(1),
  );
  expect([table.forces('emperor').tanks, table.waiting]).toEqual([undefined, ['guild semuta-drug']]);
  expect(
    anyTime({ guild: { ...ghola, hand: ['semuta-drug', 'tleilaxu-ghola'] } })
      .play('guild', 'tleilaxu-ghola', fromTanks(1))
      .has('guild', 'semuta-drug'),
  ).toBe(false);
  const blast = staged('storm', {
    guild: { hand: ['semuta-drug'] },
    richese: { hand: ['family-atomics'], forces: at('shield-wall:9', 1) },
  });
  expect(askedUntilPause(act(blast, 'richese', 'family-atomics'))).toEqual([]);
});

const flying = (use: string, hand = ['ornithopter']) =>
  staged('shipment', { guild: { hand, forces: { ...at('polar-sink', 2), ...at(FIELD, 1) } }, richese: {} })
    .skipTo('guild', 'move')
    .play('guild', 'ornithopter', { use });

test('card.ornithopter: one group flies 3 territories, and a Hajr move has the usual range', () => {
  const table = act(
    act(flying('far', ['ornithopter', 'hajr']), 'guild', 'move', march('polar-sink', 1, 'sietch-tabr:14')),
    'guild',
    'hajr',
  );
  expect(table.refusal('guild', 'move', march('polar-sink', 1, 'sietch-tabr:14')).rule).toBe('movement.range');
});

test('card.ornithopter: two groups move as usual, and no force moves in both', () => {
  const table = act(flying('two'), 'guild', 'move', march('polar-sink', 2, FIELD));
  expect(table.refusal('guild', 'move', march(FIELD, 2, 'carthag:11')).rule).toBe('card.ornithopter');
  expect(act(table, 'guild', 'move', march(FIELD, 1, 'carthag:11')).has('guild', 'move')).toBe(false);
});

const JUICE = { hand: ['juice-of-sapho'] };
const turnsAt = (table, kind) =>
  askedUntilPause(table).flatMap((each) => (each.endsWith(` ${kind}`) ? each.split(' ')[0] : []));

test('card.juice-of-sapho.aggressor: the defender wins the tie, even after the reveal', () => {
  const table = seal(fighting({ emperor: {}, guild: JUICE, richese: {} }), {
    emperor: { leader: 'caid' },
    guild: { leader: 'master-bewt' },
  });
  expect(report(act(table, 'guild', 'sapho-aggressor')).winner).toBe('guild');
});

test('card.juice-of-sapho.first, card.juice-of-sapho.last, richese.order.shipment: first comes before the Guild and last after it', () => {
  const start = () => staged('shipment', { guild: {}, emperor: {}, fremen: JUICE, richese: {} }, ADVANCED);
  expect(act(start(), 'fremen', 'juice-of-sapho', { place: 'first' }).waiting).toEqual(['fremen ship']);
  const late = start().pass().skipTo('fremen', 'juice-of-sapho');
  expect([late.view().done, optionsOf(late, 'fremen', 'juice-of-sapho', 'place', { reply: 'play' })]).toEqual([
    ['guild', 'emperor'],
    ['last'],
  ]);
  const last = act(start(), 'fremen', 'juice-of-sapho', { place: 'last' });
  act(act(last, 'guild', 'guild-timing', { when: 'wait' }), 'guild', 'guild-timing', { when: 'wait' });
  expect(turnsAt(last, 'ship')).toEqual(['richese', 'guild', 'fremen']);
});

test('card.juice-of-sapho.scope, card.juice-of-sapho.last: it lasts for one auction, or for one phase of revivals or battles', () => {
  const row = act(
    staged('bidding', { guild: {}, emperor: {}, richese: JUICE }, NO_CACHE),
    'richese',
    'juice-of-sapho',
    { place: 'first' },
  );
  expect(turnsAt(act(row, 'richese', 'bid', { do: 'bid', amount: 1 }), 'bid')).toEqual([
    'guild',
    'emperor',
    'emperor',
    'richese',
    'guild',
  ]);
  const lot = sellFirst(staged('bidding', { richese: {}, guild: JUICE, emperor: {} }), 'distrans', 'counterclockwise');
  expect(turnsAt(act(lot, 'guild', 'juice-of-sapho', { place: 'last' }), 'lot-bid')).toEqual([
    'emperor',
    'richese',
    'guild',
  ]);
  const dead = { tanks: { normal: 1 } };
  const revival = act(staged('revival', { guild: dead, richese: { ...dead, ...JUICE } }), 'richese', 'juice-of-sapho', {
    place: 'first',
  });
  expect([turnsAt(revival, 'revive'), turnsAt(revival.pass(), 'ship')]).toEqual([
    ['richese', 'guild'],
    ['guild', 'richese'],
  ]);
  const battle = staged('battle', { guild: { forces: at(FIELD, 1) }, richese: { forces: at(FIELD, 1), ...JUICE } });
  expect(act(battle, 'richese', 'juice-of-sapho', { place: 'first' }).view().battle!.aggressor).toBe('richese');
});
