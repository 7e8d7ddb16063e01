import MagicString from 'magic-string';
import { nodesIn } from './syntax.mjs';

/** What XState offers and no chart here uses: stored snapshots, a machine's definition, and actors that talk to each other. */
const UNUSED = [
  ...['getPersistedSnapshot', 'restoreSnapshot', 'definition', 'toJSON', 'events', 'ownEvents', 'microstep'],
  ...['select', 'provide', 'attachDevTools', 'extend', 'createStateConfig', 'createAction'],
  ...['sendTo', 'sendParent', 'log', 'spawnChild', 'hasTag', 'getAll', '_set'],
  ...['version', 'schemas', 'description', 'history', 'startedAt', 'rootId', 'ref'],
];

/** Members that only XState itself reads. */
const PRIVATE =
  `active actorScope bookId clock complete current deferred doneEvent error getPreInitialState initState initialize
  last logger machine nodes parent process processingStatus register relay reportError scheduledEvents send
  sendInspectionEvent snapshot stop stopProcedure syncSnapshot transitions unregister`.split(/\s+/);

/** The padding keeps each column, for the source map. */
const withShortNames = (code) =>
  code.replace(/\b_(\w+)/g, (whole, name) =>
    PRIVATE.includes(name) ? `_${PRIVATE.indexOf(name).toString(36)}`.padEnd(whole.length) : whole,
  );

/** An actor's `on` is a method, and is used. A state's is a getter. */
const isUnused = ({ computed, kind, key, expression }) =>
  (!computed && UNUSED.includes((key ?? expression?.left?.property)?.name)) || (kind === 'get' && key.name === 'on');

/** A class's field with no value, as XState's compiler writes it. */
const isBlankField = ({ expression }, code) =>
  expression?.type === 'AssignmentExpression' &&
  /^this\.\w+ = void 0$/.test(code.slice(expression.start, expression.end));

/** These serve routes, `spawn`, events with a wildcard and a chart's output, of which no chart has any. They are left empty. */
const IDLE = ['formatRouteTransitions', 'createSpawner', 'matchesEventDescriptor', 'getMachineOutput'];
const isIdle = ({ type, id }) => type === 'FunctionDeclaration' && IDLE.includes(id.name);

/** No chart has a history state. With these settled, the minifier drops all that serves one. */
const isHistoryTest = ({ type, callee }) => type === 'CallExpression' && callee.name === 'isHistoryNode';
const isHistoryLoop = ({ type, right }) => type === 'ForOfStatement' && right.callee?.name === 'getHistoryNodes';

/** No chart sets these options. `retryResolve` is for `sendTo`, and `config.onDone` is a state's, not an invoked actor's. */
const UNSET = /syncSnapshot|systemId|onSnapshot|devTools|retryResolve|config\.onDone/;
const isForUnset = ({ type, test, alternate }, code) =>
  type === 'IfStatement' && !alternate && UNSET.test(code.slice(test.start, test.end));

const isError = ({ type, callee }) => type === 'NewExpression' && callee.name === 'Error';

/**
 * For rollup, which drops an unused function but never a method. It takes these out of XState's classes and objects. It
 * also leaves out XState's advice to a chart's author, which the package's own build still gives, and shortens its private names.
 */
export const leanXState = () => ({
  name: 'lean-xstate',
  transform(code, id) {
    if (!/node_modules[\\/]xstate[\\/]/.test(id)) return null;
    const edited = new MagicString(code);
    for (const node of nodesIn(this.parse(code), (each) =>
      [isBlankField, isUnused, isIdle, isHistoryTest, isHistoryLoop, isForUnset, isError].some((is) => is(each, code)),
    )) {
      if (isError(node)) edited.overwrite(node.start, node.end, 'new Error("XState cannot run the chart so.")');
      else if (isIdle(node)) edited.overwrite(node.body.start, node.body.end, '{}');
      else if (isHistoryTest(node)) edited.overwrite(node.start, node.end, 'false');
      else edited.remove(node.start, node.end + Number(code[node.end] === ','));
    }
    return { code: withShortNames(edited.toString()), map: edited.generateMap({ hires: 'boundary' }) };
  },
});
