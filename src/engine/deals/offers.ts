// The offers that stand. One lapses by public facts alone, and until then its maker can keep it (bribe.lapse).
import { spiceToSpare } from '../commitments/commitments.js';
import { digestOf } from '../digest.js';
import type { FactionId } from '../ids.js';
import { distinct, omit, withEntry } from '../lists.js';
import type { Means } from '../powers/happenings.js';
import { othersThan } from '../seating.js';
import { isShipmentOpen, mayYetShip } from '../shipment/shipping.js';
import { reserve, spendable, unreserve } from '../spice/ledger.js';
import type { Known, Span, State, Table } from '../state.js';
import { defineWords } from '../words/catalogue.js';
import { havingAgreed, isInTheAct, paidBy, refuseTerms } from './checks.js';
import { countIn, isForThisBattle } from './in-force.js';
import { seesAuctions } from './telling.js';
import { type DealTerm, isPlanTerm, type Offer, type Proposal, takenBy, type Will } from './terms.js';

const words = defineWords('offer', {
  lapsed: ['bribe.lapse', 'The offer of {seat} lapsed.'],
});

/** The secrets of its maker on which a term rests. */
const RESTS_ON: Partial<Record<Will, Means[]>> = {
  pay: ['spice'],
  give: ['hand', 'word'],
  'stay-out': ['word'],
  go: ['spice', 'word'],
  play: ['hand', 'word'],
  withhold: ['hand', 'word'],
  dial: ['hand', 'word'],
};

/** The public facts on which a term rests. Whether its maker can ship or plan as promised may turn on any of the table. */
function footingOf(table: Table, term: DealTerm, from: FactionId): unknown {
  const { options, players, battle, storm, marks, leaders } = table;
  const { by, will } = term;
  if (by === from && (will === 'go' || isPlanTerm(term)))
    return [
      options.factions.map((each) => players[each].forces),
      battle,
      storm,
      marks,
      leaders,
      isShipmentOpen(table, by),
    ];
  if (isPlanTerm(term)) return isForThisBattle(table, term);
  if (will === 'give') return by === from && [table.auction?.top?.seat === by, isInTheAct(table, by), !battle];
  if (will === 'stay-out' || will === 'go') {
    const counts = options.factions.map((each) => countIn(table, each, term.territory));
    return [counts, by && [isShipmentOpen(table, by), mayYetShip(table, by)]];
  }
  if (will !== 'tell') return null;
  const told = {
    'auction-cards': seesAuctions(table, from),
    'spice-card': table.blow,
    storm: table.stormDistance,
    traitor: by && players[by].shownTraitors,
  };
  return term.what === 'prescience' ? battle?.prescience : told[term.what as keyof typeof told];
}

const digestFor = (table: Table, terms: readonly DealTerm[], from: FactionId): number =>
  digestOf(JSON.stringify(terms.map((term) => footingOf(table, term, from))));

/** The span with which a term ends, at the latest. */
export function spanOf(term: DealTerm): Span {
  if (term.will === 'tell') return term.what === 'auction-card' ? 'auction' : 'phase';
  return term.will === 'not-bid' ? 'auction' : (term.will === 'stay-out' && term.until) || 'turn';
}

export const offerOf = ({ offers }: Table, id?: number): Offer => offers[id!]!;

const purposeOf = ({ to }: Pick<Offer, 'to'>): string => `offer/${to ?? 'all'}`;

/** A new offer takes the place of its maker's last one to the same player, and may use the same spice. */
export function withoutLastOffer(known: Known, seat: FactionId, to: FactionId | null): Known {
  const freed = { ...known, secrets: { [seat]: { ...known.secrets[seat] } } };
  unreserve(freed, seat, purposeOf({ to }));
  return freed;
}

/** Those who could accept, as far as everyone knows. */
export const takersOf = (table: Table, from: FactionId, terms: readonly DealTerm[]): FactionId[] =>
  othersThan(table, from).filter((other) => !refuseTerms(table, takenBy(terms, other), [from, other]));

export function closeOffer(state: State, offer: Offer): void {
  state.offers = omit(state.offers, offer.id);
  unreserve(state, offer.from, purposeOf(offer));
}

/** The spice that its maker would pay, and need for a promised shipment, is set aside while it stands. */
export function openOffer(
  state: State,
  from: FactionId,
  to: FactionId | null,
  { terms, text }: Proposal,
  isCounter = false,
): void {
  for (const last of Object.values(state.offers)) if (last.from === from && last.to === to) closeOffer(state, last);
  const agreed = havingAgreed(state, from, terms);
  const left = spendable(agreed, from);
  const fare = terms.some(({ by, will }) => by === from && will === 'go') ? left - spiceToSpare(agreed, from, left) : 0;
  reserve(state, from, purposeOf({ to }), paidBy(terms, from) + fare);
  const [openTo, footing] = [to ? [to] : takersOf(state, from, terms), digestFor(state, terms, from)];
  state.offers = withEntry(state.offers, { id: ++state.serial, from, to, openTo, terms, text, isCounter, footing });
  const player = state.players[from];
  player.offered = distinct([...player.offered, `${state.phase}/${to ?? 'all'}`]);
}

export function lapseOffers(state: State, hasLapsed: (offer: Offer) => boolean): void {
  for (const offer of Object.values(state.offers).filter(hasLapsed)) {
    closeOffer(state, offer);
    words.log(state, 'lapsed', { seat: offer.from });
  }
}

export const hasLostFooting = (table: Table, { terms, from, footing }: Offer): boolean =>
  digestFor(table, terms, from) !== footing;

export const restsOn = ({ from, terms }: Offer, seat: FactionId, means: Means): boolean =>
  from === seat && terms.some(({ by, will }) => by === seat && RESTS_ON[will]?.includes(means));
