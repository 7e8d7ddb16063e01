import type { Forces, Group } from '../board/groups.js';
import { type CardKind, faceOf, kindsAs } from '../cards/faces.js';
import type { CardId, FactionId, LeaderId, Place, RuleId, SkillId, TerritoryId } from '../ids.js';

export interface Plan {
  /** A leader, `cheap-hero`, or nobody. */
  leader: LeaderId | null;
  /** The Kwisatz Haderach, when it joins the leader. */
  companion: LeaderId | null;
  weapon: CardId | null;
  defense: CardId | null;
  /** Whole in the Basic game, in halves in the Advanced. */
  dial: number;
  spice: number;
  /** Spice that adds to the leader's strength. Left out when there is none. */
  bankerSpice?: number;
  /** The part of the support that an ally pays. Left out when there is none. */
  allySpice?: number;
}

/** A plan without its dial and spice. */
export type Lineup = Omit<Plan, 'dial' | 'spice' | 'bankerSpice' | 'allySpice'>;

/** Bots make thousands, and a field added after a spread would give each a layout of its own. */
export const undialed = (lineup: Lineup): Plan => Object.assign({}, lineup, { dial: 0, spice: 0 });

export const PLAN_ELEMENTS = ['leader', 'weapon', 'defense', 'dial'] as const;
export type PlanElement = (typeof PLAN_ELEMENTS)[number];

/** The elements of a plan that have been told. */
export type Foreseen = Readonly<Partial<Pick<Plan, PlanElement>>>;

export interface Battle {
  territory: TerritoryId;
  aggressor: FactionId;
  defender: FactionId;
  voice: { on: FactionId; must: boolean; kind: CardKind | CardId } | null;
  /** Both plans, once revealed. */
  plans: Partial<Record<FactionId, Plan>> | null;
  report: BattleReport | null;
}

/** @internal */
export interface Battle {
  prescience: { by: FactionId; on: FactionId; elements: PlanElement[] } | null;
  /** Where allies fight as one side: who makes the plan, who fights beside them, and whose forces are dialed. */
  joint: { lead: FactionId; partner: FactionId; troops: FactionId } | null;
  /** A side that must seal before the other, and who then sees its plan. */
  sealsFirst: { side: FactionId; seenBy: FactionId } | null;
  sealed: FactionId[];
  /** The sides for which a traitor has been called. */
  calls: FactionId[];
  /** The forces that the winner has lost to the Tanks, by where they stood. */
  casualties: Forces;
  /** The groups that each revealed plan stood for when it was sealed. Left out until the reveal. */
  dialed?: Partial<Record<FactionId, readonly Group[]>>;
}

/** One part of a total: the dial, a leader, a skill or the ground. */
export interface Line {
  rule: RuleId;
  amount: number;
  leader?: LeaderId;
  skill?: SkillId;
  place?: Place;
}

export interface SideReport {
  seat: FactionId;
  plan: Plan;
  /** What makes up the total. Empty when no totals were compared. */
  lines: Line[];
  total: number;
  /** Why the leader or Cheap Hero died, if it did. */
  killedBy: 'weapon' | 'treachery' | 'explosion' | null;
  /** Spice paid to the bank, and bounty received from it. */
  paid: number;
  bounty: number;
  /** The part of the support that the bank paid, which is not in `paid`. Left out when there is none. */
  bankSupport?: number;
  /** Filled in as the battle settles. */
  lost: Group;
  discarded: CardId[];
  /** The ally that fought beside it, if one did. */
  partner?: { seat: FactionId; lost: Group };
}

/** A card that gives a side the ties: its rule, and the key of its name in the catalogue. */
export interface TieBreaker {
  rule: RuleId;
  term: string;
}

export interface BattleReport {
  territory: TerritoryId;
  outcome: 'strength' | 'traitor' | 'double-traitor' | 'explosion';
  winner: FactionId | null;
  /** The aggressor first. */
  sides: [SideReport, SideReport];
  /** The card that decided a tie, if one did. */
  tieBreaker?: TieBreaker;
}

export const sidesOf = (battle: Battle): [FactionId, FactionId] => [battle.aggressor, battle.defender];

export const isSide = (battle: Battle, seat: FactionId | null): boolean =>
  seat === battle.aggressor || seat === battle.defender;

export const opponentOf = (battle: Battle, side: FactionId): FactionId =>
  side === battle.aggressor ? battle.defender : battle.aggressor;

/** The factions whose forces fight for a side. */
export const factionsOn = (battle: Battle, side: FactionId): FactionId[] =>
  battle.joint?.lead === side ? [side, battle.joint.partner] : [side];

export const fightersOf = ({ sides }: BattleReport): FactionId[] =>
  sides.flatMap(({ seat, partner }) => (partner ? [seat, partner.seat] : [seat]));

/** The side that a faction's forces fight for. */
export const sideFor = (battle: Battle, seat: FactionId): FactionId =>
  battle.joint?.partner === seat ? battle.joint.lead : seat;

/** The faction whose forces make up a side's dial. */
export const troopsOf = (battle: Battle, side: FactionId): FactionId =>
  battle.joint?.lead === side ? battle.joint.troops : side;

export const isDialed = (battle: Battle, seat: FactionId): boolean =>
  sidesOf(battle).some((side) => troopsOf(battle, side) === seat);

/** One element of a plan as Prescience sees it, to which a card that only fills a slot is none. */
export function elementOf(plan: Omit<Plan, 'spice'>, element: PlanElement): string | number | null {
  const isSlot = element === 'weapon' || element === 'defense';
  return isSlot && plan[element] && faceOf(plan[element]).fillsSlot ? null : plan[element];
}

/** The cards that a plan takes from its player's hand. */
export const cardsOf = (plan: Plan): CardId[] =>
  [plan.leader === 'cheap-hero' ? plan.leader : null, plan.weapon, plan.defense].filter((card) => card !== null);

/** Whether a plan plays this card, or a card in the role of this kind. */
export const plays = (plan: Plan, named: CardKind | CardId): boolean =>
  [...cardsOf(plan), ...kindsAs(plan.weapon, 'weapon'), ...kindsAs(plan.defense, 'defense')].includes(named);

/** All the spice that a plan commits. */
export const spiceOf = (plan: Plan): number => plan.spice + (plan.bankerSpice ?? 0);

export function battleOf(table: { battle: Battle | null }): Battle {
  if (!table.battle) throw new Error('No battle is being fought.');
  return table.battle;
}

export const reportOf = (table: { battle: Battle | null }): BattleReport => battleOf(table).report!;

export const hasWonByTraitor = (table: { battle: Battle | null }, seat: FactionId): boolean =>
  reportOf(table).outcome === 'traitor' && reportOf(table).winner === seat;

export const sideOf = (table: { battle: Battle | null }, seat: FactionId | null): SideReport | undefined =>
  reportOf(table).sides.find((side) => side.seat === seat);
