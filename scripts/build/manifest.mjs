import { readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';

const SOURCES = [
  'table/table',
  'lesson/lesson',
  'board/board',
  'diagram/diagram',
  'editor/editor',
  'replay/replay',
  'panels/phase-track',
  'panels/log',
  'panels/seat',
  'chart/phase-chart',
  'part',
  'outer',
].map((name) => `src/components/${name}.ts`);

const ENTRY = 'dist/lib/index.js';

const isPublic = (member) =>
  !member.static && !member.name.startsWith('#') && (member.privacy ?? 'public') === 'public';

const flat = ({ inheritedFrom: _, ...entry }) => entry;

function published({ superclass: _, members = [], attributes = [], events = [], ...element }) {
  return {
    ...element,
    members: members.filter(isPublic).map(flat),
    attributes: attributes.map(flat),
    events: events.map(flat),
  };
}

/** The custom-elements manifest: the elements that a page may use, with nothing of their insides. */
export function readManifest() {
  const modules = SOURCES.map((path) =>
    ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.ES2022, true),
  );
  const { schemaVersion, modules: read } = create({ modules, plugins: litPlugin() });
  const declarations = SOURCES.flatMap((source) => read.find(({ path }) => path === source).declarations)
    .filter(({ tagName }) => tagName)
    .map(published);
  const exports = declarations.map(({ tagName, name }) => ({
    kind: 'custom-element-definition',
    name: tagName,
    declaration: { name, module: ENTRY },
  }));
  return { schemaVersion, modules: [{ kind: 'javascript-module', path: ENTRY, declarations, exports }] };
}
