import type { StateId } from '../stepping/flow.js';
import type { Track } from './progress.js';
import { nameOf, type Say } from './state-words.js';

/** A host's text may hold anything, so all but words becomes an entity. */
const escaped = (text: string): string => text.replace(/[^\p{L}\p{N} ’?,.-]/gu, (sign) => `#${sign.codePointAt(0)};`);

const indented = (line: string): string => `  ${line}`;

function linesOf({ outline, at }: Track, prefix: string, isBoxed: boolean, say: Say): string[] {
  const key = (state: StateId): string => prefix + state.replace(/\W/g, '_');
  const named = (state: StateId): string => `state "${escaped(nameOf(state, say))}" as ${key(state)}`;
  const drawing = [
    ...[...outline.states, ...outline.exits].map(named),
    `[*] --> ${key(outline.initial)}`,
    ...outline.transitions.map(({ from, to }) => `${key(from)} --> ${key(to)}`),
  ];
  return [
    ...(isBoxed ? [`${named(outline.id)} {`, ...drawing.map(indented), '}'] : drawing),
    // Mermaid ignores a class that is given inside a box.
    ...outline.exits.map((state) => `class ${key(state)} outside`),
    ...(at ? [`class ${key(at)} current`] : []),
  ];
}

/** A Mermaid state diagram. Several tracks get a box each. */
export function mermaidOf(tracks: Track[], say: Say): string {
  const isBoxed = tracks.length > 1;
  const lines = [
    'classDef outside stroke-dasharray:4 4',
    ...(tracks.some(({ at }) => at) ? ['classDef current fill:#96400b,color:#fff'] : []),
    ...tracks.flatMap((track, index) => linesOf(track, `s${isBoxed ? index : ''}_`, isBoxed, say)),
  ];
  return ['stateDiagram-v2', ...lines.map(indented), ''].join('\n');
}
