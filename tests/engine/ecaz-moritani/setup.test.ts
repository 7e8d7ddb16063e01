import { expect, test } from 'vitest';
import { ARRAKEEN, at, CARTHAG, DUKE, hidden, newGame, packOf, SISTERS, SKILLS, TABR } from './scenes.js';

const FACTIONS = ['fremen', SISTERS, 'moritani', 'ecaz'];
const begun = (options = {}) => newGame({ factions: FACTIONS, rules: 'advanced', ...options } as never);

test('ecaz.setup.forces, moritani.setup.forces: Ecaz places first in the Imperial Basin, and Moritani last where nobody stands', () => {
  const table = begun().skipTo('ecaz', 'place-ecaz');
  expect(table.refusal('ecaz', 'place-ecaz', { to: ARRAKEEN }).rule).toBe('ecaz.setup.forces');
  table.play('ecaz', 'place-ecaz', { to: 'imperial-basin:9' });
  expect(table.forces('ecaz')).toEqual({ ...at('imperial-basin:9', 6), ...at('reserves', 14) });
  table.pass().play(SISTERS, 'place-advisor', { to: CARTHAG });
  for (const to of ['imperial-basin:11', CARTHAG, TABR, 'hidden-mobile-stronghold'])
    expect(table.refusal('moritani', 'place-moritani', { to }).rule).toBe('moritani.setup.forces');
  table.play('moritani', 'place-moritani', { to: ARRAKEEN });
  expect([table.forces('moritani')[ARRAKEEN], table.spice('moritani'), table.spice('ecaz')]).toEqual([
    { normal: 6 },
    12,
    12,
  ]);
});

test('ecaz.setup.ambassadors, ecaz.ambassador.public: five of the other ten are drawn, and everyone sees which', () => {
  const batches = [1, 2, 3, 4].map((seed) => packOf(begun({ seed }), 'ecaz').batch as string[]);
  for (const batch of batches) expect(new Set([...batch, 'ecaz', 'moritani']).size).toBe(7);
  expect(new Set(batches.flat()).size).toBeGreaterThan(6);
});

test('ecaz.loyalty, skill.ecaz.loyalty: one Ecaz traitor card leaves the Advanced game, after the skills and before the deal', () => {
  const table = begun(SKILLS).skipTo('ecaz', 'choose-skill');
  expect(packOf(table, 'ecaz').loyal).toBeNull();
  const { loyal } = packOf(table.skipTo('ecaz', 'choose-traitor'), 'ecaz');
  expect(table.log(undefined, 'ecaz-start/loyal')[0].facts.leader).toBe(loyal);
  expect([
    ...hidden(table).traitorDeck,
    ...FACTIONS.flatMap((seat) => table.secrets(seat as never).otherTraitors),
  ]).not.toContain(loyal);
  expect(packOf(begun({ rules: 'basic' }).skipTo('ecaz', 'choose-traitor'), 'ecaz').loyal).toBeNull();
});

test('duke.setup, duke.public: the Duke starts set aside with either faction, and has no traitor card', () => {
  for (const seat of ['ecaz', 'moritani']) {
    const table = newGame({ factions: [seat as never, 'guild'] });
    expect(table.view().leaders[DUKE]).toEqual({ holder: null, dead: false, deaths: 0 });
    expect(JSON.stringify([hidden(table), table.game.position.state.secrets])).not.toContain(DUKE);
  }
  expect(newGame({ factions: ['emperor', 'guild'] }).view().leaders[DUKE]).toBeUndefined();
});

test('card.ecaz-moritani.deck: the three cards come with either faction, or by choice', () => {
  const cardsOf = (options) =>
    hidden(newGame(options)).treacheryDeck.filter((card) => /recruits|reinforcements|harass/.test(card));
  expect(cardsOf({ factions: ['moritani', 'guild'] })).toHaveLength(3);
  expect(cardsOf({ factions: ['emperor', 'guild'], modules: ['ecaz-treachery'] })).toHaveLength(3);
  expect(cardsOf({ factions: ['ecaz', 'guild'], modules: ['no-ecaz-treachery'] })).toEqual([]);
});
