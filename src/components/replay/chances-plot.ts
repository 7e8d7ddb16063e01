// Each faction's chance to win over a game, with the turning points marked.
import { html, svg, type TemplateResult } from 'lit';
import type { FactionId } from '../../engine/ids.js';
import type { Sample, TurningPoint } from '../../lessons/review.js';
import { emblemAt } from '../art/emblems.js';
import { percent } from '../words/percent.js';
import type { Words } from '../words/words.js';
import { say } from './messages.js';

const [LEFT, WIDTH, TOP, HEIGHT] = [30, 286, 18, 112];

/** `length` is how many samples there will be, and `move` the one on show. */
export function chancesPlot(
  samples: Sample[],
  length: number,
  points: TurningPoint[],
  move: number,
  words: Words,
): TemplateResult {
  const factions = Object.keys(samples[0]!.chances) as FactionId[];
  const x = (at: number): number => LEFT + (WIDTH * at) / Math.max(1, length - 1);
  const y = (chance: number): number => TOP + HEIGHT * (1 - chance);
  const starts = samples.flatMap(({ after }, at) => (after.turn !== samples[at - 1]?.after.turn ? at : []));
  const line = (seat: FactionId, order: number): unknown => {
    const all = samples.map(({ chances }, at) => [x(at), y(chances[seat]!)] as const);
    // Each has its emblem at other places, so that they seldom cover one another.
    const marked = all.filter(
      (_, at) =>
        at % Math.max(factions.length, Math.ceil(length / 2)) ===
        Math.floor((order * Math.max(factions.length, Math.ceil(length / 2))) / factions.length),
    );
    return svg`<g data-faction=${seat}><polyline points=${all.join(' ')} />
      ${marked.map(([px, py]) => svg`<circle cx=${px} cy=${py} r="6" />${emblemAt(seat, px, py, 8.5)}`)}</g>`;
  };
  const turning = ({ after }: TurningPoint, order: number): unknown => {
    const at = x(samples.findIndex((sample) => sample.after === after));
    return svg`<g class="turning"><path class="grid" d="M${at} 12v${TOP + HEIGHT - 12}" /><circle cx=${at} cy="7" r="6.5" /><text x=${at} y="10.5">${order + 1}</text></g>`;
  };
  const now = samples.findLastIndex(({ after }) => after.move <= move);
  return html`<figure>
    <figcaption class="caption">${say(words, 'review.plot')}</figcaption>
    <svg class="plot chances" viewBox="0 0 330 146" aria-hidden="true">
      ${[0, 0.5, 1].map((chance) => svg`<path class="grid" d="M${LEFT} ${y(chance)}h${WIDTH}" /><text x="14" y=${y(chance) + 3}>${percent(chance, words)}</text>`)}
      ${starts.map((at) => svg`<text x=${x(at)} y="144">${samples[at]!.after.turn}</text>`)}${points.map(turning)}
      ${now >= 0 ? svg`<path class="now" d="M${x(now)} ${TOP}v${HEIGHT}" />` : []}${factions.map(line)}
    </svg>
    <div class="unseen">
      <table>
        <tr>
          <th scope="col">${words.ui('faction')}</th>
          ${starts.map((at) => html`<th scope="col">${words.ui('turn', { turn: samples[at]!.after.turn })}</th>`)}
        </tr>
        ${factions.map(
          (seat) =>
            html`<tr>
              <th scope="row">${words.faction(seat)}</th>
              ${starts.map((at) => html`<td>${percent(samples[at]!.chances[seat]!, words)}</td>`)}
            </tr>`,
        )}
      </table>
    </div>
  </figure>`;
}
