import { defineMessages, type Words } from '../words/words.js';

const say = defineMessages({ writer: 'Write a lesson' });

export const writeLabel = (words: Words): string => say(words, 'writer');
