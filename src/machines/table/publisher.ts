// Tells the elements of a change, and of nothing else: not of the bots' thinking, which would show who is asked.
import type { Context } from './context.js';
import type { Happening, Snapshot } from './face.js';
import type { Fault } from './sitting.js';
import { happeningsBetween } from './happenings.js';
import { savedOf, type Sight, sightOf, snapshotOf } from './snapshot.js';

type Listener<News> = (news: News) => void;

const whatIsSeen = ({ sitting, past, mismatch, desk: { settings } }: Context): unknown[] => [
  ...[sitting?.game, sitting?.label, past, mismatch],
  ...[settings.openHands, settings.spectator],
];

const whatIsShown = (context: Context): unknown[] => [
  ...whatIsSeen(context),
  ...[context.sitting?.id, context.hasOpened, context.notices, context.delay, context.isPaused],
  ...[context.desk.settings.forbidTakeBack, savedOf(context)],
];

const isSame = (a: unknown[], b: unknown[]): boolean => a.every((value, at) => value === b[at]);

function join<News>(listeners: Set<Listener<News>>, listener: Listener<News>): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** A listener that throws is reported to the page, and stops neither the others nor the table. */
function tell<News>(listeners: Set<Listener<News>>, news: News): void {
  for (const listener of [...listeners]) {
    try {
      listener(news);
    } catch (error) {
      reportError(error);
    }
  }
}

export class Publisher {
  snapshot: Snapshot;
  #context: Context;
  #shown: unknown[];
  #seen: unknown[];
  #sight: Sight;
  readonly #report: (fault: Fault) => void;
  readonly #subscribers = new Set<Listener<Snapshot>>();
  readonly #hearers = new Set<Listener<Happening>>();

  constructor(context: Context, report: (fault: Fault) => void) {
    this.#context = context;
    this.#report = report;
    this.#shown = whatIsShown(context);
    this.#seen = whatIsSeen(context);
    this.#sight = sightOf(context, report);
    this.snapshot = snapshotOf(context, this.#sight);
  }

  subscribe(listener: Listener<Snapshot>): () => void {
    return join(this.#subscribers, listener);
  }

  listen(listener: Listener<Happening>): () => void {
    return join(this.#hearers, listener);
  }

  publish(context: Context): void {
    const [before, shown] = [this.#context, whatIsShown(context)];
    if (isSame(shown, this.#shown)) return;
    this.#context = context;
    this.#shown = shown;
    if (!isSame(whatIsSeen(context), this.#seen)) this.#sight = sightOf(context, this.#report);
    this.#seen = whatIsSeen(context);
    this.snapshot = snapshotOf(context, this.#sight);
    tell(this.#subscribers, this.snapshot);
    for (const happening of happeningsBetween(before.sitting, context.sitting)) tell(this.#hearers, happening);
  }
}
