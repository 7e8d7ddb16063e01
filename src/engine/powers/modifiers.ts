// Every value of a rule that a power can change. Core code asks with `modified`, and names no faction.
import type { Line, Lineup, Plan, PlanElement, TieBreaker } from '../battle/battle.js';
import type { Forecast } from '../battle/forecast.js';
import type { Arms } from '../battle/weapons.js';
import type { Group } from '../board/groups.js';
import type { Slot } from '../cards/faces.js';
import type { CardId, FactionId, LeaderId, LocationId, Place, RuleId, TerritoryId } from '../ids.js';
import type { Account, Arrival, Leg, Order, Rate, Result } from '../state.js';
import type { Refused, Words } from '../words/catalogue.js';
import type { Sentence } from '../words/facts.js';

/** The way by which a shipment travels. */
export interface Route {
  ok: true;
  /** How the form and the log name it. */
  note: Sentence;
  /** From off-planet reserves onto the board. */
  offPlanet?: true;
  /** From some other place off the planet onto the board. */
  fromAbroad?: true;
  /** Its rate, where that has been offered and nothing else can change it. */
  rate?: Rate;
  free?: true;
  intoStorm?: true;
  /** The advantage that opens it, if a Karama can cancel that. */
  advantage?: RuleId;
}

/** What a side's forces are worth in one battle. */
export interface Worth {
  /** An elite's worth in ordinary forces. */
  elite: number;
  /** Whether a force counts half unless a spice supports it. */
  needsSupport: boolean;
  /** Whether elites count in full all the same. */
  elitesUnpaid?: true;
  normalsUnpaid?: true;
  /** Whether an ordinary force always counts half, and takes no support. */
  weakNormals?: true;
}

export type Goods = 'card' | 'shipment' | 'revival';

/** A win that falls to someone when the last turn ends. The lowest rank prevails (victory.precedence). */
export type DefaultWin = Result & { rank: number };

/** For each modifier, the value that it changes and what that value is about. */
export interface Modifiers {
  /** Territories that a group may move. */
  moveRange: [number, { seat: FactionId; group: Group; origins: number }];
  /** How many territories one move may start from. */
  moveOrigins: [number, { seat: FactionId }];
  /** In how many territories on its possible routes the declared move could gain something. */
  gainsOnRoute: [number, { seat: FactionId }];
  /** Territories that a faction's moves can neither enter nor cross. */
  closedToMoves: [TerritoryId[], { seat: FactionId }];
  /** Why a faction may move into and through the storm, at its storm losses, if it may. */
  bravesStorm: [Sentence | null, { seat: FactionId }];
  orderRefusal: [Refused | null, { seat: FactionId; order: Order; by: 'move' | 'shipment' }];
  mayHaveToken: [boolean, { seat: FactionId; place: Place }];
  arrivesAsAdvisors: [boolean, Arrival];
  entryRefusal: [Refused | null, Arrival];
  shipmentRoute: [Route | Refused, { seat: FactionId; from: Place; to: Place; rate?: Rate }];
  /** What a declared shipment rests on, as text. If that changes, the shipment is withdrawn. */
  frozenTerms: [string, { from: Place; to: Place }];
  /** Whether a shipper who has no route of their own may yet be offered one. */
  awaitsOffer: [boolean, { seat: FactionId }];
  /** Why one force of a shipment travels free, if one does. */
  freeForce: [Sentence | null, { seat: FactionId; order: Order; route: Route }];
  /** Why a whole shipment costs as much as one force, if it does. */
  flatFare: [Sentence | null, { seat: FactionId; order: Order }];
  /** Why the price is halved, if it is. */
  halfPrice: [Sentence | null, { seat: FactionId; to: Place }];
  /** Who receives one payer's share of a price. */
  payee: [Account, { reason: Goods; buyer: FactionId; payer: FactionId; route?: Route; atKaramaRate?: boolean }];
  /** Where the spice of one payment ends up. A shipment that has yet to land is given as `landing`. */
  receipts: [Leg[], { landing?: { seat: FactionId; order: Order } }];
  /** The spice that the territory card just turned brings. */
  blowAmount: [number, object];
  /** The most that a group collects in one location. */
  harvest: [number, { seat: FactionId; group: Group }];
  income: [number, { seat: FactionId; territory: TerritoryId }];
  eligibleLeaders: [LeaderId[], { seat: FactionId }];
  revivalLimit: [number, { seat: FactionId }];
  /** What a group costs with none of it free, and before any discount. */
  revivalPrice: [number, { seat: FactionId; group: Group; payer: FactionId }];
  /** Why a faction revives at half price, if it does. */
  revivalDiscount: [Sentence | null, { seat: FactionId }];
  /** Why a faction may not revive forces or a leader on its turn, or a leader with a card. */
  revivalRefusal: [Refused | null, { seat: FactionId; what: 'forces' | 'leader' | 'leader-by-card' }];
  /** How a faction's terms differ from the printed ones. */
  revivalNotes: [Sentence[], { seat: FactionId }];
  freeRevivals: [number, { seat: FactionId }];
  /** The spice that a faction's own free revival brings it. */
  revivalReward: [number, { seat: FactionId; free: Group }];
  charity: [number, { seat: FactionId }];
  bribeRefusal: [Refused | null, object];
  /** Where a bribe to a player goes, and how that is told. */
  bribeTerms: [{ accountOf(seat: FactionId): Account; words: Words<'when' | 'paid'> }, object];
  /** Why a deal cannot hand a card from `seat` to `other`. These two may read public facts alone. */
  giftRefusal: [Refused | null, { seat: FactionId; other: FactionId }];
  seesAuctions: [boolean, { seat: FactionId }];
  /** It may read public facts alone. */
  handLimit: [number, { seat: FactionId }];
  /** Cards in a hand that cannot be played, sold or given. */
  committedCards: [CardId[], { seat: FactionId }];
  playsAs: [boolean, { seat: FactionId; card: CardId; name: CardId }];
  /** The traitor cards that can still be used, shown or exchanged. */
  liveTraitors: [readonly LeaderId[], { seat: FactionId }];
  /** How many cards are dealt for auction, and who has opened an auction in this phase before them. */
  row: [{ size: number; opener: FactionId | null }, object];
  /** It may read public facts alone. */
  hasAlliances: [boolean, object];
  isNexusAgreed: [boolean, object];
  /** It may read public facts alone. */
  sharesWithAlly: [boolean, { seat: FactionId }];
  /** Which of two allies in a territory has what only one can have. */
  controller: [FactionId, { territory: TerritoryId }];
  allianceRefusal: [Refused | null, { seat: FactionId; other: FactionId }];
  /** Whether a faction has one of its advantages just now, for or against `other` and `count` of its forces. */
  hasAdvantage: [boolean, { advantage: RuleId; other?: FactionId; count?: number }];
  /** Who uses an advantage that can pass to another faction. */
  userOf: [FactionId, { advantage: RuleId }];
  /** How many forces may accompany a shipment to this place. */
  escortLimit: [number, { to: Place }];
  /** How many of a group the storm kills. */
  stormLosses: [number, { seat: FactionId; group: Group; place: LocationId }];
  /** Whether no battle is fought in a territory, whoever shares it. */
  isTruce: [boolean, { territory: TerritoryId }];
  /** Whether the forces of two sides in one territory get at each other. */
  meet: [boolean, { seat: FactionId; opponent: FactionId; territory: TerritoryId }];
  army: [Group, { seat: FactionId }];
  /** The most forces that can be dialed beside these cards. */
  mostDialed: [number, { seat: FactionId; lineup: Lineup }];
  /** The groups of a faction's own forces that its side's revealed plan may stand for. */
  groupsDialed: [Group[], { seat: FactionId }];
  /** How much of a side's support the bank would pay, and how much its ally. */
  freeSupport: [number, { seat: FactionId }];
  allySupport: [number, { seat: FactionId }];
  prescienceRefusal: [Refused | null, { seat: FactionId; element: PlanElement }];
  planNotes: [Sentence[], { seat: FactionId }];
  /** All that makes up a side's total. */
  total: [Line[], { seat: FactionId }];
  /** Who wins a tie, and by what card. */
  tieWinner: [{ seat: FactionId; by?: TieBreaker }, object];
  /** The groups among which the winner chooses its losses. */
  lossOptions: [Group[], object];
  worth: [Worth, { seat: FactionId; opponent: FactionId }];
  /** Who may join this side's leader. */
  companions: [LeaderId[], { seat: FactionId; territory: TerritoryId }];
  /** Which of its available leaders and Cheap Heroes a side may put in its plan. */
  fieldable: [LeaderId[], { seat: FactionId }];
  /** Whether a side that has a leader to field must field one. */
  needsLeader: [boolean, { seat: FactionId }];
  fitsSlot: [boolean, { seat: FactionId; leader: LeaderId | null; card: CardId; slot: Slot }];
  /** How much spice a plan may commit to its leader's strength. */
  leaderSpiceLimit: [number, { seat: FactionId; leader: LeaderId | null }];
  /** The cards that take effect for a revealed plan. */
  arms: [Arms, { seat: FactionId }];
  /** Whether leaders add anything to the totals. */
  leadersCount: [boolean, { plan: Plan }];
  bounty: [number, object];
  /** What adds to a leader's strength, for as long as the leader lives. */
  leaderBonuses: [Line[], { seat: FactionId; plan: Plan; arms: Arms }];
  /** What a side's living leader takes from the opponent's total. */
  penalties: [Line[], { seat: FactionId; leader: LeaderId | null; opponent: FactionId }];
  /** What adds to a side's total, whatever becomes of its leader. */
  groundBonuses: [Line[], { seat: FactionId; plan?: Plan }];
  /** How many of its forces a faction loses to an explosion. */
  explosionLosses: [number, { seat: FactionId }];
  /** Cards of its plan that even a winner must discard. */
  spentCards: [CardId[], { seat: FactionId; plan: Plan }];
  /** Cards of its plan that a winner may not discard. */
  keptCards: [CardId[], { seat: FactionId }];
  /** Whether, for all that the table knows, a loser could keep a card of its plan. */
  maySalvage: [boolean, { seat: FactionId }];
  planRefusal: [Refused | null, { seat: FactionId; plan: Plan }];
  /** What a seat gains by discarding these cards outside a battle. */
  discardReward: [number, { seat: FactionId; cards: readonly CardId[] }];
  forecast: [Forecast, { seat: FactionId; plan: Plan }];
  /** Harm that a plan does to its own side, or a part of it that can do nothing. */
  planWarnings: [Sentence[], { seat: FactionId; plan: Plan }];
  /** The side for which a seat may call a traitor. */
  callsFor: [FactionId | null, { seat: FactionId }];
  /** The advantage by which this seat may play a card as a Karama. */
  standsInForKarama: [RuleId | null, { seat: FactionId; card: CardId }];
  /** The territories that count toward a win. These three may read public facts alone. */
  goals: [TerritoryId[], object];
  holdsGoal: [boolean, { seat: FactionId; territory: TerritoryId }];
  /** How many of them win. `isShared` for those that allies hold between them. */
  goalsNeeded: [number, { isShared: boolean }];
  /** What counts as strongholds for these factions besides those on the board. */
  extraStrongholds: [number, { side: FactionId[] }];
  hasWon: [boolean, { seat: FactionId }];
  defaultWins: [DefaultWin[], object];
  result: [Result, object];
}
