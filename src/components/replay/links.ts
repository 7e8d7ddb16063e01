// A link to a moment of a replay. It names its replay by the element's `id`, and is otherwise for the page's first.
import type { FactionId } from '../../engine/ids.js';
import { idOf } from '../../engine/notation/names.js';
import type { Viewer } from '../../engine/view.js';
import type { Replay } from '../../lessons/replay.js';

export function linkTo({ at, eyes }: Replay, element: HTMLElement): string {
  const fields = {
    at,
    ...(eyes !== 'teacher' && { eyes: eyes ?? 'spectator' }),
    ...(element.id && { replay: element.id }),
  };
  return `${location.href.split('#')[0]}#${new URLSearchParams(fields)}`;
}

/** What the page's address asks of this element, if anything. */
export function linkFor(element: HTMLElement): { at: string; eyes: string | null } | null {
  const link = new URLSearchParams(location.hash.slice(1));
  const [at, id] = [link.get('at'), link.get('replay')];
  const isMeant = id ? id === element.id : document.querySelector('dune-replay') === element;
  return at && isMeant ? { at, eyes: link.get('eyes') } : null;
}

/** Throws a `Mistake`. */
export function viewerIn(written: string | undefined, factions: FactionId[]): Viewer {
  const id = idOf(written?.trim() || 'all', ['all', 'spectator', ...factions], 'seat', 'eyes');
  return id === 'all' ? 'teacher' : id === 'spectator' ? null : (id as FactionId);
}
