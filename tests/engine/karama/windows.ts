// What the tests of cards, Karama and interruptions share.
import type { FactionId } from '../../../src/headless.js';
import { watchSteps } from '../../../src/machines/watch.js';
import { at, atPhase, type Staging, type Table } from '../../table.js';

type Staged = NonNullable<Staging['factions']>;

export const KARAMA = { hand: ['karama'] };

/** The advantages that a seat is now asked about. */
export function offered(table: Table, seat: FactionId) {
  if (!table.has(seat, 'karama')) return [];
  const { fields } = table.prompt(seat, 'karama').form({ reply: 'play' });
  return fields.flatMap((field) => (field.name === 'advantage' && field.type === 'choice' ? field.options : []));
}

/** Cancels an advantage whose window is open now. */
export const cancel = (table: Table, seat: FactionId, advantage: string) => table.play(seat, 'karama', { advantage });

export const decline = (table: Table, seat: FactionId, kind = 'karama') => table.play(seat, kind, { reply: 'pass' });

/** The advantages whose windows have opened so far, as a spectator reads them in the log. */
export const declared = (table: Table) =>
  table.log().flatMap(({ code }) => (code.startsWith('declared/') ? [code.slice('declared/'.length)] : []));

/** The first two factions fight in the Habbanya Sietch, with 5 forces each unless told otherwise. */
export function battle(factions: Staged, staging: Staging = {}) {
  const [aggressor, defender] = Object.keys(factions) as FactionId[];
  const present = (seat: FactionId) => ({ [seat]: { forces: at('habbanya-sietch:17', 5), ...factions[seat] } });
  return atPhase('battle', {
    ...staging,
    factions: { ...factions, ...present(aggressor), ...present(defender) },
    battle: { territory: 'habbanya-sietch', aggressor, defender },
  });
}

export const move = (from: string, count: number, to: string) => ({ forces: at(from, count), to });

export const isDead = (table: Table, leader: string) => table.view().leaders[leader].dead;

const pathsOf = (chart: unknown): string[] =>
  typeof chart === 'string'
    ? [chart]
    : Object.entries(chart as object).flatMap(([name, inner]) => pathsOf(inner).map((path) => `${name}.${path}`));

/** The chart states that play passes through, such as `interrupt.choice.moot`. */
export function statesReached(play: () => unknown) {
  const reached: string[] = [];
  const stop = watchSteps((chart) => reached.push(...pathsOf(chart)));
  try {
    play();
  } finally {
    stop();
  }
  return reached;
}
