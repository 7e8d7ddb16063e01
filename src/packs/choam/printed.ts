// What both the pack's rules and its notation name.

export const INFLATION_SIDES = ['double', 'cancel'] as const;
