import { format, resolveConfig } from 'prettier';

export const REFERENCE = 'docs/elements.md';

const code = (text) => (text ? `\`${text}\`` : '');
const cell = (text = '') => text.replaceAll('|', '\\|').replace(/\s+/g, ' ');
const typeOf = ({ type }) => code(type?.text.replace(' | undefined', '').replace(/^CustomEvent<(.*)>$/, '$1'));

function table(heads, entries = [], cellsOf) {
  const rows = entries.map((entry) => [...cellsOf(entry), entry.description]);
  const lines = [heads, heads.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`);
  return rows.length > 0 ? lines.join('\n') : '';
}

const signature = ({ name, parameters = [] }) =>
  `${name}(${parameters.map(({ name, optional, type }) => `${name}${optional ? '?' : ''}: ${type.text}`).join(', ')})`;

function section({ tagName, description, members, events, slots, cssParts, cssProperties }) {
  const [fields, methods] = ['field', 'method'].map((wanted) => members.filter(({ kind }) => kind === wanted));
  const named = ({ name }) => [code(name)];
  return [
    `## \`<${tagName}>\``,
    description,
    table(['Attribute', 'Property', 'Type', 'Meaning'], fields, (each) => [
      code(each.attribute),
      code(each.name),
      typeOf(each),
    ]),
    table(['Method', 'Gives', 'What it does'], methods, (each) => [code(signature(each)), typeOf(each.return)]),
    table(['Event', '`detail`', 'When'], events, (each) => [code(each.name), typeOf(each)]),
    table(['Content'], slots, () => []),
    table(['Part', 'What it is'], cssParts, named),
    table(['Custom property', 'What it sets'], cssProperties, named),
  ];
}

/** The text of the element reference. */
export async function referenceOf(manifest) {
  const intro = [
    '# The elements',
    '`npm run reference` writes this page from the custom-elements manifest. [Embedding](embedding.md) shows them in use.',
  ];
  const text = [...intro, ...manifest.modules[0].declarations.flatMap(section)].filter(Boolean).join('\n\n');
  return format(text, { ...(await resolveConfig(REFERENCE)), filepath: REFERENCE });
}
