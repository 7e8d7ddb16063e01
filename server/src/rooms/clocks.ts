// The people's clocks (play.clock). They follow from public facts alone, so everyone may see them. Times are in milliseconds.
import type { FactionId } from '../../../src/engine/ids.js';
import { awaited, prompts } from '../../../src/engine/view.js';
import { windowIn } from '../../../src/host/asking.js';
import type { HostedGame } from '../../../src/host/surroundings.js';
import type { RoomData } from '../../../src/online/protocol.js';
import { timeAfter, timeBetween } from './quiet-hours.js';

type Rules = Pick<RoomData['game'], 'clock' | 'quietHours'>;

/** A secret window is timed as a whole, and has no bank. */
type Timed = FactionId | 'window';

export interface Clocks {
  /** `serial` tells one question from the next. */
  running: Partial<Record<Timed, { serial: number; since: number; endsAt: number }>>;
  /** What each person has drawn from their bank. */
  drawn: Partial<Record<Timed, number>>;
}

export const NO_CLOCKS: Clocks = { running: {}, drawn: {} };

function timedIn({ game, label }: HostedGame): Timed[] {
  const { state } = game.position;
  if (state.result) return [];
  return windowIn(game) !== null ? ['window'] : awaited(state).filter((seat) => !label.bots[seat]);
}

const bankOf = (timed: Timed, { drawn }: Pick<Clocks, 'drawn'>, { clock }: Rules): number =>
  timed === 'window' ? 0 : clock!.bank * 1000 - (drawn[timed] ?? 0);

/** Stops the clocks of those who have answered, and starts those of whoever is asked now. */
export function clocksAfter(before: Clocks, hosted: HostedGame, rules: Rules, now: number): Clocks {
  if (!rules.clock) return before;
  const { stack, asked } = hosted.game.position.state;
  const [serial, timed, limit] = [(stack.at(-1) ?? asked)?.serial ?? 0, timedIn(hosted), rules.clock.limit * 1000];
  const after: Clocks = { running: {}, drawn: { ...before.drawn } };
  for (const [each, clock] of Object.entries(before.running) as [Timed, NonNullable<Clocks['running'][Timed]>][]) {
    if (timed.includes(each) && clock.serial === serial) after.running[each] = clock;
    else {
      const taken = timeBetween(clock.since, now, limit + bankOf(each, before, rules), rules.quietHours);
      if (taken > limit) after.drawn[each] = (after.drawn[each] ?? 0) + taken - limit;
    }
  }
  for (const each of timed)
    after.running[each] ??= {
      serial,
      since: now,
      endsAt: timeAfter(now, limit + bankOf(each, after, rules), rules.quietHours),
    };
  return after;
}

export const deadlinesOf = ({ running }: Clocks): number[] => Object.values(running).map(({ endsAt }) => endsAt);

/** The ids of the people's prompts whose time is up. */
export function latePrompts({ running }: Clocks, { game, label }: HostedGame, now: number): string[] {
  const isLate = (timed: Timed): boolean => (running[timed]?.endsAt ?? Infinity) <= now;
  const asked = label.people.filter((seat) => !label.bots[seat]).flatMap((seat) => prompts(game, seat));
  return asked.filter(({ required, secret, seat }) => required && isLate(secret ? 'window' : seat)).map(({ id }) => id);
}

export function shownClocks(clocks: Clocks, people: FactionId[], rules: Rules): RoomData['clocks'] {
  const clockOf = (seat: FactionId): RoomData['clocks'][FactionId] => ({
    endsAt: clocks.running[seat]?.endsAt ?? null,
    bank: bankOf(seat, clocks, rules),
  });
  return rules.clock ? Object.fromEntries(people.map((seat) => [seat, clockOf(seat)])) : {};
}
