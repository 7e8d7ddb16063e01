import { defineMessages } from '../words/words.js';

export const say = defineMessages({
  'guide.search': 'Search by words or a rule’s id',
  'guide.back': 'Back',
  'guide.contents': 'Contents',
  'guide.found': 'Found: {count}',
  'guide.nothing': 'Nothing in the rules matches “{text}”.',
  'guide.more': 'Show more',
  'guide.previous': 'Previous: {text}',
  'guide.next': 'Next: {text}',
});
