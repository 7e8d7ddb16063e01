import { expect, test } from 'vitest';
import { createBot, createGame, nextMove, play } from '../../../src/headless.js';
import { at, atPhase } from '../../table.js';
import { askedInPhase, duel, EMPEROR_LEADERS } from './staging.js';

test('play.no-choice: a player with nothing to ship or move is not asked', () => {
  const table = atPhase('shipment', {
    storm: 5,
    factions: { atreides: { forces: at('tueks-sietch:5', 20) }, emperor: { tanks: { normal: 20 } } },
  });
  expect(askedInPhase(table)).toEqual([]);
});

test('play.no-choice: a player whose forces have nowhere to go is not asked to move', () => {
  const table = atPhase('shipment', {
    alliances: [['emperor', 'atreides']],
    done: ['atreides', 'harkonnen'],
    factions: {
      emperor: { forces: at('habbanya-sietch:17', 20) },
      atreides: { forces: at('habbanya-ridge-flat:17', 1) },
      harkonnen: {},
    },
  });
  expect(askedInPhase(table)).toEqual([]);
});

test('play.no-choice: a player whose only dead leader lies face down is not asked to revive', () => {
  const deaths = { ...Object.fromEntries(EMPEROR_LEADERS.map((id) => [id, 1])), caid: 2 };
  const table = atPhase('revival', { factions: { emperor: { deadLeaders: ['caid'], deaths }, guild: {} } });
  expect(askedInPhase(table)).toEqual([]);
});

test('play.no-choice: a lone battle begins unasked, but a penniless bidder is asked, since spice is secret', () => {
  expect(duel().waiting).toEqual(['emperor battle-plan', 'guild battle-plan']);
  expect(atPhase('bidding', { factions: { guild: { spice: 0 }, emperor: {} } }).waiting).toEqual(['guild bid']);
});

test('play.requests: a declined offer cannot be repeated until the next Nexus', () => {
  const table = atPhase('blow', {
    rules: 'advanced',
    lastBlows: ['red-chasm', 'old-gap'],
    spiceDeck: ['worm', 'great-flat', 'worm', 'south-mesa'],
    factions: { emperor: {}, guild: {}, harkonnen: {} },
  });
  const offer = { do: 'offer', with: 'guild' };
  table.play('emperor', 'nexus', offer).play('guild', 'nexus', { do: 'decline', with: 'emperor' });
  expect(table.refusal('emperor', 'nexus', offer).rule).toBe('play.requests');
  table.pass().pass().pass();
  expect(table.view().blow!.pile).toBe(1);
  expect(table.quote('emperor', 'nexus', offer).ok).toBe(true);
});

test('play.requests: pledges and talk never hold up the player who is to act', () => {
  const table = atPhase('bidding', {
    alliances: [['emperor', 'guild']],
    factions: { emperor: {}, guild: {}, harkonnen: {} },
  });
  const { id } = table.prompt('emperor', 'bid');
  table.play('guild', 'pledge', { amount: 2 }).play('harkonnen', 'bribe', { to: 'emperor', text: 'Will you pass?' });
  expect(table.waiting).toEqual(['emperor bid']);
  expect(table.prompt('emperor', 'bid').id).toBe(id);
});

test('play.actions: an action that a bot has just checked is checked again in any other position', () => {
  const game = createGame({ factions: ['atreides', 'guild'], seed: 1 });
  const action = nextMove(game, { atreides: createBot() })!;
  // A take-back leaves positions that share most of their parts.
  const { chart, state } = game.position;
  const other = { ...game, position: { chart, state: { ...state, asked: { ...state.asked!, serial: 99 } } } };
  expect([play(other, action).ok, play(game, action).ok]).toEqual([false, true]);
});
