// From what each faction has between two turns to its share of the win. The weights are fitted to played games.
import { kills } from '../../../engine/battle/weapons.js';
import { allFaces } from '../../../engine/cards/faces.js';
import type { CardId, FactionId } from '../../../engine/ids.js';
import { farePayee } from '../../../engine/learned/purses.js';
import { modified } from '../../../engine/powers/power.js';
import { othersThan } from '../../../engine/seating.js';
import { isAdvanced, type Known } from '../../../engine/state.js';
import { usefulness } from '../../medium/spending.js';
import { valueFrom } from '../../values.js';
import { grown } from '../curves.js';
import { isArms, typical } from '../hands.js';
import { memoised } from '../memoised.js';
import { traitsOf } from '../traits.js';
import { WORTH } from '../worth.js';
import { EDGES, WEIGHTS } from './weights.js';

/** The purse at which spice has half of all the worth that it can have. */
const COMFORTABLE = 8;
const WORN_BY = 7;
const USUAL_STRENGTH = 4;

/** What a faction has on and off the board. In a forecast each is a mean. */
export interface Holdings {
  strongholds: number;
  /** The square roots of its garrisons, summed. */
  garrisons: number;
  city: number;
  forces: number;
  reserves: number;
  tanks: number;
  spice: number;
}

/** What decides how much a faction needs its spice. */
export interface Purse {
  isAdvanced: boolean;
  /** The others pay it for their cards or their shipments. */
  isPaid: boolean;
}

export function purseOf(known: Known, faction: FactionId): Purse {
  const [buyer] = othersThan(known, faction) as [FactionId];
  const payees = [modified(known, 'payee', 'bank', { reason: 'card', buyer, payer: buyer }), farePayee(known, buyer)];
  return { isAdvanced: isAdvanced(known), isPaid: payees.includes(faction) };
}

export function spiceMerit(inHand: number, { isAdvanced, isPaid }: Purse): number {
  const spice = Math.max(0, inHand) + (isPaid ? WEIGHTS.income : 0);
  const need = isAdvanced ? WEIGHTS.advancedSpice : WEIGHTS.basicSpice;
  return (need * spice) / (spice + COMFORTABLE) + WEIGHTS.wealth * Math.sqrt(spice + 3);
}

/** Of the forces off the board, for a faction that revives so many free in a turn. */
export function reservesMerit(reserves: number, tanks: number, free: number): number {
  const next = Math.min(tanks, free);
  return WEIGHTS.reserves * Math.sqrt(reserves + next + 4) + WEIGHTS.returning * Math.min(tanks - next, free * 3);
}

/** Strongholds count for more once the armies that could take them have been worn down. */
export const boardMerit = ({ strongholds, garrisons, city, forces }: Holdings, turn: number): number =>
  strongholds * (WEIGHTS.stronghold + Math.min(turn, WORN_BY) * WEIGHTS.strongholdByTurn) +
  garrisons * WEIGHTS.garrison +
  city * (WEIGHTS.city + forces * WEIGHTS.flying) +
  forces * WEIGHTS.force;

export type Cards = Record<'weapons' | 'sureWeapons' | 'defenses' | 'copies' | 'specials' | 'junk', number>;

const useOf = memoised((card: CardId): 'weapons' | 'defenses' | 'specials' | 'junk' =>
  isArms(card, 'weapon')
    ? 'weapons'
    : isArms(card, 'defense')
      ? 'defenses'
      : usefulness(card, []) > 0
        ? 'specials'
        : 'junk',
);
const isUnstoppable = memoised((card: CardId): boolean => allFaces().every(({ id }) => kills(card, id)));
const specialUse = memoised((card: CardId): number => usefulness(card, []));

/** Weapons and defenses count once for each kind, and special cards by their usefulness. */
export function cardsIn(hand: readonly CardId[]): Cards {
  const cards = { weapons: 0, sureWeapons: 0, defenses: 0, copies: 0, specials: 0, junk: 0 };
  for (const [at, card] of hand.entries()) {
    const use = useOf(card);
    if (use === 'weapons' && isUnstoppable(card)) cards.sureWeapons++;
    if (use === 'specials') cards.specials += specialUse(card);
    else cards[use !== 'junk' && hand.findIndex((each) => typical(each) === typical(card)) < at ? 'copies' : use]++;
  }
  return cards;
}

export const cardsMerit = ({ weapons, sureWeapons, defenses, copies, specials, junk }: Cards): number =>
  (weapons > 0 ? WEIGHTS.weapon + (weapons - 1) * WEIGHTS.otherWeapon : 0) +
  (defenses > 0 ? WEIGHTS.defense + (defenses - 1) * WEIGHTS.otherDefense : 0) +
  sureWeapons * WEIGHTS.sureWeapon +
  copies * WEIGHTS.copy +
  specials * WEIGHTS.special +
  junk * WEIGHTS.junk;

export const handMerit = (hand: readonly CardId[]): number => cardsMerit(cardsIn(hand));

/** `strengths` has the strongest first. */
export const leadersMerit = ([first = 0, second = 0, third = 0, fourth = 0, fifth = 0]: number[]): number =>
  first * WEIGHTS.firstLeader + (second + third) * WEIGHTS.nextLeaders + (fourth + fifth) * WEIGHTS.lastLeaders;

/** A faction that the fit has not seen gets what its traits say. */
export const factionMerit = (faction: FactionId, isAdvanced: boolean): number =>
  EDGES[faction]?.[isAdvanced ? 'advanced' : 'basic'] ?? traitsOf(faction).strength - USUAL_STRENGTH;

/** What a faction does for its ally, beyond its own merit. */
export const partnerMerit = (faction: FactionId): number =>
  EDGES[faction]?.partner ?? (valueFrom((values) => values.partner?.(faction)) ?? 0) / 2;

/** One faction, in the race for the turns to come. */
export interface Runner {
  merit: number;
  asPartner: number;
  ally: Runner | null;
  /** The chances that its side is within one stronghold of the win, and within two. */
  brink: number;
  near: number;
  /** Its part of the win if the game runs out. */
  byDefault: number;
}

/** Odds are taken from here, so that they stay where `grown` is close. */
const USUAL_MERIT = 70;

function oddsOf({ merit, ally, brink, near }: Runner): number {
  const lead = ally
    ? (merit - USUAL_MERIT) * WEIGHTS.ownPart +
      (ally.merit - USUAL_MERIT) * WEIGHTS.allyPart +
      ally.asPartner +
      WEIGHTS.pair +
      brink * WEIGHTS.pairBrink +
      near * WEIGHTS.pairNear
    : merit - USUAL_MERIT + brink * WEIGHTS.brink + near * WEIGHTS.near;
  return grown(lead / WORTH.scale);
}

/** The share of the win that a runner can expect, with so many turns to be played. */
export function shareIn(runners: Runner[], runner: Runner, turnsLeft: number): number {
  const runsOut = grown((WEIGHTS.stalemate - WEIGHTS.time * Math.sqrt(turnsLeft - 1)) / WORTH.scale);
  let [own, all] = [0, 0];
  for (const each of runners) {
    const odds = oddsOf(each) + runsOut * each.byDefault;
    if (each === runner) own = odds;
    all += odds;
  }
  return own / all;
}
