// How a recorded battle is fought, and its result in the shape of the case's `expect`.
import { type Forces, type Group, plus, sizeOf, takeGroup } from '../../src/engine/board/groups.js';
import { territoryOf } from '../../src/engine/board/map.js';
import { forcesIn } from '../../src/engine/board/presence.js';
import { type FactionId, RESERVES, TANKS } from '../../src/engine/ids.js';
import { without } from '../../src/engine/lists.js';
import { view } from '../../src/headless.js';
import type { CaseOf } from './case.js';
import { changesSince, type PlayerChanges } from './changes.js';
import type { Fields } from './compare.js';
import { Replay } from './replay.js';
import { KWISATZ_HADERACH, ownWorlds } from './stage.js';

import { sideFor } from '../../src/engine/battle/battle.js';
import { bonusOfEcaz } from '../../src/packs/ecaz/rules/joint-battle.js';

/** What reached the Tanks from a territory. An advisor is an ordinary force there, but a case names it as it fell. */
function lostIn(territory: string, { before, forces }: PlayerChanges): Group | undefined {
  const wereAdvisors = Object.entries(before.forces).some(
    ([at, { advisor }]) => advisor && territoryOf(at) === territory,
  );
  return wereAdvisors ? { advisor: sizeOf(forces[TANKS]) } : forces[TANKS];
}

const leadIn = ({ position, action }: Pick<CaseOf<'battle'>, 'position' | 'action'>): FactionId | undefined =>
  action.plans.find(({ faction }) => position.alliances.some((pair) => pair.includes('ecaz') && pair.includes(faction)))
    ?.faction;

/** The choices that the case records, for whenever the game asks for them. */
function choicesIn({ position, action }: CaseOf<'battle'>, replay: Replay): Replay['choices'] {
  const { territory, plans, retreat, suboidsForCyborgs } = action;
  const planOf = (seat: FactionId) => plans.find(({ faction }) => faction === seat)!;
  const fromArmy = (seat: FactionId, group: Group): Forces =>
    takeGroup(forcesIn(view(replay.game), seat, territory), group);
  return {
    posture({ seat, facts }) {
      const isHidden = position.factions[seat]!.skills.some(
        ({ trainer, behindShield }) => trainer === facts.leader && behindShield,
      );
      return { posture: isHidden ? 'behind-shield' : 'face-up' };
    },
    'copy-defense': ({ seat }) => ({ card: planOf(seat).diplomatCopy ?? null }),
    retreat: ({ seat }) =>
      retreat?.faction === seat ? { forces: fromArmy(seat, retreat.forces), to: retreat.to } : {},
    'exchange-suboids': ({ seat }) => ({ suboids: fromArmy(seat, { normal: suboidsForCyborgs }) }),
    'name-lead': () => ({ lead: leadIn({ position, action }) }),
    'battle-losses': ({ seat }) =>
      seat === 'ecaz' && action.ecazCoOccupies
        ? undefined
        : { forces: fromArmy(seat, planOf(sideFor(view(replay.game).battle!, seat)).forces) },
  };
}

/** A choice that the game never offered must not pass unnoticed. */
function checkChoicesMade({ action: { plans, retreat } }: CaseOf<'battle'>, replay: Replay): void {
  if (retreat && !replay.logged('retreat/made')) throw new Error(`${retreat.faction} cannot retreat.`);
  const copier = plans.find(({ diplomatCopy }) => diplomatCopy);
  if (copier && !replay.logged('diplomat/copied')) throw new Error(`${copier.faction} cannot copy a defense.`);
}

export function battle(recorded: CaseOf<'battle'>): Fields {
  const { territory, plans, traitorCalls } = recorded.action;
  const [aggressor, defender] = [plans[0].faction, plans[1].faction];
  const replay = new Replay(recorded, { phase: 'battle', battle: { territory, aggressor, defender } });
  replay.choices = choicesIn(recorded, replay);
  for (const { faction, leader, weapon, defense, dial, spice, bankerSpice, kwisatzHaderach } of plans) {
    const companion = kwisatzHaderach ? KWISATZ_HADERACH : null;
    replay.reach(faction, 'battle-plan');
    // A recorded dial includes what Ecaz adds.
    const bonus = view(replay.game).battle!.joint?.lead === faction ? bonusOfEcaz(view(replay.game)) : 0;
    replay.answer(faction, 'battle-plan', {
      leader,
      companion,
      weapon,
      defense,
      dial: dial - bonus,
      spice,
      bankerSpice,
    });
  }
  replay.passUntil('the traitor calls', () => !replay.awaited.some(({ kind }) => kind === 'copy-defense'));
  // The calls are made at once, so a caller must not be passed over on the way to another.
  for (const seat of traitorCalls) {
    if (!replay.find(seat, 'traitor')) throw new Error(`${seat} cannot call a traitor.`);
    replay.answer(seat, 'traitor');
  }
  replay.passUntil('the end of the battle', () => replay.logged('battle/over'));
  replay.passUntil('CHOAM’s share', () => replay.game.position.state.hidden.held.length === 0);
  checkChoicesMade(recorded, replay);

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
    forcesToReserves: bySeat(({ forces }, seat) => {
      const homes = without([RESERVES, ...ownWorlds(recorded, seat)], [territory]);
      return homes.map((home) => forces[home]).reduce<Group>((all, group) => plus(all, group), {});
    }),
    discarded: bySeat(({ discarded }) => discarded),
    ...allSpice,
  };
}
