// The page's own texts. In the catalogue their keys begin with `ui/`, and `{name}` stands for a fact as in the log.
import { addTexts } from '../../engine/words/catalogue.js';
import { FORM_MESSAGES } from './form-messages.js';
import { GUIDE_MESSAGES } from './guide-messages.js';
import { STORAGE_MESSAGES } from './storage-messages.js';
import { TABLE_MESSAGES } from './table-messages.js';
import { TEACHING_MESSAGES } from './teaching-messages.js';

export const MESSAGES = {
  ...TABLE_MESSAGES,
  ...FORM_MESSAGES,
  ...GUIDE_MESSAGES,
  ...STORAGE_MESSAGES,
  ...TEACHING_MESSAGES,
};

addTexts('ui', MESSAGES);

export type MessageKey = keyof typeof MESSAGES;
