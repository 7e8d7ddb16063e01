// Positions and steps that the tests of the single skills share.
import { facesIn, fitsSlot } from '../../../../src/engine/cards/faces.js';
import type { FactionId } from '../../../../src/headless.js';
import { at, atPhase, type Staging, type Table } from '../../../table.js';
import { duel, fight, lastReport, type Player } from '../../core/staging.js';

export const SKILLS = { modules: ['leader-skills'] };

export const skilled = (card: string, leader: string) => ({ skill: { card, leader } });

/** A duel in which the Emperor's Caid, of strength 3, has this skill. */
export const caidAs = (card: string, emperor: Player = {}, guild: Player = {}, staging: Staging = {}) =>
  duel({ ...skilled(card, 'caid'), ...emperor }, guild, { ...SKILLS, ...staging });

export const hide = (table: Table, seat: FactionId = 'emperor') =>
  table.skipTo(seat, 'posture').play(seat, 'posture', { posture: 'behind-shield' });

/** Seals a duel's plans with Caid used. */
export const used = (table: Table, emperor = {}, guild = {}) => fight(hide(table), emperor, guild);

/** Seals a duel's plans with Caid face up, and Burseg, as strong, fighting. */
export const faceUp = (table: Table, emperor = {}, guild = {}) => fight(table, { leader: 'burseg', ...emperor }, guild);

/** Seals a duel's plans with Caid behind the shield, and Burseg fighting. */
export const bluff = (table: Table, emperor = {}, guild = {}) => faceUp(hide(table), emperor, guild);

export const callTraitor = (table: Table, seat: FactionId) => table.skipTo(seat, 'traitor').play(seat, 'traitor');

/** Plays the phase out, and gives the two totals of its last battle, the aggressor's first. */
export const totals = (table: Table) => lastReport(table.finishPhase()).sides.map(({ total }) => total);

/** Plays the phase out, and says whether a prompt of this kind came up. */
export function isAsked(table: Table, kind: string) {
  const isThere = (wanted: string) => table.waiting.some((each) => each.endsWith(` ${wanted}`));
  table.passUntil(() => isThere(kind) || isThere('pause'));
  return isThere(kind);
}

/** Shipment and Movement, with nobody on the board but those placed. */
export function travelling(players: NonNullable<Staging['factions']>, staging: Staging = {}) {
  const factions = Object.entries(players).map(([seat, player]) => [seat, { forces: {}, ...player }]);
  return atPhase('shipment', { ...SKILLS, ...staging, factions: Object.fromEntries(factions) });
}

/** The Harkonnen, with Caid as their captive, against the Guild. */
export const captiveCaid = (
  card: string,
  place: string,
  harkonnen: Player,
  guild: Player = {},
  staging: Staging = {},
) =>
  atPhase('battle', {
    ...SKILLS,
    ...staging,
    rules: 'advanced',
    factions: {
      harkonnen: { forces: at(place, 5), captives: ['caid'], ...harkonnen },
      guild: { forces: at(place, 5), ...guild },
      emperor: skilled(card, 'caid'),
    },
  });

/** Tries every card in each slot that it fits, and lists the bonuses that the Emperor's leader gets, by `slot card`. */
export function bonusesOf(skill: string, seal: typeof used) {
  const plays = (['weapon', 'defense'] as const).flatMap((slot) =>
    facesIn({ modules: [], factions: [] })
      .filter(({ id }) => fitsSlot(id, slot))
      .map(({ id }) => [slot, id]),
  );
  const bonuses = plays.map(([slot, card]) => [
    `${slot} ${card}`,
    totals(seal(caidAs(skill, { hand: [card] }), { [slot]: card }))[0] - 3,
  ]);
  return Object.fromEntries(bonuses.filter(([, bonus]) => bonus !== 0));
}

export const bonusFor = (slot: string, cards: string[], bonus: number) =>
  Object.fromEntries(cards.map((card) => [`${slot} ${card}`, bonus]));
