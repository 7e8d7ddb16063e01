// Which move the bots make next, and when. A bot gets its seat's view and prompt, and nothing else.
import { type BotLevel, decide } from '../bots/bot.js';
import { mindAt } from '../bots/mind.js';
import { finished } from '../bots/tactic.js';
import type { Action, Game, History } from '../engine/game.js';
import type { FactionId } from '../engine/ids.js';
import { audienceOf } from '../engine/prompts/apply.js';
import { checkAhead } from '../engine/prompts/check.js';
import type { Prompt } from '../engine/prompts/prompt.js';
import { isShownTo, prompts, type View } from '../engine/view.js';
import { promptsForBots } from '../machines/bot-prompts.js';
import { windowIn } from './asking.js';
import type { BotMove, Context } from './context.js';
import { botSeats, hidesWaiting, watcherAt } from './settings.js';
import { type HostedGame, sleep } from './surroundings.js';

/** In milliseconds: how long the bots take over the windows that one move opens, where someone could time them. */
export const REPLY_DELAY = 200;
/** The part of that time which is for thinking. The rest is for playing the replies. */
const THINKING = 0.75;

/** In milliseconds: how long the bots wait for a person to answer one of their offers. */
export const MOMENT = 10_000;

const isDealing = (action?: Action | null): boolean => /\/(offer|answer)-deal\//.test(action?.prompt ?? '');

/** Whether a bot has just made an offer that a person has yet to answer. The next move of any other kind ends that. */
export function isOfferFresh({ game, label: { bots } }: HostedGame): boolean {
  const { offers, players, asked, stack } = game.position.state;
  const since = Math.max(asked?.serial ?? 0, stack.at(-1)?.serial ?? 0);
  const isWaitedFor = (seat: FactionId): boolean => !bots[seat] && !players[seat].mutesBots;
  let link: History | null = game.history;
  while (link?.move.audience) link = link.earlier;
  return (
    isDealing(link?.move.action) &&
    Object.values(offers).some(({ id, from, openTo }) => id > since && bots[from] && openTo.some(isWaitedFor))
  );
}

/** A table that has asked for instant bots gets them. */
export const replyDelayOf = ({ settings, hosted, pace }: Context): number =>
  hidesWaiting(settings, hosted.label) ? Math.min(REPLY_DELAY, pace.delay) : 0;

/** How long until a whole number of steps has passed since the last move that everyone saw. */
const toNextStep = ({ surroundings, shownAt }: Context, step: number): number =>
  step - ((surroundings.clock.now() - shownAt) % step);

/**
 * How much longer a paced move waits. Where someone could time the bots, their thinking is part of the delay, and the
 * move comes a whole number of delays after the last one that everyone saw.
 */
export function delayOf(context: Context): number {
  const { settings, hosted, pace, shownAt, surroundings, botMove } = context;
  const waited = surroundings.clock.now() - shownAt;
  if (waited < MOMENT && !isDealing(botMove?.action) && isOfferFresh(hosted)) return MOMENT - waited;
  return hidesWaiting(settings, hosted.label) ? toNextStep(context, pace.delay) : pace.delay;
}

export const asksBots = ({ hosted }: Context, game: Game): boolean =>
  windowIn(game) !== null && botSeats(hosted.label).some((seat) => prompts(game, seat).some(({ secret }) => secret));

/** Resolves when the bots' time for a window is up. `null` if they have all that they like. */
export function timeLimitOf(context: Context): Promise<void> | null {
  const delay = replyDelayOf(context);
  return delay > 0 ? sleep(context.surroundings.clock, delay * THINKING) : null;
}

const defaultOf = ({ seat, id, default: answer }: Prompt): Action | null => answer && { seat, prompt: id, answer };

function canOnlyPass(prompt: Prompt): boolean {
  const [reply] = prompt.secret ? prompt.form().fields : [];
  return reply?.type === 'choice' && !reply.options.includes('play');
}

/** A bot that runs out of time answers as `medium` would, which takes none. One that throws has no answer. */
async function thoughtOf(context: Context, view: View, prompt: Prompt, turn: Turn): Promise<Action | null> {
  const { bots, botSeed: seed } = context.hosted.label;
  const abandoned = new AbortController();
  const signal = turn.limit ? abandoned.signal : turn.signal;
  const thought = context.surroundings.think({ level: bots[prompt.seat] as BotLevel, seed }, view, prompt, signal);
  const late = turn.limit ? [turn.limit.then(() => 'late' as const)] : [];
  const answer = await Promise.race([thought.catch(() => null), ...late]);
  abandoned.abort();
  turn.signal.throwIfAborted();
  return answer === 'late' ? finished(decide('medium', seed, view, prompt)).action : answer;
}

/** `null` if the rules would refuse the action. */
function botMoveOf(context: Context, view: View, action: Action | null): BotMove | null {
  const checked = action && checkAhead(view, action);
  if (!checked?.ok) return null;
  const watcher = watcherAt(context.settings, context.hosted.label);
  const audience = audienceOf(view, checked);
  const isTold = audience?.some((seat) => !context.hosted.label.bots[seat]);
  return { action: action!, isPaced: isShownTo({ audience }, watcher), isTold };
}

export interface Turn {
  game: Game;
  signal: AbortSignal;
  /** With a limit, the bots attend to the open window alone. */
  limit: Promise<void> | null;
}

/** As `nextMove`. A bot gives the prompt's default where it has no legal answer, or its last one made a rule throw. */
export async function nextBotMove(context: Context, turn: Turn): Promise<BotMove | null> {
  const { bots } = context.hosted.label;
  for (const [view, prompt] of promptsForBots(turn.game, (seat) =>
    bots[seat] ? mindAt(bots[seat] as BotLevel).heeds : undefined,
  )) {
    if (turn.limit && !prompt.secret) continue;
    const isAsked = context.faulty?.prompt !== prompt.id && !canOnlyPass(prompt);
    const action = isAsked ? await thoughtOf(context, view, prompt, turn) : null;
    const move =
      (action?.prompt === prompt.id && botMoveOf(context, view, action)) || botMoveOf(context, view, defaultOf(prompt));
    if (move) return move;
    if (prompt.required) throw new Error(`The default answer to ${prompt.id} was refused.`);
  }
  return null;
}

/** The bots' own turn, as against their replies to a move that is being played. */
export async function botsTurn(context: Context, signal: AbortSignal): Promise<BotMove | null> {
  const { game, label } = context.hosted;
  if (botSeats(label).length === 0) return null;
  // What has just been published is drawn first.
  const { painted, clock } = context.surroundings;
  await ((context.pace.delay > 0 && painted?.()) || sleep(clock, 0));
  const limit = asksBots(context, game) ? timeLimitOf(context) : null;
  const move = await nextBotMove(context, { game, signal, limit });
  // A move that only one person is told of must not show them how long the other bots thought before it.
  const step = move?.isTold && !move.isPaced && !limit && replyDelayOf(context);
  if (step) await sleep(clock, toNextStep(context, step));
  // The last pass in a window shows, so where that can be timed it waits like any open move.
  return move && limit ? { ...move, isPaced: true } : move;
}
