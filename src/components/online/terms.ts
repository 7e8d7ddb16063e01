// A room's game and its timing, in sentences.
import type { RoomData } from '../../online/protocol.js';
import type { Words } from '../words/words.js';
import { durationOf } from './durations.js';
import { say } from './messages.js';

export function timingText({ pace, clock, quietHours: quiet }: RoomData['game'], words: Words): string {
  const sentences = [
    pace === 'slow' && say(words, 'terms.slow'),
    clock && say(words, 'terms.limit', { text: durationOf(clock.limit, words.locale) }),
    clock?.bank && say(words, 'terms.time-bank', { text: durationOf(clock.bank, words.locale) }),
    clock && say(words, 'terms.time-out'),
    quiet && say(words, 'terms.quiet', { count: quiet.from, limit: quiet.to, text: quiet.timeZone }),
  ];
  return sentences.filter(Boolean).join(' ');
}

export function termsText(game: RoomData['game'], words: Words): string {
  const sentences = [
    say(words, 'waiting.terms', { text: words.ui(`rules.${game.rules}`), limit: game.lastTurn }),
    game.modules.length > 0 && `${words.list(game.modules.map((id) => words.text(`ui/module.${id}`)))}.`,
    game.hints && say(words, 'waiting.hints'),
    timingText(game, words),
  ];
  return sentences.filter(Boolean).join(' ');
}

/** Why someone may know more than a player would expect, or nothing. */
export function secrecyText(
  { game, class: ofClass }: { game: RoomData['game']; class: { hasOpenHands: boolean } | null },
  words: Words,
): string {
  if (ofClass?.hasOpenHands) return say(words, 'pupil.open-hands');
  return game.isSeeded || game.isStaged ? say(words, game.isSeeded ? 'online.seeded' : 'online.staged') : '';
}
