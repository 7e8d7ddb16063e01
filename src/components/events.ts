// What the elements tell the host's page. Any script there can listen, so no detail holds a secret.
import type { FactionId } from '../engine/ids.js';
import type { Result, Table } from '../engine/state.js';
import { pageLoading } from './page-loading.js';

type Moment = Pick<Table, 'turn' | 'phase'>;

export interface Trouble {
  code: string;
  message: string;
}

interface DuneEvents {
  'dune-change': CustomEvent<Moment & { seat: FactionId }>;
  'dune-phase': CustomEvent<Moment>;
  'dune-end': CustomEvent<Result>;
  'dune-error': CustomEvent<Trouble>;
  'dune-solved': CustomEvent<{ title: string }>;
  'dune-finished': CustomEvent<{ title: string }>;
}

declare global {
  interface GlobalEventHandlersEventMap extends DuneEvents {}
}

export function fire<Type extends keyof DuneEvents>(
  from: Element,
  type: Type,
  detail: DuneEvents[Type]['detail'],
): void {
  from.dispatchEvent(new CustomEvent(type, { detail: structuredClone(detail), bubbles: true, composed: true }));
}

/** A mistake in the markup is found before the page's own scripts have run, so it waits for their listeners. */
export async function complain(from: Element, trouble: Trouble): Promise<void> {
  await pageLoading();
  fire(from, 'dune-error', trouble);
}
