// Games with Leader Skills that are saved and loaded again after every move.
import { expect } from 'vitest';
import { leadersOf } from '../../../src/engine/leaders/discs.js';
import type { Answer, FactionId } from '../../../src/headless.js';
import { atPhase, type Staging, Table } from '../../table.js';
import { inBattle, reportOf } from '../factions/scenes.js';

type Players = NonNullable<Staging['factions']>;

export const MODULE = { modules: ['leader-skills'] } satisfies Staging;

export class Reloading extends Table {
  play(seat: FactionId, kind: string, answer: Answer = {}) {
    const { position } = super.play(seat, kind, answer).game;
    expect(this.reload().game.position).toEqual(position);
    return this;
  }
}

export const during = (phase: Staging['phase'], factions: Players, staging: Staging = {}): Table =>
  new Reloading(atPhase(phase, { ...MODULE, ...staging, factions }).game);

/** The first two factions fight in the Hagga Basin, before any other battle. */
export function clash(factions: Players, staging: Staging = {}): Table {
  const [aggressor, defender] = Object.keys(factions) as FactionId[];
  const battle = { territory: 'hagga-basin', aggressor, defender };
  return new Reloading(inBattle(factions, { ...MODULE, battle, ...staging }).game);
}

export const skilled = (card: string, leader: string) => ({ skill: { card, leader } });

export const allDeadBut = (seat: FactionId, ...living: string[]) => ({
  deadLeaders: leadersOf(seat).filter((leader) => !living.includes(leader)),
});

export const hide = (table: Table, seat: FactionId) =>
  table.skipTo(seat, 'posture').play(seat, 'posture', { posture: 'behind-shield' });

export const sideOf = (table: Table, seat: FactionId) => reportOf(table).sides.find((side) => side.seat === seat)!;

/** A side's total in the current battle, once it has been fought to its end. */
export const totalOf = (table: Table, seat: FactionId) =>
  sideOf(
    table.passUntil(() => table.log(undefined, 'battle/over').length > 0),
    seat,
  ).total;

export const waitingSpice = (table: Table, seat: FactionId) => table.view().players[seat].spiceInFront;

export const deckOf = (table: Table) => table.game.position.state.hidden.packs?.['leader-skills']?.deck ?? [];

export const timesInDeck = (table: Table, card: string) => deckOf(table).filter((each) => each === card).length;

export const ghola = (table: Table, seat: FactionId, leader: string) => table.play(seat, 'tleilaxu-ghola', { leader });
