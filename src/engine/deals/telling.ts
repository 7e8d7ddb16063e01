// What a deal tells is true, and only its two parties read it (bribe.term.tell).
import { foreseenIn } from '../battle/foreseen.js';
import { pickOne } from '../chance.js';
import type { FactionId, LeaderId } from '../ids.js';
import { liveTraitors } from '../leaders/leaders.js';
import { without } from '../lists.js';
import { modified } from '../powers/power.js';
import { type Known, secretsOf, type State, type Table } from '../state.js';
import { defineWords } from '../words/catalogue.js';
import { partnerIn, type Tellable } from './terms.js';

const RULE = 'bribe.term.tell';

const words = defineWords('told', {
  'auction-card': [RULE, 'The card at auction is {card}, {seat} told {other}.', 'expected'],
  'spice-card': [RULE, 'The next spice card is {place}, {seat} told {other}.'],
  storm: [RULE, 'The next storm card is {count}, {seat} told {other}.'],
  traitor: [RULE, '{leader} is a traitor in the pay of {seat}, who told {other}.'],
  prescience: [RULE, 'Prescience: {seat} {term}, as {other} was told.'],
});

/** Whether a seat is shown each card at auction. It reads public facts alone. */
export const seesAuctions = (table: Table, seat: FactionId): boolean =>
  modified(table as Known, 'seesAuctions', false, { seat });

const secretTraitors = (known: Known, seat: FactionId): LeaderId[] =>
  without(liveTraitors(known, seat), known.players[seat].shownTraitors);

export function knows(known: Known, seat: FactionId, what: Tellable): boolean {
  const { auctionCard, spiceCard, stormCard, prescience } = secretsOf(known, seat).seen;
  if (what === 'traitor') return secretTraitors(known, seat).length > 0;
  if (what === 'auction-cards') return seesAuctions(known, seat);
  return Boolean({ 'auction-card': auctionCard, 'spice-card': spiceCard, storm: stormCard, prescience }[what]);
}

/** One that the buyer has not been told of, if there is any. */
function tellTraitor(state: State, seat: FactionId, other: FactionId): void {
  const [held, buyer] = [secretTraitors(state, seat), state.secrets[other]];
  const fresh = held.filter(
    (leader) => !buyer.traitorNotes.some((note) => note.seat === seat && note.leader === leader),
  );
  const leader = pickOne(state.hidden, fresh.length > 0 ? fresh : held);
  if (fresh.length > 0) buyer.traitorNotes = [...buyer.traitorNotes, { turn: state.turn, seat, leader }];
  words.log(state, 'traitor', { seat, other, leader }, [seat, other]);
}

export function tell(state: State, seat: FactionId, other: FactionId, what: Tellable): void {
  const [own, told, both] = [state.secrets[seat].seen, state.secrets[other].seen, [seat, other]];
  if (!knows(state, seat, what)) return;
  if (what === 'traitor') tellTraitor(state, seat, other);
  if (what === 'auction-card')
    words.log(state, what, { seat, other, card: (told.auctionCard = own.auctionCard) }, both);
  if (what === 'spice-card') words.log(state, what, { seat, other, place: (told.spiceCard = own.spiceCard) }, both);
  if (what === 'storm') words.log(state, what, { seat, other, count: (told.stormCard = own.stormCard) }, both);
  if (what !== 'prescience') return;
  told.prescience = { ...told.prescience, ...own.prescience };
  for (const facts of foreseenIn(state.battle!, own.prescience)) words.log(state, what, { ...facts, other }, both);
}

/** For deals on every card of an auction. The teller reads nothing, which would show whether the buyer knew already. */
export function passOnCards(state: State): void {
  for (const deal of Object.values(state.deals)) {
    for (const term of deal.terms) {
      const [seat, other] = [term.by!, partnerIn(deal, term.by)];
      const card = term.will === 'tell' && state.secrets[seat].seen.auctionCard;
      if (!card || state.secrets[other].seen.auctionCard) continue;
      state.secrets[other].seen.auctionCard = card;
      words.log(state, 'auction-card', { seat, other, card }, [other]);
    }
  }
}
