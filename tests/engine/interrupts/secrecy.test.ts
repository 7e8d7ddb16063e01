// Twin games: in one a seat could answer a window and passes, and in the other it has nothing to answer with.
import { describe, expect, test } from 'vitest';
import { movesOf } from '../../../src/engine/game.js';
import { awaited, isShownTo } from '../../../src/engine/view.js';
import { type FactionId, prompts } from '../../../src/headless.js';
import { at, atPhase, shipment, type Staging, type Table } from '../../table.js';
import { battle, decline } from '../karama/windows.js';

const HOLDER = 'guild';
const rules = 'advanced';

interface Twins {
  kind: string;
  /** What lets the Guild answer, and something that does not. */
  able: object;
  unable: object;
  upToWindow(guild: object, staging?: Staging): Table;
}

const holding = (card: string) => ({ able: { hand: [card] }, unable: { hand: ['shield'] } });

const storm: Twins['upToWindow'] = (guild, staging) =>
  atPhase('storm', { ...staging, factions: { emperor: {}, guild: { ...guild, forces: at('pasty-mesa:8', 1) } } })
    .pass()
    .pass();

const TWINS: Record<string, Twins> = {
  'a Karama': {
    kind: 'karama',
    ...holding('karama'),
    upToWindow: (guild, staging) =>
      battle({ atreides: {}, emperor: {}, guild }, staging).play('atreides', 'prescience', { element: 'dial' }),
  },
  'a Karama in place of paying': {
    kind: 'pay-with-karama',
    ...holding('karama'),
    upToWindow: (guild, staging) =>
      atPhase('bidding', { ...staging, treacheryDeck: ['lasgun', 'hajr'], factions: { guild, fremen: {} } })
        .play('guild', 'bid', { do: 'bid', amount: 1 })
        .pass(),
  },
  'the Guild stop': {
    kind: 'guild-stop',
    ...holding('karama'),
    upToWindow: (guild, staging) =>
      atPhase('shipment', { ...staging, rules, factions: { emperor: {}, guild } })
        .skipTo('emperor', 'ship')
        .play('emperor', 'ship', shipment(3, 'carthag:11')),
  },
  'Weather Control': { kind: 'weather-control', ...holding('weather-control'), upToWindow: storm },
  'Family Atomics': { kind: 'family-atomics', ...holding('family-atomics'), upToWindow: storm },
  Hajr: {
    kind: 'hajr',
    ...holding('hajr'),
    upToWindow: (guild, staging) =>
      atPhase('shipment', { ...staging, factions: { guild, emperor: {} } })
        .pass()
        .play('guild', 'move', { forces: at('tueks-sietch:5', 1), to: 'pasty-mesa:5' }),
  },
  'a traitor': {
    kind: 'traitor',
    able: { traitors: ['caid'] },
    unable: { traitors: ['bashar'] },
    upToWindow: (guild, staging) =>
      battle({ emperor: {}, guild, fremen: {} }, staging)
        .play('emperor', 'battle-plan', { leader: 'caid', dial: 1 })
        .play('guild', 'battle-plan', { leader: 'guild-rep', dial: 1 }),
  },
  charity: {
    kind: 'charity',
    able: { spice: 1 },
    unable: { spice: 2 },
    upToWindow: (guild, staging) => atPhase('charity', { ...staging, factions: { emperor: {}, guild } }),
  },
};

/** All that the other seats and a spectator can see. */
function seenByOthers(table: Table) {
  const others = table.view().options.factions.filter((seat) => seat !== HOLDER);
  return [undefined, ...others].map((seat?: FactionId) => ({
    view: table.view(seat),
    log: table.log(seat),
    prompts: seat && prompts(table.game, seat).map((prompt) => prompt.toJSON()),
    moves: movesOf(table.game).flatMap((move) => (isShownTo(move, seat ?? null) ? [move.action] : [])),
  }));
}

describe.each(Object.entries(TWINS))('%s', (_, { kind, able, unable, upToWindow }) => {
  test('secrecy.windows: a pass looks the same as having nothing to answer with', () => {
    const [passed, twin] = [upToWindow(able), upToWindow(unable)];
    expect([passed.waiting, awaited(passed.view())]).toEqual([[`${HOLDER} ${kind}`], []]);
    expect(twin.has(HOLDER, kind)).toBe(false);
    expect(seenByOthers(decline(passed, HOLDER, kind))).toEqual(seenByOthers(twin));
    expect(seenByOthers(passed.pass())).toEqual(seenByOthers(twin.pass()));
  });

  test('secrecy.windows: on a shared screen the seat is asked either way, but can only pass with nothing', () => {
    const [holder, twin] = [able, unable].map((guild) => upToWindow(guild, { sharedScreen: [HOLDER] }));
    expect(twin.waiting).toEqual(holder.waiting);
    expect(twin.prompt(HOLDER, kind).id).toBe(holder.prompt(HOLDER, kind).id);
    expect(twin.refusal(HOLDER, kind).rule).toBe('card.play');
    expect(twin.prompt(HOLDER, kind).default).toEqual({ reply: 'pass' });
    expect(seenByOthers(decline(holder, HOLDER, kind))).toEqual(seenByOthers(decline(twin, HOLDER, kind)));
  });
});

test('secrecy.windows: one holder’s pass is not seen by another who is still deciding', () => {
  const table = atPhase('bidding', {
    factions: { atreides: {}, emperor: { hand: ['karama'] }, guild: { hand: ['karama'] } },
  });
  const before = seenByOthers(table);
  expect(seenByOthers(decline(table, HOLDER))).toEqual(before);
});

test.each(['pass-phase', 'pass-always'])('secrecy.windows: nobody sees a %s, or its being taken back', (reply) => {
  const { able, unable, upToWindow } = TWINS['a Karama'];
  const table = upToWindow(able).play(HOLDER, 'karama', { reply }).play(HOLDER, 'ask-again');
  expect(seenByOthers(table)).toEqual(seenByOthers(upToWindow(unable)));
});

test('secrecy.windows: a shared screen asks only its own seats, and only where public facts allow an answer', () => {
  const factions = {
    atreides: { hand: ['kulon'] },
    emperor: {},
    guild: { hand: ['shield'] },
    fremen: { hand: ['snooper'] },
  };
  expect(atPhase('bidding', { factions, sharedScreen: ['atreides', 'emperor', 'guild'] }).waiting).toEqual([
    'guild karama',
  ]);
  expect(() => atPhase('bidding', { factions, sharedScreen: ['harkonnen'] })).toThrow(/sharedScreen.*harkonnen/);
});
