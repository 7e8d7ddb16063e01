// The updates for one viewer. Each is the difference between two things that the viewer may see, so when nothing has
// changed for that viewer, nothing is sent.
import { differenceOf } from '../engine/difference.js';
import type { Game, History } from '../engine/game.js';
import { isShownTo, RECENT_ENTRIES, type Viewer } from '../engine/view.js';
import type { LogEntry } from '../engine/words/facts.js';
import type { Happening, HostMessage, LogPatch, Shown, ViewerData, Wants } from './messages.js';

/** The end of a viewer's log. Its length counts the public entries, so that a client can also show a covered seat. */
export function latestLog(game: Game, viewer: Viewer, length: number): { log: LogEntry[]; hasEarlier: boolean } {
  const isOver = game.position.state.result !== null;
  const log: LogEntry[] = [];
  for (let link: History | null = game.history; link; link = link.earlier) {
    for (const entry of link.move.log.toReversed().filter((each) => isOver || isShownTo(each, viewer))) {
      if (length <= 0) return { log: log.reverse(), hasEarlier: true };
      log.push(entry);
      if (isOver || !entry.audience) length--;
    }
  }
  return { log: log.reverse(), hasEarlier: false };
}

function patchBetween(before: LogEntry[], after: LogEntry[]): LogPatch | null {
  if (before.length === after.length && before.every((entry, at) => entry === after[at])) return null;
  const places = new Map(before.map((entry, at) => [entry, at]));
  const patch: LogPatch = [];
  for (const entry of after) {
    const [at, last] = [places.get(entry), patch.at(-1)];
    if (at === undefined) patch.push(entry);
    else if (Array.isArray(last) && last[1] === at) last[1]++;
    else patch.push([at, at + 1]);
  }
  return patch;
}

export class Stream<Data extends ViewerData> {
  sequence = 0;
  #wants: Wants = { logLength: RECENT_ENTRIES, flow: false };
  #sent: Shown<object> = { data: {}, log: [] };

  constructor(
    private readonly send: (message: HostMessage) => void,
    private readonly show: (wants: Wants) => Shown<Data>,
  ) {}

  want({ logLength = this.#wants.logLength, flow = this.#wants.flow }: Partial<Wants>): void {
    this.#wants = { logLength, flow };
    this.publish();
  }

  publish(happenings: Happening[] = []): void {
    const [before, after] = [this.#sent, this.show(this.#wants)];
    // A viewer has the old values. Only a stretch of a list needs them, for its length.
    const changes = differenceOf(before.data, after.data).map(({ from, ...change }) =>
      'start' in change ? { ...change, from } : change,
    );
    const log = patchBetween(before.log, after.log);
    this.#sent = after;
    if (changes.length === 0 && !log && happenings.length === 0) return;
    this.send({ type: 'update', sequence: ++this.sequence, changes, log, happenings });
  }
}
