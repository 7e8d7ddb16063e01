import { format, resolveConfig } from 'prettier';
import '../../src/packs/index.js';
import { PACKS } from '../../src/engine/packs/box.js';

export const PAGE = 'docs/packs.md';

const table = (heads: string[], rows: string[][]): string =>
  [heads, heads.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');

const code = (id?: string): string => (id ? `\`${id}\`` : '');

export async function packsPage(): Promise<string> {
  const factions = PACKS.filter((pack) => pack.kind === 'faction');
  const modules = PACKS.filter((pack) => pack.kind === 'module');
  const page = `# Factions and modules

The same ids serve the attributes, \`createGame\`, scenarios and rooms. \`npm run packs\` writes this page from the manifests.

## Factions

A faction's deck is in the game whenever it is seated, unless \`modules\` holds that id after \`no-\`.

${table(
  ['Id', 'Name', 'How it plays', 'Deck'],
  factions.map(({ id, name, blurb, sheet }) => [code(id), name, blurb, code(sheet.deck)]),
)}

## Modules

${table(
  ['Id', 'Name', 'What it adds'],
  modules.map(({ id, name, blurb, isAdvanced }) => [
    code(id),
    name,
    isAdvanced ? `${blurb} It needs the Advanced rules.` : blurb,
  ]),
)}
`;
  return format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE });
}
