// What a deal is made of. All of it is public.
import * as v from 'valibot';
import { BATTLE_KINDS } from '../cards/faces.js';
import type { CardId, FactionId, TerritoryId } from '../ids.js';
import { arena, card, faction, maybe, territory, whole } from '../prompts/schemas.js';

export const MOST_TERMS = 6;

/** What one player can tell another. */
export const TELLABLE = ['auction-card', 'auction-cards', 'spice-card', 'storm', 'traitor', 'prescience'] as const;
export type Tellable = (typeof TELLABLE)[number];

/** One thing that one party will do. In an offer to all, `by` is `null` for whoever accepts. */
export type DealTerm = Readonly<
  { by: FactionId | null } & (
    | { will: 'pay'; amount: number }
    | { will: 'give'; card: CardId }
    | { will: 'tell'; what: Tellable }
    | { will: 'not-bid' }
    | { will: 'stay-out'; territory: TerritoryId; until?: 'phase' | 'turn' }
    | { will: 'go'; territory: TerritoryId; atLeast: number }
    | { will: 'play' | 'withhold'; territory: TerritoryId; kind: (typeof BATTLE_KINDS)[number] }
    | { will: 'dial'; territory: TerritoryId; atMost: number }
  )
>;

export type Will = DealTerm['will'];
export type TermOf<Some extends Will> = DealTerm & { will: Some };
export type PlanTerm = TermOf<'play' | 'withhold' | 'dial'>;

export interface Proposal {
  terms: readonly DealTerm[];
  /** Free words, which are not enforced. */
  text: string;
}

export interface Offer extends Readonly<Proposal> {
  readonly id: number;
  readonly from: FactionId;
  /** `null` for an offer to all. */
  readonly to: FactionId | null;
  /** Who may still answer it. */
  readonly openTo: readonly FactionId[];
  readonly isCounter: boolean;
  /** @internal A digest of the public facts that it rests on. */
  readonly footing: number;
}

/** A deal in force. Its `terms` are those that still bind. */
export interface Deal extends Readonly<Proposal> {
  readonly id: number;
  readonly parties: readonly FactionId[];
  /** The party that has asked to cancel it. */
  readonly cancelling: FactionId | null;
  /** @internal For each promise to go somewhere, the forces that were there without it. */
  readonly had: Readonly<Record<string, number>>;
}

export const isPlanTerm = (term: DealTerm): term is PlanTerm => 'kind' in term || 'atMost' in term;

/** The terms as they read once this seat has accepted. */
export const takenBy = (terms: readonly DealTerm[], seat: FactionId): DealTerm[] =>
  terms.map((term) => ({ ...term, by: term.by ?? seat }));

export const partnerIn = ({ parties }: Deal, seat: FactionId | null): FactionId =>
  parties.find((party) => party !== seat)!;

const some = v.pipe(whole, v.minValue(1));
const by = maybe(faction);

export const dealTerm = v.variant('will', [
  v.strictObject({ will: v.literal('pay'), by, amount: some }),
  v.strictObject({ will: v.literal('give'), by, card }),
  v.strictObject({ will: v.literal('tell'), by, what: v.picklist(TELLABLE) }),
  v.strictObject({ will: v.literal('not-bid'), by }),
  v.strictObject({
    will: v.literal('stay-out'),
    by,
    territory: arena,
    until: v.optional(v.picklist(['phase', 'turn'])),
  }),
  v.strictObject({ will: v.literal('go'), by, territory, atLeast: some }),
  v.strictObject({ will: v.picklist(['play', 'withhold']), by, territory: arena, kind: v.picklist(BATTLE_KINDS) }),
  v.strictObject({ will: v.literal('dial'), by, territory: arena, atMost: whole }),
]) satisfies v.GenericSchema<unknown, DealTerm>;
