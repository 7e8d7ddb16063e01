export interface Range {
  min: number;
  max: number;
  step?: number;
  /** Where only some numbers of the range are allowed, in rising order. */
  values?: number[];
}

/** Every number that a range allows. */
export const stopsOf = ({ min, max, step = 1, values }: Range): number[] =>
  values ?? Array.from({ length: Math.round((max - min) / step) + 1 }, (_, index) => min + index * step);
