import { defineMessages } from '../words/words.js';

export const say = defineMessages({
  lesson: 'Lesson',
  'lesson.place': 'Step {count} of {limit}',
  'lesson.next': 'Next',
  'lesson.show-me': 'Show me',
  'lesson.again': 'Start again',
  'lesson.over': 'That is the end of this lesson.',
  'lesson.right': 'That is right.',
  'lesson.shown': 'That was the move.',
  'lesson.wrong': 'The rules allow that, but it is not the move for this step. Try again, or choose Show me.',
  'lesson.chart': 'Chart',
  'lesson.board': 'Board',
  'lesson.mistake': 'This lesson cannot be played.',
  'still.mistake': 'This position cannot be shown.',
  'lesson.no-scenario': 'Give it a scenario: a file in src, or a script of type application/json inside it.',
  'lesson.unreachable': 'The file {text} could not be fetched.',
  'lesson.changed': 'The file has changed since it was opened. Open it again.',
  'lesson.status': 'The server answered with status {count}.',
  'lesson.from-disk': 'A page opened from disk cannot fetch files. Put the scenario inside the element.',
});
