// Why a server would not do something. The server sends the code, and the client has the words.
import { addTexts } from '../engine/words/catalogue.js';
import { format } from '../engine/words/format.js';

const FAILURES = {
  offline: 'The server cannot be reached.',
  protocol: 'This page and the server are of different versions. Reload the page.',
  origin: 'This server does not allow games from this site. Whoever runs it can name the site with --allow-origin.',
  'link-invalid': 'That is not a whole link to a room. Copy all of it, to the last letter.',
  'link-unknown': 'This link opens no room. The room may have been deleted, or never started and expired.',
  'link-replaced': 'This link has been replaced by a new one.',
  removed: 'This seat has been given up.',
  moved: 'Your teacher has moved you to another seat.',
  'class-unknown': 'No class has that code. Look at it again: it has 8 letters and digits.',
  'class-ended': 'This class has ended, or the link is not whole.',
  'class-closed': 'This class takes no more pupils. Ask your teacher.',
  'class-changed': 'The tables have just changed. Look again, and try once more.',
  'seat-passed': 'This seat has passed to someone else, with the other players’ consent.',
  'claim-refused': 'You did not get the seat.',
  'room-invalid': 'That game cannot be started.',
  'room-newer': 'This room was stored by a newer version of the server.',
  'seat-taken': 'That seat is not free.',
  started: 'The game has begun.',
  'name-invalid': 'A name has from 1 to 30 characters.',
  'not-absent': 'That player has not been away for long enough.',
  'no-voters': 'Another player has to be here to agree.',
  'handover-open': 'A seat is already being asked for.',
  'not-over': 'That is open only once the game is over.',
  'not-now': 'That is not yours to do now.',
  malformed: 'The server could not read that message.',
  'too-large': 'That is more than the server takes in one message.',
  'too-fast': 'That came too fast. Try again in a few seconds.',
  'too-many-rooms': 'The server takes no more rooms for now.',
  'too-many-connections': 'The server takes no more connections for now.',
  busy: 'The server has too much to do, so that move was not made. Try again in a moment.',
  'push-refused': 'This server sends no notices through that browser’s service.',
  'chat-full': 'This room’s chat is full.',
  'not-stored': 'The server could not store that. Its disk may be full, or its database out of reach.',
  'move-failed': 'A rule failed on the server, so that move was not made. The game stands where it was.',
};

export type RoomFailure = keyof typeof FAILURES;

addTexts('ui', Object.fromEntries(Object.entries(FAILURES).map(([code, text]) => [`trouble.${code}`, text])));

export const explained = ({ code, detail }: { code: string; detail?: string }): string =>
  `${format(`ui/trouble.${code}`)} ${detail ?? ''}`.trim();

export class RoomError extends Error {
  override readonly name = 'RoomError';

  constructor(
    readonly code: RoomFailure,
    readonly detail?: string,
  ) {
    super(explained({ code, detail }));
  }
}
