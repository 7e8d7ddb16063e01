// How each kind of case is played, and its result in the shape of the case's `expect`.
import { type Forces, type Group, minus, sizeOf, takeGroup } from '../../src/engine/board/groups.js';
import { isLocation, LOCATIONS, territoryOf } from '../../src/engine/board/map.js';
import { forcesIn } from '../../src/engine/board/presence.js';
import { type FactionId, RESERVES, TANKS } from '../../src/engine/ids.js';
import { sum } from '../../src/engine/lists.js';
import { play, view } from '../../src/headless.js';
import { type Case, type CaseOf, playersOf } from './case.js';
import { changesSince, type PlayerChanges } from './changes.js';
import type { Fields } from './compare.js';
import { Replay } from './replay.js';
import { KWISATZ_HADERACH } from './stage.js';

const allBut = (recorded: Case, seat: FactionId): FactionId[] =>
  playersOf(recorded).flatMap(([other]) => (other === seat ? [] : [other]));

const allyIn = ({ position }: Case, seat: FactionId): FactionId | undefined =>
  position.alliances.find((pair) => pair.includes(seat))?.find((other) => other !== seat);

/** What reached the Tanks from a territory. An advisor is an ordinary force there, but a case names it as it fell. */
function lostIn(territory: string, { before, forces }: PlayerChanges): Group | undefined {
  const wereAdvisors = Object.entries(before.forces).some(
    ([at, { advisor }]) => advisor && territoryOf(at) === territory,
  );
  return wereAdvisors ? { advisor: sizeOf(forces[TANKS]) } : forces[TANKS];
}

function battle(recorded: CaseOf<'battle'>): Fields {
  const { territory, plans, traitorCalls } = recorded.action;
  const [aggressor, defender] = [plans[0].faction, plans[1].faction];
  const replay = new Replay(recorded, { phase: 'battle', battle: { territory, aggressor, defender } });
  for (const { faction, leader, weapon, defense, dial, spice, kwisatzHaderach } of plans) {
    const companion = kwisatzHaderach ? KWISATZ_HADERACH : null;
    replay.answer(faction, 'battle-plan', { leader, companion, weapon, defense, dial, spice });
  }
  // The calls are made at once, so a caller must not be passed over on the way to another.
  for (const seat of traitorCalls) {
    if (!replay.find(seat, 'traitor')) throw new Error(`${seat} cannot call a traitor.`);
    replay.answer(seat, 'traitor');
  }
  const choosing = () => plans.find(({ faction }) => replay.find(faction, 'battle-losses'));
  replay.passUntil('the losses', () => replay.logged('battle/over') ?? choosing());
  const chooser = choosing();
  if (chooser) {
    const army = forcesIn(view(replay.game), chooser.faction, territory);
    replay.answer(chooser.faction, 'battle-losses', { forces: takeGroup(army, chooser.forces) });
  }
  replay.passUntil('the end of the battle', () => replay.logged('battle/over'));

  const { outcome, winner, sides } = replay.logged('battle/over')!.facts.report!;
  const { allSpice, bySeat, players } = changesSince(recorded, replay.game);
  return {
    outcome,
    winner,
    totals: Object.fromEntries(sides.map(({ seat, total }) => [seat, total])),
    leadersKilled: Object.values(players)
      .flatMap(({ killed }) => killed)
      .sort(),
    forcesLost: bySeat((changes) => lostIn(territory, changes)),
    forcesToReserves: bySeat(({ forces }) => forces[RESERVES]),
    discarded: bySeat(({ discarded }) => discarded),
    ...allSpice,
  };
}

function shipment(recorded: CaseOf<'shipment'>): Fields {
  const { faction, from, to, forces, allyPays } = recorded.action;
  const replay = new Replay(recorded, { phase: 'shipment', done: allBut(recorded, faction) });
  const ally = allyIn(recorded, faction);
  if (ally && allyPays > 0) replay.answer(ally, 'pledge', { amount: allyPays });
  replay.answer(faction, 'ship', { forces: { [from]: forces }, to, allyPays });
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
  const { faction, forces, leader, emperorExtra } = recorded.action;
  const replay = new Replay(recorded, { phase: 'revival', done: allBut(recorded, faction) });
  replay.answer(faction, 'revive', { forces: { [TANKS]: forces }, leader });
  if (emperorExtra) replay.answer('emperor', 'ally-revival', { forces: { [TANKS]: emperorExtra } });
  replay.passToPause();
  const { allSpice, players } = changesSince(recorded, replay.game);
  const cost = sum(['revival/forces', 'revival/leader'].map((code) => replay.logged(code)?.facts.amount ?? 0));
  return { cost, leader: players[faction]!.revived[0], forces: players[faction]!.forces, ...allSpice };
}

const KINDS = { battle, shipment, reach, storm, collection, victory, revival };

export const resultOf = (recorded: Case): Fields => KINDS[recorded.kind](recorded as never);
