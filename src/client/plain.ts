/** A host's framework may hand over proxies, which can be neither cloned nor stored. */
export const plain = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value ?? null));
