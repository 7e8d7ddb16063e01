// A stepper's buttons, for the history and for a lesson.
import { addStyles } from '../look/later.js';
import { css, html, type TemplateResult } from 'lit';
import type { Stride } from '../../machines/stepping/points.js';
import { dropDown, iconButton } from '../look/widgets.js';
import { defineMessages, type Words } from '../words/words.js';
import { Stepper } from './stepper.js';

addStyles(css`
  .stepping {
    flex-wrap: nowrap;
  }
  .field.stride {
    display: flex;
    align-items: center;
    gap: 0.5em;
    min-width: 0;
    margin-inline-start: auto;
    white-space: nowrap;
  }
`);

const say = defineMessages({
  'step.autoplay': 'Autoplay',
  'step.stop': 'Stop autoplay',
  'step.by': 'Step by',
  'step.narration': 'Narration',
  'step.automatic': 'Automatic step',
  'step.move': 'Move',
  'step.phase': 'Phase',
  'step.turn': 'Turn',
});

export function stepButtons<By extends Stride | 'narration'>(
  stepper: Stepper<By>,
  words: Words,
  { isFirst = false, isLast = false } = {},
): TemplateResult {
  const { isPlaying, toggle } = stepper;
  return html`${iconButton('back', words.ui('step.back'), () => stepper.go(-1), isFirst)}
  ${iconButton(isPlaying ? 'pause' : 'play', say(words, isPlaying ? 'step.stop' : 'step.autoplay'), toggle, isLast)}
  ${iconButton('forward', words.ui('step.forward'), () => stepper.go(1), isLast)}`;
}

export function strideChoice<By extends Stride | 'narration'>(stepper: Stepper<By>, words: Words): TemplateResult {
  const options = stepper.stepping.strides.map((by): [string, string] => [by, say(words, `step.${by}`)]);
  return dropDown('stride', say(words, 'step.by'), options, stepper.by, (by) => stepper.stepBy(by as By), 'stride');
}
