import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { type AnyStateNode, createMachine } from 'xstate';
import { chartPage, PAGE } from '../../scripts/diagrams/page.js';
import { arcsOf, rowsOf } from '../../src/components/chart/arcs.js';
import { PHASES } from '../../src/engine/ids.js';
import { wordsOf } from '../../src/engine/interrupts/procedure.js';
import { loadedProcedures } from '../../src/engine/powers/power.js';
import { format } from '../../src/engine/words/format.js';
import { machineWith } from '../../src/machines/game.js';
import { mermaidOf } from '../../src/machines/outline/mermaid.js';
import { allOutlines, outlinesOf } from '../../src/machines/outline/outline.js';
import { bareTrack } from '../../src/machines/outline/progress.js';
import { descriptionOf, nameOf, ruleOf, allStateWords } from '../../src/machines/outline/state-words.js';

const below = (node: AnyStateNode): AnyStateNode[] =>
  Object.values(node.states).flatMap((child) => [child, ...below(child)]);

const regions = Object.keys(machineWith(loadedProcedures()).root.states);
const states = below(machineWith(loadedProcedures()).root).map(({ path }) => path.slice(1).join('.') || path[0]);
const outlines = [...allOutlines().values()];

test('the chart has a state for each phase', () => {
  expect(states).toEqual(expect.arrayContaining(PHASES.map((phase) => `${phase}.opening`)));
});

// XState stops taking automatic steps after one that leaves it where it was.
test('no state leads straight back to itself, unless it has asked a question', () => {
  const loops = below(machineWith(loadedProcedures()).root).filter((node) =>
    node.always?.some(({ target }) => target?.includes(node)),
  );
  expect(loops.length).toBeGreaterThan(0);
  expect(loops.filter((node) => node.ownEvents.length === 0).map(({ id }) => id)).toEqual([]);
});

test('every state has its words in state-words.ts, and no words there lack a state', () => {
  expect(Object.keys(allStateWords()).sort()).toEqual(states.toSorted());
});

test('every state has a plain name and a description of one sentence', () => {
  expect(states.filter((id) => !/^[A-Z][^./{]{2,24}$/.test(nameOf(id, format)))).toEqual([]);
  expect(states.filter((id) => !/^[A-Z][^.]+\.$/.test(descriptionOf(id, format)))).toEqual([]);
});

test('no two states of one diagram have the same name', () => {
  for (const outline of outlines) {
    const names = rowsOf(outline).map((id) => nameOf(id, format));
    expect(names).toEqual([...new Set(names)]);
  }
});

test('every state names a rule of the manual', () => {
  const manual = readdirSync('docs/rules').map((file) => readFileSync(`docs/rules/${file}`, 'utf8'));
  expect(states.filter((id) => !manual.some((text) => text.includes(`\n- \`${ruleOf(id)}\` `)))).toEqual([]);
});

test('every state has one place in the diagrams, and an arrow from another state leads to it', () => {
  expect([...regions, ...outlines.flatMap((outline) => outline.states)].sort()).toEqual(states.toSorted());
  for (const outline of outlines) {
    const reached = arcsOf(bareTrack(outline)).flatMap(({ from, to }) => (from === to ? [] : rowsOf(outline)[to]));
    expect(new Set(reached)).toEqual(new Set(rowsOf(outline)));
  }
});

test('a machine’s outline and its layout follow from the definition alone', () => {
  const guard = () => expect.unreachable('A guard was evaluated.');
  const inner = {
    initial: 'a',
    states: {
      a: { always: [{ target: 'c', guard }, 'b'] },
      b: { on: { go: 'd', stay: { actions: [] } } },
      c: { always: [{ target: 'c', guard }, { target: 'a', guard }, 'd'] },
      d: { initial: 'x', states: { x: { always: 'y' }, y: { always: '#after' } } },
    },
  };
  const turn = { initial: 'inner', states: { inner, after: { id: 'after' } } };
  const found = outlinesOf(createMachine({ type: 'parallel', states: { turn } }));
  expect([...found.keys()]).toEqual(['turn', 'inner', 'inner.d']);
  expect(found.get('turn')!.transitions).toEqual([{ from: 'inner', to: 'after' }]);
  const arcs = arcsOf(bareTrack(found.get('inner')!));
  expect(arcs.map(({ shape, from, to, lane }) => `${shape} ${from}>${to} in ${lane}`)).toEqual([
    'skip 0>2 in 1',
    'step 0>1 in 0',
    'skip 1>3 in 2',
    'loop 2>2 in 1',
    'loop 2>0 in 1',
    'step 2>3 in 0',
    'step 3>4 in 0',
    'step -1>0 in 0',
  ]);
});

test('a host’s name for a state stays text in Mermaid', () => {
  const say = (key: string) => format(key, {}, { locale: 'en', texts: { 'state/worm.appearing': 'a "b"\n<c> %%' } });
  expect(mermaidOf([bareTrack(allOutlines().get('worm')!)], say)).toContain(
    'state "a #34;b#34;#10;#60;c#62; #37;#37;" as s_worm_appearing\n',
  );
});

test(`${PAGE} is what \`npm run diagrams\` writes`, async () => {
  expect(readFileSync(PAGE, 'utf8').replaceAll('\r\n', '\n')).toBe(await chartPage());
});

test('XState is pinned to one version, since the actor scope rests on its internals', () => {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(dependencies.xstate).toMatch(/^\d+\.\d+\.\d+$/);
});

test('no step of a procedure shares its name with another state, since a scenario may name either', () => {
  const names = Object.values(allStateWords()).map(([name]) => name);
  const ofProcedures = loadedProcedures().flatMap((procedure) =>
    Object.values(wordsOf(procedure)).map(([name]) => name),
  );
  expect(ofProcedures.filter((name) => names.indexOf(name) !== names.lastIndexOf(name))).toEqual([]);
});
