import { toFormat2 } from './format-2.js';

export type Tree = Record<string, unknown>;

/** From one version of the format to the next. Each function may change the copy that it is given. */
export interface Migration {
  /** `move` led to this position from `before`. Both are converted already, and must stay as they are. */
  position?(old: Tree, past: { move?: Tree; before?: Tree }): Tree;
  /** For a move's action and log. Its difference is taken again from the converted positions. */
  move?(old: Tree): Tree;
  table?(old: Tree): Tree;
}

/** The first turns version 1 into version 2, and so on. Adding one raises `VERSION` in release.ts. */
export const MIGRATIONS: readonly Migration[] = [toFormat2];

export interface Contents {
  table?: unknown;
  position: unknown;
  moves: unknown;
}
