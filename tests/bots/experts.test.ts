import { describe, expect, test } from 'vitest';
import '../../src/packs/at-hand.js';
import { decide } from '../../src/bots/bot.js';
import { recall } from '../../src/bots/expert/memory.js';
import { createBot, createGame, load, nextMove, play, save, view } from '../../src/headless.js';
import { at, atPhase } from '../table.js';
import { answerOf, letPlay } from './ask.js';

describe.each(['hard', 'brutal'] as const)('%s', (level) => {
  test('lands in a city for its ornithopters, to fly on and win', () => {
    const table = atPhase('shipment', {
      done: ['guild', 'fremen'],
      factions: {
        emperor: { forces: { ...at('habbanya-sietch:17', 2), ...at('polar-sink', 4) }, spice: 1 },
        guild: {},
        fremen: { forces: at('sietch-tabr:14', 10) },
      },
    });
    letPlay(level, table, ['emperor']).passUntil(() => table.view().phase === 'end' || table.view().turn > 2);
    expect(table.view().result?.winners).toEqual(['emperor']);
  });

  test('sends a leader that cannot be a traitor into a battle that it is sure of', () => {
    const table = atPhase('battle', {
      factions: {
        atreides: { forces: at('carthag:11', 12), traitors: ['gurney-halleck'] },
        harkonnen: { forces: at('carthag:11', 2) },
      },
    });
    expect(answerOf(level, table.skipTo('atreides', 'battle-plan'), 'atreides', 'battle-plan').leader).toBe(
      'gurney-halleck',
    );
  });

  test('uses the Voice against the defense that would stop its weapon', () => {
    const table = atPhase('battle', {
      factions: {
        'bene-gesserit': { forces: at('arrakeen:10', 5), hand: ['chaumas'] },
        emperor: { forces: at('arrakeen:10', 6), hand: ['snooper', 'kulon'] },
      },
    });
    table.game.position.state.players.emperor.shownCards.push('snooper', 'kulon');
    expect(answerOf(level, table, 'bene-gesserit', 'voice')).toEqual({ order: 'must-not', kind: 'poison-defense' });
  });

  test('asks with a Truthtrance about the plan that it faces', () => {
    const table = atPhase('battle', {
      factions: {
        guild: { forces: at('arrakeen:10', 8), hand: ['truthtrance', 'shield', 'snooper'] },
        emperor: { forces: at('arrakeen:10', 7), hand: ['stunner', 'kulon', 'baliset'] },
      },
    });
    expect(answerOf(level, table, 'guild', 'truthtrance')).toMatchObject({ claim: { is: 'plan-card-kind' } });
  });

  test('leaves an ally who holds it back, and keeps one who does not', () => {
    const stepWith = (guild) => {
      const table = atPhase('blow', {
        spiceDeck: ['worm', 'red-chasm'],
        alliances: [['harkonnen', 'guild']],
        factions: { harkonnen: { forces: { ...at('carthag:11', 6), ...at('arrakeen:10', 6) } }, guild, emperor: {} },
      });
      return answerOf(level, table.skipTo('harkonnen', 'nexus'), 'harkonnen', 'nexus').do;
    };
    expect(stepWith({ forces: {}, tanks: { normal: 20 }, spice: 0 })).toBe('break');
    expect(stepWith({ forces: { ...at('tueks-sietch:5', 8), ...at('sietch-tabr:14', 8) }, spice: 20 })).toBe('ready');
  });

  test('pledges what it can spare when its poor ally ships', () => {
    const table = atPhase('shipment', {
      alliances: [['atreides', 'emperor']],
      factions: { atreides: { spice: 0 }, emperor: { spice: 30 }, guild: {} },
    });
    expect(answerOf(level, table, 'emperor', 'pledge').amount).toBeGreaterThan(5);
  });
});

test('brutal leaves spice lying to guard against the win that a later player could take', () => {
  const table = atPhase('shipment', {
    spice: { 'old-gap:10': 12 },
    factions: {
      atreides: { forces: { ...at('arrakeen:10', 1), ...at('old-gap:10', 7) }, spice: 0 },
      guild: { forces: { ...at('tueks-sietch:5', 8), ...at('habbanya-sietch:17', 8) } },
      harkonnen: { forces: { ...at('carthag:11', 10), ...at('sietch-tabr:14', 10) }, spice: 0 },
    },
  });
  letPlay('brutal', table, ['atreides']);
  expect(table.forces('atreides')['arrakeen:10'].normal).toBeGreaterThan(3);
});

test('brutal pauses many times in one plan, so that a page can draw', () => {
  const table = atPhase('shipment');
  const seat = table.view().shipping!.seat;
  expect([...decide('brutal', 1, table.view(seat), table.prompt(seat, 'ship'))].length).toBeGreaterThan(20);
});

test('the books give each purse to the spice while nobody is allied, and the same after a reload', () => {
  const factions = ['guild', 'emperor'] as const;
  const bot = createBot({ level: 'easy' });
  let game = createGame({ factions: [...factions], rules: 'advanced', seed: 4 });
  const purses = new Set<number>();
  while (view(game).turn < 5 && !view(game).result) {
    game = play(game, nextMove(game, { guild: bot, emperor: bot })!).game;
    const { spice } = game.position.state.secrets.emperor;
    expect(recall(view(game, 'guild'), 'guild').of.emperor.spice).toBe(spice);
    purses.add(spice);
  }
  expect(purses.size).toBeGreaterThan(4);
  expect(recall(view(load(save(game)), 'guild'), 'guild')).toEqual(recall(view(game, 'guild'), 'guild'));
});
