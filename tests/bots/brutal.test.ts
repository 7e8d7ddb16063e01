// What `brutal` does and `hard` does not.
import { describe, expect, test } from 'vitest';
import { positionOf } from '../../scripts/fit/positions.js';
import { fit, surpriseAt } from '../../scripts/fit/regression.js';
import { plainSketch } from '../../src/bots/expert/board/prospects.js';
import { replyOf } from '../../src/bots/expert/board/replies.js';
import { isPrize, Steps } from '../../src/bots/expert/board/steps.js';
import { likelyHands } from '../../src/bots/expert/clues/cards.js';
import { likelyTreason } from '../../src/bots/expert/clues/traitors.js';
import { diceFrom } from '../../src/bots/expert/curves.js';
import { EDGES, WEIGHTS } from '../../src/bots/expert/forecast/weights.js';
import { isArms } from '../../src/bots/expert/hands.js';
import { seeded } from '../../src/engine/chance.js';
import { createGame } from '../../src/headless.js';
import { at, atPhase, Table } from '../table.js';
import { answerOf } from './ask.js';

const byLevel = (table: Table, seat, kind: string) => ({
  hard: answerOf('hard', table, seat, kind),
  brutal: answerOf('brutal', table, seat, kind),
});

describe('deduction', () => {
  test('clears a leader whom an opponent could have called a traitor', () => {
    const table = atPhase('battle', {
      factions: {
        fremen: { forces: at('carthag:11', 5), traitors: ['caid'] },
        emperor: { forces: at('carthag:11', 5), traitors: ['jamis'] },
      },
    });
    const risks = () => ['stilgar', 'chani'].map((id) => likelyTreason(table.view('fremen'), 'fremen', 'emperor', id));
    const before = risks();
    table.skipTo('fremen', 'battle-plan').play('fremen', 'battle-plan', { leader: 'stilgar', dial: 0 }).finishPhase();
    expect(risks()[0]).toBeLessThan(before[0] / 10);
    expect(risks()[1]).toBeGreaterThan(before[1]);
  });

  test('takes a card that the Atreides bid for to be a good one', () => {
    const armedAfter = (bids: boolean) => {
      const table = atPhase('bidding', { factions: { guild: { spice: 9, hand: [] }, atreides: {}, emperor: {} } });
      table.play('guild', 'bid', { do: 'bid', amount: 1 });
      if (bids)
        table.play('atreides', 'bid', { do: 'bid', amount: 2 }).pass().play('guild', 'bid', { do: 'bid', amount: 3 });
      table.passUntil(() => table.hand('guild').length > 0);
      const hands = likelyHands(table.view('emperor'), 'emperor', 'guild', 100, diceFrom(seeded(1)));
      return hands.filter(([card]) => isArms(card, 'weapon') || isArms(card, 'defense')).length;
    };
    expect(armedAfter(true)).toBeGreaterThan(armedAfter(false) + 25);
  });
});

describe('in battle', () => {
  test('names a higher dial to Prescience than it would keep secret', () => {
    const table = atPhase('battle', {
      factions: {
        atreides: { forces: at('arrakeen:10', 7), hand: [] },
        guild: { forces: at('arrakeen:10', 10), hand: [] },
      },
    });
    table.skipTo('atreides', 'prescience').play('atreides', 'prescience', { element: 'dial' });
    const { hard, brutal } = byLevel(table.skipTo('guild', 'prescience-answer'), 'guild', 'prescience-answer');
    expect(brutal.value).toBeGreaterThan(hard.value);
  });

  test('gives up a second copy of a card to make room in a full hand', () => {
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
});

test('bids on for a second kind of defense', () => {
  const table = atPhase('bidding', {
    treacheryDeck: ['snooper'],
    factions: { guild: { spice: 9 }, atreides: { spice: 16, hand: ['shield'] } },
  });
  const { hard, brutal } = byLevel(table.play('guild', 'bid', { do: 'bid', amount: 6 }), 'atreides', 'bid');
  expect([hard.do, brutal.do]).toEqual(['pass', 'bid']);
});

test('plays Weather Control for no more than a later turn and room in its hand', () => {
  const replyWith = (hand: string[]) => {
    const others = { atreides: {}, harkonnen: {}, fremen: {}, emperor: {} };
    const table = atPhase('storm', { factions: { ...others, guild: { hand, spice: 30 } }, storm: 9 });
    return answerOf('brutal', table.skipTo('guild', 'weather-control'), 'guild', 'weather-control').reply;
  };
  expect(replyWith(['weather-control', 'shield', 'snooper', 'chaumas'])).toBe('play');
  expect(replyWith(['weather-control'])).toBe('pass');
});

test('sends a free force with a shipment while it has a few left in reserve', () => {
  const table = atPhase('shipment', { factions: { emperor: {}, 'bene-gesserit': { forces: at('polar-sink', 12) } } });
  table.play('emperor', 'ship', { forces: at('reserves', 1), to: 'carthag:11' }).skipTo('bene-gesserit', 'accompany');
  const { hard, brutal } = byLevel(table, 'bene-gesserit', 'accompany');
  expect([hard.to ?? null, brutal.to]).toEqual([null, 'polar-sink']);
});

test('predicts a win in the turns that bring the most', () => {
  const table = new Table(createGame({ factions: ['bene-gesserit', 'guild', 'fremen'], seed: 1 }));
  const turns = [1, 2, 3, 4, 5, 6].map((seed) => answerOf('brutal', table, 'bene-gesserit', 'prediction', seed).turn);
  expect(new Set(turns)).toEqual(new Set([3, 4]));
});

test('foresees a bid for the game by two attacks at once', () => {
  const table = atPhase('shipment', {
    factions: {
      guild: { forces: at('tueks-sietch:5', 5) },
      harkonnen: { forces: at('carthag:11', 10), spice: 10 },
      atreides: { forces: { ...at('arrakeen:10', 8), ...at('habbanya-sietch:17', 12) } },
      fremen: { forces: at('sietch-tabr:14', 10) },
    },
  });
  const sketch = plainSketch(table.view('guild'), 'guild', diceFrom(seeded(1)));
  for (const camp of sketch.camps) camp.isWaiting = false;
  const whims = new Map(sketch.sites.filter(isPrize).map((site) => [site, 0]));
  const { shipment, move } = replyOf(sketch, new Steps(sketch), { camp: sketch.camps[1], whims, landings: [] });
  expect([shipment?.to.site.territory, move?.to.site.territory]).toEqual(['tueks-sietch', 'arrakeen']);
});

test('the fit raises the weight of what the winners had', () => {
  const { state } = atPhase('bidding', { factions: { guild: { hand: ['chaumas'] }, emperor: { hand: [] } } }).game
    .position;
  const samples = Array(30).fill({ positions: [positionOf(state, [])], shares: [1, 0] });
  const shipped = structuredClone({ WEIGHTS, EDGES });
  const before = surpriseAt(samples);
  fit(samples);
  const [after, weapon] = [surpriseAt(samples), WEIGHTS.weapon];
  Object.assign(WEIGHTS, shipped.WEIGHTS);
  Object.assign(EDGES, shipped.EDGES);
  expect(after).toBeLessThan(before);
  expect(weapon).toBeGreaterThan(WEIGHTS.weapon);
});
