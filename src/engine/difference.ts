/** One changed value. `from` is missing where a key was added, and `to` where one was removed. */
export interface Change {
  at: string[];
  from?: unknown;
  to?: unknown;
  /** For a stretch of a list: where it starts. `from` and `to` are then that stretch alone. */
  start?: number;
}

/** It holds both sides of each change, so it can be applied in either direction. */
export type Difference = Change[];

type Tree = Record<string, unknown>;

export const isTree = (value: unknown): value is Tree =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, at) => isEqual(item, b[at]));
  if (!isTree(a) || !isTree(b)) return false;
  for (const key in a) if (!isEqual(a[key], b[key])) return false;
  for (const key in b) if (!(key in a)) return false;
  return true;
}

/** A list that keeps fewer items than this is replaced whole, which reads better. */
const WORTH_KEEPING = 4;

/** Without the stretch, a list that grows through the game would be stored again for each new item. */
function changeOf(at: string[], from: unknown, to: unknown): Change {
  if (!Array.isArray(from) || !Array.isArray(to)) return { at, from, to };
  const most = Math.min(from.length, to.length);
  let [start, tail] = [0, 0];
  while (start < most && isEqual(from[start], to[start])) start++;
  while (start + tail < most && isEqual(from.at(-1 - tail), to.at(-1 - tail))) tail++;
  const stretch = (list: unknown[]): unknown[] => list.slice(start, list.length - tail);
  return start + tail < WORTH_KEEPING ? { at, from, to } : { at, from: stretch(from), to: stretch(to), start };
}

function compare(before: Tree, after: Tree, path: string[], changes: Difference): void {
  let kept = 0;
  for (const key in before) {
    const from = before[key];
    const to = after[key];
    if (to !== undefined) kept++;
    if (from === to) continue;
    if (isTree(from) && isTree(to)) {
      path.push(key);
      compare(from, to, path, changes);
      path.pop();
    } else if (to === undefined) changes.push({ at: [...path, key], from });
    else if (!isEqual(from, to)) changes.push(changeOf([...path, key], from, to));
  }
  if (Object.keys(after).length === kept) return;
  for (const key in after) if (!(key in before)) changes.push({ at: [...path, key], to: after[key] });
}

/** Compares two JSON objects. */
export function differenceOf(before: object, after: object): Difference {
  const changes: Difference = [];
  compare(before as Tree, after as Tree, [], changes);
  return changes;
}

/** It is given each change, and the value that the change is about to replace. */
type Check = (change: Change, found: unknown) => void;

const stray = ({ at }: Change): Error => new Error(`A change names ${at.join('.')}, which is not in the position.`);

/** Copies only the objects on the way to each change. The rest is shared, so what has not changed can be told at once. */
function patch<Value extends object>(value: Value, difference: Difference, side: 'from' | 'to', check?: Check): Value {
  const copy = { ...value };
  const copies = new Set<object>();
  for (const change of difference) {
    const { at, start } = change;
    const key = at.at(-1);
    let parent = copy as Tree;
    for (let depth = 0; depth < at.length - 1; depth++) {
      const step = at[depth]!;
      const part = Object.hasOwn(parent, step) && parent[step];
      if (!isTree(part)) throw stray(change);
      parent = parent[step] = copies.has(part) ? part : { ...part };
      copies.add(parent);
    }
    if (key === undefined || key === '__proto__') throw stray(change);
    let [found, put] = [Object.hasOwn(parent, key) ? parent[key] : undefined, change[side]];
    if (start !== undefined) {
      const [list, gone] = [found, change[side === 'to' ? 'from' : 'to']];
      if (!Array.isArray(list) || !Array.isArray(gone) || !Array.isArray(put) || start > list.length)
        throw stray(change);
      found = list.slice(start, start + gone.length);
      put = list.slice(0, start).concat(put, list.slice(start + gone.length));
    }
    check?.(change, found);
    if (side in change) parent[key] = put;
    else Reflect.deleteProperty(parent, key);
  }
  return copy;
}

export const applied = <Value extends object>(before: Value, difference: Difference): Value =>
  patch(before, difference, 'to');

export const reverted = <Value extends object>(after: Value, difference: Difference, check?: Check): Value =>
  patch(after, difference, 'from', check);
