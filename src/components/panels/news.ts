// Which log entries a person is told of, and how urgently.
import { html, type TemplateResult } from 'lit';
import type { FactionId } from '../../engine/ids.js';
import type { LogEntry } from '../../engine/words/facts.js';
import type { Scene } from '../scene.js';

/** The log's headings and the ending's plots already say these. */
const UNTOLD = ['turn/phase', 'mentat/standing'];

/** Entries whose `seat` is the one who suffers. In all others, that is `other`. */
const MISFORTUNES = [
  'storm/killed',
  'worm/devoured',
  'family-atomics/killed',
  'shipping/parted',
  'karama/cancelled',
  'guild-stop/stopped',
  'exchange/handed',
];

/** They name another player, but are only the everyday end of that player's own payment, or part of a battle's reveal. */
const EXPECTED = /^(battle|traitor)\/|income$/;

export const isWorthTelling = ({ code }: LogEntry): boolean => !UNTOLD.includes(code);

export function isDoneTo(seat: FactionId, { code, facts }: LogEntry): boolean {
  if (MISFORTUNES.includes(code)) return facts.seat === seat;
  return facts.other === seat && facts.seat !== seat && !EXPECTED.test(code);
}

export const latestLines = ({ view, words }: Scene): TemplateResult[] =>
  view.log
    .filter(isWorthTelling)
    .slice(-3)
    .map((entry) => html`<p class="latest">${words.sentence(entry)}</p>`);
