// Positions and moves that the tests of several factions share.
import type { Answer, FactionId } from '../../../src/headless.js';
import { at, atPhase, type Staging, type Table } from '../../table.js';

type Players = NonNullable<Staging['factions']>;

export const ADVANCED = { rules: 'advanced' } as const;
export const FIELD = 'hagga-basin:12';

/** The Battle phase. The first two factions have 6 forces each in the Hagga Basin, unless they are given others. */
export function inBattle(players: Players, staging: Staging = {}) {
  const seated = Object.entries(players).map(([seat, player], place) => [
    seat,
    { forces: place < 2 ? at(FIELD, 6) : {}, ...player },
  ]);
  return atPhase('battle', { ...staging, factions: Object.fromEntries(seated) });
}

/** Seals these plans, with a dial of 0 unless one is given, passing whatever comes before them. */
export function seal(table: Table, plans: Partial<Record<FactionId, Answer>>) {
  for (const [seat, plan] of Object.entries(plans) as [FactionId, Answer][]) {
    table.skipTo(seat, 'battle-plan').play(seat, 'battle-plan', { dial: 0, ...plan });
  }
  return table;
}

/** The report of the latest battle. */
export const reportOf = (table: Table) => table.log().findLast((entry) => entry.facts.report)!.facts.report!;

/** The legal values of one field of a prompt, after the drafted values of the fields before it. */
export function optionsOf(table: Table, seat: FactionId, kind: string, name: string, draft: Answer = {}) {
  const { fields } = table.prompt(seat, kind).form(draft);
  const field = fields.find((each) => each.name === name);
  return field && ('options' in field ? field.options : 'values' in field ? field.values : undefined);
}

/** All that a seat, or a spectator, has been shown, as text in which to look for a secret. */
export const shownTo = (table: Table, seat?: FactionId) => JSON.stringify([table.view(seat), table.log(seat)]);

export const advisorsAt = (place: string, advisor: number) => ({ [place]: { advisor } });

export const march = (place: string, count: number, to: string) => ({ forces: at(place, count), to });
