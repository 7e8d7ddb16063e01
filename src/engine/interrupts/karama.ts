// Playing a Karama, or a card that stands in for one, for any of its ordinary uses.
import * as v from 'valibot';
import { isKarama, KARAMA } from '../cards/faces.js';
import { discard, freeCards, holdsCards, playsAs } from '../cards/hand.js';
import { copyOf } from '../copy.js';
import type { CardId, FactionId } from '../ids.js';
import { without } from '../lists.js';
import { isMarked, mark } from '../marks.js';
import { announce, modified } from '../powers/power.js';
import { defineQuestion, field, type Quoted } from '../prompts/question.js';
import { card as cardId, maybe } from '../prompts/schemas.js';
import { type Known, secretsOf, type State, type Table } from '../state.js';
import { addTexts, defineWords } from '../words/catalogue.js';
import { declarationOf, declareUse } from './advantage.js';
import { defineEffect } from './effect.js';
import type { KaramaPurpose, Use } from './frames.js';
import { frameOf } from './stack.js';

const words = defineWords('karama', {
  played: ['karama.uses', '{seat} played {card} {term}.', 'discarded'],
  'not-a-karama': ['karama.uses', 'You have no {card} that you could play as a Karama.'],
  'backs-bid': ['karama.overbid', 'Your Karama backs your bid, and cannot be played for anything else.'],
  'not-declared': ['karama.window', 'That is not an advantage of another faction that is about to be used.'],
});

addTexts('karama', {
  cancel: 'to cancel an advantage',
  'take-card': 'to take the card at auction',
  'halve-shipment': 'to buy the Guild’s rate for a shipment',
});

export const karamaField = v.optional(cardId, KARAMA);

const BARRED = 'no-karama';

export const isKaramaBarred = (table: Table, seat: FactionId): boolean => isMarked(table, BARRED, seat);

/** It also stops the Karama that the seat is trying to play. */
export function barKarama(table: Table, seat: FactionId): void {
  mark(table, BARRED, seat, 'phase');
}

/** Every card that this seat could play as a Karama, real ones first. */
export function karamasOf(known: Known, seat: FactionId): CardId[] {
  const hand = freeCards(known, seat);
  const standIns = hand.filter(
    (card) =>
      !isKarama(card) &&
      (playsAs(known, seat, card, KARAMA) || modified(known, 'standsInForKarama', null, { seat, card })),
  );
  return isKaramaBarred(known, seat) ? [] : [...hand.filter(isKarama), ...standIns];
}

/** The same, unless the only one backs a bid (karama.overbid). */
export function spareKaramas(known: Known, seat: FactionId): CardId[] {
  const karamas = karamasOf(known, seat);
  return secretsOf(known, seat).overbid && karamas.length < 2 ? [] : karamas;
}

/** The cards that can be given or sold: the free ones, less a Karama that backs a bid. */
export const spareCards = (known: Known, seat: FactionId): CardId[] =>
  without(freeCards(known, seat), without(karamasOf(known, seat), spareKaramas(known, seat)));

export function quoteKarama(known: Known, seat: FactionId, card: CardId, playable = spareKaramas(known, seat)): Quoted {
  if (playable.includes(card)) return { ok: true, cards: [card] };
  return karamasOf(known, seat).includes(card) ? words.refuse('backs-bid') : words.refuse('not-a-karama', { card });
}

export function takeEffect(state: State, seat: FactionId, card: CardId, purpose: KaramaPurpose): void {
  if (purpose.to === 'take-card' && state.auction) state.auction.takenBy = seat;
  if (purpose.to === 'halve-shipment' && state.shipping) state.shipping.karamaRate = { seat, card };
  if (purpose.to === 'cancel') {
    frameOf(state, 'karama').cancelled = copyOf(useNamed(state, seat, purpose.advantage) ?? null);
  }
}

/** A card that only stands in for a Karama does so by an advantage, which has a window of its own. */
function spendKarama(state: State, seat: FactionId, card: CardId, purpose: KaramaPurpose): void {
  const about = { card, term: `karama/${purpose.to}` };
  discard(state, seat, card);
  words.log(state, 'played', { seat, ...about });
  const advantage = isKarama(card) ? null : modified(state, 'standsInForKarama', null, { seat, card });
  if (advantage) declareUse(state, { advantage, seat, about, purpose });
  else takeEffect(state, seat, card, purpose);
}

/** A play that was held up is stored as facts: its use as `term`, and the advantage that it cancels as `text`. */
const spendUnlessBarred = defineEffect('karama-play', (state, seat, { card, term, text }) => {
  const purpose = { to: term!.replace('karama/', ''), ...(text && { advantage: text }) } as KaramaPurpose;
  if (!isKaramaBarred(state, seat)) spendKarama(state, seat, card!, purpose);
});

export function playKarama(state: State, seat: FactionId, card: CardId, purpose: KaramaPurpose): void {
  const tried = { seat, card, handled: false };
  announce(state, 'karamaTried', tried);
  if (!tried.handled) return spendKarama(state, seat, card, purpose);
  spendUnlessBarred(state, seat, {
    card,
    term: `karama/${purpose.to}`,
    ...(purpose.to === 'cancel' && { text: purpose.advantage }),
  });
}

/** What this seat could cancel in the open window. */
export const cancellable = (table: Table, seat: FactionId): Use[] =>
  frameOf(table, 'karama').uses.filter((use) => use.seat !== seat);

const useNamed = (table: Table, seat: FactionId, advantage: string | null): Use | undefined =>
  cancellable(table, seat).find((use) => advantage === null || use.advantage === advantage);

// The window asks it by its kind, since advantages are declared without this file.
defineQuestion({
  kind: 'karama',
  rule: 'karama.window',
  words: { title: 'Cancel {term} with a Karama?', advantage: 'Cancel', card: 'With' },
  schema: v.strictObject({ advantage: maybe(v.string()), card: karamaField }),
  reopens: true,
  concerns: (table, seat) => holdsCards(table, seat) && cancellable(table, seat).length > 0,
  isOpen: (known, seat) => spareKaramas(known, seat).length > 0,
  topics: (table, seat) => cancellable(table, seat).map((use) => use.advantage),
  facts(known, seat) {
    const [use, ...more] = cancellable(known, seat);
    return { other: use?.seat, term: more.length > 0 ? 'advantage/several' : `advantage/${use?.advantage}` };
  },
  notes: (known, seat) =>
    cancellable(known, seat)
      .map(declarationOf)
      .flatMap((declared) => [declared, { ...declared, code: `cancelling/${declared.rule}` }]),
  *fields(known, seat) {
    yield* field.choice(
      'advantage',
      'advantage',
      cancellable(known, seat).map((use) => use.advantage),
    );
    yield* field.choice('card', 'card', spareKaramas(known, seat));
  },
  quote: (known, seat, { advantage, card }) =>
    useNamed(known, seat, advantage) ? quoteKarama(known, seat, card) : words.refuse('not-declared'),
  apply(state, seat, { advantage, card }) {
    playKarama(state, seat, card, { to: 'cancel', advantage: useNamed(state, seat, advantage)!.advantage });
  },
});

addTexts('advantage', { several: 'an advantage' });
