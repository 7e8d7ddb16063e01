// Plans that an opponent might make, drawn from what this seat has seen.
import { battleOf, type Plan } from '../../engine/battle/battle.js';
import { dialsAmong, stakesOf } from '../../engine/battle/strength.js';
import { isExplosive } from '../../engine/battle/weapons.js';
import { fitsSlot, kindOf, kindsAs, type Slot, wholeDeck } from '../../engine/cards/faces.js';
import { type Chance, pickOne, shuffled } from '../../engine/chance.js';
import { keepsTerm, planTermsOf } from '../../engine/deals/in-force.js';
import type { CardId, FactionId } from '../../engine/ids.js';
import { discOf } from '../../engine/leaders/discs.js';
import { availableLeaders } from '../../engine/leaders/leaders.js';
import { range, without } from '../../engine/lists.js';
import { modified } from '../../engine/powers/power.js';
import { isAdvanced, secretsOf } from '../../engine/state.js';
import type { View } from '../../engine/view.js';
import { luck } from '../tactic.js';

const GUESSES = 24;
/** Notes older than this have probably been played and lost. */
const TURNS_REMEMBERED = 2;

export function cardsKnownIn(view: View, seat: FactionId, other: FactionId): CardId[] {
  const { shownCards, handSize } = view.players[other];
  const noted = secretsOf(view, seat).notes.filter(
    (note) => note.seat === other && !note.left && note.turn >= view.turn - TURNS_REMEMBERED,
  );
  return [...shownCards, ...without(noted.map(({ card }) => card).reverse(), shownCards)].slice(0, handSize);
}

export function guessPlans(view: View, seat: FactionId, opponent: FactionId, chance: Chance): Plan[] {
  const { territory, voice, prescience } = battleOf(view);
  const { seen, hand } = secretsOf(view, seat);
  if (seen.plan?.seat === opponent) return [seen.plan.plan];

  const known = cardsKnownIn(view, seat, opponent);
  const unseen = without(wholeDeck(view.options), [...hand, ...known]);
  const leaders = modified(view, 'fieldable', availableLeaders(view, opponent, territory), { seat: opponent }).sort(
    (a, b) => discOf(b).strength - discOf(a).strength,
  );
  const stakes = stakesOf(view, opponent);
  const dials = dialsAmong(isAdvanced(view) ? stakes.filter(({ spice }) => spice <= 6) : stakes);
  const promised = planTermsOf(view, opponent);
  const order = voice?.on === opponent ? voice : null;
  const foreseen = prescience?.on === opponent && seen.prescience;

  const guess = (): Plan => {
    const held = [
      ...known,
      ...range(known.length + 1, view.players[opponent].handSize).map(() => pickOne(chance, unseen)),
    ];
    const cardFor = (slot: Slot): CardId | null => {
      const cards = shuffled(
        chance,
        held.filter((card) => fitsSlot(card, slot) && kindOf(card) !== 'worthless'),
      );
      const named = cards.filter((card) => [card, ...kindsAs(card)].includes(order?.kind ?? ''));
      return (order?.must ? (named[0] ?? cards[0]) : without(cards, named)[0]) ?? null;
    };
    const leader = leaders[Math.floor(luck(chance) * Math.min(1.4, leaders.length - 0.01))] ?? null;
    const [weapon, defense] = leader ? [cardFor('weapon'), cardFor('defense')] : [null, null];
    const dial = dials[Math.round(Math.sqrt(luck(chance)) * (dials.length - 1))] ?? 0;
    return {
      leader,
      companion: null,
      weapon,
      defense: isExplosive([{ weapon, defense }]) ? null : defense,
      dial,
      spice: 0,
      ...foreseen,
    };
  };
  const guesses = range(1, promised.length > 0 ? 4 * GUESSES : GUESSES).map(guess);
  const faithful = guesses.filter((plan) => promised.every((term) => keepsTerm(plan, term)));
  return (faithful.length > 0 ? faithful : guesses).slice(0, GUESSES);
}
