/** Works each answer out once. Objects are told apart by identity. */
export function memoised<Key, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => known.get(key) ?? known.set(key, work(key)).get(key)!;
}
