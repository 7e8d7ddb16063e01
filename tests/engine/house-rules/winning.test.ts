import { expect, test } from 'vitest';
import { createBot } from '../../../src/headless.js';
import { at, atPhase, shipment } from '../../table.js';
import { told, under } from './helpers.js';

const TWO = { ...at('arrakeen:10', 2), ...at('sietch-tabr:14', 2) };
const resultOf = (table) => table.finishPhase('mentat').view().result;
const walled = (worms: number) => ({ 'shield-wall-stronghold': { worms } });

test('house.shield-wall-stronghold: it counts from the fourth worm card, and those of turn 1 are not counted', () => {
  const factions = { atreides: { forces: { ...TWO, ...at('shield-wall:8', 1) } }, emperor: {}, guild: {} };
  const blown = (worms, turn = 2) =>
    under('shield-wall-stronghold', 'blow', {
      turn,
      factions,
      packs: walled(worms),
      lastBlows: ['great-flat'],
      spiceDeck: ['worm', 'old-gap'],
    });
  const [third, fourth] = [blown(2), blown(3)];
  expect([third, fourth].map((table) => told(table, 'shield-wall-stronghold')[0].facts.count)).toEqual([3, 4]);
  expect(resultOf(third)).toBeNull();
  expect(resultOf(fourth.reload())).toEqual({ winners: ['atreides'], by: 'strongholds' });
  expect(resultOf(blown(3, 1))).toBeNull();
});

test('house.shield-wall-stronghold: it stays rock, which costs 2 a force and holds any number of factions', () => {
  const wall = { forces: at('shield-wall:8', 1) };
  const table = under('shield-wall-stronghold', 'shipment', {
    packs: walled(4),
    factions: { emperor: {}, atreides: wall, fremen: wall },
  });
  expect(table.quote('emperor', 'ship', shipment(2, 'shield-wall:8'))).toMatchObject({ ok: true, price: 4 });
});

test.each(['easy', 'medium', 'hard', 'brutal'])('a %s bot takes the Shield Wall when that wins', (level) => {
  const guarded = (place) => ({ spice: 10, forces: at(place, 18) });
  const table = under('shield-wall-stronghold', 'shipment', {
    packs: walled(4),
    done: ['harkonnen', 'guild', 'fremen'],
    factions: {
      emperor: { forces: TWO },
      harkonnen: guarded('carthag:11'),
      guild: guarded('tueks-sietch:5'),
      fremen: guarded('habbanya-sietch:17'),
    },
  });
  const bot = createBot({ level, seed: 1 });
  for (const kind of ['ship', 'move'])
    table.play('emperor', kind, bot.choose(table.view('emperor'), table.prompt('emperor', kind)).answer);
  expect(resultOf(table)?.winners).toEqual(['emperor']);
});

test('house.contested-strongholds: a stronghold shared under the storm counts for both', () => {
  const staging = {
    storm: 11,
    factions: { atreides: { forces: { ...TWO, ...at('carthag:11', 1) } }, harkonnen: {}, guild: {} },
  };
  expect(resultOf(atPhase('mentat', staging))).toBeNull();
  const table = under('contested-strongholds', 'mentat', staging);
  expect(resultOf(table)).toEqual({ winners: ['atreides'], by: 'strongholds' });
  expect(told(table, 'contested-strongholds').map(({ facts }) => facts)).toEqual([
    { territory: 'carthag', factions: ['atreides', 'harkonnen'] },
  ]);
});

test('house.no-guild-victory: the last turn goes to the Fremen, or without them to the most strongholds', () => {
  const last = (factions) => ({ turn: 10, factions });
  const fremen = last({ guild: {}, atreides: { forces: TWO }, fremen: {} });
  expect(resultOf(atPhase('mentat', fremen)).by).toBe('guild-special');
  expect(resultOf(under('no-guild-victory', 'mentat', fremen))).toEqual({ winners: ['fremen'], by: 'fremen-default' });
  const table = under('no-guild-victory', 'mentat', last({ guild: {}, atreides: { forces: TWO }, emperor: {} }));
  expect(resultOf(table)).toEqual({ winners: ['atreides'], by: 'most-strongholds' });
  expect(told(table, 'no-guild-victory')).toHaveLength(1);
});

test('house.strongholds-to-win: a player needs that many, and allies one more', () => {
  const winners = (strongholdsToWin, more = {}) =>
    resultOf(
      atPhase('mentat', { strongholdsToWin, factions: { atreides: { forces: TWO }, emperor: {}, guild: {} }, ...more }),
    )?.winners;
  expect([winners(2), winners(3)]).toEqual([['atreides'], undefined]);
  expect(winners(2, { alliances: [['atreides', 'emperor']] })).toBeUndefined();
  expect(winners(2, { alliances: [['atreides', 'guild']] })).toEqual(['atreides', 'guild']);
  expect(winners(2, { factions: { atreides: { forces: TWO }, emperor: {} } })).toEqual(['atreides']);
});

test('house.strongholds-to-win: allies never need more than five, and Ecaz as many shared ones as one player', () => {
  const three = { ...TWO, ...at('habbanya-sietch:17', 1) };
  const allied = (strongholdsToWin, factions) =>
    resultOf(
      atPhase('mentat', {
        strongholdsToWin,
        factions: { ...factions, fremen: {} },
        alliances: [Object.keys(factions)],
      }),
    );
  const rest = { forces: { ...at('carthag:11', 1), ...at('tueks-sietch:5', 1) } };
  expect(allied(5, { atreides: { forces: three }, guild: rest })?.by).toBe('strongholds');
  const shared = { atreides: { forces: three }, ecaz: { forces: three } };
  expect([allied(3, shared)?.by, allied(4, shared)?.by]).toEqual(['strongholds', undefined]);
});
