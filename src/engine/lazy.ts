const SLOT = Symbol();

interface Lazy {
  [SLOT]: { work?: () => unknown; value?: unknown };
}

/** All objects share this getter. With a closure each, they would have no layout in common, and be slow to read. */
const LAZY = {
  enumerable: true,
  configurable: true,
  get(this: Lazy): unknown {
    const slot = this[SLOT];
    if (slot.work) [slot.value, slot.work] = [slot.work(), undefined];
    return slot.value;
  },
};

/** Gives an object its one field that is worked out when it is first read. */
export function withLazy<Owner extends object, Name extends string, Value>(
  owner: Owner,
  name: Name,
  work: () => Value,
): Owner & Record<Name, Value> {
  Object.defineProperty(owner, SLOT, { value: { work, value: undefined }, configurable: true });
  return Object.defineProperty(owner, name, LAZY) as Owner & Record<Name, Value>;
}
