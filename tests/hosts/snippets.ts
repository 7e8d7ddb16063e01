import { readFileSync } from 'node:fs';
import { marked } from 'marked';

/** The code blocks of the README and the guides for site authors, by the heading that they stand under. */
export const SNIPPETS: Record<string, string[]> = {};

for (const file of ['README.md', 'docs/embedding.md', 'docs/online.md']) {
  let heading = '';
  marked.walkTokens(marked.lexer(readFileSync(file, 'utf8')), (token) => {
    if (token.type === 'heading') heading = token.text;
    if (token.type === 'code') (SNIPPETS[heading] ??= []).push(token.text);
  });
}
