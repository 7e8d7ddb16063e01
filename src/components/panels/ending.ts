import { html, type TemplateResult } from 'lit';
import type { FactionId } from '../../engine/ids.js';
import type { Result } from '../../engine/state.js';
import { goalsOf } from '../../engine/victory.js';
import type { LogEntry } from '../../engine/words/facts.js';
import { emblem } from '../art/emblems.js';
import { cited } from '../forms/terms.js';
import type { Scene } from '../scene.js';
import { defineMessages } from '../words/words.js';
import { plot } from './plot.js';

const say = defineMessages({
  'end.strongholds': 'Strongholds by turn',
  'end.spice': 'Spice by turn',
});

/** Who won and why, and how strongholds and spice went from turn to turn. */
export function ending(scene: Scene, { winners, by }: Result, log: LogEntry[]): TemplateResult {
  const { view, words } = scene;
  const standings = log.filter(({ code }) => code === 'mentat/standing');
  const series = (fact: 'count' | 'amount'): [FactionId, number[]][] =>
    view.options.factions.map((seat) => [
      seat,
      standings.filter(({ facts }) => facts.seat === seat).map(({ facts }) => facts[fact]!),
    ]);
  const why = log.findLast(({ code }) => code === `victory/${by}`);
  const held = [...new Set(winners.flatMap((seat) => goalsOf(view, seat)))].map(words.place);
  return html`<div class="portrait victors">
      <p class="row">${winners.map(emblem)}</p>
      <div class="grow">
        ${why && cited(scene, why)}
        <p class="small quiet">${words.ui('end.held', { text: words.list(held) })}</p>
      </div>
    </div>
    ${plot(say(words, 'end.strongholds'), series('count'), words, standings[0]?.turn)}
    ${plot(say(words, 'end.spice'), series('amount'), words, standings[0]?.turn)}`;
}
