import { css, html, svg, type TemplateResult } from 'lit';
import type { FactionId } from '../../engine/ids.js';
import { emblemAt } from '../art/emblems.js';
import { addStyles } from '../look/later.js';
import type { Words } from '../words/words.js';

addStyles(css`
  .plot {
    width: 100%;
    fill: var(--quiet);
    font-size: 11px;
    text-anchor: middle;
  }
  .plot .grid {
    stroke: var(--line);
  }
  .plot polyline {
    fill: none;
    stroke: color-mix(in srgb, var(--tint) 76%, var(--ink));
    stroke-width: 2;
    stroke-linejoin: round;
  }
  .plot circle {
    fill: var(--tint);
    stroke: var(--quiet);
    stroke-width: 0.6;
  }
`);

const [LEFT, WIDTH, TOP, HEIGHT] = [26, 300, 10, 76];

/** One line for each faction, with its emblem on as many points as fit, and the same figures as a table. */
export function plot(title: string, series: [FactionId, number[]][], words: Words, firstTurn = 1): TemplateResult {
  const turns = series[0]?.[1].map((_, index) => firstTurn + index) ?? [];
  const highest = Math.max(1, ...series.flatMap(([, values]) => values));
  const tick = highest <= 5 ? 1 : 5 * Math.ceil(highest / 20);
  const ticks = Array.from({ length: Math.ceil(highest / tick) + 1 }, (_, index) => index * tick);
  const x = (turn: number): number => LEFT + (WIDTH * (turn - firstTurn + 0.5)) / turns.length;
  const y = (value: number): number => TOP + HEIGHT * (1 - value / ticks.at(-1)!);
  // Factions often have equal figures, so each keeps a little to its own side of the turn.
  const spread = Math.min(13, WIDTH / turns.length / (series.length + 1));
  const every = Math.ceil((turns.length * series.length) / 24);
  const line = ([faction, values]: [FactionId, number[]], order: number): unknown => {
    const points = values.map(
      (value, index) => [x(firstTurn + index) + spread * (order - (series.length - 1) / 2), y(value)] as const,
    );
    return svg`<g data-faction=${faction}><polyline points=${points.join(' ')} />
      ${points.filter((_, index) => (index + order) % every === 0).map(([px, py]) => svg`<circle cx=${px} cy=${py} r="6" />${emblemAt(faction, px, py, 8.5)}`)}</g>`;
  };
  return html`<figure>
    <figcaption class="caption">${title}</figcaption>
    <svg class="plot" viewBox="0 0 330 106" aria-hidden="true">
      ${ticks.map((value) => svg`<path class="grid" d="M${LEFT} ${y(value)}h${WIDTH}" /><text x="11" y=${y(value) + 4}>${value}</text>`)}
      ${turns.map((turn) => svg`<text x=${x(turn)} y="104">${turn}</text>`)} ${series.map(line)}
    </svg>
    <div class="unseen">
      <table>
        <tr>
          <th scope="col">${words.ui('faction')}</th>
          ${turns.map((turn) => html`<th scope="col">${words.ui('turn', { turn })}</th>`)}
        </tr>
        ${series.map(
          ([faction, values]) =>
            html`<tr>
              <th scope="row">${words.faction(faction)}</th>
              ${values.map((value) => html`<td>${value}</td>`)}
            </tr>`,
        )}
      </table>
    </div>
  </figure>`;
}
