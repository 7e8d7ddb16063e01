// What a seat supposes of the cards and traitors that it cannot see.
import type { CardId, FactionId } from '../../../engine/ids.js';
import { range, sum, without } from '../../../engine/lists.js';
import { newSecrets } from '../../../engine/setup/table.js';
import { secretsOf } from '../../../engine/state.js';
import { isTrueNow } from '../../../engine/truthtrance/judge.js';
import type { View } from '../../../engine/view.js';
import { valueFrom } from '../../values.js';
import { type Dice, drawnBy } from '../dice.js';
import { memoised } from '../memoised.js';
import { typical } from './arms.js';
import { besides, blankDraw, type Draw, drawsIn, fitInHand, fitOf, oddsBy } from './draws.js';
import { type Whereabouts, whereaboutsIn } from './known-cards.js';
import { traitorChances } from './traitors.js';

/** How well a card fits a hand whose holder has denied having it. It may have been drawn since. */
const DENIED = 0.001;

/** One hand, as someone sees it. */
export interface Hunch {
  known: readonly CardId[];
  /** The cards that the others could be, and for each of the others how well each of those fits. */
  pool: CardId[];
  fits: number[][];
  /** The chance that any one of the others is a card of each kind. */
  kinds: Map<CardId, number>;
}

function kindsAmong(pool: CardId[], fits: number[][]): Hunch['kinds'] {
  const kinds = new Map<CardId, number>();
  for (const row of fits) {
    const total = sum(row) * fits.length;
    for (const [at, card] of pool.entries())
      kinds.set(typical(card), (kinds.get(typical(card)) ?? 0) + row[at]! / total);
  }
  return kinds;
}

/** Draws the cards that are not known. `taken` has the places in the pool that are gone, and gains these. */
export function handFrom({ known, pool, fits }: Hunch, dice: Dice, taken = new Set<number>()): CardId[] {
  const hand = [...known];
  for (const row of fits.slice(0, pool.length - taken.size)) {
    const at = drawnBy(
      row.map((fit, each) => (taken.has(each) ? 0 : fit)),
      dice,
    );
    taken.add(at);
    hand.push(pool[at]!);
  }
  return hand;
}

/** Each hunch is worked out when it is first wanted. */
export class Hunches {
  #whereabouts?: Whereabouts;

  constructor(
    private readonly view: View,
    private readonly seat: FactionId,
    private readonly readsClues: boolean,
  ) {}

  get whereabouts(): Whereabouts {
    return (this.#whereabouts ??= whereaboutsIn(this.view));
  }

  /** A hand as the seat sees it. */
  readonly hand = memoised((faction: FactionId): Hunch => {
    const { held, unseen } = this.whereabouts;
    return this.#hunchOf(faction, held[faction], unseen);
  });

  /** A hand as the other players see it. */
  readonly seeming = memoised((faction: FactionId): Hunch => {
    const [{ held, unseen }, { shownCards }] = [this.whereabouts, this.view.players[faction]];
    const hidden = without(held[faction], shownCards);
    return hidden.length > 0 ? this.#hunchOf(faction, shownCards, [...unseen, ...hidden]) : this.hand(faction);
  });

  /** For each leader, the chance that a faction holds its traitor card: as the seat knows, and as anyone would suppose. */
  readonly traitors = memoised((holder: FactionId) => traitorChances(this.view, this.seat, holder, this.readsClues));
  readonly seemingTraitors = memoised((holder: FactionId) => traitorChances(this.view, null, holder, this.readsClues));

  /** The chance that the card up for auction is of each kind. */
  get cardUp(): Hunch['kinds'] {
    const { view, seat } = this;
    const { auctionCard } = secretsOf(view, seat).seen;
    const row = auctionCard ? [auctionCard] : valueFrom((advice) => advice.row?.(view, seat));
    const pool = [...(row ?? this.whereabouts.unseen)];
    const draw = { ...blankDraw(drawsIn(view)), odds: oddsBy(view, view.learned.bids) };
    return kindsAmong(pool, [this.#fitsOf(pool, row ? undefined : draw)]);
  }

  #fitsOf(pool: CardId[], draw?: Draw): number[] {
    const draws = draw && this.readsClues && drawsIn(this.view);
    return pool.map((card) => (draws ? fitOf(draws, draw, card) : 1));
  }

  #hunchOf(faction: FactionId, known: readonly CardId[], pool: CardId[]): Hunch {
    const { view } = this;
    const count = view.players[faction].handSize - known.length;
    const draws = count > 0 && this.readsClues && drawsIn(view);
    const left = draws ? besides(draws, draws.unseen[faction], without(known, draws.shown[faction])) : [];
    const denials = view.learned.answers.filter(({ seat, holds }) => seat === faction && !holds);
    const isDenied = (card: CardId): boolean =>
      denials.some(
        ({ claim }) => 'is' in claim && isTrueNow({ ...newSecrets(faction), spice: 0, hand: [card] }, claim),
      );
    const fits = range(1, count).map((back) =>
      this.#fitsOf(pool, left.at(-back)).map((fit, at) => fit * (isDenied(pool[at]!) ? DENIED : fitInHand(pool[at]!))),
    );
    return { known, pool, fits, kinds: kindsAmong(pool, count > 0 ? fits : [this.#fitsOf(pool)]) };
  }
}
