import '../../src/packs/at-hand.js';
import { format as prettify, resolveConfig } from 'prettier';
import { format } from '../../src/engine/words/format.js';
import { mermaidOf } from '../../src/machines/outline/mermaid.js';
import { type Outline, allOutlines } from '../../src/machines/outline/outline.js';
import { bareTrack } from '../../src/machines/outline/progress.js';
import { descriptionOf, nameOf, ruleOf } from '../../src/machines/outline/state-words.js';
import { hostSection } from './host.js';

export const PAGE = 'docs/chart.md';

const OPENING = `# The game's chart

\`npm run diagrams\` writes this page from the machine in \`src/machines/\` and the packs' procedures, and ends it with [the host's](#the-host). A dashed state lies outside its diagram. Any
state can also be suspended by an interruption, and then resumes where it was. The rules' ids are those of
[rules/](rules/README.md).
`;

const row = (id: string): string =>
  `| \`${id}\` | ${nameOf(id, format)} | ${descriptionOf(id, format)} | \`${ruleOf(id)}\` |`;

const section = (outline: Outline): string => `
${['turn', 'interrupt'].includes(outline.id) ? '##' : '###'} ${nameOf(outline.id, format)}

${descriptionOf(outline.id, format)}

\`\`\`mermaid
${mermaidOf([bareTrack(outline)], format)}\`\`\`

| State | Name | What happens | Rule |
|---|---|---|---|
${outline.states.map(row).join('\n')}
`;

export const chartPage = async (): Promise<string> =>
  prettify(OPENING + [...allOutlines().values()].map(section).join('') + hostSection(), {
    ...(await resolveConfig(PAGE)),
    filepath: PAGE,
  });
