// What a tab keeps over a reload. Where storage is blocked or full, a reload starts afresh.

export function remember(key: string, value: unknown): void {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Nothing is kept.
  }
}

/** `read` makes something of what was kept, and throws if that no longer fits. */
export function recall<Value, Kept = never>(key: string, read: (kept: Kept) => Value): Value | undefined {
  try {
    const kept = JSON.parse(sessionStorage.getItem(key)!);
    return kept === null ? undefined : read(kept);
  } catch {
    return undefined;
  }
}
