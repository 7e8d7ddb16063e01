export const percentile = (values: number[], part: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * part) - 1]!;

/** This build's figure, and the other's with the ratio of the two if there is another. */
export function compared(what: string, [ours, theirs]: number[]): string {
  const text = (figure: number): number => Number(figure.toPrecision(3));
  return (
    `${what}: ${text(ours!)}` + (theirs ? ` against ${text(theirs)}, or ${(ours! / theirs).toFixed(2)} times` : '')
  );
}
