import { format, resolveConfig } from 'prettier';
import '../../src/packs/at-hand.js';
import { contradict, listedHouseRules } from '../../src/engine/packs/house-rules.js';
import { PACKS } from '../../src/engine/packs/box.js';

export const PAGE = 'docs/packs.md';

const table = (heads: string[], rows: string[][]): string =>
  [heads, heads.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');

const code = (id?: string): string => (id ? `\`${id}\`` : '');

export async function packsPage(): Promise<string> {
  const factions = PACKS.filter((pack) => pack.kind === 'faction');
  const modules = PACKS.filter((pack) => pack.kind === 'module');
  const page = `# Factions, modules and house rules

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

## House rules

[Their rulings](rules/house-rules.md) also cover handicaps and the number of strongholds that win.

${table(
  ['Id', 'What changes', 'It needs', 'It contradicts'],
  listedHouseRules().map((rule) => [
    code(rule.id),
    rule.blurb,
    code(rule.faction),
    listedHouseRules()
      .flatMap((other) => (contradict(rule, other) ? code(other.id) : []))
      .join(', '),
  ]),
)}
`;
  return format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE });
}
