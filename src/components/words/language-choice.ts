import type { TemplateResult } from 'lit';
import { capitalised } from '../../engine/words/message.js';
import { dropDown } from '../look/widgets.js';
import { chooseLanguage, chosenLanguage, languages } from './languages.js';
import type { Words } from './words.js';

/** Each language is named in itself. */
export function languageChoice(words: Words, look?: 'inline'): TemplateResult {
  const named = languages().map((tag): [string, string] => [
    tag,
    capitalised(new Intl.DisplayNames(tag, { type: 'language' }).of(tag)!),
  ]);
  return dropDown(
    'language',
    words.ui('language'),
    [['', words.ui('language.page')], ...named],
    chosenLanguage(),
    chooseLanguage,
    look,
  );
}
