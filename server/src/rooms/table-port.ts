// A visitor's way to a game's host, with what a network adds: moves that come twice, and a server that is overloaded.
import type { Action, Game, History } from '../../../src/engine/game.js';
import { gameAt } from '../../../src/engine/line.js';
import {
  DONE,
  type Failure,
  type HostMessage,
  type Port,
  type TableRequest,
  type Viewpoint,
} from '../../../src/host/messages.js';
import { play } from '../../../src/machines/play.js';
import type { Overload } from '../overload.js';

/** Whether this very answer is among the latest moves. A client sends a move again if it has lost the reply. */
function wasPlayed(game: Game, action: Action): boolean {
  let link: History | null = game.history;
  while (link && link.move.action?.prompt !== action.prompt) link = link.earlier;
  const again = link?.earlier && !link.move.isAutomatic && play(gameAt(game, link.earlier), action);
  return Boolean(
    again && again.ok && JSON.stringify(again.game.history.move.action) === JSON.stringify(link!.move.action),
  );
}

export interface Receiver {
  deliver(message: HostMessage): void;
  /** The node is stopping, or it is unknown whether a move was stored. Once it has connected again, the client sends that move again. */
  drop(): void;
}

export interface PortsTable {
  viewpoint: Viewpoint;
  connect(deliver: (message: HostMessage) => void): Port<TableRequest>;
  game(): Game;
  isInOutage(): boolean;
  isClosed(): boolean;
}

const BUSY = { ok: false, notice: { code: 'busy' } as unknown as Failure } as const;

export function tablePort(table: PortsTable, overload: Overload, receiver: Receiver): Port<TableRequest> {
  // Another seat's move is not looked up, or a guess at a sealed plan could be checked.
  const isOwnRepeat = (action: Action): boolean => action.seat === table.viewpoint && wasPlayed(table.game(), action);
  const moves = new Map<number, { action: Action; finish(): void }>();
  const port = table.connect((message) => {
    const move = message.type === 'reply' && moves.get(message.id);
    if (!move) return receiver.deliver(message);
    moves.delete(message.id);
    move.finish();
    const { outcome } = message;
    if (!outcome.ok && outcome.notice?.code === 'storage-lost' && table.isInOutage()) return receiver.drop();
    receiver.deliver(!outcome.ok && isOwnRepeat(move.action) ? { ...message, outcome: DONE } : message);
  });
  return {
    send(request) {
      if (table.isClosed()) return receiver.drop();
      if (request.type !== 'act') return port.send(request);
      const finish = moves.has(request.id) ? null : overload.admit();
      if (!finish)
        return receiver.deliver({ type: 'reply', id: request.id, outcome: isOwnRepeat(request.action) ? DONE : BUSY });
      moves.set(request.id, { action: request.action, finish });
      port.send(request);
    },
    close: () => port.close(),
  };
}
