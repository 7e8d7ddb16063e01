// The part of the friends' form that chooses a game's pace and clock.
import { html, nothing, type TemplateResult } from 'lit';
import type { RoomOptions } from '../../online/protocol.js';
import { checkbox, dropDown, radios } from '../look/widgets.js';
import type { Words } from '../words/words.js';
import { durationOf } from './durations.js';
import { say } from './messages.js';

export type Timing = Pick<RoomOptions, 'clock' | 'quietHours'> & { pace: 'live' | 'slow' };

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

const CLOCKS = {
  live: { limit: [30, MINUTE, 2 * MINUTE, 5 * MINUTE], bank: [15 * MINUTE, 30 * MINUTE, HOUR] },
  slow: { limit: [2 * HOUR, 8 * HOUR, DAY, 3 * DAY], bank: [DAY, 3 * DAY, 7 * DAY] },
};

const night = (): Timing['quietHours'] => ({
  from: 22,
  to: 8,
  timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
});

const HOURS = Array.from({ length: 24 }, (_, hour): [string, string] => [String(hour), `${hour}:00`]);

export function timingForm(timing: Timing, change: (timing: Timing) => void, words: Words): TemplateResult {
  const { pace, clock, quietHours: quiet } = timing;
  const paces = (['live', 'slow'] as const).map((value) => ({ value, content: say(words, `timing.${value}`) }));
  const clocks = (['limit', 'bank'] as const).flatMap((kind) =>
    CLOCKS[pace][kind].map((seconds): [string, string] => [
      JSON.stringify({ [kind]: seconds }),
      say(words, `timing.${kind}`, { text: durationOf(seconds, words.locale) }),
    ]),
  );
  const setClock = (chosen: string): void => change({ ...timing, clock: chosen ? JSON.parse(chosen) : undefined });
  const hour = (end: 'from' | 'to'): TemplateResult =>
    dropDown(end, say(words, `timing.${end}`), HOURS, String(quiet![end]), (value) =>
      change({ ...timing, quietHours: { ...quiet!, [end]: Number(value) } }),
    );
  return html`<div class="options row">
    ${radios('pace', say(words, 'timing.pace'), paces, pace, (chosen) => change({ pace: chosen, quietHours: chosen === 'slow' ? night() : undefined }))}
    ${dropDown('clock', say(words, 'timing.clock'), [['', say(words, 'timing.none')], ...clocks], JSON.stringify(clock) ?? '', setClock)}
    ${pace === 'slow' ? checkbox(say(words, 'timing.quiet'), Boolean(quiet), (isOn) => change({ ...timing, quietHours: isOn ? night() : undefined })) : nothing}
    ${quiet ? html`<div class="row">${hour('from')}${hour('to')}</div>` : nothing}
  </div>`;
}
