// A number between two buttons. What is typed stays as typed, and is either the value or a mistake.
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { type Range, stopsOf } from '../../engine/prompts/range.js';
import { icon } from '../art/icons.js';
import { defineMessages, type Words } from '../words/words.js';

const say = defineMessages({
  'range.whole': '{text}: enter a whole number from {count} to {limit}.',
  'range.halves': '{text}: enter a whole or half number from {count} to {limit}.',
  'range.among': '{text}: enter one of',
  'range.only': '{text}: it can only be {count}.',
});

/** A text that is no number of its stepper's range. */
export interface Mistyped {
  /** Tells the stepper from the others of its form. */
  key: string;
  text: string;
  /** What to type instead. */
  advice: string;
}

export interface Stepper {
  key: string;
  label: string;
  range: Range;
  value: number;
  set(value: number): void;
  /** The form keeps its mistake, so that it can refuse to be sent. */
  mistyped: Mistyped | null;
  mistype(mistake: Mistyped): void;
}

function adviceOn(label: string, range: Range, words: Words): string {
  const { min, max, step = 1 } = range;
  const stops = stopsOf(range);
  if (stops.length === 1) return say(words, 'range.only', { text: label, count: min });
  if (stops.length <= (max - min) / step) return `${say(words, 'range.among', { text: label })} ${stops.join(', ')}.`;
  return say(words, step < 1 ? 'range.halves' : 'range.whole', { text: label, count: min, limit: max });
}

/** The keyboard types the number or uses the arrow keys, and skips the buttons. */
export function stepper({ key, label, range, value, set, mistyped, mistype }: Stepper, words: Words): TemplateResult {
  const { min, max, step = 1, values } = range;
  const mistake = mistyped?.key === key ? mistyped : null;
  const less = (): void => set(values?.findLast((each) => each < value) ?? Math.max(min, value - step));
  const more = (): void => set(values?.find((each) => each > value) ?? Math.min(max, value + step));
  const arrow = (event: KeyboardEvent): void => {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    (event.key === 'ArrowUp' ? more : less)();
  };
  const typed = (event: Event): void => {
    const { value: text, valueAsNumber } = event.target as HTMLInputElement;
    if (stopsOf(range).includes(valueAsNumber)) set(valueAsNumber);
    else mistype({ key, text, advice: adviceOn(label, range, words) });
  };
  const nudge = (name: 'plus' | 'minus', press: () => void, isSpent: boolean): TemplateResult =>
    html`<button
      type="button"
      class="square ${name}"
      tabindex="-1"
      aria-label=${words.ui(name, { text: label })}
      aria-disabled=${isSpent}
      @click=${press}
    >
      ${icon(name)}
    </button>`;
  return html`<span class="stepper">
    ${nudge('minus', less, value <= min)}
    <input
      type="number"
      aria-label=${label}
      aria-invalid=${mistake !== null}
      min=${min}
      max=${max}
      step=${step}
      .value=${live(mistake?.text ?? String(value))}
      @keydown=${arrow}
      @input=${typed}
      @change=${typed}
    />
    ${nudge('plus', more, value >= max)}
  </span>`;
}
