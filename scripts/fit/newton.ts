// One step of Newton's method toward the weights that best foretell what happened.

/** One weight. It is taken to lie within about `doubt` of `prior`. */
export interface Dial {
  table: Record<string, number>;
  name: string;
  prior: number;
  doubt: number;
}

/** How a forecast changes with some of the dials, by their places. */
export interface Slopes {
  places: number[];
  values: number[];
}

/** Solves linear equations, each a row of coefficients and then the right-hand side. The matrix is positive definite. */
function solved(rows: Float64Array[]): number[] {
  for (const [at, pivot] of rows.entries()) {
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[at]! / pivot[at]!;
      for (let column = at; factor !== 0 && column < row.length; column++) row[column]! -= factor * pivot[column]!;
    }
  }
  return rows.map((row, at) => row.at(-1)! / row[at]!);
}

export class Newton {
  readonly #rows: Float64Array[];

  constructor(private readonly dials: Dial[]) {
    this.#rows = dials.map(({ table, name, prior, doubt }, at) => {
      const row = new Float64Array(dials.length + 1);
      [row[at], row[dials.length]] = [1 / doubt ** 2, (prior - table[name]!) / doubt ** 2];
      return row;
    });
  }

  /** Takes in one forecast. `pull` is how fast its fit improves as it rises, and `weight` how fast that falls off. */
  add({ places, values }: Slopes, pull: number, weight: number): void {
    for (let at = 0; at < places.length; at++) {
      const row = this.#rows[places[at]!]!;
      const scale = weight * values[at]!;
      row[this.dials.length]! += pull * values[at]!;
      for (let other = 0; weight !== 0 && other < places.length; other++)
        row[places[other]!]! += scale * values[other]!;
    }
  }

  step(): void {
    for (const [at, step] of solved(this.#rows).entries()) this.dials[at]!.table[this.dials[at]!.name]! += step;
  }
}
