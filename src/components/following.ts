// How a part that stands apart finds the table, or the lesson, that its `for` names.
import type { LitElement, ReactiveController } from 'lit';
import type { Picking } from './board/lights.js';
import type { Scene } from './scene.js';
import type { Words } from './words/words.js';

/** What a table lends to the parts that follow it. */
export interface Showing {
  scene: Scene | null;
  picking: Picking | null;
  words: Words;
  theme?: string;
  /** The keys that step through the game work from inside a part too. */
  onKey(event: KeyboardEvent): void;
}

/** In pixels: how far off the screen a leader may be, and still open a part's dialogs. */
const NEAR = 100;

const showings = new WeakMap<Element, Showing>();
const followers = new Set<Following>();

export function show(leader: Element, showing: Showing): void {
  showings.set(leader, showing);
  for (const follower of followers) if (follower.leader === leader) follower.part.requestUpdate();
}

/** A leader has left the page, and its parts must not go on showing a seat's secrets. */
export function withdraw(): void {
  for (const { part } of followers) if (part.for) part.requestUpdate();
}

export class Following implements ReactiveController {
  constructor(readonly part: LitElement & { for?: string }) {
    part.addController(this);
  }

  /** It is looked up each time, since it may come later in the page, or be replaced. */
  get leader(): Element | null {
    const { part } = this;
    if (!part.for || !part.isConnected) return null;
    return (part.getRootNode() as Document).getElementById(part.for) ?? part.ownerDocument.getElementById(part.for);
  }

  /** Whether the leader is on the screen, or all but. */
  get isLeaderNear(): boolean {
    const { top, bottom, height } = this.leader!.getBoundingClientRect();
    return height > 0 && bottom > -NEAR && top < innerHeight + NEAR;
  }

  get showing(): Showing | undefined {
    return showings.get(this.leader ?? this.part);
  }

  hostConnected(): void {
    followers.add(this);
    if (this.part.for) this.part.requestUpdate();
  }

  hostDisconnected(): void {
    followers.delete(this);
  }
}
