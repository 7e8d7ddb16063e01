// Writes a language's file, or brings it up to date, and says what is missing or wrong in it.
import '../../src/packs/at-hand.js';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { textsIn } from '../../src/components/words/grammar.js';
import { faultsIn } from './check.js';
import { gameTexts, guideTexts } from './english.js';
import { fileOf } from './file.js';

const USAGE = 'Usage: npm run translate -- LANGUAGE|FILE.jsonc [--guide]';
const MOST_LISTED = 20;

async function translate(): Promise<void> {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { guide: { type: 'boolean' } } });
  const [name = ''] = positionals;
  if (!/^[a-z]{2,3}(-\w+)*$|\.jsonc?$/i.test(name)) throw new Error(USAGE);
  const path = name.includes('.') ? name : `languages/${name}.jsonc`;
  const before = existsSync(path) ? new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path)) : '';
  const texts = before.trim() ? textsIn(before) : {};
  const hasGuide = values.guide || /^\s*"rule\//m.test(before);
  const english = { ...(await gameTexts()), ...(hasGuide && guideTexts()) };
  writeFileSync(path, fileOf(english, texts, before));

  const list = (title: string, lines: string[], most = MOST_LISTED): void =>
    console.log(
      [`${title}: ${lines.length}`, ...lines.slice(0, most), ...(lines.length > most ? ['…'] : [])].join('\n  '),
    );
  const faults = faultsIn(english, texts);
  console.log(`${path} has ${Object.keys(english).length} texts.`);
  list(
    'Missing, and so shown in English',
    Object.keys(english).filter((key) => !(key in texts)),
  );
  list(
    'No longer used',
    Object.keys(texts).filter((key) => !(key in english)),
  );
  list('Wrong', faults, Infinity);
  if (faults.length > 0) process.exitCode = 1;
}

try {
  await translate();
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
}
