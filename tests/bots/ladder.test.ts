// What each level must do, from the lowest level that does it.
import { describe, expect, test } from 'vitest';
import '../../src/packs/at-hand.js';
import { decide } from '../../src/bots/bot.js';
import { LADDER } from '../../src/bots/levels.js';
import { finished } from '../../src/bots/tactic.js';
import { withOtherSecrets } from '../../scripts/soak/secrecy.js';
import { seeded } from '../../src/engine/chance.js';
import { occupantsOf } from '../../src/engine/board/presence.js';
import { range } from '../../src/engine/lists.js';
import { loadedFaces } from '../../src/engine/packs/faces.js';
import { createGame } from '../../src/headless.js';
import { at, atPhase, Table } from '../table.js';
import { answerOf, letPlay } from './ask.js';

describe.each(LADDER)('%s', (level) => {
  test('takes an empty stronghold', () => {
    const table = letPlay(level, atPhase('shipment', { done: ['guild'], factions: { emperor: {}, guild: {} } }), [
      'emperor',
    ]);
    expect(Object.keys(table.forces('emperor')).join()).toMatch(/arrakeen|carthag|sietch-tabr|habbanya-sietch/);
  });

  test('throws no lone force at a full garrison', () => {
    const table = atPhase('shipment', {
      done: ['harkonnen', 'guild', 'fremen'],
      factions: {
        emperor: { spice: 1 },
        harkonnen: { forces: { ...at('carthag:11', 10), ...at('arrakeen:10', 10) } },
        guild: { forces: { ...at('tueks-sietch:5', 10), ...at('habbanya-sietch:17', 10) } },
        fremen: { forces: at('sietch-tabr:14', 10) },
      },
    });
    expect(answerOf(level, table, 'emperor', 'ship').to ?? null).toBeNull();
  });

  test('gets out of the way of the storm', () => {
    const table = atPhase('shipment', {
      storm: 3,
      factions: { guild: { forces: at('south-mesa:4', 8), spice: 0 }, emperor: {} },
    });
    letPlay(level, table.skipTo('guild', 'move'), ['guild']);
    expect(Object.keys(table.forces('guild'))).toEqual(['reserves', expect.stringMatching(/tuek|false-wall|pasty/)]);
  });

  test('answers alike whatever the others hold', () => {
    const table = atPhase('battle', {
      factions: {
        guild: { forces: at('arrakeen:10', 6), hand: ['shield', 'chaumas'] },
        emperor: { forces: at('arrakeen:10', 6), hand: ['lasgun', 'snooper'], traitors: ['staban-tuek'] },
      },
    });
    const twins = [1, 2].map((seed) => new Table(withOtherSecrets(table.game, 'guild', seeded(seed))));
    const plan = answerOf(level, table, 'guild', 'battle-plan');
    expect(twins.map((twin) => answerOf(level, twin, 'guild', 'battle-plan'))).toEqual([plan, plan]);
  });
});

describe.each(LADDER.slice(1))('%s', (level) => {
  test('contests a win in sight, even against the odds', () => {
    const forces = { ...at('carthag:11', 7), ...at('arrakeen:10', 7), ...at('sietch-tabr:14', 6) };
    const table = atPhase('shipment', {
      done: ['harkonnen', 'guild'],
      factions: { emperor: { spice: 3 }, harkonnen: { forces }, guild: {} },
    });
    const view = letPlay(level, table, ['emperor']).view();
    expect(['carthag', 'arrakeen', 'sietch-tabr'].flatMap((id) => occupantsOf(view, id))).toContain('emperor');
  });

  test('goes for a win that is there', () => {
    const table = atPhase('shipment', {
      spice: { 'broken-land:12': 8 },
      done: ['guild', 'atreides'],
      factions: {
        emperor: { forces: { ...at('carthag:11', 3), ...at('sietch-tabr:14', 3) } },
        guild: {},
        atreides: {},
      },
    });
    letPlay(level, table, ['emperor']).passUntil(() => table.view().phase === 'end' || table.view().turn > 2);
    expect(table.view().result?.winners).toEqual(['emperor']);
  });

  test('bids for a weapon that it has seen, and not for a worthless card', () => {
    const bidOn = (card) => {
      const table = atPhase('bidding', { treacheryDeck: [card], factions: { atreides: {}, guild: {} } });
      return answerOf(level, table, 'atreides', 'bid').do;
    };
    expect([bidOn('crysknife'), bidOn('baliset')]).toEqual(['bid', 'pass']);
  });

  test('keeps back from an auction the spice that its shipment needs', () => {
    const replyWith = (spice) => {
      const table = atPhase('bidding', { factions: { guild: {}, atreides: { spice } }, treacheryDeck: ['karama'] });
      return answerOf(level, table.play('guild', 'bid', { do: 'bid', amount: 3 }), 'atreides', 'bid').do;
    };
    expect([replyWith(4), replyWith(30)]).toEqual(['pass', 'bid']);
  });

  test('remembers a weapon that it saw sold, and plays the defense against it', () => {
    const defenseAgainst = (card) => {
      const table = atPhase('bidding', {
        treacheryDeck: [card],
        factions: { guild: { forces: at('arrakeen:10', 10) }, atreides: { hand: ['shield', 'snooper'] } },
      });
      table.play('guild', 'bid', { do: 'bid', amount: 1 }).skipTo('atreides', 'battle-plan');
      return answerOf(level, table, 'atreides', 'battle-plan').defense;
    };
    expect([defenseAgainst('chaumas'), defenseAgainst('stunner')]).toEqual(['snooper', 'shield']);
  });

  test('does not always make the same plan', () => {
    const table = atPhase('battle', {
      factions: {
        guild: { forces: at('arrakeen:10', 8), hand: ['shield', 'snooper', 'chaumas', 'stunner'] },
        emperor: { forces: at('arrakeen:10', 6), hand: ['crysknife', 'kulon'] },
      },
    });
    const plans = [1, 2, 3, 4, 5].map((seed) => JSON.stringify(answerOf(level, table, 'guild', 'battle-plan', seed)));
    expect(new Set(plans).size).toBeGreaterThan(1);
  });

  test('does not let a Truthtrance talk it out of its plan', () => {
    const table = atPhase('battle', {
      factions: {
        guild: { forces: at('arrakeen:10', 8), hand: ['truthtrance'] },
        emperor: { forces: at('arrakeen:10', 12) },
      },
    });
    table.play('guild', 'truthtrance', { of: 'emperor', claim: { is: 'plan-dial', atLeast: 1 } });
    expect(answerOf(level, table, 'emperor', 'truthtrance-answer')).toEqual({ answer: 'yes' });
  });

  test('spends a Karama on a Voice in a stronghold, and not on a look at a card', () => {
    const emperor = { forces: at('arrakeen:10', 8), hand: ['karama', 'chaumas', 'shield'] };
    const battle = atPhase('battle', { factions: { 'bene-gesserit': { forces: at('arrakeen:10', 8) }, emperor } });
    battle.play('bene-gesserit', 'voice', { order: 'must-not', kind: 'poison-weapon' });
    expect(answerOf(level, battle, 'emperor', 'karama').reply).toBe('play');
    const auction = atPhase('bidding', { factions: { atreides: {}, emperor: { hand: ['karama'] } } });
    expect(answerOf(level, auction, 'emperor', 'karama').reply).toBe('pass');
  });

  test('takes a strong ally who offers', () => {
    const table = atPhase('blow', {
      spiceDeck: ['worm', 'red-chasm'],
      factions: { harkonnen: { spice: 20 }, fremen: { forces: at('sietch-tabr:14', 4) }, atreides: {} },
    });
    table.skipTo('harkonnen', 'nexus').play('harkonnen', 'nexus', { do: 'offer', with: 'fremen' });
    expect(answerOf(level, table, 'fremen', 'nexus')).toEqual({ do: 'accept', with: 'harkonnen' });
  });
});

test('medium lets a first game reach turn 3 against a player who only passes', () => {
  for (const seed of range(1, 20)) {
    const table = new Table(createGame({ factions: ['atreides', 'emperor', 'fremen', 'harkonnen'], seed }));
    while (table.view().turn < 3 && !table.view().result) {
      letPlay('medium', table, ['emperor', 'fremen', 'harkonnen']);
      if (table.waiting.length > 0) table.pass();
    }
    expect(table.view().turn).toBeGreaterThanOrEqual(3);
  }
});

test('a bot that fails gives the default answer, and tells of its fault', () => {
  const [{ tactics }] = loadedFaces('bot');
  tactics.pause = () => expect.unreachable('broken');
  const table = atPhase('charity', { factions: { guild: {}, emperor: {} } });
  const prompt = table.prompt('guild', 'pause');
  const { action, fault } = finished(decide('brutal', 1, table.view('guild'), prompt));
  delete tactics.pause;
  expect(action?.answer).toEqual(prompt.default);
  expect(String(fault)).toMatch(/broken/);
});
