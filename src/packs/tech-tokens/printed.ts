// What both the pack's rules and its notation name.

export const TOKENS = ['spice-production', 'axlotl-tanks', 'heighliners'] as const;
export type Token = (typeof TOKENS)[number];
