/** A hidden tab paints nothing. */
const LONGEST_FRAME = 200;

export const nextPaint = (): Promise<unknown> =>
  new Promise((resolve) => {
    setTimeout(resolve, LONGEST_FRAME);
    requestAnimationFrame(() => setTimeout(resolve));
  });
