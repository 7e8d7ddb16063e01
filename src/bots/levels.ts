export const LADDER = ['easy', 'medium', 'hard', 'brutal'] as const;
export const LEVELS = [...LADDER, 'random'] as const;
export type BotLevel = (typeof LEVELS)[number];
