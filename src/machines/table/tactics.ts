// A new game is dealt with the bots' tactics for setup alone. The rest must arrive before anyone moves after it.
import type { Change, Desk, Sitting } from './sitting.js';

export const lacksTactics = (desk: Desk, sitting: Sitting | null): boolean =>
  !desk.hasTactics && sitting !== null && sitting.game.position.state.phase !== 'setup';

export async function fetchTactics(desk: Desk): Promise<Change> {
  await desk.release.loadPacks({});
  desk.hasTactics = true;
  return {};
}
