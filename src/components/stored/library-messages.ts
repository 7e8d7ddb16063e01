import { defineMessages } from '../words/words.js';

/** The list of saved games. */
export const say = defineMessages({
  'library.help': 'Games are kept in this browser. Export one to keep it safe or to move it.',
  'library.empty': 'There are no saved games yet.',
  'library.more': 'Show more',
  'library.unnamed': 'Unnamed game',
  'library.current': 'On the table',
  'library.unsaved': 'Not saved: it is lost when this page closes',
  'library.damaged': 'Damaged',
  'library.newer': 'From a newer version',
  'library.resume': 'Resume',
  'library.rename': 'Rename',
  'library.name': 'Name',
  'library.copy': 'Copy',
  'library.copy-of': 'Copy of {text}',
  'library.import': 'Import a file',
  'library.delete': 'Delete',
  'library.sure': 'Delete this game for good?',
});
