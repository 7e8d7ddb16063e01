/** The list less one copy of each of the items. Copies matter: a hand can hold two Shields. */
export function without<Item>(list: readonly Item[], items: readonly Item[]): Item[] {
  const left = [...list];
  for (const item of items) {
    const at = left.indexOf(item);
    if (at >= 0) left.splice(at, 1);
  }
  return left;
}

export const distinct = <Item>(list: readonly Item[]): Item[] => [...new Set(list)];

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

/** The whole numbers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  const numbers: number[] = [];
  for (let number = first; number <= last; number++) numbers.push(number);
  return numbers;
}

/** The record less one key. */
export function omit<Value>(record: Readonly<Record<string, Value>>, key: string | number): Record<string, Value> {
  const { [key]: _, ...rest } = record;
  return rest;
}

/** The first `count` items, and the rest. */
export const cut = <Item>(list: readonly Item[], count: number): [Item[], Item[]] => [
  list.slice(0, count),
  list.slice(count),
];

export const withEntry = <Entry extends { id: number }>(
  record: Readonly<Record<string, Entry>>,
  entry: Entry,
): Record<string, Entry> => ({ ...record, [entry.id]: entry });
