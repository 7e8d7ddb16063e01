// The host's end of one viewer's connection. It answers for the history itself, and hands the rest to the chart.
import * as v from 'valibot';
import type { Point } from '../machines/stepping/points.js';
import { fetched, NotFetched } from '../loading/fetching.js';
import { asking as askingSchema, orders as ordersSchema } from '../storage/label.js';
import type { Context, HostEvent, ReseatRequest, RewindRequest, Sender } from './context.js';
import type { Past } from './history.js';
import { DONE, failed, type HistoryRequest, type HostMessage, NOT_POSSIBLE, type Outcome } from './messages.js';
import type { Port, TableData, TableRequest, Viewpoint } from './messages.js';
import { hidesWaiting, viewerAt } from './settings.js';
import { type Looking, seatAt, shownTo } from './showing.js';
import { Stream } from './stream.js';

/** What a connection needs of its host. */
export interface HostAccess {
  context(): Context;
  send(event: HostEvent): void;
  /** Gives the number under which a command is answered. */
  ticketFor(reply: (outcome: Outcome) => void): number;
  idle(): Promise<void>;
  drop(connection: Connection): void;
}

export class Connection implements Port<TableRequest>, Looking {
  past: Past | null = null;
  flowAt: Looking['flowAt'];
  readonly stream: Stream<TableData>;
  /** Counts openings and closings of the history, so that a slow opening gives way to a later request. */
  #visits = 0;

  constructor(
    private readonly host: HostAccess,
    private readonly viewpoint: Viewpoint,
    private readonly deliver: (message: HostMessage) => void,
  ) {
    this.stream = new Stream(deliver, (wants) => shownTo(viewpoint, host.context(), this, wants));
  }

  send({ id, ...request }: TableRequest & { id: number }): void {
    const reply = (outcome: Outcome): void => {
      // After a move, the host has already updated every stream.
      if (request.type !== 'act') this.stream.publish();
      this.deliver({ type: 'reply', id, outcome });
    };
    this.#handle(request, reply).catch((error: unknown) => {
      if (!(error instanceof NotFetched)) this.past = null;
      reply(failed(error instanceof NotFetched ? 'not-fetched' : 'not-possible'));
    });
  }

  close(): void {
    this.host.drop(this);
  }

  /** For a projector: shows the moment that another window shows, or with `null` the present. */
  async showMoment(point: Point | null): Promise<void> {
    const past = point && (await this.#pastNow(true));
    if (past?.timeline.has(point!)) past.point = point!;
    this.past = past?.point === point ? past : null;
    this.stream.publish();
  }

  /** Nothing is awaited before a move has its place in the queue, so requests keep their order. */
  async #handle(request: TableRequest, reply: (outcome: Outcome) => void): Promise<void> {
    const { host, viewpoint } = this;
    const { store } = host.context().surroundings;
    const seat = seatAt(viewpoint);
    const sender = (then = reply): Sender => ({ viewpoint, ticket: host.ticketFor(then) });
    switch (request.type) {
      case 'act':
        return this.past ? reply(NOT_POSSIBLE) : host.send({ ...request, ...sender() });
      case 'setAsking':
      case 'setOrders': {
        const isSound = 'asking' in request ? v.is(askingSchema, request.asking) : v.is(ordersSchema, request.orders);
        if (!seat || host.context().settings.isReadOnly || !isSound) return reply(NOT_POSSIBLE);
        return host.send({ ...request, seat, ...sender() });
      }
      case 'wait':
      case 'vote':
        return host.send({ ...request, ...sender() });
      case 'want':
        this.stream.want(request);
        if (request.flow) this.flowAt = (await fetched(import('./history.js'))).flowAt;
        if (request.logLength) await store.readHistory();
        return reply(DONE);
      case 'reseat':
        return this.#propose(request, reply);
      case 'takeBack':
      case 'undoTakeBack': {
        const { changes, hosted } = host.context();
        const isBehind = request.type === 'takeBack' && this.past?.isBehind(hosted.game);
        if (request.sequence !== this.stream.sequence || isBehind) return reply(NOT_POSSIBLE);
        return this.#propose({ ...request, changes }, reply);
      }
      default:
        return request.type === 'openHistory' ? reply(await this.#open(request)) : reply(this.#moveInHistory(request));
    }
  }

  /** With several people, it is put to all of them first. */
  #propose(request: RewindRequest | ReseatRequest, reply: (outcome: Outcome) => void): void {
    const { host, viewpoint } = this;
    const { settings, hosted } = host.context();
    const needsVote = hidesWaiting(settings, hosted.label) && !(request.type === 'reseat' && request.level === null);
    const proposal = { ...request, viewpoint };
    const ticket = host.ticketFor((outcome) => {
      if (outcome.ok && !needsVote && request.type !== 'reseat') this.past = null;
      reply(outcome);
    });
    host.send(needsVote ? { type: 'propose', proposal, viewpoint, ticket } : { ...proposal, ticket });
  }

  async #pastNow(isPublic: boolean): Promise<Past> {
    const { Past } = await fetched(import('./history.js'));
    await this.host.context().surroundings.store.readHistory();
    await this.host.idle();
    return new Past(this.host.context().hosted.game, isPublic ? null : viewerAt(this.viewpoint));
  }

  async #open({ isPublic }: { isPublic: boolean }): Promise<Outcome> {
    const visit = ++this.#visits;
    const { hasOpenHands, isProjected } = this.host.context().settings;
    // A step for a secret move would show on the projector as a pause.
    const past = await this.#pastNow(isPublic || (hasOpenHands && isProjected));
    if (visit === this.#visits) this.past = past;
    return DONE;
  }

  #moveInHistory(request: Exclude<HistoryRequest, { type: 'openHistory' }>): Outcome<{ hasStepped?: boolean }> {
    if (request.type === 'closeHistory') {
      this.#visits++;
      this.past = null;
    } else if (request.type === 'goTo') this.past?.goTo(request.step);
    else if (request.type !== 'step' || !this.past) return NOT_POSSIBLE;
    else if (request.direction > 0 && this.past.isGone(this.host.context().hosted.game)) this.past = null;
    else
      return { ok: true, hasStepped: this.past.step(request.direction, request.by, this.host.context().hosted.game) };
    return DONE;
  }
}
