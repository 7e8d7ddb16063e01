// One slow game of six people, and how often it waits for them.
import { Seats } from '../../src/client/seats.js';
import { CLASSIC_FACTIONS } from '../../src/engine/ids.js';
import { prompts } from '../../src/engine/view.js';
import { createBot } from '../../src/headless.js';
import { openHost } from '../../src/host/host.js';
import { type HostedGame, realClock } from '../../src/host/surroundings.js';
import { deal, termsOf } from '../../server/src/rooms/terms.js';
import { askingFor, ordersFor } from './person.js';

const bot = createBot();

export interface Waits {
  turns: number;
  /** By the kind of question. One that is put to several people at once counts once. */
  waits: Record<string, number>;
}

export async function countWaits(seed: number, usesOrders: boolean, lastTurn = 8): Promise<Waits> {
  const factions = [...CLASSIC_FACTIONS];
  let hosted: HostedGame = deal(termsOf({ factions, rules: 'advanced', seed, lastTurn, pace: 'slow' }), factions);
  const host = await openHost({
    store: { load: async () => hosted, save: async (_, next) => Boolean((hosted = next)), readHistory: async () => {} },
    clock: realClock,
    loadPacks: async () => {},
    pace: { delay: 0, isPaused: true },
    onFault: ({ error }) => Promise.reject(error),
  });
  const seats = new Seats(host.connect, factions);
  const waits: Waits['waits'] = {};
  for (let last = ''; !hosted.game.position.state.result;) {
    const prompt = prompts(hosted.game).find(({ required }) => required)!;
    const { seat, kind, id } = prompt;
    const occasion = id.split('/')[2]!;
    if (occasion !== last) waits[kind] = (waits[kind] ?? 0) + 1;
    last = occasion;
    if (usesOrders) await seats.setOrders(seat, ordersFor(seats.view(seat), prompt, seats.asking(seat)!.orders));
    const open = seats.prompts(seat).find((each) => each.id === id);
    if (open && !(await seats.play(bot.choose(seats.view(seat), open)!)).ok) throw new Error(`${id} was refused.`);
    if (usesOrders) await seats.setAsking(seat, askingFor(seats.view(seat)));
  }
  host.stop();
  return { turns: hosted.game.position.state.turn, waits };
}
