import { battleOf, sidesOf } from '../../../../engine/battle/battle.js';
import { armsOf, leaderLines, totalOfLines } from '../../../../engine/battle/outcome.js';
import { countOf, placesOf } from '../../../../engine/board/groups.js';
import { isLocation, territoryOf } from '../../../../engine/board/map.js';
import { isEmpty } from '../../../../engine/board/presence.js';
import { isOffPlanet } from '../../../../engine/board/worlds.js';
import type { FactionId, LocationId } from '../../../../engine/ids.js';
import { pay, spiceIn } from '../../../../engine/spice/ledger.js';
import type { State } from '../../../../engine/state.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { defineSkill, hasBattleBand, normalBandOf } from '../bands.js';
import { definePileChoice, pilesIn } from '../piles.js';

const ID = 'smuggler';

const words = defineWords(ID, {
  'free-force': ['skill.smuggler.free-force', 'Smuggler: one force travels free into an empty territory.'],
  took: ['skill.smuggler.collect', 'The Smuggler took {amount} spice from {place} for {seat}.', 'gained'],
});

/** Takes what it can of `wanted` from one pile, and gives what is still wanted. */
function takeFrom(state: State, seat: FactionId, place: LocationId, wanted: number): number {
  const amount = Math.min(wanted, state.spice[place] ?? 0);
  words.log(state, 'took', { seat, place, amount, skill: ID });
  pay(state, `board:${place}`, seat, amount, ID);
  return wanted - amount;
}

const takeSome = definePileChoice(
  {
    kind: 'smuggle',
    rule: 'skill.smuggler.piles',
    words: {
      title: 'Take spice from {territory}',
      help: 'Your Smuggler has {amount} still to take. Pick the next pile.',
      pile: 'From',
    },
  },
  (state, seat, pile, wanted): void => {
    const left = takeFrom(state, seat, pile, wanted);
    if (left > 0) takeSome(state, seat, territoryOf(pile), left);
  },
);

export const smuggler = defineSkill({
  id: ID,
  normal: 'When you ship 2 or more forces from off-planet into an empty territory, one of them travels free.',
  battle: 'Take spice from the battle territory up to this leader’s strength, win or lose.',
  modifiers: {
    freeForce(reason, known, { seat, order: { forces, to }, route }) {
      const applies =
        normalBandOf(known, ID) === seat &&
        (route.offPlanet ?? placesOf(forces).some(isOffPlanet)) &&
        countOf(forces) > 1 &&
        isLocation(to);
      return applies && isEmpty(known, territoryOf(to)) ? words.say('free-force', { seat, skill: ID }) : reason;
    },
  },
  reactions: {
    battleJudged(state) {
      const battle = battleOf(state);
      const seat = sidesOf(battle).find((side) => hasBattleBand(state, ID, side));
      if (!seat) return;
      const plan = battle.plans![seat]!;
      const strength = totalOfLines(leaderLines(state, seat, plan, armsOf(state, seat)));
      if (strength === 0) return;
      if (strength < spiceIn(state, battle.territory)) takeSome(state, seat, battle.territory, strength);
      else for (const pile of pilesIn(state, battle.territory)) takeFrom(state, seat, pile, strength);
    },
  },
});
