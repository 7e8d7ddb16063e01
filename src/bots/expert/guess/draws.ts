// Each card that has gone into a hand unseen, with all that has since been given away about it.
import { KARAMA, kindOf, wholeDeck } from '../../../engine/cards/faces.js';
import { seesAuctions } from '../../../engine/deals/telling.js';
import type { CardId, FactionId } from '../../../engine/ids.js';
import type { Bids, Clue, Learned } from '../../../engine/learned/learned.js';
import { range, sum, without } from '../../../engine/lists.js';
import { SHEETS } from '../../../engine/packs/box.js';
import type { View } from '../../../engine/view.js';
import { best } from '../../tactic.js';
import { memoised } from '../memoised.js';
import { slotOf } from './arms.js';

/** A `handy` card is one that is soon played, and an `idle` one can wait a whole game for its moment. */
type Sort = 'weapon' | 'defense' | 'worthless' | 'handy' | 'idle';
type Odds = Record<Sort, number>;

export interface Draw {
  /** How many times the deck had been reshuffled. */
  shuffle: number;
  odds: Odds;
}

export interface Draws {
  unseen: Record<FactionId, Draw[]>;
  shown: Record<FactionId, CardId[]>;
  /** Every card in the game. */
  deck: CardId[];
  shuffles: number;
  /** For each card, the part of its copies that last went into the deck at each shuffle. */
  origins: Map<CardId, number[]>;
  discards: CardId[];
}

const EVEN: Odds = { weapon: 1, defense: 1, worthless: 1, handy: 1, idle: 1 };
const WANTED: Odds = { weapon: 1, defense: 1, worthless: 0.03, handy: 0.5, idle: 0.1 };
const SPURNED: Odds = { weapon: 0.35, defense: 0.35, worthless: 1, handy: 0.5, idle: 0.9 };
/** Those who come to fight hold better cards than the deck does. */
const IN_HAND: Odds = { weapon: 1.9, defense: 1.6, worthless: 1.2, handy: 1.4, idle: 1 };
const HANDY = [KARAMA, 'truthtrance', 'tleilaxu-ghola', 'hajr', 'cheap-hero'];
/** So that a card is never ruled out by a clue that has been misread. */
const DOUBT = 0.02;

const sortOf = memoised(
  (card: CardId): Sort =>
    slotOf(card) ?? (kindOf(card) === 'worthless' ? 'worthless' : HANDY.includes(card) ? 'handy' : 'idle'),
);

export const blankDraw = ({ shuffles }: Draws): Draw => ({ shuffle: shuffles, odds: EVEN });

/** How well a card fits a draw. */
export const fitOf = ({ origins }: Draws, { shuffle, odds }: Draw, card: CardId): number =>
  odds[sortOf(card)] * ((origins.get(card)?.[shuffle] ?? 1) + DOUBT);

export const fitInHand = (card: CardId): number => IN_HAND[sortOf(card)];

/** The discards become the deck. The copies of a card that were not among them are still where they were. */
function reshuffle(draws: Draws): void {
  const origins = [...draws.origins].map(([card, parts]): [CardId, number[]] => {
    const copiesIn = (cards: CardId[]): number => cards.filter((each) => each === card).length;
    const returned = Math.min(1, copiesIn(draws.discards) / copiesIn(draws.deck));
    return [card, [...parts.map((part) => part * (1 - returned)), returned]];
  });
  [draws.origins, draws.discards] = [new Map(origins), []];
  draws.shuffles++;
}

/** The draws that are left, once these cards are known to have been among them. */
export function besides(draws: Draws, hand: Draw[], cards: CardId[]): Draw[] {
  const likeliest = (left: Draw[], card: CardId): Draw | undefined =>
    best(left, (draw) => fitOf(draws, draw, card) / sum(Object.values(draw.odds)));
  return cards.reduce((left, card) => without(left, [likeliest(left, card)!]), hand);
}

/** A card that was not played is less likely to be one that would have been. A worthless one is shed at the first chance. */
function afterPlan({ shuffle, odds }: Draw, { weapon, defense }: Extract<Clue, { kind: 'planned' }>): Draw {
  return {
    shuffle,
    odds: {
      weapon: odds.weapon * 0.65,
      defense: odds.defense * 0.75,
      worthless: odds.worthless * (weapon && defense ? 0.8 : 0.2),
      handy: odds.handy * 0.7,
      idle: odds.idle,
    },
  };
}

function show(draws: Draws, seat: FactionId, cards: readonly CardId[]): void {
  const fresh = without(cards, draws.shown[seat]);
  draws.unseen[seat] = besides(draws, draws.unseen[seat], fresh);
  draws.shown[seat] = [...draws.shown[seat], ...fresh];
}

/** What the bids of those who could see a card say of it. */
export function oddsBy(view: View, { made, declined }: Bids): Odds {
  const bySeer = (bids: Bids['made']): number | undefined =>
    Object.entries(bids).find(([seat]) => seesAuctions(view, seat as FactionId))?.[1];
  const highest = bySeer(made);
  if (highest !== undefined) return highest > 1 ? WANTED : { ...WANTED, idle: 0.5 };
  return (bySeer(declined) ?? Infinity) < 3 ? SPURNED : EVEN;
}

function follow(view: View, draws: Draws, clue: Clue): void {
  if (clue.kind === 'reshuffled') return reshuffle(draws);
  const { seat } = clue;
  if (clue.kind === 'drawn')
    draws.unseen[seat].push({ ...blankDraw(draws), odds: clue.bids ? oddsBy(view, clue.bids) : EVEN });
  else if (clue.kind === 'planned') {
    show(draws, seat, clue.cards);
    draws.unseen[seat] = draws.unseen[seat].map((draw) => afterPlan(draw, clue));
  } else if (clue.kind === 'discarded') {
    show(draws, seat, clue.cards);
    draws.shown[seat] = without(draws.shown[seat], clue.cards);
    draws.discards.push(...clue.cards);
  } else if (clue.kind === 'recovered') {
    draws.shown[seat] = [...draws.shown[seat], ...clue.cards];
    draws.discards = without(draws.discards, clue.cards);
  } else if ('other' in clue) for (const each of [seat, clue.other]) [draws.unseen[each], draws.shown[each]] = [[], []];
}

function dealt({ options }: View): Draws {
  const deck = [...wholeDeck(options)];
  const origins = new Map(deck.map((card) => [card, [1]]));
  const [unseen, shown] = [{} as Draws['unseen'], {} as Draws['shown']];
  const draws: Draws = { unseen, shown, deck, shuffles: 0, origins, discards: [] };
  for (const faction of options.factions) {
    draws.unseen[faction] = range(1, SHEETS[faction].startingCards).map(() => blankDraw(draws));
    draws.shown[faction] = [];
  }
  return draws;
}

/** Many positions in a row share their clues. This only saves time. */
const followed = new WeakMap<Learned['clues'], Draws>();

export function drawsIn(view: View): Draws {
  const { clues } = view.learned;
  if (!followed.has(clues)) {
    const draws = dealt(view);
    for (const clue of Object.values(clues)) follow(view, draws, clue);
    followed.set(clues, draws);
  }
  return followed.get(clues)!;
}
