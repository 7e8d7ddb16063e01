import { FACTIONS, MODULES } from '../../src/engine/packs/box.js';
import type { Options } from '../../src/engine/state.js';

const ALL: string[] = [...FACTIONS, ...MODULES];

const pairsAmong = (ids: string[]): string[] =>
  ids.flatMap((first, at) => ids.slice(at + 1).map((second) => `${first} with ${second}`));

/** Counts the games in which each two factions or modules have met. */
export class Pairs {
  readonly #games = new Map(pairsAmong(ALL).map((pair) => [pair, 0]));

  add({ factions, modules }: Pick<Options, 'factions' | 'modules'>): void {
    const present: string[] = [...factions, ...modules];
    for (const pair of pairsAmong(ALL.filter((id) => present.includes(id))))
      this.#games.set(pair, this.#games.get(pair)! + 1);
  }

  toString(): string {
    const met = [...this.#games].filter(([, games]) => games > 0).sort(([, a], [, b]) => a - b);
    const rarest = met[0] ? ` The rarest, ${met[0][0]}, was in ${met[0][1]}.` : '';
    return `${met.length} of the ${this.#games.size} pairs of factions and modules met in a game.${rarest}`;
  }
}
