// The notices on show, and what can be done about them.
import type { Trouble } from '../client/seats.js';
import type { Fault } from '../host/context.js';
import type { HostedGame } from '../host/surroundings.js';
import { NotFetched } from '../loading/fetching.js';
import { messageOf } from '../storage/bad-save.js';
import { fileWith } from '../storage/release.js';
import { type Notice, type NoticeCode, noticeOf, noticesAfter } from './notices.js';

export interface TroubleListener {
  changed(): void;
  dismissed(code: NoticeCode): void;
  ruleFailed(): void;
}

export class Troubles {
  notices: Notice[] = [];
  /** Does again what last failed for want of code. The bots need none: they try again when the notice goes. */
  retryUnfetched?: () => Promise<unknown>;
  #fault: Fault | null = null;

  constructor(private readonly listener: TroubleListener) {}

  has(code: NoticeCode): boolean {
    return this.notices.some((notice) => notice.code === code);
  }

  add(notice: Notice): void {
    this.notices = noticesAfter(this.notices, { notice }, null);
    this.listener.changed();
  }

  dismiss(code: NoticeCode): void {
    this.notices = this.notices.filter((notice) => notice.code !== code);
    this.listener.dismissed(code);
  }

  /** A second press finds the notice gone, and does nothing. */
  readonly retryFetching = async (): Promise<{ ok: boolean }> => {
    if (!this.has('not-fetched')) return { ok: false };
    this.dismiss('not-fetched');
    await this.retryUnfetched?.();
    return { ok: !this.has('not-fetched') };
  };

  /** The game's file with the exception and the action that raised it. `null` if no rule has thrown. */
  bugReport(): string | null {
    if (!this.#fault) return null;
    const { hosted, action, error } = this.#fault;
    const fault = { action, message: messageOf(error), stack: error instanceof Error ? error.stack : undefined };
    return fileWith(hosted.game, { table: hosted.label, fault });
  }

  /** From the host. */
  readonly report = (fault: Fault): void => {
    if (fault.error instanceof NotFetched) {
      this.retryUnfetched = undefined;
      return this.add(noticeOf(fault.error));
    }
    this.#fault = fault;
    this.listener.ruleFailed();
    if (!this.has('rule-fault')) this.add({ code: 'rule-fault' });
  };

  /** From a client of this game. The host has told of a fault of its own already. */
  hear(trouble: Trouble, hosted: HostedGame): void {
    if ('error' in trouble) return this.report({ hosted, action: null, error: trouble.error });
    const { failure, retry } = trouble;
    if (failure.code === 'not-fetched') this.retryUnfetched = retry;
    if (failure.code === 'overtaken' || !this.has(failure.code)) this.add(failure);
  }
}
