// The host's chart as Mermaid diagrams, one for each region.
import type { AnyStateNode } from 'xstate';
import { hostChart } from '../../src/host/chart.js';

const REGIONS: Record<string, [title: string, about: string]> = {
  game: [
    'Commands',
    'Commands change the game one at a time, and one that comes meanwhile waits its turn. A save that another host has overtaken leads to `catchingUp`. With several people, taking back and seating a bot go through `voting`, and the bots wait meanwhile.',
  ],
  bots: [
    'The bots',
    'Their answer is the command `botAnswered`. They think again only when something has changed for one of them.',
  ],
  window: [
    'A secret window’s beat',
    'All who are on a beat share one deadline, and any of them can put it off. Its end is the command `deadline`.',
  ],
};

function labelOf(event: string, guard: unknown): string {
  const name = event.replace(/^xstate\.after\.(\w+).*/, 'after $1').replace(/^xstate\.(done|error)\.actor.*/, '$1');
  const test = typeof guard === 'string' ? guard : (guard as { type?: string } | undefined)?.type;
  return [name, test && `[${test}]`].filter(Boolean).join(' ');
}

/** Transitions between the same two states share an arrow. Those of the region itself start at `any`. */
function arrowsOf(region: AnyStateNode): string[] {
  const labels = new Map<string, Set<string>>();
  for (const node of [region, ...Object.values(region.states)]) {
    for (const { eventType, guard, target = [] } of [
      ...[...node.transitions.values()].flat(),
      ...(node.always ?? []),
    ]) {
      const to = target[0] ?? (node === region ? null : node);
      const arrow = to && `${node === region ? 'any' : node.key} --> ${to.key}`;
      if (arrow) labels.set(arrow, (labels.get(arrow) ?? new Set()).add(labelOf(eventType, guard)));
    }
  }
  return [...labels].map(([arrow, names]) => [arrow, [...names].join(', ')].filter(Boolean).join(' : '));
}

function section(region: AnyStateNode): string {
  const [title, about] = REGIONS[region.key];
  const arrows = arrowsOf(region);
  const any = arrows.some((arrow) => arrow.startsWith('any ')) ? ['state "any state" as any'] : [];
  const lines = [...any, `[*] --> ${region.config.initial}`, ...arrows].map((line) => `  ${line}\n`).join('');
  return `\n### ${title}\n\n${about}\n\n\`\`\`mermaid\nstateDiagram-v2\n${lines}\`\`\`\n`;
}

export const hostSection = (): string => `
## The host

The chart in \`src/host/chart.ts\` runs one game for its seats. Its three regions are active side by side.
${Object.values(hostChart.root.states).map(section).join('')}`;
