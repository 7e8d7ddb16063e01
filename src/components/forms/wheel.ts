import { html, svg, type TemplateResult } from 'lit';
import { type Range, stopsOf } from '../../engine/prompts/range.js';
import { inHalves } from '../words/words.js';

const RIM = 41;
/** The numbers leave a gap at the bottom of the wheel, like those on a gauge. */
const SWEEP = 300;

/** A dial to tap or drag. It is for pointers alone: put a stepper for the same number beside it. */
export function wheel(range: Range, value: number, set: (value: number) => void): TemplateResult {
  const stops = stopsOf(range);
  const last = Math.max(1, stops.length - 1);
  const degreesOf = (index: number): number => SWEEP * (index / last - 0.5);
  const turn = (event: PointerEvent): void => {
    if (event.buttons === 0) return;
    const { x, y, width, height } = (event.currentTarget as Element).getBoundingClientRect();
    const degrees = (Math.atan2(event.clientX - x - width / 2, y + height / 2 - event.clientY) * 180) / Math.PI;
    const index = Math.round((degrees / SWEEP + 0.5) * last);
    set(stops[Math.max(0, Math.min(stops.length - 1, index))]!);
  };
  const every = Math.ceil(range.max / 12);
  const mark = (stop: number, index: number): unknown => {
    const angle = (degreesOf(index) * Math.PI) / 180;
    const [x, y] = [RIM * Math.sin(angle), -RIM * Math.cos(angle)];
    return stop % every === 0
      ? svg`<text x=${x} y=${y + 4}>${stop}</text>`
      : svg`<circle class="stop" cx=${x} cy=${y} r="1" />`;
  };
  return html`<svg class="wheel" viewBox="-50 -50 100 100" aria-hidden="true" @pointerdown=${turn} @pointermove=${turn}>
    <circle class="rim" r="49" />
    ${stops.map(mark)}
    <circle class="hub" r="26" />
    <path class="hand" d="M-7-24 0-35 7-24z" transform="rotate(${degreesOf(Math.max(0, stops.indexOf(value)))})" />
    <text class="dialed" y="9">${inHalves(value)}</text>
  </svg>`;
}
