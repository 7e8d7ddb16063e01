import type { FactionId } from '../engine/ids.js';
import type { View } from '../engine/view.js';

/** A view never changes, and one decision asks the same of it hundreds of times. */
export function perView<Value, Subject extends string | void = void>(
  work: (view: View, seat: FactionId, subject: Subject) => Value,
): typeof work {
  const known = new WeakMap<View, Map<string, Value>>();
  return (view, seat, subject) => {
    const values = known.get(view) ?? known.set(view, new Map()).get(view)!;
    const key = subject ? `${seat} ${subject}` : seat;
    return values.get(key) ?? values.set(key, work(view, seat, subject)).get(key)!;
  };
}
