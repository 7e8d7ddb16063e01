import type { Game } from '../engine/game.js';
import type { FactionId } from '../engine/ids.js';
import { standingIn } from '../engine/powers/power.js';
import { type OpenPrompt, optionalPrompts, requiredPrompts } from '../engine/prompts/open.js';
import { Prompt } from '../engine/prompts/prompt.js';
import { type Heeded } from '../engine/prompts/heeding.js';
import { stormOrder } from '../engine/seating.js';
import { type View, view } from '../engine/view.js';

/** The prompts of the seats that bots play, in the order in which they are offered: optional ones first. */
export function* promptsForBots(
  game: Game,
  heededAt: (seat: FactionId) => Heeded | undefined,
): Generator<[View, Prompt]> {
  const { state } = game.position;
  const seats = stormOrder(state).filter(heededAt);
  // Most seats are asked nothing that they care about, and so need no view.
  const views: Partial<Record<FactionId, View>> = {};
  const offered = (open: OpenPrompt): [View, Prompt] => {
    const seen = (views[open.seat] ??= view(game, open.seat));
    return [seen, new Prompt(seen, open)];
  };
  // An offer is answered before its maker can think better of it.
  const withdrawals: OpenPrompt[] = [];
  for (const seat of seats)
    for (const open of optionalPrompts(state, seat, heededAt(seat)!(standingIn(state))))
      if (open.question.kind === 'withdraw-offer') withdrawals.push(open);
      else yield offered(open);
  for (const open of withdrawals) yield offered(open);
  for (const seat of seats) for (const open of requiredPrompts(state, seat)) yield offered(open);
}
