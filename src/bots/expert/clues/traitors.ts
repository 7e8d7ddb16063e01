// Who holds which traitor. A player who could have called a leader and did not has shown that it is not that one.
import { strengthOf } from '../../../engine/battle/outcome.js';
import { CHEAP_HERO } from '../../../engine/cards/faces.js';
import type { FactionId, LeaderId } from '../../../engine/ids.js';
import { discOf } from '../../../engine/leaders/discs.js';
import { leadersInGame } from '../../../engine/leaders/leaders.js';
import { sum } from '../../../engine/lists.js';
import { SHEETS } from '../../../engine/packs/box.js';
import { modified } from '../../../engine/powers/power.js';
import { othersThan } from '../../../engine/seating.js';
import { secretsOf } from '../../../engine/state.js';
import type { View } from '../../../engine/view.js';
import { perView } from '../../per-view.js';
import { TRAITORS_DEALT } from '../hands.js';

/** How often a player keeps silent, to spring a traitor in a greater battle. */
const KEEPS_SILENT = 0.03;
/** By a leader's strength, how often it is the one kept of four. */
const APPEAL = [0, 0.02, 0.05, 0.14, 0.25, 0.5, 0.9, 1.1];
const OWN_APPEAL = 0.03;

/** Found by asking the rules about a made-up battle of an ally's. */
const callsForAlly = perView((view: View, holder: FactionId): boolean => {
  const ally = othersThan(view, holder)[0]!;
  const table = {
    ...view,
    players: { ...view.players, [holder]: { ...view.players[holder], ally } },
    battle: { ...view.battle!, aggressor: ally, defender: ally },
  };
  return modified(table, 'callsFor', null, { seat: holder }) !== null;
});

const risksFrom = perView((view: View, seat: FactionId, holder: FactionId): Map<LeaderId, number> => {
  const { traitors, otherTraitors } = secretsOf(view, seat);
  if (holder === seat) return new Map(traitors.map((leader) => [leader, 1]));
  const [faced = [], watched = []] = [view.learned.faced[holder], view.learned.watched[holder]];
  const spared = watched.length > 0 && callsForAlly(view, holder) ? [...faced, ...watched] : faced;
  const placed = [
    ...traitors,
    ...otherTraitors,
    ...view.options.factions.flatMap((each) => view.players[each].shownTraitors),
  ];
  const suspects = leadersInGame(view).filter((id) => !placed.includes(id) && !discOf(id).companion);
  const { traitorsKept } = SHEETS[holder];
  const weights = suspects.map((id) => {
    const appeal = discOf(id).faction === holder ? OWN_APPEAL : (APPEAL[strengthOf(id)] ?? 1);
    return (traitorsKept < TRAITORS_DEALT ? appeal : 1) * (spared.includes(id) ? KEEPS_SILENT : 1);
  });
  const { shownTraitors } = view.players[holder];
  const scale = Math.max(0, traitorsKept - shownTraitors.length) / (sum(weights) || 1);
  return new Map([
    ...suspects.map((id, at) => [id, Math.min(0.9, weights[at]! * scale)] as const),
    ...shownTraitors.map((id) => [id, 1] as const),
  ]);
});

/** The chance that `holder` has a leader's traitor card, by all that the seat knows. */
export const likelyTreason = (view: View, seat: FactionId, holder: FactionId, leader: LeaderId | null): number =>
  leader && leader !== CHEAP_HERO ? (risksFrom(view, seat, holder).get(leader) ?? 0) : 0;
