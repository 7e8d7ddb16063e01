// The terms that bind a seat now, and the refusal of whatever would break one (bribe.enforcement).
import { isSide, type Plan, plays } from '../battle/battle.js';
import { sizeOf } from '../board/groups.js';
import { groupIn } from '../board/presence.js';
import type { FactionId, TerritoryId } from '../ids.js';
import { omit, withEntry } from '../lists.js';
import type { Table } from '../state.js';
import { addTexts, defineWords, type Refused } from '../words/catalogue.js';
import type { Facts, Sentence } from '../words/facts.js';
import {
  type Deal,
  type DealTerm,
  isPlanTerm,
  partnerIn,
  type PlanTerm,
  type Proposal,
  type TermOf,
  type Will,
} from './terms.js';

const words = defineWords('deal', {
  broken: ['bribe.enforcement', 'That would break your deal with {other}: {terms}.'],
  reminder: ['bribe.enforcement', 'Your deal with {other}: {terms}.'],
});

addTexts('faction', { anyone: 'whoever accepts' });

addTexts('term', {
  pay: '{seat} will pay {amount} spice',
  give: '{seat} will hand over {card}',
  'tell.auction-card': '{seat} will tell the card at auction',
  'tell.auction-cards': '{seat} will tell each card of this auction',
  'tell.spice-card': '{seat} will tell the next spice card',
  'tell.storm': '{seat} will tell the next storm card',
  'tell.traitor': '{seat} will name a traitor of theirs',
  'tell.prescience': '{seat} will tell what Prescience showed',
  'not-bid': '{seat} will not bid on this card',
  'stay-out.phase': '{seat} will stay out of {territory} in this phase',
  'stay-out.turn': '{seat} will stay out of {territory} this turn',
  go: '{seat} will bring at least {forces} to {territory}',
  play: '{seat} will play {term} {where}',
  withhold: '{seat} will not play {term} {where}',
  dial: '{seat} will dial at most {count} {where}',
});

export interface Binding<Term = DealTerm> {
  deal: Deal;
  term: Term;
}

let latest: { deals?: Table['deals']; bindings: Binding[] } = { bindings: [] };

/** Every quote asks for these, and an object with numbers for keys is slow to list. So the latest list is kept. */
export function bindingsOf({ deals }: Table, seat: FactionId): Binding[] {
  if (deals !== latest.deals)
    latest = { deals, bindings: Object.values(deals).flatMap((deal) => deal.terms.map((term) => ({ deal, term }))) };
  return latest.bindings.filter(({ term }) => term.by === seat);
}

/** Names the deal, by the other party and the term. */
export const factsOf = ({ deal, term }: Binding): Facts => ({
  seat: term.by!,
  other: partnerIn(deal, term.by),
  terms: [term],
});

export const reminderOf = (binding: Binding): Sentence => words.say('reminder', factsOf(binding));

export const remindersOf = (table: Table, seat: FactionId, will: Will): Sentence[] =>
  bindingsOf(table, seat).flatMap((binding) => (binding.term.will === will ? reminderOf(binding) : []));

export const breachOf = (binding: Binding): Refused => words.refuse('broken', factsOf(binding));

function barBy(table: Table, seat: FactionId, forbids: (term: DealTerm) => boolean): Refused | null {
  const binding = bindingsOf(table, seat).find(({ term }) => forbids(term));
  return binding ? breachOf(binding) : null;
}

export const barToEntering = (table: Table, seat: FactionId, territory: TerritoryId): Refused | null =>
  barBy(table, seat, (term) => term.will === 'stay-out' && term.territory === territory);

export const barToBidding = (table: Table, seat: FactionId): Refused | null =>
  barBy(table, seat, ({ will }) => will === 'not-bid');

/** Whether a term speaks of the battle now being fought. */
export const isForThisBattle = ({ battle }: Table, { by, territory }: PlanTerm): boolean =>
  battle?.territory === territory && isSide(battle, by!);

export const planTermsOf = (table: Table, seat: FactionId): PlanTerm[] =>
  bindingsOf(table, seat).flatMap(({ term }) => (isPlanTerm(term) && isForThisBattle(table, term) ? term : []));

export const keepsTerm = (plan: Plan, term: PlanTerm): boolean =>
  term.will === 'dial' ? plan.dial <= term.atMost : plays(plan, term.kind) === (term.will === 'play');

export const countIn = (table: Table, seat: FactionId, territory: TerritoryId): number =>
  sizeOf(groupIn(table, seat, territory));

const keyOf = ({ by, territory }: TermOf<'go'>): string => `${by} ${territory}`;

/** For `Deal.had`, from the forces as they stand. With `seat`, for its promises alone. */
export const garrisonsFor = (table: Table, { terms }: Proposal, seat?: FactionId): Deal['had'] =>
  Object.fromEntries(
    terms.flatMap((term) =>
      term.will === 'go' && term.by === (seat ?? term.by)
        ? [[keyOf(term), countIn(table, term.by!, term.territory)]]
        : [],
    ),
  );

/** bribe.term.go: how many forces must stand there when the seat's turn ends. */
export const neededFor = (table: Table, { deal, term }: Binding<TermOf<'go'>>): number =>
  term.atLeast + (table.shipping?.seat === term.by ? deal.had[keyOf(term)]! : countIn(table, term.by!, term.territory));

/** A deal ends with its last term. One that has free words stays in view for the turn. */
export function endTerms(table: Table, isOver: (term: DealTerm) => boolean): void {
  for (const deal of Object.values(table.deals).filter(({ terms }) => terms.some(isOver))) {
    const terms = deal.terms.filter((term) => !isOver(term));
    table.deals =
      terms.length > 0 || deal.text ? withEntry(table.deals, { ...deal, terms }) : omit(table.deals, deal.id);
  }
}
