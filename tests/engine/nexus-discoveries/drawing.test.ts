import { expect, test } from 'vitest';
import {
  act,
  ADVANCED,
  allied,
  ambush,
  askedUntilPause,
  at,
  blowing,
  codes,
  fighting,
  hidden,
  holding,
  KARAMA,
  lurking,
  newGame,
  nexusCardOf,
  optionsOf,
  packOf,
  seal,
  shipTo,
  shownTo,
  SISTERS,
  staged,
  TABR,
} from './scenes.js';

const FIVE = { atreides: {}, fremen: {}, guild: {}, emperor: {}, harkonnen: {} };
const dealt = (deck: string[], more = {}) =>
  ({ modules: ['nexus-cards'], packs: { 'nexus-cards': { hidden: { deck }, ...more } } }) as never as object;
const ALLIES = allied('atreides', 'fremen');
const draw = (table, seat) => act(table, seat, 'draw-nexus-card', { draw: true });
const drawers = (table) => askedUntilPause(table).filter((asked) => asked.endsWith('draw-nexus-card'));

test('nexus-card.setup: all twelve are shuffled, and nobody has one', () => {
  const decks = [1, 2].map(
    (seed) =>
      hidden(newGame({ factions: ['guild', 'emperor'], modules: ['nexus-cards'], seed })).packs!['nexus-cards']['deck'],
  );
  expect([new Set(decks[0]).size, decks[0].join() === decks[1].join()]).toEqual([12, false]);
});

test('nexus-card.draw.who, nexus-card.draw.own-faction, nexus-card.secret: example 1', () => {
  const table = blowing(FIVE, { ...ALLIES, ...dealt(['guild', 'richese', 'atreides', 'harkonnen']) });
  draw(act(draw(table, 'guild'), 'guild', 'keep-nexus-card', { again: true }), 'emperor');
  expect(table.refusal('emperor', 'keep-nexus-card', { again: true }).rule).toBe('nexus-card.draw.own-faction');
  draw(table, 'harkonnen').finishPhase();
  expect(
    ['guild', 'emperor', 'harkonnen'].map((seat) => table.log(seat as never, 'nexus-card/seen').at(-1)!.facts),
  ).toMatchObject([
    { owner: 'richese', term: 'nexus-use/secret-ally' },
    { owner: 'atreides', term: 'nexus-use/betrayal' },
    { owner: 'harkonnen', term: 'nexus-use/cunning' },
  ]);
  expect(packOf(table, 'nexus-cards')).toMatchObject({
    holders: ['guild', 'emperor', 'harkonnen'],
    discards: ['guild'],
  });
});

test('nexus-card.secret, nexus-card.draw.own-faction: keeping one’s own card looks like keeping any other', () => {
  const seen = (card: string) => {
    const table = draw(blowing(FIVE, { ...ALLIES, ...dealt([card]) }), 'guild');
    return [shownTo(table, 'emperor'), shownTo(table.pass(), 'emperor')];
  };
  expect(seen('guild')).toEqual(seen('richese'));
});

test('nexus-card.draw.when: after both blows, and only with a Nexus and an alliance', () => {
  const spiceDeck = ['worm', 'red-chasm', 'worm', 'south-mesa'];
  const asked = askedUntilPause(
    blowing(FIVE, { ...ADVANCED, ...ALLIES, ...dealt([]), spiceDeck, lastBlows: ['old-gap', 'great-flat'] }),
  );
  expect(asked.slice(10).filter((each) => !each.includes('keep'))).toEqual(
    ['guild', 'emperor', 'harkonnen'].map((seat) => `${seat} draw-nexus-card`),
  );
  expect([
    drawers(blowing(FIVE, dealt([]))),
    drawers(blowing(FIVE, { ...ALLIES, ...dealt([]), spiceDeck: ['red-chasm'] })),
  ]).toEqual([[], []]);
});

test('nexus-card.draw.replace, nexus-card.draw.reshuffle: the old card is discarded first, and an empty deck is renewed', () => {
  const discards = [
    'atreides',
    SISTERS,
    'emperor',
    'fremen',
    'guild',
    'harkonnen',
    'ixians',
    'tleilaxu',
    'choam',
    'richese',
    'ecaz',
  ];
  const table = draw(
    blowing(FIVE, { ...ALLIES, ...dealt([], { discards, secrets: { guild: { card: 'moritani' } } }) }),
    'guild',
  );
  expect(codes(table, /^nexus-card/)).toEqual(['nexus-card/discarded', 'nexus-card/reshuffled', 'nexus-card/drawn']);
  expect(packOf(table, 'nexus-cards')).toMatchObject({ holders: ['guild'], discards: [] });
});

test('nexus-card.alliance: it is discarded on joining an alliance, in a Nexus or outside one', () => {
  const table = blowing(FIVE, holding({ guild: 'ecaz' }))
    .play('guild', 'nexus', { do: 'offer', with: 'emperor' })
    .play('emperor', 'nexus', { do: 'accept', with: 'guild' });
  const offered = ambush(
    'robbery',
    { emperor: {}, guild: {} },
    holding({ emperor: 'ecaz' }, { packs: lurking({ robbery: 'carthag' }) }),
  ).play('moritani', 'trigger-terror', { do: 'offer' });
  for (const each of [table, act(offered, 'emperor', 'moritani-offer', { accept: true })])
    expect(packOf(each, 'nexus-cards')).toMatchObject({ holders: [], discards: ['ecaz'] });
});

test('nexus-card.play, nexus-card.not-treachery, nexus-card.secret-ally.no-alliance, nexus-card.karama: it takes no room, costs only itself, and meets no Karama', () => {
  const table = staged(
    'shipment',
    { emperor: { hand: ['kulon', 'baliset', 'shield', 'hajr'] }, atreides: {}, fremen: KARAMA },
    holding({ emperor: 'guild' }),
  ).skipTo('emperor', 'ship');
  shipTo(act(table, 'emperor', 'nexus-guild-secret-ally'), 'emperor', 4, TABR);
  expect([
    table.waiting,
    table.hand('emperor').length,
    table.spice('emperor'),
    table.view().players.emperor.ally,
  ]).toEqual([['emperor move'], 4, 8, null]);
  expect([nexusCardOf(table, 'emperor'), packOf(table, 'nexus-cards').discards]).toEqual([null, ['guild']]);
});

test('nexus-card.timing.any-time: not once the plans are revealed', () => {
  const table = fighting({ emperor: { traitors: ['guild-rep'] }, guild: {} }, holding({ guild: 'ecaz' }));
  expect(table.has('guild', 'nexus-ecaz-secret-ally')).toBe(true);
  expect(
    seal(table, { emperor: { leader: 'caid' }, guild: { leader: 'guild-rep' } }).has('guild', 'nexus-ecaz-secret-ally'),
  ).toBe(false);
});

test('nexus-card.timing.privacy: a whole turn looks the same whichever card is held, and a shared screen asks any holder', () => {
  const turn = (card: string, staging = {}) =>
    shipTo(
      staged(
        'bidding',
        { emperor: { forces: at(TABR, 1) }, atreides: { forces: at(TABR, 1) }, guild: {} },
        holding({ emperor: card }, staging),
      ),
      'emperor',
      1,
      TABR,
    );
  const seen = ['guild', 'atreides', 'harkonnen', 'moritani'].map((card) =>
    shownTo(turn(card).finishPhase('mentat'), 'atreides'),
  );
  expect(new Set(seen).size).toBe(1);
  expect(
    optionsOf(turn('ecaz', { sharedScreen: ['emperor', 'guild'] }), 'emperor', 'nexus-guild-betrayal', 'reply'),
  ).not.toContain('play');
});
