// How each kind of case is played, and its result in the shape of the case's `expect`.
import { type Forces, minus, sizeOf } from '../../src/engine/board/groups.js';
import { isLocation, LOCATIONS } from '../../src/engine/board/map.js';
import { type FactionId, RESERVES, TANKS } from '../../src/engine/ids.js';
import { sum } from '../../src/engine/lists.js';
import { play, view } from '../../src/headless.js';
import { battle } from './battle.js';
import { type Case, type CaseOf, playersOf } from './case.js';
import { changesSince, type PlayerChanges } from './changes.js';
import type { Fields } from './compare.js';
import { Replay } from './replay.js';
import { ownWorlds } from './stage.js';

const allBut = (recorded: Case, seat: FactionId): FactionId[] =>
  playersOf(recorded).flatMap(([other]) => (other === seat ? [] : [other]));

const allyIn = ({ position }: Case, seat: FactionId): FactionId | undefined =>
  position.alliances.find((pair) => pair.includes(seat))?.find((other) => other !== seat);

/** A case does not say which of two worlds its reserves leave: elites leave the second first, and others the first. */
function sourcesOf(recorded: CaseOf<'shipment'>): Forces {
  const { faction, from, forces } = recorded.action;
  const [first, second] = ownWorlds(recorded, faction);
  if (from !== RESERVES || !first || !second) return { [from]: forces };
  const { homeworlds } = recorded.position.factions[faction]!;
  const fromSecond = {
    normal: Math.max(0, (forces.normal ?? 0) - (homeworlds[first]?.normal ?? 0)),
    elite: Math.min(forces.elite ?? 0, homeworlds[second]?.elite ?? 0),
  };
  return { [first]: minus(forces, fromSecond), [second]: fromSecond };
}

function shipment(recorded: CaseOf<'shipment'>): Fields {
  const { faction, to, allyPays } = recorded.action;
  const replay = new Replay(recorded, { phase: 'shipment', done: allBut(recorded, faction) });
  const ally = allyIn(recorded, faction);
  if (ally && allyPays > 0) replay.answer(ally, 'pledge', { amount: allyPays });
  replay.answer(faction, 'ship', { forces: sourcesOf(recorded), to, allyPays });
  replay.passUntil('the arrival', () => !replay.awaited.some(({ secret }) => secret));
  const { allSpice, players } = changesSince(recorded, replay.game);
  const cost = replay.logged('shipment/made', 'shipment/free')?.facts.amount;
  return { cost, forces: players[faction]!.forces, ...allSpice };
}

function reach(recorded: CaseOf<'reach'>): Fields {
  const { faction: seat, from } = recorded.action;
  const forces = { [from]: recorded.action.forces };
  const replay = new Replay(recorded, { phase: 'shipment', done: allBut(recorded, seat) });
  const prompt = replay.reach(seat, 'move');
  const isAccepted = (to: string): boolean => play(replay.game, { seat, prompt: prompt.id, answer: { forces, to } }).ok;
  return { destinations: LOCATIONS.filter(isAccepted).sort() };
}

/** The storm's dead by location. Advisors that it left alone have flipped, which is no loss. */
function stormLosses({ forces }: PlayerChanges): Forces {
  const struck = Object.entries(forces).filter(([place, change]) => isLocation(place) && sizeOf(change) !== 0);
  return Object.fromEntries(struck.map(([place, change]) => [place, minus({}, change)]));
}

function storm(recorded: CaseOf<'storm'>): Fields {
  const { sectors, weatherControl, fremenLosses } = recorded.action;
  const replay = new Replay(recorded, { phase: 'storm', ...(!weatherControl && { stormCard: sectors }) });
  if (weatherControl) replay.answer(weatherControl, 'weather-control', { distance: sectors });
  const dialers = weatherControl ? [] : replay.awaited.filter(({ kind }) => kind === 'storm-dial');
  for (const [at, { seat }] of dialers.entries())
    replay.answer(seat, 'storm-dial', { dial: Math.floor((sectors + at) / 2) });
  const choice = () => replay.find('fremen', 'storm-losses');
  const isDone = () => replay.awaited.some(({ kind }) => kind === 'pause');
  while (!isDone()) {
    replay.passUntil('the end of the storm', () => choice() ?? isDone());
    const place = choice()?.facts.place;
    if (place) replay.answer('fremen', 'storm-losses', { forces: { [place]: fremenLosses[place] ?? {} } });
  }
  const { allSpice, bySeat } = changesSince(recorded, replay.game);
  return { storm: view(replay.game).storm, forcesLost: bySeat(stormLosses), ...allSpice };
}

function collection(recorded: CaseOf<'collection'>): Fields {
  const replay = new Replay(recorded, { phase: 'collection' });
  replay.passToPause();
  return changesSince(recorded, replay.game).allSpice;
}

const victory = (recorded: CaseOf<'victory'>): Fields => ({
  ...view(new Replay(recorded, { phase: 'mentat' }).game).result,
});

function revival(recorded: CaseOf<'revival'>): Fields {
  const { faction, forces, leader, emperorExtra, fedaykinTo } = recorded.action;
  const replay = new Replay(recorded, { phase: 'revival', done: allBut(recorded, faction) });
  replay.answer(faction, 'revive', { forces: { [TANKS]: forces }, leader });
  if (fedaykinTo) replay.answer(faction, 'place-fedaykin', { to: fedaykinTo });
  if (emperorExtra) replay.answer('emperor', 'ally-revival', { forces: { [TANKS]: emperorExtra } });
  replay.passToPause();
  const { allSpice, players } = changesSince(recorded, replay.game);
  const cost = sum(['revival/forces', 'revival/leader'].map((code) => replay.logged(code)?.facts.amount ?? 0));
  return { cost, leader: players[faction]!.revived[0], forces: players[faction]!.forces, ...allSpice };
}

const KINDS = { battle, shipment, reach, storm, collection, victory, revival };

export const resultOf = (recorded: Case): Fields => KINDS[recorded.kind](recorded as never);
