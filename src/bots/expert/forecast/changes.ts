import { type Board, type Camp, shift, type Stack } from './board.js';

/** Makes a change to a board, and gives the way to take it back. */
export type Change = () => () => void;

export const together =
  (...changes: Change[]): Change =>
  () => {
    const undos = changes.map((change) => change()).reverse();
    return () => undos.forEach((undo) => undo());
  };

export const setting =
  (camp: Camp, values: Partial<Camp>): Change =>
  () => {
    const before = Object.fromEntries(Object.keys(values).map((key) => [key, camp[key as keyof Camp]]));
    Object.assign(camp, values);
    return () => void Object.assign(camp, before);
  };

export const shifting =
  (board: Board, stack: Stack, count: number, elites = 0): Change =>
  () => {
    shift(board, stack, count, elites);
    return () => shift(board, stack, -count, -elites);
  };
