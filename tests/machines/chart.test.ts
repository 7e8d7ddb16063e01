import { expect, test } from 'vitest';
import type { AnyStateNode } from 'xstate';
import { PHASES } from '../../src/engine/ids.js';
import { gameMachine } from '../../src/machines/game.js';

const below = (node: AnyStateNode): AnyStateNode[] =>
  Object.values(node.states).flatMap((child) => [child, ...below(child)]);

const states = below(gameMachine.root);

test('the chart has a state for each phase', () => {
  const paths = states.map(({ path }) => path.join('.'));
  expect(paths).toEqual(expect.arrayContaining(PHASES.map((phase) => `turn.${phase}.opening`)));
});

test('every state of the chart is described in a sentence', () => {
  const undescribed = states.filter(({ description = '' }) => !/^[A-Z].+\.$/.test(description));
  expect(undescribed.map(({ path }) => path.join('.'))).toEqual([]);
});
