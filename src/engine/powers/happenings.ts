// Everything that a power can react to. Core code tells of it with `announce`, and names no faction.
import type { Forces, Group } from '../board/groups.js';
import type { CardId, FactionId, LeaderId, LocationId, Phase, Place, RuleId, TerritoryId } from '../ids.js';
import type { Use } from '../interrupts/frames.js';
import type { Staging } from '../setup/game-options.js';
import type { Account, Arrival, Commitment, Leg, Span, SpiceCard } from '../state.js';
import type { Facts } from '../words/facts.js';
import type { Goods, Route } from './modifiers.js';

/** A `…Due` happening comes just before the thing that it names. `order.ts` has those that come in stages. */
export interface Happenings {
  /** The decks are shuffled and the stores are open. It comes before any staging. */
  tableLaid: object;
  /** A position has been staged, and so has no setup. `given` is what it says of each store. */
  staged: { given: Record<string, object>; position: Staging };
  setupOpened: object;
  predictionMade: object;
  traitorsDue: object;
  forcesDue: object;
  /** The starting cards. A power that deals them its own way sets `handled`. */
  cardsDue: { handled: boolean };
  phaseOpened: { phase: Phase };
  phaseEnding: { phase: Phase };
  /** Nobody knows yet how far the storm will move. */
  stormGathering: object;
  distanceDue: object;
  distanceKnown: object;
  stormDue: { locations: LocationId[] };
  /** An annex is about to enter these territories, with forces of `seat` inside. */
  carried: { seat: FactionId; territories: TerritoryId[] };
  spiceCardTurned: { card: SpiceCard };
  /** `amount` is 0 for a blow that is lost in the storm. */
  spiceBlown: { place: LocationId; amount: number };
  /** A worm card is about to take effect. A power that stops it sets `handled`. */
  wormDue: { handled: boolean };
  /** A worm after the first of a blow. A power that deals with it sets `handled`. */
  furtherWorm: { territory: TerritoryId; handled: boolean };
  wormAppeared: { territory: TerritoryId };
  /** A Nexus is due, but is not agreed. */
  nexusProposed: object;
  nexusClosed: object;
  allianceFormed: { factions: FactionId[] };
  ridesDue: { territories: TerritoryId[] };
  /** `due` is the claim before any power has changed it. */
  charityGiven: { seat: FactionId; due: number };
  /** A Karama is about to be played. A power that opens a window before that sets `handled`. */
  karamaTried: { seat: FactionId; card: CardId; handled: boolean };
  /** A Karama has cancelled it. */
  advantageCancelled: { use: Use };
  /** Its window is about to open. A power under which it is cancelled already sets `handled`. */
  advantageDeclared: { use: Use; handled: boolean };
  /** No Karama has cancelled it. A power that will carry it out later, or never, sets `handled`. */
  advantageDue: { use: Use; handled: boolean };
  /** A power is being used, outside any Karama window. `rule` names it. */
  used: { rule: RuleId; seat: FactionId; about?: Facts };
  discarded: { seat: FactionId; card: CardId };
  /** A blast has laid a whole territory waste. */
  devastated: { territory: TerritoryId };
  /** Something is about to take a faction's forces in these places. */
  struck: { seat: FactionId; places: readonly Place[] };
  rowEnded: object;
  rowDealt: object;
  /** The next card of the row is on the block, and nobody has seen it. */
  cardDue: object;
  cardUp: object;
  /** An auction has been won, and its price is about to be paid. */
  priceDue: { buyer: FactionId };
  /** The payers have paid, and nobody has received. `payees` could be paid under some split between allies. */
  paymentHeld: { reason: Goods; buyer: FactionId; payees?: Account[] };
  /** No Karama is left to play against a held payment. */
  paymentDue: object;
  /** It is about to reach its payees, and what each will get is final. */
  paymentReleasing: { buyer?: FactionId };
  /** One payer's spice has reached one payee. */
  paid: Leg;
  /** `isFinal` for a card that nothing lets its buyer replace. */
  cardBought: { seat: FactionId; isFinal: boolean };
  /** A special card, or a special power's Karama, has taken effect. */
  cardResolved: { seat: FactionId; card: CardId };
  revivalDue: { seat: FactionId };
  /** `seat` is whose forces they are, whoever pays. */
  revivalDeclared: { seat: FactionId; group: Group; hasLeader: boolean };
  /** The declared revival stands, and the advantages that it rests on can be cancelled. */
  revivalTermsDue: { seat: FactionId };
  /** A faction's own revival of this turn. Its price is still held. */
  ownForcesRevived: { seat: FactionId; free: Group; paid: Group };
  revivalMade: { seat: FactionId };
  forcesRevived: { seat: FactionId; group: Group };
  shipperDue: object;
  shippingBegun: { seat: FactionId };
  shipmentDeclared: { seat: FactionId; route: Route };
  routeDue: { seat: FactionId; route: Route };
  rateDue: { seat: FactionId; route: Route };
  /** A shipment has been paid for. A power may put other `forces` in its place. */
  landing: { seat: FactionId; forces: Forces; to: Place };
  /** A player has shipped and moved, and the turn is about to end. */
  shippingEnding: { seat: FactionId };
  shippingEnded: object;
  moveDeclared: { seat: FactionId };
  moveDue: { seat: FactionId };
  arrived: Arrival & { offPlanet: boolean };
  /** An action or a battle's losses have fully resolved. */
  forcesSettled: object;
  /** Two allies stand on one side of the chosen battle. */
  leadDue: { side: FactionId };
  /** The sides are known, and the Karama window is still to come. */
  battleDue: object;
  battleOpened: object;
  /** The last steps before the Voice. */
  preparing: object;
  voiceDue: object;
  prescienceDue: object;
  plansRevealed: object;
  /** A call by a seat that is not the side itself does not count until a power says so. */
  traitorCalled: { seat: FactionId; side: FactionId; leader: LeaderId };
  callsMade: object;
  /** No traitor or explosion has ended the battle, and the weapons are about to strike. */
  weaponsDue: object;
  leaderKilled: { leader: LeaderId };
  leaderTaken: { leader: LeaderId };
  leaderRevived: { seat: FactionId; leader: LeaderId };
  /** Both sides' support is on its way to the bank. A power that will release it later sets `handled`. */
  supportHeld: { handled: boolean };
  /** Leaders have died and spice is paid, and no force is lost yet. */
  battleJudged: object;
  /** Both sides have taken their losses. */
  spoilsDue: { winner: FactionId };
  /** Every choice about the spoils has been made. */
  spoilsTaken: { winner: FactionId };
  /** The winner has settled its cards, and the loser may keep one. */
  salvageDue: { seat: FactionId };
  battleOver: { winner: FactionId; loser: FactionId } | { winner: null; loser: null };
  battleEnded: object;
  /** Spice is about to leave the board for these factions. A power may take some of the `amount` first. */
  harvesting: { factions: FactionId[]; place: LocationId; amount: number };
  spiceCollected: object;
  tributeDue: object;
  mentatPause: object;
  /** Another's act, or chance, has made it impossible to keep. */
  commitmentLapsed: { seat: FactionId; commitment: Commitment };
  /** Everyone can see that a seat's hand or promises have changed, or that it is about to lose spice against its will. */
  meansChanged: { seat: FactionId; means: Means };
  spanEnded: { span: Span };
  /** After every step of the chart. */
  stepEnded: object;
}

/** When a secret window opens for the cards and special powers that belong there. */
export type Moment = 'storm' | 'moved' | 'plans' | 'blow-start' | 'blow-end' | 'bidding-end' | 'revival-end';

export type Means = 'spice' | 'hand' | 'word';
