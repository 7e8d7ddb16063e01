// The notation is English in every language. The editor's forms name its terms and values through the catalogue.
import type { Slot } from '../../engine/notation/slots.js';
import { type Row, slotsOf, type Term } from '../../engine/notation/term.js';
import { allTerms } from '../../engine/notation/terms.js';
import { isLocation } from '../../engine/board/map.js';
import { addTexts } from '../../engine/words/catalogue.js';
import { capitalised } from '../../engine/words/message.js';
import type { Words } from '../words/words.js';
import { say } from './messages.js';

/** Once the packs' terms have come. */
export function addLabels(): void {
  const labels = allTerms().flatMap((term) => [term.words[0]!, ...slotsOf(term).map(({ noun }) => noun)]);
  addTexts('notation', Object.fromEntries(labels.filter(Boolean).map((label) => [label, label])));
}

export const nounOf = ({ noun }: Slot, words: Words): string => words.text(`notation/${noun}`);

export const titleOf = ({ words: [word] }: Term, words: Words): string => capitalised(words.text(`notation/${word}`));

/** Where a slot's values have their names. A few ids stand in two, such as the Ecaz and their world. */
const SUBJECTS = [
  'faction/',
  'phase/',
  'card/',
  'leader/',
  'skill/',
  'terror/',
  'token/',
  'discovery/',
  'inflation-side/',
  'place/',
];

export function nameOf(value: unknown, slot: Slot, words: Words): string {
  if (value === null) return say(words, 'editor.unknown');
  if (typeof value !== 'string') return slot.write(value);
  if (isLocation(value) || /place|territory|world|spice card/.test(slot.noun)) return words.place(value);
  const subject = [`${slot.noun}/`, ...SUBJECTS].find((each) => words.has(each + value));
  return subject ? words.text(subject + value) : words.optional(`house/${value}/name`) || slot.write(value);
}

export const rowName = (row: Row, term: Term, words: Words): string =>
  slotsOf(term)
    .map((slot, at) => nameOf(row[at], slot, words))
    .join(' · ');
