// What both the pack's rules and its notation name.

export const TERRORS = ['assassination', 'atomics', 'extortion', 'robbery', 'sabotage', 'sneak-attack'] as const;
export type Terror = (typeof TERRORS)[number];
