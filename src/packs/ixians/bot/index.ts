// The Ixians' cards and their stronghold. The exchange of Suboids needs no tactic: its default saves every Cyborg.
import { useTo } from '../../../bots/medium/spending.js';
import { isNearWin, when } from '../../../bots/medium/tools.js';
import { best, optionsOf, type Tactics } from '../../../bots/tactic.js';
import type { Advice } from '../../../bots/values.js';
import { armyInBattle } from '../../../engine/battle/strength.js';
import { fightersIn } from '../../../engine/board/groups.js';
import { isStronghold, territoryOf } from '../../../engine/board/map.js';
import { distancesFrom } from '../../../engine/board/paths.js';
import { groupIn, occupantsOf } from '../../../engine/board/presence.js';
import { SPICE_BLOWS } from '../../../engine/board/territories.js';
import type { FactionId, LocationId } from '../../../engine/ids.js';
import { distinct, sum, without } from '../../../engine/lists.js';
import type { Answer } from '../../../engine/prompts/fields.js';
import { withAlly } from '../../../engine/seating.js';
import type { View } from '../../../engine/view.js';
import { type Path, pathsFor, takingsOn } from '../rules/paths.js';
import { store } from '../rules/store.js';
import { pointerOf } from '../rules/stronghold.js';
import { RANGE } from '../rules/voyage.js';

/** The spice for which the one special Karama is worth spending. */
const WORTH_A_KARAMA = 8;

const nearby = new Map<LocationId, [LocationId, number][]>();

function around(site: LocationId): [LocationId, number][] {
  return nearby.get(site) ?? nearby.set(site, [...distancesFrom(site, RANGE.storm, () => true)]).get(site)!;
}

/** A good site has spice, or its blows, within the next move, and no rivals a step or two from the door. */
function worthOfSite(view: View, seat: FactionId, site: LocationId): number {
  const places = around(site);
  const spice = sum(
    places.map(
      ([place]) => (view.spice[place] ?? 0) * 0.2 + (SPICE_BLOWS[territoryOf(place)]?.location === place ? 0.3 : 0),
    ),
  );
  const doorstep = distinct(places.filter(([, steps]) => steps <= 1).map(([place]) => territoryOf(place)));
  const rivals = doorstep.flatMap((territory) =>
    without(occupantsOf(view, territory), withAlly(view, seat)).map((rival) =>
      fightersIn(groupIn(view, rival, territory)),
    ),
  );
  return spice - sum(rivals) * 0.15 + (doorstep.some(isStronghold) ? 0.5 : 0);
}

function bestVoyage(view: View, seat: FactionId, range: number, bar: number): Answer | null {
  const worths = new Map<LocationId, number>();
  const worthAt = (site: LocationId): number =>
    worths.get(site) ?? worths.set(site, worthOfSite(view, seat, site)).get(site)!;
  const gainOf = (path: Path): number => takingsOn(view, path) + worthAt(path.at(-1)!) - worthAt(pointerOf(view)!);
  const path = best(pathsFor(view, range), gainOf, bar);
  return path ? { to: path.at(-1), path: path.join(' ') } : null;
}

const tactics: Tactics = {
  'start-card': (view, seat, prompt) => ({ card: best(optionsOf(prompt, 'card'), (card) => useTo(view, seat, card)) }),
  'return-card': (view, seat, prompt) => ({
    card: best(optionsOf(prompt, 'card'), (card) => -useTo(view, seat, card)),
    end: 'bottom',
  }),
  'swap-card': (view, seat, prompt) => ({
    card: best(optionsOf(prompt, 'card'), (card) => -useTo(view, seat, card), -0.35) ?? null,
  }),
  'replace-card': (view, seat, { facts }) => ({ replace: useTo(view, seat, facts.card!) < 0.35 }),

  'place-stronghold': (view, seat, prompt) => ({
    to: best(optionsOf(prompt, 'to'), (site) => worthOfSite(view, seat, site)),
  }),
  'move-stronghold': (view, seat) => bestVoyage(view, seat, RANGE.storm, 0.5),
  'karama-stronghold': (view, seat, prompt) =>
    prompt.secret || view.asked?.question === 'ship' ? bestVoyage(view, seat, RANGE.karama, WORTH_A_KARAMA) : null,
  // Its Nexus card.
  'nexus-ixians-betrayal-bidding': when((view, seat) => isNearWin(view, seat, 'ixians', 2)),
  'nexus-ixians-betrayal-technology': () => ({}),
  'nexus-ixians-cunning': when((view, seat) => (armyInBattle(view, seat).normal ?? 0) > 2),
};

export const bot: Advice = {
  tactics,
  habits: ['return-card', 'exchange-suboids'],
  partner: (faction) => (faction === 'ixians' ? 4 : undefined),
  row(view, seat) {
    const shown = store.isIn(view) ? store.secret(view, seat).shown : [];
    return shown.length > 0 ? shown : undefined;
  },
};
