// The question that is put to each person in a vote, and what all are told afterwards.
import { html, nothing, type TemplateResult } from 'lit';
import type { FactionId } from '../../engine/ids.js';
import { emblem } from '../art/emblems.js';
import { button } from '../look/widgets.js';
import type { AnyVote } from '../table/consent.js';
import { defineMessages, type Words } from '../words/words.js';

const say = defineMessages({
  'consent.help': 'Everyone at this screen is asked in turn. Let {seat} answer.',
  'consent.yes': 'I am {seat}, and I agree',
  'consent.no': 'No',
  'consent.agreed': '{factions} agreed.',
  'consent.refused': '{seat} did not agree, so nothing was changed.',

  'consent.take-back': '{seat} wants to take back their last move, and all that followed it.',
  'consent.undo': 'The moves that were taken back are to be restored.',
  'consent.take-over': 'A bot is to play {seat}.',
  'consent.export': 'The game is to be exported. Its file shows every secret.',
  'consent.scenario': 'The game is to be saved as a scenario. Its file shows every secret.',
  'consent.copy': 'The game is to be copied. A copy can be played ahead, or looked into.',
  'consent.branch': 'The game is to go on from an earlier step, as a new game.',

  'consent.take-back.done': '{seat} took back a move.',
  'consent.undo.done': 'The moves that were taken back were restored.',
  'consent.take-over.done': 'A bot now plays {seat}.',
  'consent.export.done': 'The game was exported, with every secret.',
  'consent.scenario.done': 'The game was saved as a scenario, with every secret.',
  'consent.copy.done': 'The game was copied.',
  'consent.branch.done': 'This is a new game, played on from an earlier step.',
});

export function ballot(
  words: Words,
  vote: AnyVote,
  seat: FactionId,
  answer: (agrees: boolean) => void,
  isShared: boolean,
): TemplateResult {
  return html`<p class="laurels">${emblem(seat)}</p>
    <p>${say(words, `consent.${vote.deed}`, { seat: vote.seat ?? undefined })}</p>
    ${isShared ? html`<p class="small quiet">${say(words, 'consent.help', { seat })}</p>` : nothing}
    <div class="buttons">
      ${button(say(words, 'consent.no'), () => answer(false))}${button(say(words, 'consent.yes', { seat }), () => answer(true), 'primary agree')}
    </div>`;
}

export function votingOutcome(words: Words, { deed, seat, people, outcome }: AnyVote): string {
  if (outcome !== 'done') return say(words, 'consent.refused', { seat: outcome!.refusedBy });
  const done = say(words, `consent.${deed}.done`, { seat: seat ?? undefined });
  return `${done} ${say(words, 'consent.agreed', { factions: people })}`;
}
