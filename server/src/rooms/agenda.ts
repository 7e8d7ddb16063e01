// What must happen in a game though nobody does anything, and when. It is stored with each move, so it outlasts any node.
import type { FactionId } from '../../../src/engine/ids.js';
import { prompts } from '../../../src/engine/view.js';
import { BEAT, promptsAsked } from '../../../src/host/asking.js';
import { isOfferFresh, MOMENT } from '../../../src/host/bots.js';
import { isNoticedBy } from '../../../src/host/happenings.js';
import { NO_INTERIM } from '../../../src/host/host.js';
import { botSeats, USUAL_SETTINGS } from '../../../src/host/settings.js';
import type { HostedGame } from '../../../src/host/surroundings.js';
import { votersAwaited } from '../../../src/host/voting.js';
import type { Timing } from '../limits.js';
import type { StoredGame } from '../storage/game-store.js';
import { type Clocks, clocksAfter, deadlinesOf, NO_CLOCKS } from './clocks.js';
import { handoverDueAt } from './handover.js';
import { timeAfter } from './quiet-hours.js';
import type { RoomState } from './state.js';
import type { Terms } from './terms.js';

/** In milliseconds: how long a node may take over what is due, before another takes it on. */
export const LEASE = 3000;
/** Whoever answers within this time needs no notice. */
const REMINDER_DELAY = 3000;

export interface Agenda {
  /** When everyone last saw the game change. */
  changedAt: number;
  clocks: Clocks;
  /** When the open vote lapses. */
  lapsesAt: number | null;
  /** For those who want notices: what they are needed for, and when they are told. That is `null` once they have been. */
  reminders: Partial<Record<FactionId, { about: string; at: number | null }>>;
}

/** What a game's agenda depends on besides the game. */
export interface Circumstances {
  state: RoomState;
  timing: Timing;
  now: number;
}

export const areBotsAwaited = ({ game, label, interim }: Required<HostedGame>): boolean =>
  !interim.proposal && botSeats(label).some((seat) => prompts(game, seat).some(({ required }) => required));

/** A beat is over before a notice would arrive. */
function needOf(seat: FactionId, hosted: Required<HostedGame>): string | undefined {
  if (hosted.label.bots[seat]) return undefined;
  if (votersAwaited(hosted.interim.vote).includes(seat)) return 'vote';
  const onBeat = promptsAsked('beat', hosted, USUAL_SETTINGS).map(({ id }) => id);
  return prompts(hosted.game, seat).find(({ required, id }) => required && !onBeat.includes(id))?.id;
}

export function agendaAfter(
  { hosted: before, agenda }: StoredGame,
  hosted: Required<HostedGame>,
  { state, timing, now }: Circumstances,
): Agenda {
  const { game } = state.terms;
  const reminders: Agenda['reminders'] = {};
  for (const { seat } of state.members.filter(({ devices }) => devices.length > 0)) {
    const [about, known] = [needOf(seat, hosted), agenda.reminders[seat]];
    if (about)
      reminders[seat] = known?.about === about ? known : { about, at: timeAfter(now, REMINDER_DELAY, game.quietHours) };
  }
  return {
    changedAt: isNoticedBy(null, before.game, hosted.game) ? now : agenda.changedAt,
    clocks: clocksAfter(agenda.clocks, hosted, game, now),
    lapsesAt: hosted.interim.proposal && (agenda.lapsesAt ?? now + 2 * timing.notice * 1000),
    reminders,
  };
}

/** Bots and beats are run from memory. They are due only a lease later, in case that node has gone. */
export function dueAtOf(
  hosted: Required<HostedGame>,
  agenda: Agenda,
  { state, timing, now }: Circumstances,
): number | null {
  if (state.class?.isPaused) return null;
  const times = [
    areBotsAwaited(hosted) ? now + Math.max(state.terms.botDelay, isOfferFresh(hosted) ? MOMENT : 0) + LEASE : null,
    promptsAsked('beat', hosted, USUAL_SETTINGS).length > 0 ? now + BEAT + LEASE : null,
    agenda.lapsesAt,
    handoverDueAt(state, timing, now),
    ...deadlinesOf(agenda.clocks),
    ...Object.values(agenda.reminders).map(({ at }) => at),
  ].filter((time) => time !== null);
  return times.length > 0 ? Math.min(...times) : null;
}

/** A new game is due at once, so that some node takes it up. */
export function firstStored(hosted: HostedGame, { game }: Terms, now = Date.now()): StoredGame {
  const agenda = { changedAt: now, clocks: clocksAfter(NO_CLOCKS, hosted, game, now), lapsesAt: null, reminders: {} };
  return { hosted: { interim: NO_INTERIM, ...hosted }, agenda, dueAt: now, runner: null };
}
