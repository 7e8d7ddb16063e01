import type { Advice } from '../../../src/bots/values.js';

export const bot: Advice = { tactics: { skim: () => ({ skim: true }) } };
