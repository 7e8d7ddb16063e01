// Giving a person's seat to a bot, and back.
import { LEVELS } from '../bots/levels.js';
import type { Context, Edit, Reseat } from './context.js';
import { NOT_POSSIBLE, type Outcome } from './messages.js';
import { seatsOwned } from './settings.js';
import type { HostedGame } from './surroundings.js';

const mayReseat = ({ hosted }: Context, { viewpoint, seat, level }: Omit<Reseat, 'ticket'>): boolean =>
  seatsOwned(viewpoint, hosted.label).includes(seat) && (level === null || LEVELS.includes(level));

export async function reseat(context: Context, command: Omit<Reseat, 'ticket'>): Promise<Edit | Outcome> {
  if (!mayReseat(context, command)) return NOT_POSSIBLE;
  const { seat, level } = command;
  const { game, label } = context.hosted;
  await context.surroundings.loadPacks({ bots: level });
  const { [seat]: _before, ...others } = label.bots;
  return { next: { game, label: { ...label, bots: level ? { ...others, [seat]: level } : others } } };
}

export const isReseated = (before: HostedGame, after: HostedGame): boolean =>
  JSON.stringify(before.label.bots) !== JSON.stringify(after.label.bots);
