// card.truthtrance-release, atreides.prescience-binds, bribe.void: no seat may make its own commitment impossible.
import type { KnownPosition } from '../game.js';
import type { Accepted } from '../prompts/answer.js';
import type { Answer } from '../prompts/fields.js';
import { defaultAnswer, type OpenPrompt } from '../prompts/open.js';
import { defineWords, type Refused } from '../words/catalogue.js';
import { bondsOf } from './bonds.js';
import { isHarmless, isWorse, type Lapses, leastHarmful, legalAnswers, rehearse } from './rehearsal.js';

const words = defineWords('commitment', {
  endangered: ['card.truthtrance-release', 'After that you could no longer keep the answer that you gave.'],
  'deal-endangered': ['bribe.enforcement', 'After that you could no longer keep your deal with {other}: {terms}.'],
});

const isCommitted = (known: KnownPosition, { seat }: OpenPrompt): boolean => bondsOf(known, seat).length > 0;

/** The best that the seat can do about a prompt. An optional one it can leave alone. */
const bestCourse = (known: KnownPosition, open: OpenPrompt): { option?: Accepted | null; lapses: Lapses } =>
  leastHarmful(open.source === 'standing' ? [null] : legalAnswers(known, open), (accepted) =>
    rehearse(known, open.seat, accepted),
  );

/** Refuses an answer after which more of the seat's commitments would lapse than after another. */
export function refuseWayOut(known: KnownPosition, accepted: Accepted): Refused | null {
  const { open, reply } = accepted;
  if (reply !== 'play' || !isCommitted(known, open)) return null;
  const lapses = rehearse(known, open.seat, accepted);
  if (isHarmless(lapses) || !isWorse(lapses, bestCourse(known, open).lapses)) return null;
  const { rule, facts } = lapses.direct[0] ?? lapses.later[0]!;
  return facts.terms
    ? words.refuse('deal-endangered', facts)
    : { ok: false, why: { ...words.say('endangered'), rule } };
}

/** A required prompt's default answer, or another where that one would be a way out. */
export function faithfulDefault(known: KnownPosition, open: OpenPrompt): Answer {
  const hasChoice = open.source !== 'window' && isCommitted(known, open);
  return (hasChoice && bestCourse(known, open).option?.answer) || defaultAnswer(known, open);
}
