import type { Frame } from '../../engine/interrupts/frames.js';
import { addTexts } from '../../engine/words/catalogue.js';
import type { Facts } from '../../engine/words/facts.js';
import { outlineAround } from '../../machines/outline/outline.js';
import type { Progress } from '../../machines/outline/progress.js';
import { nameOf } from '../../machines/outline/state-words.js';
import type { StateId } from '../../machines/stepping/flow.js';
import type { Scene } from '../scene.js';
import { capitalised } from '../../engine/words/message.js';
import { type Words } from '../words/words.js';

const TEXTS = {
  title: 'The game’s statechart',
  'save-svg': 'Save as SVG',
  'save-mermaid': 'Save as Mermaid',
  svg: 'SVG',
  mermaid: 'Mermaid',
  'file-name': 'Dune chart {text}',
  follow: 'Back to the game',
  from: 'From',
  next: 'Next',
  'leads-to': 'Leads to {text}.',
  suspended: 'Suspended',
  queued: 'Not yet begun',
  calm: 'None just now. Any of these can suspend the turn:',
  whose: '{seat}: {text}',
};

addTexts('chart', TEXTS);

export const chartText = (words: Words, key: keyof typeof TEXTS, facts?: Facts): string =>
  words.text(`chart/${key}`, facts);

/** Where in the game it is: the turn's number, or nothing before and after the turns. */
export const turnLabel = ({ view, words }: Scene): string =>
  view.phase === 'setup' || view.phase === 'end'
    ? ''
    : words.ui('turn-of', { turn: view.turn, limit: view.options.lastTurn });

/** What the latest transition came from. If that is another phase, its name says more than that of its last step. */
export function cameFrom({ taken, active, turn, layers }: Progress, words: Words): string {
  if (!taken) return '';
  const name = (state: StateId): string => nameOf(state, words.text);
  if (taken.from === 'idle') {
    const below = layers.find(({ at }, depth) => at && depth > 0) ?? turn;
    return taken.to === outlineAround(active).initial ? name(below.at!) : '';
  }
  const { id, states } = outlineAround(taken.from);
  return name(id === 'turn' || states.includes(active) ? taken.from : id);
}

/** A question's title, unless it needs facts that only the asked seat has. */
function publicTitle(words: Words, question: string, facts: Facts): string {
  const title = words.optional(`prompt/${question}/title`, facts);
  return /\{\w+\}/.test(title) ? '' : capitalised(title);
}

/** What an interruption is about. All that a frame holds is public. */
export function subjectOf(frame: Frame | null, { view, words }: Scene): string {
  const whose = (seat: Facts['seat'], text: string): string =>
    text ? chartText(words, 'whose', { seat, text }) : words.faction(seat!);
  switch (frame?.kind) {
    case 'karama':
      return frame.uses.map(({ seat, advantage }) => whose(seat, words.text(`advantage/${advantage}`))).join(' · ');
    case 'choice':
      return whose(frame.seat, publicTitle(words, frame.question, { seat: frame.seat, ...frame.about }));
    case 'guildStop':
      return publicTitle(words, frame.questions[0]!, { other: view.shipping?.seat });
    case 'window':
      return frame.questions
        .map((question) => publicTitle(words, question, frame.about))
        .join(' ')
        .trim();
    case 'card':
      return whose(frame.seat, words.card(frame.card));
    case 'procedure':
      return whose(frame.seat, frame.about.territory ? words.place(frame.about.territory) : '');
    case 'worm':
      return words.place(frame.territory);
    case 'truthtrance':
      return words.list([frame.seat, frame.other].map(words.faction));
    default:
      return '';
  }
}
