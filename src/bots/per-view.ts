import type { FactionId } from '../engine/ids.js';
import type { View } from '../engine/view.js';

/** A view never changes, and one decision asks the same of it hundreds of times. */
export function perView<Value, Subject extends string | void = void>(
  work: (view: View, seat: FactionId, subject: Subject) => Value,
): typeof work {
  // Only the latest view's values are kept. In a WeakMap they would outlive their decision, and be slow to collect.
  let latest: View | undefined;
  let known: Partial<Record<FactionId, Map<Subject, Value>>> = {};
  return (view, seat, subject) => {
    if (view !== latest) [latest, known] = [view, {}];
    const values = (known[seat] ??= new Map<Subject, Value>());
    let value = values.get(subject);
    if (value === undefined) values.set(subject, (value = work(view, seat, subject)));
    return value;
  };
}
