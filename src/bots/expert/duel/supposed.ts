// A side of a battle, as someone must suppose it who cannot see its hand.
import { battleOf, type Foreseen, type Lineup } from '../../../engine/battle/battle.js';
import { strengthOf } from '../../../engine/battle/outcome.js';
import { affordableStakes, legalLineups } from '../../../engine/battle/plan.js';
import { CHEAP_HERO } from '../../../engine/cards/faces.js';
import type { CardId, FactionId } from '../../../engine/ids.js';
import { availableLeaders } from '../../../engine/leaders/leaders.js';
import { distinct } from '../../../engine/lists.js';
import { type Known, secretsOf } from '../../../engine/state.js';
import type { View } from '../../../engine/view.js';
import { campOf } from '../forecast/board.js';
import { slotOf, typical } from '../guess/arms.js';
import { memoised } from '../memoised.js';
import {
  type Duelist,
  enlist,
  type Hand,
  lifeOf,
  newDuelist,
  type Posture,
  postureOf,
  type Setting,
  stakesByLeader,
} from './duelist.js';

const LEADERS_TRIED = 3;

/** The cards of a hand that make a difference to a plan, by their kinds. */
export const fightingCards = (hand: readonly CardId[]): CardId[] =>
  distinct(hand.filter((card) => slotOf(card) ?? card === CHEAP_HERO).map(typical)).sort();

export const holding = (table: Known, faction: FactionId, hand: readonly CardId[]): Known => ({
  ...table,
  secrets: {
    ...table.secrets,
    [faction]: { ...table.secrets[faction], hand, commitments: [], plan: null, reserved: {} },
  },
});

/** A side with the hands that it may hold. It sends one of its best leaders or its weakest, and any companion. */
export function supposedDuelist(
  setting: Setting,
  faction: FactionId,
  drawHand: () => readonly CardId[],
  guesses: Known[],
): Duelist {
  const { search, board } = setting;
  const { view, seat, effort } = search;
  const player = newDuelist(setting, faction, false);
  const { weights } = campOf(board, faction);
  const strongest = availableLeaders(guesses[0]!, faction, battleOf(view).territory).sort(
    (a, b) => strengthOf(b) - strengthOf(a),
  );
  const leaders = [
    ...strongest.slice(0, LEADERS_TRIED),
    strongest.at(-1),
    CHEAP_HERO,
    null,
    toldOf(view, seat, faction).leader,
  ];
  const life = lifeOf(setting, faction);

  const armyIn = memoised((guess: Known) => {
    const table = holding(guess, faction, []);
    const stakes = stakesByLeader(setting, table, faction, affordableStakes(table, faction));
    const postures = new Map<string, Posture>();
    return (lineup: Lineup): Posture => {
      const key = Object.values(lineup).join();
      if (postures.has(key)) return postures.get(key)!;
      const posture = postureOf(setting, faction, lineup, stakes(lineup), false);
      posture.life = life(lineup.leader);
      posture.cost = lineup.leader === CHEAP_HERO ? 1 : 0;
      posture.atRisk = (Number(lineup.weapon !== null) + Number(lineup.defense !== null)) * weights.card;
      return postures.set(key, enlist(player, posture)).get(key)!;
    };
  });
  const hands = new Map<string, Hand>();
  for (let at = 0; at < effort.hands; at++) {
    const [cards, army] = [fightingCards(drawHand()), guesses.indexOf(guesses[at % guesses.length]!)];
    const key = `${army} ${cards.join()}`;
    if (!hands.has(key)) {
      const table = holding(guesses[army]!, faction, cards);
      const lineups = legalLineups(table, faction);
      const isJoined = lineups.some(({ companion }) => companion);
      const tried = lineups.filter(
        ({ leader, companion }) => leaders.includes(leader) && (companion !== null) === isJoined,
      );
      hands.set(key, {
        table,
        cards,
        weight: 0,
        postures: (tried.length > 0 ? tried : lineups).map(armyIn(guesses[army]!)),
      });
    }
    hands.get(key)!.weight += 1 / effort.hands;
  }
  player.hands = [...hands.values()];
  return player;
}

/** The parts of a side's plan that have been given away. */
export function toldOf(view: View, seat: FactionId, faction: FactionId): Foreseen {
  const { seen } = secretsOf(view, seat);
  if (seen.plan?.seat === faction) {
    const { leader, weapon, defense, dial } = seen.plan.plan;
    return { leader, weapon, defense, dial };
  }
  return (battleOf(view).prescience?.on === faction && seen.prescience) || {};
}
