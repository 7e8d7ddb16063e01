// From a recorded position to the options of a staged game.
import { askingFor } from '../../src/engine/packs/choosing.js';
import type { Forces } from '../../src/engine/board/groups.js';
import { worldsIn } from '../../src/engine/board/worlds.js';
import type { FactionId } from '../../src/engine/ids.js';
import { discOf } from '../../src/engine/leaders/discs.js';
import type { PlayerStaging, Staging } from '../../src/engine/setup/game-options.js';
import type { Options } from '../../src/engine/state.js';
import type { GameOptions } from '../../src/headless.js';
import { type Case, playersOf, type RecordedPlayer } from './case.js';

import { DUKE } from '../../src/packs/duke/rules/index.js';

export const KWISATZ_HADERACH = 'kwisatz-haderach';

export const deadOf = ({ leaders, kwisatzHaderach }: RecordedPlayer): string[] =>
  kwisatzHaderach.dead ? [...leaders.dead, KWISATZ_HADERACH] : leaders.dead;

/** A recording has no counts of deaths, so these are the fewest that fit it. It lists a captive under its captor. */
function deathsOf(recorded: Case, seat: FactionId): Record<string, number> {
  const deaths = playersOf(recorded).flatMap(([, { leaders }]) => [
    ...leaders.revived.map((id) => [id, 1] as const),
    ...leaders.faceDown.map((id) => [id, 2] as const),
  ]);
  const ownerOf = (id: string): FactionId =>
    playersOf(recorded).find(([, { leaders }]) => leaders.gholas.includes(id))?.[0] ?? discOf(id).faction;
  return Object.fromEntries(deaths.filter(([id]) => ownerOf(id) === seat));
}

/** A recording lists a captive's skill under its captor too. */
function skillOf(recorded: Case, seat: FactionId): PlayerStaging['skill'] {
  const [own, second] = playersOf(recorded)
    .flatMap(([, { skills }]) => skills)
    .filter(({ trainer }) => discOf(trainer).faction === seat);
  if (second) throw new Error(`${seat} has two skill cards.`);
  return own && { card: own.skill, leader: own.trainer };
}

const rulesOf = ({ rules, position }: Case) => ({
  factions: Object.keys(position.seats) as FactionId[],
  rules: rules.advanced ? ('advanced' as const) : ('basic' as const),
  modules: rules.modules as Options['modules'],
});

/** A faction's own worlds. The game keeps the first one's forces under `reserves`. */
export const ownWorlds = (recorded: Case, seat: FactionId): string[] =>
  worldsIn(rulesOf(recorded)).flatMap(({ id, native }) => (native === seat ? [id] : []));

/** An empty second world is named too, or staging would send the elites there. */
function forcesOf(recorded: Case, seat: FactionId, { forces, homeworlds, noField }: RecordedPlayer): Forces {
  const [first, second] = ownWorlds(recorded, seat);
  const away = Object.entries(homeworlds).filter(([world]) => world !== first);
  const token = noField && { [noField.at]: { ...forces[noField.at], token: 1 } };
  return { ...forces, ...token, ...(second && { [second]: {} }), ...Object.fromEntries(away) };
}

function stagedPlayer(recorded: Case, seat: FactionId, player: RecordedPlayer): PlayerStaging {
  const { spice, spiceInFront, tanks, hand, traitors, faceDancers, prediction } = player;
  return {
    ...{ spice, spiceInFront, tanks, hand, prediction },
    traitors: [...traitors, ...faceDancers],
    gholas: player.leaders.gholas,
    guests: player.leaders.dukeVidal && !player.leaders.captured.includes(DUKE) ? [DUKE] : [],
    forces: forcesOf(recorded, seat, player),
    deadLeaders: deadOf(player),
    deaths: deathsOf(recorded, seat),
    captives: player.leaders.captured,
    skill: skillOf(recorded, seat),
    battleLosses: player.kwisatzHaderach.battleLosses,
    // So that the game stands still where the case ends.
    pauses: ['phase', 'battle'],
  };
}

const foughtOf = (recorded: Case): Record<string, string> =>
  Object.assign(
    {},
    ...playersOf(recorded).map(([, { leaders, kwisatzHaderach }]) => ({
      ...leaders.used,
      ...(kwisatzHaderach.usedIn && { [KWISATZ_HADERACH]: kwisatzHaderach.usedIn }),
    })),
  );

export function optionsFor(recorded: Case, moment: Staging): GameOptions {
  const { lastTurn, seats, hiddenMobileStronghold, ambassadors, terror, atomicsAftermath, ...position } =
    recorded.position;
  const annexes = hiddenMobileStronghold ? { 'hidden-mobile-stronghold': hiddenMobileStronghold } : {};
  const hidden = position.factions.richese?.noField?.value;
  const packs = {
    ...(hidden !== undefined && { richese: { secrets: { richese: { hidden } } } }),
    ...(ambassadors && { ecaz: { posts: ambassadors } }),
    ...(seats.moritani && { moritani: { aftermath: atomicsAftermath, secrets: { moritani: { tokens: terror } } } }),
  };
  const players = playersOf(recorded).map(([seat, player]) => [seat, stagedPlayer(recorded, seat, player)]);
  return {
    ...rulesOf(recorded),
    lastTurn,
    seats,
    modules: askingFor(rulesOf(recorded).factions, recorded.rules.modules),
    position: {
      ...position,
      annexes,
      packs,
      factions: Object.fromEntries(players),
      fought: foughtOf(recorded),
      ...moment,
    },
  };
}
