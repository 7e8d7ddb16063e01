/** Saving, the library, the history, and what can go wrong with them. */
export const STORAGE_MESSAGES = {
  'saved.saved': 'Saved',
  'saved.saving': 'Saving',
  'saved.unsaved': 'Not saved',

  library: 'Saved games',
  'library.export': 'Export',
  'library.export-this': 'Export this game',
  'library.file-name': 'dune-game',

  history: 'History',
  'history.taken-back': 'A move was taken back.',
  'history.undo': 'Undo the take-back',

  'mismatch.title': 'Keep your saved game?',

  'trouble.storage-blocked':
    'This browser does not let the page save. You can play on, but the game is lost when the page closes.',
  'trouble.storage-full':
    'Storage is full, so the game is not being saved. You can play on: it is saved once there is room.',
  'trouble.storage-lost':
    'Storage has stopped working, so the game is not being saved. You can play on: it is saved once storage works again.',
  'trouble.game-deleted': 'This game was deleted in another tab, so it is no longer being saved.',
  'trouble.games-restored':
    'This browser lost its saved games, and they were restored from a backup. The last few seconds of play may be missing.',
  'trouble.games-lost': 'This browser has lost saved games, and there was no backup to restore them from.',
  'trouble.game-damaged': 'A saved game is damaged. It has been left untouched.',
  'trouble.game-newer': 'A saved game is from a newer version. It has been left untouched.',
  'trouble.game-missing': 'That game is no longer stored.',
  'trouble.overtaken': 'Another tab moved first, so your move was not made. This tab has caught up.',
  'trouble.saved-as-copy': 'Another tab went on with this game, so your moves were saved as a game of their own.',
  'trouble.rule-fault': 'A rule failed. The game stands at its last good position, and the bots are paused.',
  'trouble.not-fetched':
    'A part of the game could not be fetched. Check your connection, then try again or reload the page.',
  'try-again': 'Try again',
  'trouble.not-possible': 'The table cannot do that now: there is no game, or that seat is not a person’s to play.',
  'trouble.setup-invalid': 'That game cannot be started.',
  'trouble.take-back-forbidden': 'This page does not allow taking moves back.',
  'trouble.file-too-large': 'That file is too large to be a game.',
  'trouble.file-too-deep': 'That file is nested too deeply to be a game.',
  'trouble.file-not-json': 'That file is not JSON.',
  'trouble.file-not-a-game': 'That file is not a game of Dune.',
  'trouble.file-newer': 'That file is from a newer version.',
  'trouble.file-invalid': 'That file is not a valid game.',
  'trouble.retry': 'Try to save again',
  'trouble.report': 'Download a bug report',
  'trouble.report-name': 'dune-bug-report',
};
