// What has changed between a recorded position and the game, read from the table and not from the log.
import { type Forces, minus } from '../../src/engine/board/groups.js';
import { type FactionId, RESERVES, TANKS } from '../../src/engine/ids.js';
import { deadLeaders } from '../../src/engine/leaders/leaders.js';
import { distinct, without } from '../../src/engine/lists.js';
import { type Game, view, type View } from '../../src/headless.js';
import { type Case, playersOf, type RecordedPlayer } from './case.js';
import { deadOf, ownWorlds } from './stage.js';

const keysOf = (...records: object[]): string[] => distinct(records.flatMap((record) => Object.keys(record)));

/** With Homeworlds, a case has the id of the seat's first world, its `home`, where the game has `reserves`. */
function changesFor(seat: FactionId, before: RecordedPlayer, now: View, home: string = RESERVES) {
  const placed: Forces = {
    ...before.forces,
    ...(home === RESERVES && { [home]: before.reserves }),
    ...before.homeworlds,
    [TANKS]: before.tanks,
  };
  const {
    forces: { [RESERVES]: reserves = {}, ...away },
    spiceInFront,
  } = now.players[seat];
  const forces: Forces = { ...away, [home]: reserves };
  const { spice, hand } = now.secrets[seat]!;
  return {
    before,
    spice: spice - before.spice,
    spiceInFront: spiceInFront - before.spiceInFront,
    forces: Object.fromEntries(keysOf(placed, forces).map((place) => [place, minus(forces[place], placed[place])])),
    discarded: without(before.hand, hand).sort(),
    killed: without(deadLeaders(now, seat), deadOf(before)),
    revived: without(deadOf(before), deadLeaders(now, seat)),
  };
}

export type PlayerChanges = ReturnType<typeof changesFor>;

export function changesSince(recorded: Case, game: Game) {
  const players = playersOf(recorded).map(
    ([seat, was]) => [seat, changesFor(seat, was, view(game, seat), ownWorlds(recorded, seat)[0])] as const,
  );
  const bySeat = <Value>(read: (changes: PlayerChanges, seat: FactionId) => Value): Record<string, Value> =>
    Object.fromEntries(players.map(([seat, changes]) => [seat, read(changes, seat)]));
  const [was, is] = [recorded.position.spice, view(game).spice];
  return {
    bySeat,
    players: bySeat((changes) => changes),
    /** Every kind of case is held to these, also where it expects no change. */
    allSpice: {
      spice: bySeat(({ spice }) => spice),
      spiceInFront: bySeat(({ spiceInFront }) => spiceInFront),
      boardSpice: Object.fromEntries(keysOf(was, is).map((place) => [place, (is[place] ?? 0) - (was[place] ?? 0)])),
    },
  };
}
