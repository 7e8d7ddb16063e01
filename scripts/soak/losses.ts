// A winner's losses must fit its dial and spice. The rules of strength are written out again here, on purpose.
import assert from 'node:assert/strict';
import type { Battle } from '../../src/engine/battle/battle.js';
import type { Group } from '../../src/engine/board/groups.js';
import type { FactionId } from '../../src/engine/ids.js';
import { range } from '../../src/engine/lists.js';
import type { StoredState } from '../../src/engine/state.js';
import type { LogEntry } from '../../src/engine/words/facts.js';

const SALUSA = 'salusa-secundus';
const MOST_PROMOTED = 5;

/** What one piece adds to the dial without spice, and with it if it can take any. */
type Piece = [unpaid: number, paid?: number];

interface Army {
  troops: FactionId;
  normal: Piece;
  elite: Piece;
  /** How many ordinary forces may count as elites. */
  promoted: number;
}

const troopsOf = ({ joint }: Battle, side: FactionId): FactionId => (joint?.lead === side ? joint.troops : side);

function armyOf({ battle, marks, options, packs, players }: StoredState, side: FactionId): Army {
  const { occupiers = {} } = (packs?.homeworlds ?? {}) as { occupiers?: Record<string, FactionId> };
  const troops = troopsOf(battle!, side);
  const foes = troopsOf(battle!, side === battle!.aggressor ? battle!.defender : battle!.aggressor);
  const has = (mark: string): boolean => `${mark}/${troops}` in marks;
  const isAdvanced = options.rules === 'advanced';
  const sharesSupport = options.houseRules?.includes('fremen-ally-support') && players[troops].ally === 'fremen';
  const needsSpice = isAdvanced && (!(troops === 'fremen' || sharesSupport) || 'karama.free-support/fremen' in marks);
  const piece = (worth: number): Piece => (needsSpice ? [worth / 2, worth] : [worth]);
  const army = { troops, normal: piece(1), elite: piece(isAdvanced && !has('karama.elites') ? 2 : 1), promoted: 0 };
  if (troops === 'ixians') {
    const elite = piece(has('karama.ixians.cyborg-strength') ? 1 : 2);
    return { ...army, normal: [has('nexus-card.ixians.cunning') ? 1 : 0.5], elite };
  }
  if (troops !== 'emperor') return army;
  const worth = foes === 'fremen' || occupiers[SALUSA] || has('karama.elites') ? 1 : 2;
  const isHigh = !occupiers[SALUSA] && (players.emperor.forces[SALUSA]?.elite ?? 0) >= 2;
  const promoted = has('nexus-card.emperor.cunning') ? MOST_PROMOTED : 0;
  return { ...army, elite: isHigh ? [worth] : piece(worth), promoted };
}

/** Each strength and support that so many like pieces can have. */
const stakes = (count: number, [unpaid, paid]: Piece): [number, number][] =>
  range(0, paid ? count : 0).map((spice) => [(count - spice) * unpaid + spice * (paid ?? 0), spice]);

const fits = (army: Army, { normal = 0, elite = 0 }: Group, dial: number, spice: number): boolean =>
  range(0, Math.min(army.promoted, normal)).some((promoted) =>
    stakes(normal - promoted, army.normal).some(([some, paid]) =>
      stakes(elite + promoted, army.elite).some(([rest, more]) => some + rest === dial && paid + more === spice),
    ),
  );

export class LossCheck {
  readonly #armies = new Map<FactionId, Army>();
  readonly #lost = new Map<FactionId, Group>();

  /** Takes note of a side's forces as it is about to seal its plan. */
  sealing(state: StoredState, side: FactionId): void {
    this.#armies.set(side, armyOf(state, side));
  }

  follow({ code, facts: { seat, forces, report } }: LogEntry): void {
    if (code === 'battle/opened') this.#lost.clear();
    if (code === 'battle/spent') this.#lost.set(seat!, forces!);
    if (code !== 'battle/over' || report!.outcome !== 'strength') return;
    const { dial, spice } = report!.sides.find((side) => side.seat === report!.winner)!.plan;
    const army = this.#armies.get(report!.winner!)!;
    const lost = this.#lost.get(army.troops) ?? {};
    assert.ok(
      fits(army, lost, dial, spice),
      `${army.troops} dialed ${dial} with ${spice} spice, and lost ${JSON.stringify(lost)}`,
    );
  }
}
