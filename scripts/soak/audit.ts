// Plays a game's moves under the checks of its losses, payments and deals.
import { type Action, type Game, play, quote } from '../../src/headless.js';
import { view } from '../../src/engine/view.js';
import { watchSteps } from '../../src/machines/watch.js';
import { DealCheck } from './deals.js';
import { LossCheck } from './losses.js';
import { PaymentCheck } from './payments.js';

/** Gives a `play` that throws at a fault. It must be given every move from `start` on. */
export function auditedPlay(start: Game): (game: Game, action: Action) => ReturnType<typeof play> {
  const [losses, payments, deals] = [new LossCheck(), new PaymentCheck(start.position.state), new DealCheck()];
  return (game, action) => {
    const [terms, kind] = [quote(view(game, action.seat), action), action.prompt.split('/')[1]!];
    if (terms.ok) payments.quoted(action.seat, kind, terms);
    if (kind === 'battle-plan') losses.sealing(game.position.state, action.seat);
    deals.acting(game.position.state, action);
    // The chart would swallow a fault that is thrown while it steps.
    const faults: unknown[] = [];
    let read = 0;
    const stop = watchSteps((_, state) => {
      const entries = state.log.slice(read);
      read = state.log.length;
      try {
        payments.step(state, entries);
        deals.step(state, entries);
        for (const entry of entries) losses.follow(entry);
      } catch (fault) {
        faults.push(fault);
      }
    });
    try {
      const outcome = play(game, action);
      if (faults.length > 0) throw faults[0];
      return outcome;
    } finally {
      stop();
    }
  };
}
