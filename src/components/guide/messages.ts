import { defineMessages } from '../words/words.js';

export const say = defineMessages({
  'guide.search': 'Search by words or a rule’s id',
  'guide.english': 'What is in English here has not been translated yet.',
  'guide.back': 'Back',
  'guide.contents': 'Contents',
  'guide.found': 'Found: {count}',
  'guide.nothing': 'Nothing in the rules matches “{text}”.',
  'guide.agreed': 'This table plays by this house rule.',
  'guide.replaced': 'At this table a house rule changes this:',
  'guide.more': 'Show more',
  'guide.previous': 'Previous: {text}',
  'guide.next': 'Next: {text}',
});
