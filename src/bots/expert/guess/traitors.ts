// Who holds which traitor. A player who could have called a leader and did not has shown that it is not that one.
import { newBattle } from '../../../engine/battle/fronts.js';
import { strengthOf } from '../../../engine/battle/outcome.js';
import { POLAR_SINK } from '../../../engine/board/map.js';
import type { FactionId, LeaderId } from '../../../engine/ids.js';
import { factionOn, wholeTraitorDeck } from '../../../engine/leaders/discs.js';
import { sum, without } from '../../../engine/lists.js';
import { fromOptions, SHEETS } from '../../../engine/packs/box.js';
import { modified } from '../../../engine/powers/power.js';
import { othersThan, withAlly } from '../../../engine/seating.js';
import { type Known, secretsOf } from '../../../engine/state.js';
import type { View } from '../../../engine/view.js';

/** How often a player keeps silent, to spring a traitor in a greater battle. */
const KEEPS_SILENT = 0.03;
/** By a leader's strength, how often it is the one kept of four. */
const APPEAL = [0, 0.02, 0.05, 0.14, 0.25, 0.5, 0.9, 1.1];
const OWN_APPEAL = 0.03;

export const traitorsIn = fromOptions(wholeTraitorDeck);

/** Who could call a traitor for one side of a battle. */
export function callersFor(table: Known, side: FactionId): FactionId[] {
  const callsFor = (seat: FactionId): unknown => modified(table, 'callsFor', seat === side ? side : null, { seat });
  return withAlly(table, side).filter((seat) => callsFor(seat) === side);
}

/** The leaders whom a player has had the chance to call. The rules are asked about a made-up battle of an ally's. */
function sparedBy(view: View, holder: FactionId): readonly LeaderId[] {
  const [faced = [], watched = []] = [view.learned.faced[holder], view.learned.watched[holder]];
  if (watched.length === 0) return faced;
  const [ally] = othersThan(view, holder) as [FactionId];
  const battle = newBattle(ally, { territory: POLAR_SINK, opponent: ally });
  const table = { ...view, battle, players: { ...view.players, [holder]: { ...view.players[holder], ally } } };
  return modified(table, 'callsFor', null, { seat: holder }) ? [...faced, ...watched] : faced;
}

/** The chance that `holder` has each traitor card, as far as `knower` can tell, or everyone if that is `null`. */
export function traitorChances(
  view: View,
  knower: FactionId | null,
  holder: FactionId,
  readsClues: boolean,
): Map<LeaderId, number> {
  const own = knower && secretsOf(view, knower);
  if (own && knower === holder) return new Map(own.traitors.map((leader) => [leader, 1]));
  const { shownTraitors } = view.players[holder];
  const { traitorsKept } = SHEETS[holder];
  const placed = [
    ...(own ? [...own.traitors, ...own.otherTraitors] : []),
    ...view.options.factions.flatMap((each) => view.players[each].shownTraitors),
  ];
  const suspects = without(traitorsIn(view.options), placed);
  const spared = readsClues ? sparedBy(view, holder) : [];
  const weights = suspects.map((id) => {
    const appeal = factionOn(id) === holder ? OWN_APPEAL : (APPEAL[strengthOf(id)] ?? 1);
    return (traitorsKept === 1 ? appeal : 1) * (spared.includes(id) ? KEEPS_SILENT : 1);
  });
  const scale = Math.max(0, traitorsKept - shownTraitors.length) / (sum(weights) || 1);
  return new Map([
    ...suspects.map((id, at) => [id, Math.min(0.9, weights[at]! * scale)] as const),
    ...shownTraitors.map((id) => [id, 1] as const),
  ]);
}
