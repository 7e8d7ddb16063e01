import type * as Game from './game.js';

let code: typeof Game | undefined;

export const fetchGameCode = async (): Promise<typeof Game> => (code ??= await import('./game.js'));

/** For whoever has a game to draw. The code has come with that game's packs. */
export const gameCode = (): typeof Game => code!;
