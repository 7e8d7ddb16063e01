import { describe, expect, test } from 'vitest';
import {
  act,
  ADVANCED,
  allied,
  askedUntilPause,
  at,
  blowing,
  cancel,
  codes,
  faceDown,
  found,
  hidden,
  KARAMA,
  lurking,
  march,
  MESA,
  newGame,
  packOf,
  shipment,
  shownTo,
  SISTERS,
  staged,
  TUEKS,
} from './scenes.js';

const OUTCROP = 'rock-outcroppings:14';
const CARD = 'rock-outcroppings-discovery';
const piled = (piles: string[], staging = {}) =>
  found({ spiceDeck: [CARD], packs: { discoveries: { hidden: { piles } } }, ...staging });
const collecting = (token: string, players, staging = {}) =>
  staged('collection', players, faceDown({ [MESA]: token }, staging));
const reveal = (table, seat = 'emperor') => act(table, seat as never, 'reveal-discovery', { reveal: true });
const BESIDE = { forces: at('pasty-mesa:5', 1) };

describe('the cards', () => {
  test('discovery.setup: seven more spice cards, and two shuffled piles of four', () => {
    const [one, other] = [1, 2].map((seed) =>
      hidden(newGame({ factions: ['guild', 'emperor'], modules: ['discoveries'], seed })),
    );
    expect([one.spiceDeck.length, new Set(one.packs!.discoveries['piles']).size]).toEqual([28, 8]);
    expect(one.packs).not.toEqual(other.packs);
  });

  test('discovery.blow.destroy, discovery.blow.spice, discovery.blow.token, discovery.token.fremen, discovery.cistern, discovery.site.territory: example 6', () => {
    const table = staged(
      'blow',
      { guild: {}, fremen: { forces: at('rock-outcroppings:13', 3) } },
      piled(['spice-stash', 'cistern'], { storm: 3, stormCard: 1, spice: { 'rock-outcroppings:13': 4 } }),
    );
    expect([table.waiting, table.forces('fremen').tanks, table.view().spice]).toEqual([
      ['guild pause'],
      { normal: 3 },
      { [OUTCROP]: 6 },
    ]);
    expect(['fremen', 'guild'].map((seat) => shownTo(table, seat as never).includes('cistern'))).toEqual([true, false]);
    act(table, 'guild', 'ship', shipment(3, 'meridian:1'));
    expect([reveal(table, 'guild').view().annexes, table.spice('guild')]).toEqual([{ cistern: 'meridian:1' }, 2]);
    act(table, 'guild', 'enter-site', march('meridian:1', 3, 'cistern'));
    expect([table.view().turn, table.finishPhase('collection').spice('guild')]).toEqual([3, 4]);
  });

  test('discovery.blow.always: on turn 1 and in the storm, all but the spice', () => {
    const table = staged(
      'blow',
      { guild: { forces: at(OUTCROP, 1) }, emperor: {} },
      piled(['shrine'], { turn: 1, storm: 14 }),
    );
    expect([table.forces('guild').tanks, table.view().spice, packOf(table, 'discoveries').faceDown]).toEqual([
      { normal: 1 },
      {},
      ['meridian:1'],
    ]);
  });

  test('discovery.blow.territory-card: its spice can be doubled, and the next worm comes there', () => {
    const table = staged(
      'blow',
      { guild: { hand: ['harvester'] }, emperor: {} },
      piled([], { modules: ['ix-treachery'], spiceDeck: [CARD, 'worm', 'red-chasm'] }),
    );
    expect(act(table, 'guild', 'harvester').view().spice).toEqual({ [OUTCROP]: 12 });
    expect(
      table.passUntil(() => codes(table, /worm\/appeared/).length > 0).log(undefined, 'worm/appeared')[0].facts
        .territory,
    ).toBe('rock-outcroppings');
  });

  test('discovery.blow.repeat: no token goes onto a token or a site, or comes from an empty pile', () => {
    const placed = (staging) =>
      codes(staged('blow', { guild: {}, emperor: {} }, { ...staging, spiceDeck: [CARD] }), /discovery\/placed/).length;
    expect(
      [
        found(),
        faceDown({ 'meridian:1': 'shrine' }),
        found({ annexes: { shrine: 'meridian:1' } }),
        piled(['spice-stash']),
      ].map(placed),
    ).toEqual([1, 0, 0, 0]);
  });
});

describe('the Great Maker', () => {
  const GAP = 'old-gap:10';
  const maker = (players, staging = {}) =>
    blowing(players, found({ spiceDeck: ['great-maker', 'red-chasm'], ...staging }));
  const THREE = { fremen: {}, guild: {}, emperor: {} };
  const kinds = (table) => [...new Set(askedUntilPause(table).map((asked) => asked.split(' ')[1]))];

  test('discovery.great-maker.vote, discovery.great-maker.ride, discovery.great-maker.ride.kind: example 7', () => {
    const players = { ...THREE, guild: { forces: at(TUEKS, 1) }, atreides: {}, harkonnen: {}, moritani: {} };
    const table = maker(players, {
      modules: ['nexus-cards'],
      packs: lurking({ extortion: 'tueks-sietch' }),
      ...allied('guild', 'emperor'),
    });
    Object.keys(players).forEach((seat, place) => act(table, seat as never, 'nexus-vote', { yes: place < 3 }));
    table.play('fremen', 'ride-great-maker', shipment(7, TUEKS));
    expect([askedUntilPause(table), table.forces('fremen')[TUEKS], table.view().players.fremen.shipments]).toEqual([
      ['moritani trigger-terror'],
      { normal: 7 },
      [],
    ]);
  });

  test('discovery.great-maker.vote: more than half bring a Nexus, and two players have no vote', () => {
    expect(
      kinds(maker(THREE).play('fremen', 'nexus-vote', { yes: true }).play('guild', 'nexus-vote', { yes: true })),
    ).toEqual(['nexus-vote', 'nexus', 'ride-great-maker']);
    expect(kinds(maker({ fremen: {}, guild: {} }))).toEqual(['ride-great-maker']);
  });

  test('discovery.great-maker.worm, discovery.great-maker.no-board-ride: it devours as a worm does, and those it spares cannot ride', () => {
    const table = maker(
      { ...THREE, fremen: { forces: at(GAP, 2) }, guild: { forces: at(GAP, 2) } },
      { spice: { [GAP]: 6 } },
    );
    expect(kinds(table)).toEqual(['nexus-vote', 'ride-great-maker']);
    expect([table.forces('fremen')[GAP], table.forces('guild')[GAP], table.view().spice]).toEqual([
      { normal: 2 },
      undefined,
      { 'red-chasm:7': 8 },
    ]);
  });

  test('discovery.great-maker.with-worm, discovery.great-maker.no-board-ride: after Shai-Hulud there is no vote, and the Fremen do not place it', () => {
    expect(kinds(maker(THREE, { ...ADVANCED, spiceDeck: ['worm', 'great-maker', 'red-chasm', 'south-mesa'] }))).toEqual(
      ['nexus', 'ride-great-maker'],
    );
  });

  test('discovery.great-maker.ignored: on turn 1 it goes back into the deck, and Sandtrout stops it', () => {
    const first = maker(THREE, { turn: 1 });
    expect([kinds(first), hidden(first).spiceDeck.includes('great-maker')]).toEqual([[], true]);
    const stopped = maker(THREE, { modules: ['ix-treachery'], packs: { sandtrout: { isWaiting: true } } });
    expect([kinds(stopped), stopped.view().spice]).toEqual([[], { 'red-chasm:7': 16 }]);
  });

  test('discovery.great-maker.karama: reserves ride though the others were devoured', () => {
    const table = cancel(maker({ fremen: { forces: at(GAP, 2) }, guild: KARAMA }), 'guild', 'karama.fremen-worm');
    expect([table.forces('fremen').tanks, table.waiting]).toEqual([{ normal: 2 }, ['fremen ride-great-maker']]);
  });
});

describe('the tokens', () => {
  test('discovery.token.hidden, discovery.token.guild: others see the same whatever lies there, and no Karama stops the Guild’s look', () => {
    const blown = (token: string) =>
      staged(
        'blow',
        { emperor: KARAMA, guild: {}, fremen: {} },
        piled([token], { spiceDeck: ['funeral-plain-discovery'] }),
      );
    expect(shownTo(blown('spice-stash'), 'fremen')).toBe(shownTo(blown('ornithopter-token'), 'fremen'));
    expect([blown('spice-stash').waiting, shownTo(blown('spice-stash'), 'guild').includes('spice-stash')]).toEqual([
      ['emperor pause'],
      true,
    ]);
    expect(
      packOf(
        staged(
          'storm',
          { emperor: {}, fremen: {} },
          faceDown({ 'meridian:1': 'shrine' }, { ...ADVANCED, storm: 18, stormCard: 2 }),
        ).finishPhase(),
        'discoveries',
      ).faceDown,
    ).toEqual(['meridian:1']);
  });

  test('discovery.token.look, discovery.token.reveal, discovery.spice-stash: those in the territory see it, and the first to reveal it gains', () => {
    const scene = () =>
      collecting(
        'spice-stash',
        {
          emperor: BESIDE,
          atreides: { forces: at(MESA, 1) },
          guild: {},
          [SISTERS]: { forces: { [MESA]: { advisor: 1 } } },
        },
        ADVANCED,
      );
    expect(['atreides', SISTERS].map((seat) => shownTo(scene(), seat as never).includes('spice-stash'))).toEqual([
      true,
      false,
    ]);
    const left = scene()
      .play('emperor', 'reveal-discovery', { reveal: false })
      .play('atreides', 'reveal-discovery', { reveal: false });
    expect([left.waiting, packOf(left, 'discoveries').faceDown]).toEqual([['emperor pause'], [MESA]]);
    expect([reveal(scene()).waiting, reveal(scene()).spice('emperor')]).toEqual([['emperor pause'], 17]);
  });

  test('discovery.treachery-card-stash: a card is drawn unseen, and a full hand discards any', () => {
    const table = reveal(
      collecting(
        'treachery-card-stash',
        { emperor: { ...BESIDE, hand: ['kulon', 'baliset', 'hajr', 'shield'] }, guild: {} },
        { treacheryDeck: ['lasgun'] },
      ),
    );
    expect([
      act(table, 'emperor', 'discard-down', { cards: ['kulon'] })
        .hand('emperor')
        .includes('lasgun'),
      shownTo(table, 'guild').includes('lasgun'),
    ]).toEqual([true, false]);
  });

  test('discovery.ornithopter-token: one later move has a range of 3', () => {
    const table = reveal(collecting('ornithopter-token', { emperor: BESIDE, guild: {} }, { storm: 12 })).skipTo(
      'emperor',
      'move',
    );
    const far = march('pasty-mesa:5', 1, 'polar-sink');
    expect(table.refusal('emperor', 'move', far).rule).toBe('movement.range');
    act(table, 'emperor', 'ornithopter-token').play('emperor', 'move', far);
    expect([table.has('emperor', 'move'), packOf(table, 'discoveries').ornithopter]).toEqual([false, null]);
  });
});
