// Which log entries a person is told of, and how urgently.
import { html, type TemplateResult } from 'lit';
import type { FactionId } from '../../engine/ids.js';
import { isMarkedAs } from '../../engine/words/catalogue.js';
import type { LogEntry } from '../../engine/words/facts.js';
import type { Scene } from '../scene.js';
import { hasOpenHands } from '../teaching/open-hand.js';
import type { Words } from '../words/words.js';

/** They name another player, but are only the everyday end of that player's own payment, or part of a battle's reveal. */
const EXPECTED = /^(battle|traitor)\/|income$/;

const ANSWER = /^(karama|guild-stop)\//;

export function worthTelling(entries: LogEntry[]): LogEntry[] {
  const told: LogEntry[] = [];
  let isAnsweredOrOpen = true;
  for (const entry of entries.toReversed()) {
    const isRoutine = isMarkedAs(entry.code, 'routine');
    if (!isMarkedAs(entry.code, 'untold') && (!isRoutine || isAnsweredOrOpen)) told.push(entry);
    if (!isRoutine) isAnsweredOrOpen = ANSWER.test(entry.code);
  }
  return told.reverse();
}

export function isDoneTo(seat: FactionId, { code, facts }: LogEntry): boolean {
  if (isMarkedAs(code, 'personal')) return facts.seat === seat;
  return facts.other === seat && facts.seat !== seat && !isMarkedAs(code, 'expected') && !EXPECTED.test(code);
}

export const isSecretNews = (entry: LogEntry): boolean => Boolean(entry.audience) && worthTelling([entry]).length > 0;

/** An entry with the names of those who were told it, where that is not everyone. */
export const toldLine = (words: Words, entry: LogEntry, text = words.sentence(entry)): string =>
  entry.audience ? words.ui('log.told', { factions: entry.audience, text }) : text;

/** With open hands, and once the game is over, a secret entry could have been told to anyone. */
export function lineOf(scene: Scene, entry: LogEntry): string {
  const isForeign = entry.audience?.includes(scene.view.seat!) === false;
  return isForeign || hasOpenHands(scene) ? toldLine(scene.words, entry) : scene.words.sentence(entry);
}

export const latestLines = (scene: Scene, entries = scene.view.log): TemplateResult[] =>
  worthTelling(entries)
    .slice(-3)
    .map((entry) => html`<p class="latest">${lineOf(scene, entry)}</p>`);
