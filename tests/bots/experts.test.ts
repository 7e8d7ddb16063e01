import { describe, expect, test } from 'vitest';
import '../../src/packs/at-hand.js';
import { decide } from '../../src/bots/bot.js';
import { createGame } from '../../src/headless.js';
import { at, atPhase, Table } from '../table.js';
import { answerOf } from './ask.js';

describe.each(['hard', 'brutal'] as const)('%s', (level) => {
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
    const stepWith = (atreides) => {
      const table = atPhase('blow', {
        spiceDeck: ['worm', 'red-chasm'],
        alliances: [['harkonnen', 'atreides']],
        factions: { harkonnen: { forces: { ...at('carthag:11', 6), ...at('arrakeen:10', 6) } }, atreides, emperor: {} },
      });
      return answerOf(level, table.skipTo('harkonnen', 'nexus'), 'harkonnen', 'nexus').do;
    };
    expect(stepWith({ forces: {}, tanks: { normal: 20 }, spice: 0 })).toBe('break');
    expect(stepWith({ forces: { ...at('tueks-sietch:5', 8), ...at('sietch-tabr:14', 8) }, spice: 20 })).toBe('ready');
  });

  test('bids on for a second kind of defense, and not for a second of one kind', () => {
    const bidFor = (card) => {
      const table = atPhase('bidding', {
        treacheryDeck: [card],
        factions: { guild: { spice: 9 }, atreides: { spice: 16, hand: ['shield'] } },
      });
      return answerOf(level, table.play('guild', 'bid', { do: 'bid', amount: 5 }), 'atreides', 'bid').do;
    };
    expect([bidFor('snooper'), bidFor('shield')]).toEqual(['bid', 'pass']);
  });

  test('sends a free force with a shipment while it has a few left in reserves', () => {
    const sentWith = (placed: number) => {
      const table = atPhase('shipment', {
        factions: { emperor: {}, 'bene-gesserit': { forces: at('polar-sink', placed) } },
      });
      table.play('emperor', 'ship', { forces: at('reserves', 1), to: 'carthag:11' });
      return answerOf(level, table.skipTo('bene-gesserit', 'accompany'), 'bene-gesserit', 'accompany').to ?? null;
    };
    expect([sentWith(12), sentWith(18)]).toEqual(['polar-sink', null]);
  });

  test('makes many different predictions', () => {
    const table = new Table(createGame({ factions: ['bene-gesserit', 'guild', 'fremen', 'emperor'], seed: 1 }));
    const made = Array.from({ length: 23 }, (_, seed) => answerOf(level, table, 'bene-gesserit', 'prediction', seed));
    expect(new Set(made.map((each) => JSON.stringify(each))).size).toBeGreaterThan(9);
  });

  test('takes a sure win in the first turn, but gambles for one only later', () => {
    const goesForIt = (turn: number, defenders: number) => {
      const table = atPhase('shipment', {
        turn,
        done: ['atreides', 'harkonnen'],
        factions: {
          emperor: { forces: { ...at('carthag:11', 5), ...at('arrakeen:10', 5) }, spice: 4 },
          atreides: {
            forces: { ...at('tueks-sietch:5', 12), ...(defenders && at('habbanya-sietch:17', defenders)) },
            hand: ['shield', 'kulon', 'stunner'],
          },
          harkonnen: { forces: at('sietch-tabr:14', 16) },
        },
      });
      const { state } = table.game.position;
      state.learned = { ...state.learned, isWhole: true };
      return answerOf(level, table, 'emperor', 'ship').to === 'habbanya-sietch:17';
    };
    expect([goesForIt(1, 0), goesForIt(1, 3), goesForIt(8, 3)]).toEqual([true, false, true]);
  });

  test('pledges what it can spare when its poor ally ships', () => {
    const table = atPhase('shipment', {
      alliances: [['atreides', 'emperor']],
      factions: { atreides: { spice: 0 }, emperor: { spice: 30 }, guild: {} },
    });
    expect(answerOf(level, table, 'emperor', 'pledge').amount).toBeGreaterThan(5);
  });
});

test('brutal gives up a second copy of a card to make room in a full hand', () => {
  const discardsWith = (hand: string[]) => {
    const table = atPhase('battle', {
      factions: { emperor: { forces: at('carthag:11', 9), hand, spice: 30 }, guild: { forces: at('carthag:11', 1) } },
    });
    table
      .skipTo('emperor', 'battle-plan')
      .play('emperor', 'battle-plan', { leader: 'caid', defense: 'shield', dial: 8 });
    return answerOf('brutal', table.skipTo('emperor', 'battle-cards'), 'emperor', 'battle-cards').discard;
  };
  expect(discardsWith(['shield', 'shield', 'chaumas', 'hajr'])).toEqual(['shield']);
  expect(discardsWith(['shield', 'snooper', 'chaumas', 'hajr'])).toEqual([]);
});

test('brutal pauses many times in one plan, so that a page can draw', () => {
  const table = atPhase('shipment');
  const seat = table.view().shipping!.seat;
  expect([...decide('brutal', 1, table.view(seat), table.prompt(seat, 'ship'))].length).toBeGreaterThan(20);
});
