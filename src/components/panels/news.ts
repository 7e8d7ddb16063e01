// Which log entries a person is told of, and how urgently.
import { html, type TemplateResult } from 'lit';
import type { FactionId } from '../../engine/ids.js';
import type { LogEntry } from '../../engine/words/facts.js';
import type { Scene } from '../scene.js';
import { hasOpenHands } from '../teaching/open-hand.js';

/** The log's headings, the ending's plots and an auction's bidders already show these. */
const UNTOLD = ['turn/phase', 'mentat/standing', 'lot/sealed'];

/** Entries whose `seat` is the one who suffers. In all others, that is `other`. */
const MISFORTUNES = [
  'storm/killed',
  'worm/devoured',
  'family-atomics/killed',
  'shipping/parted',
  'karama/cancelled',
  'guild-stop/stopped',
  'exchange/handed',
  'skills/returned',
  'amal/lost',
  'atomics/killed',
  'atomics/discarded',
  'discovery/killed',
  'ambassador/destroyed',
];

/** They name another player, but are only the everyday end of that player's own payment, or part of a battle's reveal. */
const EXPECTED = /^(battle|traitor)\/|income$|guild-timing$/;

/** Declarations that the next line would only repeat, unless somebody answers them. */
const ROUTINE =
  /^shipment\/declared$|^declared\/karama\.(.*income|atreides-.*|fremen-movement|guild-r.*|bonus-card|charity|accompany|storm-foresight|ixians\.(inspect|cyborg-move)|tleilaxu\.(limit|discount)|choam\.(charity|discard|revival|forces|inflation)|richese\.(cache|black-market|no-field)|ecaz\.(ambassadors|occupy)|moritani\.(terror|duke))$/;
const ANSWER = /^(karama|guild-stop)\//;

export function worthTelling(entries: LogEntry[]): LogEntry[] {
  const told: LogEntry[] = [];
  let isAnsweredOrOpen = true;
  for (const entry of entries.toReversed()) {
    const isRoutine = ROUTINE.test(entry.code);
    if (!UNTOLD.includes(entry.code) && (!isRoutine || isAnsweredOrOpen)) told.push(entry);
    if (!isRoutine) isAnsweredOrOpen = ANSWER.test(entry.code);
  }
  return told.reverse();
}

export function isDoneTo(seat: FactionId, { code, facts }: LogEntry): boolean {
  if (MISFORTUNES.includes(code) || code === 'spice-banker/earned') return facts.seat === seat;
  return facts.other === seat && facts.seat !== seat && !EXPECTED.test(code);
}

/** A secret entry speaks to "you". With open hands, and once the game is over, that could be anyone. */
export function lineOf(scene: Scene, entry: LogEntry): string {
  const { words } = scene;
  const text = words.sentence(entry);
  const isForeign = entry.audience?.includes(scene.view.seat!) === false;
  return entry.audience && (isForeign || hasOpenHands(scene))
    ? words.ui('log.told', { factions: entry.audience, text })
    : text;
}

export const latestLines = (scene: Scene): TemplateResult[] =>
  worthTelling(scene.view.log)
    .slice(-3)
    .map((entry) => html`<p class="latest">${lineOf(scene, entry)}</p>`);
