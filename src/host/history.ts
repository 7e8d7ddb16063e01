// One viewer's look at the past. What that viewer did not see is no step.
import type { Game } from '../engine/game.js';
import type { Viewer } from '../engine/view.js';
import type { Direction, Point, Stride } from '../machines/stepping/points.js';
import { Timeline } from '../machines/stepping/timeline.js';
import { isNoticedBy } from './happenings.js';

export { flowAt } from '../machines/stepping/automatic.js';

export class Past {
  timeline: Timeline;
  point: Point;

  /** `latest` is the game at which the timeline ends. */
  constructor(
    private latest: Game,
    viewer: Viewer,
  ) {
    this.timeline = new Timeline(latest, viewer);
    this.point = this.timeline.end;
  }

  get game(): Game {
    return this.timeline.gameAt(this.point);
  }

  /** The game after the move on show, from which it could be played on. */
  get playable(): Game {
    const { timeline, point } = this;
    return timeline.gameAt(timeline.stops[timeline.stopOf(point)]!);
  }

  get place(): { step: number; steps: number } {
    return { step: this.timeline.stopOf(this.point), steps: this.timeline.stops.length };
  }

  /** Whether the game has moved on since the timeline was made. */
  isBehind(game: Game): boolean {
    return isNoticedBy(this.timeline.viewer, this.latest, game);
  }

  /** Whether the step on show has been taken back since. */
  isGone(game: Game): boolean {
    return game.history.move.number < this.point.move;
  }

  goTo(step: number): void {
    const { stops } = this.timeline;
    this.point = stops[Math.max(0, Math.min(stops.length - 1, Math.round(step)))] ?? this.point;
  }

  /** Says whether there was a step to take. Past its end, the timeline takes in what has been played since. */
  step(direction: Direction, by: Stride, game: Game): boolean {
    let next = this.timeline.from(this.point, by, direction) ?? (direction < 0 ? this.timeline.start : null);
    if (!next) {
      const timeline = new Timeline(game, this.timeline.viewer);
      next = timeline.from(this.point, by, 1);
      if (!next) return false;
      [this.timeline, this.latest] = [timeline, game];
    }
    this.point = next;
    return true;
  }
}
