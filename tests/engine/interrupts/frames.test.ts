// Every kind of interruption survives a save, and refuses answers that are not its own.
import { describe, expect, test } from 'vitest';
import type { FrameKind } from '../../../src/engine/interrupts/frames.js';
import { type Action, type Answer, type FactionId, load, play, prompts, save } from '../../../src/headless.js';
import { at, atPhase, shipment, Table } from '../../table.js';
import { ask, ASKER, plays, promise, ships } from '../cards/questions.js';
import { battle, decline, KARAMA, statesReached } from '../karama/windows.js';

const SISTERS = 'bene-gesserit';
const rules = 'advanced';

interface Scene {
  stack: FrameKind[];
  inside(): Table;
  answer: [FactionId, string, Answer?];
}

const declaredShipment = () =>
  atPhase('shipment', { rules, factions: { emperor: {}, guild: KARAMA, harkonnen: ASKER } })
    .skipTo('emperor', 'ship')
    .play('emperor', 'ship', shipment(3, 'carthag:11'));

const SCENES: Record<string, Scene> = {
  'a choice': {
    stack: ['choice'],
    inside: () => battle({ atreides: {}, guild: {} }),
    answer: ['atreides', 'prescience', { element: 'dial' }],
  },
  'the storm window': {
    stack: ['window'],
    inside: () =>
      atPhase('storm', { factions: { emperor: {}, guild: { hand: ['weather-control'] } } })
        .pass()
        .pass(),
    answer: ['guild', 'weather-control', { distance: 7 }],
  },
  'a traitor window with one call sealed': {
    stack: ['window'],
    inside: () =>
      battle({ emperor: { traitors: ['guild-rep'] }, guild: { traitors: ['caid'] } })
        .play('emperor', 'battle-plan', { leader: 'caid', dial: 1 })
        .play('guild', 'battle-plan', { leader: 'guild-rep', dial: 1 })
        .play('emperor', 'traitor'),
    answer: ['guild', 'traitor'],
  },
  'a Karama window that one holder has passed': {
    stack: ['karama'],
    inside: () => atPhase('bidding', { factions: { atreides: {}, emperor: KARAMA, guild: KARAMA } }).pass(),
    answer: ['guild', 'karama', { reply: 'pass' }],
  },
  'a Karama window that holds a payment': {
    stack: ['karama'],
    inside: () =>
      atPhase('shipment', { factions: { emperor: KARAMA, guild: {} } }).play(
        'emperor',
        'ship',
        shipment(3, 'carthag:11'),
      ),
    answer: ['emperor', 'karama'],
  },
  'a battle window with one advantage cancelled': {
    stack: ['karama'],
    inside: () =>
      battle({ atreides: { battleLosses: 7 }, fremen: {}, guild: { hand: ['karama', 'karama'] } }, { rules }).play(
        'guild',
        'karama',
      ),
    answer: ['guild', 'karama'],
  },
  'a worthless card’s window inside a Karama window': {
    stack: ['karama', 'karama'],
    inside: () =>
      atPhase('bidding', {
        rules,
        factions: { atreides: {}, [SISTERS]: { hand: ['kulon', 'baliset'] }, guild: KARAMA },
      }).play(SISTERS, 'karama', { card: 'kulon' }),
    answer: ['guild', 'karama'],
  },
  'a Guild stop': { stack: ['guildStop'], inside: declaredShipment, answer: ['guild', 'guild-stop'] },
  'a card': {
    stack: ['card', 'choice'],
    inside: () =>
      atPhase('bidding', {
        rules,
        factions: { harkonnen: { hand: ['karama', 'kulon'] }, guild: { hand: ['lasgun'] } },
      }).play('harkonnen', 'exchange-cards', { with: 'guild', count: 1 }),
    answer: ['harkonnen', 'give-back', { cards: ['kulon'] }],
  },
  'a worm': {
    stack: ['worm', 'karama'],
    inside: () =>
      atPhase('blow', {
        lastBlows: ['old-gap'],
        spiceDeck: ['worm', 'red-chasm'],
        factions: { fremen: { forces: at('old-gap:10', 4) }, guild: KARAMA },
      }),
    answer: ['guild', 'karama'],
  },
  'a Karama window on a worm that a card has called': {
    stack: ['window', 'card', 'worm', 'karama'],
    inside: () =>
      atPhase('blow', {
        rules,
        spiceDeck: ['old-gap', 'red-chasm'],
        factions: { fremen: { ...KARAMA, forces: at('basin:9', 4) }, guild: KARAMA },
      }).play('fremen', 'call-worm', { to: 'basin' }),
    answer: ['guild', 'karama', { reply: 'pass' }],
  },
  'a Truthtrance': {
    stack: ['card', 'truthtrance', 'choice'],
    inside: () =>
      ask(atPhase('shipment', { factions: { emperor: {}, harkonnen: ASKER } }), 'emperor', ships(6, 'carthag')),
    answer: ['emperor', 'truthtrance-answer', { answer: 'yes' }],
  },
  'a second question inside a Guild stop': {
    stack: ['guildStop', 'card', 'truthtrance', 'choice'],
    inside: () => ask(declaredShipment(), 'guild', plays('lasgun')),
    answer: ['harkonnen', 'truthtrance-again', { claim: ships(2) }],
  },
  'Prescience under a promise': {
    stack: ['choice'],
    inside: () =>
      promise(battle({ atreides: {}, guild: { hand: ['shield'] }, harkonnen: ASKER }), 'guild', plays('shield')).play(
        'atreides',
        'prescience',
        { element: 'dial' },
      ),
    answer: ['guild', 'prescience-answer', { value: 3 }],
  },
};

function expectRefused(table: Table, action: Action) {
  const before = save(table.game);
  expect(play(table.game, action)).toMatchObject({
    ok: false,
    refusal: { code: 'action/stale', rule: 'play.actions' },
  });
  expect(save(table.game)).toBe(before);
}

describe.each(Object.entries(SCENES))('inside %s', (_, { stack, inside, answer }) => {
  test('a game that is saved and loaded at every move reaches the same result', () => {
    const [kept, loaded] = [inside(), inside().reload()];
    expect(loaded.view().stack.map(({ kind }) => kind)).toEqual(stack);
    expect(JSON.stringify(prompts(loaded.game))).toBe(JSON.stringify(prompts(kept.game)));
    kept.play(...answer).finishPhase();
    loaded.play(...answer);
    while (loaded.game.history.move.number < kept.game.history.move.number) loaded.reload().pass();
    expect(loaded.game.position).toEqual(kept.game.position);
    expect(loaded.log(answer[0])).toEqual(kept.log(answer[0]));
  });

  test('play.actions: an answer that is repeated, stale or from the wrong seat changes nothing', () => {
    const table = inside();
    const action = table.action(...answer);
    for (const seat of table.view().options.factions)
      if (seat !== action.seat) expectRefused(table, { ...action, seat });
    table.play(...answer);
    expectRefused(table, action);
    expectRefused(new Table(load(save(table.game))), action);
    expectRefused(table.finishPhase(), action);
  });
});

test('play.actions: an answer to a prompt under an interruption waits until that has closed', () => {
  const table = atPhase('shipment', { factions: { emperor: {}, harkonnen: ASKER } });
  const action = table.action('emperor', 'ship', shipment(2, 'carthag:11'));
  expectRefused(ask(table, 'emperor', ships(9)), action);
  expect(play(table.pass().game, action).ok).toBe(true);
});

test('play.actions: a Karama that comes too late is refused, and is not spent on the next window', () => {
  const table = atPhase('bidding', { factions: { atreides: {}, emperor: KARAMA, guild: KARAMA } });
  const late = table.action('guild', 'karama');
  expectRefused(table.play('emperor', 'karama'), late);
  table.play('atreides', 'bid', { do: 'bid', amount: 1 }).skipTo('guild', 'karama');
  expectRefused(table, late);
  expectRefused(decline(table, 'guild'), late);
});

test('a choice with nothing left to decide is skipped', () => {
  const table = atPhase('shipment', { factions: { emperor: {}, [SISTERS]: { tanks: { normal: 19 } } } });
  expect(statesReached(() => table.play('emperor', 'ship', shipment(2, 'carthag:11')))).toContain(
    'interrupt.choice.moot',
  );
  expect(table.waiting).toEqual(['emperor move']);
});
