// What a hand is likely to bring to a battle, and what it is worth.
import { isExplosive, kills } from '../../../engine/battle/weapons.js';
import { allFaces, kindOf, type Slot } from '../../../engine/cards/faces.js';
import { handLimitOf } from '../../../engine/cards/hand.js';
import type { CardId, FactionId } from '../../../engine/ids.js';
import { distinct, range, sum } from '../../../engine/lists.js';
import { modified } from '../../../engine/powers/power.js';
import type { View } from '../../../engine/view.js';
import { usefulness } from '../../medium/spending.js';
import { slotOf, SLOTS, typical } from '../guess/arms.js';
import type { Hunch } from '../guess/hunches.js';
import { memoised } from '../memoised.js';
import type { Features } from './merit.js';

export interface Arsenal {
  /** For each kind, the chance that the hand holds one. */
  weapons: [CardId, number][];
  defenses: [CardId, number][];
  /** The chances that it holds any weapon, any defense, and a pair that explodes. */
  armed: number;
  guarded: number;
  explosive: number;
  features: Features;
}

const anyOf = (chances: number[]): number => 1 - chances.reduce((none, chance) => none * (1 - chance), 1);

const isExplosivePair = memoised((weapon: CardId) => memoised((defense: CardId) => isExplosive([{ weapon, defense }])));

/** Whether a weapon kills past a defense, and leaves a battle to be won. */
const slays = memoised((weapon: CardId) =>
  memoised((defense: CardId | null) => kills(weapon, defense) && !(defense && isExplosivePair(weapon)(defense))),
);

const isUnstoppable = memoised((weapon: CardId): boolean => allFaces().every(({ id }) => kills(weapon, id)));

const usefulnessOf = memoised((card: CardId): number => usefulness(card, []));

/** From the cards known to be in a hand, and the chances for each of its `unknown` others. */
function workedOut(sure: CardId[], unknown: number, kinds: Hunch['kinds'], junk: string, isFull: boolean): Arsenal {
  const arms: Record<Slot, [CardId, number][]> = { weapon: [], defense: [] };
  const features: Features = { copies: 0, specials: 0, sureWeapons: 0, fullHand: Number(isFull) };
  const amongUnknown = (chance: number): number => anyOf(range(1, unknown).map(() => chance));
  for (const card of distinct([...sure, ...kinds.keys()])) {
    const [slot, chance] = [slotOf(card), kinds.get(card) ?? 0];
    const count = sure.filter((each) => each === card).length + unknown * chance;
    const held = sure.includes(card) ? 1 : amongUnknown(chance);
    if (slot) {
      arms[slot].push([card, held]);
      features.copies! += count - held;
      if (slot === 'weapon' && isUnstoppable(card)) features.sureWeapons! += held;
    } else if (kindOf(card) === 'worthless') features[junk] = count;
    else {
      features.specials! += count * usefulnessOf(card);
      features[card] = count;
    }
  }
  const { weapon: weapons, defense: defenses } = arms;
  const [ofWeapons, ofDefenses] = [weapons.map(([, held]) => held), defenses.map(([, held]) => held)];
  const [armed, guarded] = SLOTS.map((slot) => {
    const chance = sum([...kinds].map(([card, each]) => (slotOf(card) === slot ? each : 0)));
    return sure.some((card) => slotOf(card) === slot) ? 1 : amongUnknown(chance);
  }) as [number, number];
  const pairs = weapons.flatMap(([weapon, held]) =>
    defenses.map(([defense, alsoHeld]) => (isExplosivePair(weapon)(defense) ? held * alsoHeld : 0)),
  );
  Object.assign(features, {
    weapon: armed,
    otherWeapons: sum(ofWeapons) - armed,
    defense: guarded,
    otherDefenses: sum(ofDefenses) - guarded,
  });
  return { weapons, defenses, armed, guarded, explosive: anyOf(pairs), features };
}

const NO_KINDS: Hunch['kinds'] = new Map();
const WORTHLESS = 'baliset';
/** One search meets the same hand in many positions. */
const known = new WeakMap<Hunch['kinds'], Map<string, Arsenal>>();
const MOST_KNOWN = 2000;

export function arsenalOf(
  view: View,
  faction: FactionId,
  cards: readonly CardId[],
  unknown = 0,
  kinds = NO_KINDS,
): Arsenal {
  const sure = cards.map(typical).sort();
  const junk = modified(view, 'standsInForKarama', null, { seat: faction, card: WORTHLESS }) ? 'standIns' : 'junk';
  const isFull = sure.length + unknown >= handLimitOf(view, faction);
  const key = `${sure.join()} ${unknown} ${junk} ${isFull}`;
  const arsenals = known.get(kinds) ?? known.set(kinds, new Map()).get(kinds)!;
  if (arsenals.size > MOST_KNOWN) arsenals.clear();
  return arsenals.get(key) ?? arsenals.set(key, workedOut(sure, unknown, kinds, junk, isFull)).get(key)!;
}

/** The chance of a kill where each side picks its card at random, and where some weapon has no answer in the victim's hand. */
export function killChances(attacker: Arsenal, victim: Arsenal): { blind: number; open: number } {
  const [weapons, defenses] = [attacker.weapons, victim.defenses].map((cards) => sum(cards.map(([, held]) => held)));
  let [blind, answered] = [0, 1];
  for (const [weapon, held] of attacker.weapons) {
    if (!slays(weapon)(null)) continue;
    let [stopped, unanswered] = [0, 1];
    for (const [defense, alsoHeld] of victim.defenses) {
      if (slays(weapon)(defense)) continue;
      stopped += (victim.guarded * alsoHeld) / defenses!;
      unanswered *= 1 - alsoHeld;
    }
    blind += ((attacker.armed * held) / weapons!) * (1 - stopped);
    answered *= 1 - held * unanswered;
  }
  return { blind, open: 1 - answered };
}
