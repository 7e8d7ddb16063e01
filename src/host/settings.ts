// How a table is run, and what follows from that for each viewer.
import type { FactionId } from '../engine/ids.js';
import type { Viewer } from '../engine/view.js';
import type { Seating } from '../storage/label.js';
import type { Viewpoint } from './messages.js';

export interface Settings {
  /** The people pass one device around, so none of them can be timed, and the host cannot tell who presses a button. */
  isOneScreen: boolean;
  /** A teacher sees every seat's secrets and can act for anyone, so nothing is kept from the people. */
  hasOpenHands: boolean;
  /** A projector shows the game, and must not pause for what only the teacher sees. */
  isProjected: boolean;
  forbidsTakeBack: boolean;
  /** Nobody may act for now. */
  isReadOnly: boolean;
}

export const USUAL_SETTINGS: Settings = {
  isOneScreen: false,
  hasOpenHands: false,
  isProjected: false,
  forbidsTakeBack: false,
  isReadOnly: false,
};

export interface Pace {
  /** Milliseconds before each bot move that someone can see. */
  delay: number;
  isPaused: boolean;
}

/** Whether there are people who could learn each other's secrets, or a bot's, from how long the game waits. */
export const hidesWaiting = (
  { hasOpenHands }: Pick<Settings, 'hasOpenHands'>,
  { people }: Pick<Seating, 'people'>,
): boolean => people.length > 1 && !hasOpenHands;

export const viewerAt = (viewpoint: Viewpoint): Viewer => (viewpoint === 'projector' ? null : viewpoint);

/** Whose moves are paced, and are steps of a history: those that this viewer sees, unless others could time them. */
export function watcherAt(settings: Settings, seating: Seating): Viewer {
  if (settings.hasOpenHands) return settings.isProjected ? null : 'teacher';
  return hidesWaiting(settings, seating) ? null : (seating.people[0] ?? null);
}

export const botSeats = ({ bots }: Seating): FactionId[] => Object.keys(bots) as FactionId[];

/** The people's seats that a viewer may give to a bot and take back. */
export const seatsOwned = (viewpoint: Viewpoint, { people }: Seating): FactionId[] =>
  people.filter((seat) => viewpoint === 'teacher' || viewpoint === seat);

/** A class's teacher may see the hands at a table whose people keep them from each other. */
export const isOnlooker = (viewpoint: Viewpoint, { hasOpenHands }: Settings): boolean =>
  viewpoint === 'teacher' && !hasOpenHands;

/** The seats whose prompts a viewer may answer. */
export function seatsPlayed(viewpoint: Viewpoint, settings: Settings, seating: Seating): FactionId[] {
  if (settings.isReadOnly || isOnlooker(viewpoint, settings)) return [];
  const people = seatsOwned(viewpoint, seating).filter((seat) => !seating.bots[seat]);
  return viewpoint === 'teacher' ? [...people, ...botSeats(seating)] : people;
}
