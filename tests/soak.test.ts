import { expect, test } from 'vitest';
import { soakGame } from '../scripts/soak/game.js';
import { facesOnShow, withOtherSecrets } from '../scripts/soak/secrecy.js';
import { seeded } from '../src/engine/chance.js';
import { brokenInvariants } from '../src/engine/invariants.js';
import { createGame, view } from '../src/headless.js';
import { atPhase } from './table.js';

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'soak game %i ends with nothing broken',
  (seed) => {
    const { game } = soakGame(seed, {
      rules: seed % 2 === 0 ? 'advanced' : 'basic',
      modules: seed > 4 ? ['leader-skills'] : [],
    });
    expect(view(game).result?.winners.length).toBeGreaterThan(0);
  },
  60_000,
);

test('the secrecy check really changes what the other seats know', () => {
  const { game } = atPhase('bidding', {
    factions: { guild: { hand: ['shield'] }, emperor: { hand: ['lasgun', 'hajr'] } },
  });
  const twin = withOtherSecrets(game, 'guild', seeded(1));
  expect(view(twin, 'emperor').secrets.emperor?.hand).not.toEqual(['lasgun', 'hajr']);
  expect(view(twin, 'guild')).toEqual(view(game, 'guild'));
});

test('the secrecy check notices a face-down token that is named in public', () => {
  const { game } = atPhase('shipment', {
    factions: { guild: {}, moritani: {} },
    packs: { moritani: { secrets: { moritani: { tokens: { robbery: 'carthag' } } } } },
  });
  const state = structuredClone(game.position.state);
  state.packs.moritani.revealed.push('robbery');
  expect([facesOnShow(game), facesOnShow({ ...game, position: { ...game.position, state } })]).toEqual([
    [],
    ['robbery'],
  ]);
});

test.each([
  ['a lost force', (state) => state.players.guild.forces.reserves.normal--, /forces of guild/],
  ['a copied card', (state) => state.hidden.treacheryDiscards.push('lasgun'), /"lasgun" too many/],
  ['a lost traitor card', (state) => state.hidden.traitorDeck.pop(), /traitor card .* is missing/],
  ['a lost leader', (state) => delete state.leaders.caid, /leader "caid" is missing/],
  ['spice from nowhere', (state) => state.secrets.guild.spice++, /out of balance by 1/],
  ['a debt', (state) => (state.secrets.guild.reserved.bill = 99), /less than no spice/],
])('the invariants notice %s', (_, damage, fault) => {
  const state = structuredClone(createGame({ seed: 1, factions: ['guild', 'emperor'] }).position.state);
  expect(brokenInvariants(state)).toEqual([]);
  damage(state);
  expect(brokenInvariants(state).join()).toMatch(fault);
});
