// Positions and steps that several of the core rules' tests share.
import { createGame, type FactionId, type GameOptions } from '../../../src/headless.js';
import { at, atPhase, type Staging, Table } from '../../table.js';

export type Player = NonNullable<NonNullable<Staging['factions']>[FactionId]>;

export const SIX: FactionId[] = ['atreides', 'bene-gesserit', 'emperor', 'fremen', 'guild', 'harkonnen'];

export const newGame = (options: GameOptions) => new Table(createGame({ seed: 1, ...options }));

/** The public log's codes, as far as they are among those named. */
export const codesAmong = (table: Table, codes: string[]) =>
  table.log().flatMap(({ code }) => (codes.includes(code) ? [code] : []));

/** Passes through to the end of the phase, and lists the prompts on the way as `seat kind`. */
export function askedInPhase(table: Table) {
  const asked: string[] = [];
  for (; !table.waiting[0].endsWith(' pause'); table.pass()) asked.push(table.waiting[0]);
  return asked;
}

/** Everything that one seat, or a spectator, can see. */
export const seenBy = (table: Table, seat?: FactionId) => ({ ...table.view(seat), log: table.log(seat) });

export const march = (count: number, from: string, to: string) => ({ forces: at(from, count), to });

export const FIELD = 'pasty-mesa:6';

/** The Emperor, as the aggressor, with 6 forces against the Guild's 5. Neither has an advantage in a Basic battle. */
export const duel = (emperor: Player = {}, guild: Player = {}, staging: Staging = {}) =>
  atPhase('battle', {
    ...staging,
    factions: {
      emperor: { forces: at(FIELD, 6), ...emperor },
      guild: { forces: at(FIELD, 5), ...guild },
      ...staging.factions,
    },
  });

/** Seals both plans of a duel. Unless told otherwise, leaders of strength 3 dial nothing. */
export const fight = (table: Table, emperor: object = {}, guild: object = {}) =>
  table
    .skipTo('emperor', 'battle-plan')
    .play('emperor', 'battle-plan', { leader: 'caid', dial: 0, ...emperor })
    .play('guild', 'battle-plan', { leader: 'master-bewt', dial: 0, ...guild });

export const lastReport = (table: Table) => table.log(undefined, 'battle/over').at(-1)!.facts.report!;

export const deadLeaders = (table: Table) =>
  Object.entries(table.view().leaders)
    .flatMap(([id, { dead }]) => (dead ? [id] : []))
    .sort();

export const EMPEROR_LEADERS = ['hasimir-fenring', 'captain-aramsham', 'caid', 'burseg', 'bashar'];
export const FULL_HAND = ['baliset', 'kulon', 'la-la-la', 'jubba-cloak'];
