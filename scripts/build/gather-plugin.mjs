// Gzip packs a run of like bytes much tighter than a mixture. Sentences, styles and drawings lie among the code, so this
// gathers each sort at the head of a chunk. A string that is read once, as the chunk loads, is then taken from its list.
import MagicString from 'magic-string';
import { nodesIn } from './syntax.mjs';

/** In letters. A smaller chunk would gain less than its lists cost. */
const LEAST_CHUNK = 20_000;
const LEAST_TABLE = 60;

/** What lies within these may be read many times or never. */
const UNSURE = /Function|Class|Import|Export|Conditional|Logical|Chain|If|For|While|Switch|Try|AssignmentPattern/;

const isData = (node) =>
  (node.type === 'Literal' && !node.regex) ||
  (node.type === 'UnaryExpression' && isData(node.argument)) ||
  (node.type === 'ArrayExpression' && node.elements.every((each) => each && isData(each))) ||
  (node.type === 'ObjectExpression' &&
    node.properties.every((each) => !each.computed && each.value && isData(each.value)));

const textLike = (pattern) => (node) =>
  node.type === 'Literal' && typeof node.value === 'string' && pattern.test(node.value);

/** In the order in which they are gathered, since a table gives up its strings in turn. */
const SORTS = {
  tables: (node) => node.end - node.start > LEAST_TABLE && isData(node) && node.type !== 'Literal',
  sentences: textLike(/^(?!M[-\d])(?!.*\{[\w-]+:)([A-Z]|.* )/),
  styles: textLike(/\{[\w-]+:/),
  drawings: textLike(/^M[-\d]/),
};

const isReadOnce = ({ type, operator }) => !UNSURE.test(type) && !/^(&&|\|\||\?\?)=$/.test(operator);

const gathering = ([sort, isWanted]) => ({
  name: `gather-${sort}`,
  renderChunk(code) {
    if (code.length < LEAST_CHUNK) return null;
    const looksInto = (node) => isReadOnce(node) && !isWanted(node);
    const nodes = [...nodesIn(this.parse(code), isWanted, looksInto)].sort((a, b) => a.start - b.start);
    const [edited, name] = [new MagicString(code), `__${sort}`];
    for (const { start, end } of nodes)
      edited.overwrite(start, end, `${/[\w$]/.test(code[start - 1]) ? ' ' : ''}${name}()`);
    edited.prepend(`let ${name}=(list=>()=>list.shift())([${nodes.map(({ start, end }) => code.slice(start, end))}]);`);
    return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
  },
});

const isTemplate = ({ type }) => type === 'TaggedTemplateExpression';

/** A tag is then called with its template's strings, which are still a real template's: Lit takes no others. */
const gatheringMarkup = {
  name: 'gather-markup',
  renderChunk(code) {
    if (code.length < LEAST_CHUNK) return null;
    const [edited, templates] = [new MagicString(code), [...nodesIn(this.parse(code), isTemplate, () => true)]];
    const markup = templates.map(({ quasi: { quasis: pieces } }, at) => {
      // A piece's range leaves out the backticks and braces around it.
      for (const piece of pieces)
        edited.overwrite(
          piece.start - 1,
          piece.end + (piece.tail ? 1 : 2),
          `${piece === pieces[0] ? `(__markup[${at}]` : ''}${piece.tail ? ')' : ','}`,
        );
      return `__strings\`${pieces.map(({ value }) => value.raw).join('${0}')}\``;
    });
    edited.prepend(`let __strings=strings=>strings,__markup=[${markup}];`);
    return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
  },
};

/** For rollup, after the minifier. */
export const gathered = () => [...Object.entries(SORTS).map(gathering), gatheringMarkup];
