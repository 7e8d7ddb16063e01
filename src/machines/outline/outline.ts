// The shape of a chart, read from the machine's own definition. No guard is ever evaluated here.
import type { AnyStateMachine, AnyStateNode } from 'xstate';
import { loadedProcedures, proceduresOf } from '../../engine/powers/power.js';
import type { Table } from '../../engine/state.js';
import { machineWith } from '../game.js';
import { CLOSES } from '../interrupts/frame-steps.js';
import type { StateId, Transition } from '../stepping/flow.js';

/** One state that holds others: the turn, a phase or an interruption. */
export interface Outline {
  id: StateId;
  /** In the order of the definition. */
  states: StateId[];
  initial: StateId;
  /** The states outside it that it leads to. */
  exits: StateId[];
  transitions: Transition[];
}

const idOf = ({ path }: AnyStateNode): StateId => (path.length > 1 ? path.slice(1) : path).join('.');

const withDescendants = (node: AnyStateNode): AnyStateNode[] => [
  node,
  ...Object.values(node.states).flatMap(withDescendants),
];

export const isWithin = (state: StateId, outer: StateId): boolean => state === outer || state.startsWith(`${outer}.`);

export const isSame = (one: Transition, other: Transition): boolean => one.from === other.from && one.to === other.to;

const targetsOf = (node: AnyStateNode): StateId[] =>
  [...(node.always ?? []), ...[...node.transitions.values()].flat()]
    .flatMap(({ target = [] }) => target.map(idOf))
    .filter((target) => target !== 'idle' || node.tags.includes(CLOSES));

function outlineOf(parent: AnyStateNode): Outline {
  const children = Object.values(parent.states);
  const states = children.map(idOf);
  const transitions = children
    .flatMap((child) =>
      withDescendants(child).flatMap((node) =>
        targetsOf(node)
          .map((target) => ({ from: idOf(child), to: states.find((state) => isWithin(target, state)) ?? target }))
          // What stays inside a child belongs to the child's own outline.
          .filter(({ from, to }) => node === child || from !== to),
      ),
    )
    .filter((transition, at, all) => at === all.findIndex((other) => isSame(transition, other)));
  // The last state's exit comes first, so that it stands right below it.
  const exits = new Set(transitions.flatMap(({ to }) => (states.includes(to) ? [] : to)).reverse());
  return { id: idOf(parent), states, initial: idOf(parent.initial.target[0]!), exits: [...exits], transitions };
}

export const outlinesOf = (machine: AnyStateMachine): ReadonlyMap<StateId, Outline> =>
  new Map(
    withDescendants(machine.root)
      .filter(({ type }) => type === 'compound')
      .map((node) => [idOf(node), outlineOf(node)]),
  );

const outlines = new Map<AnyStateMachine, ReadonlyMap<StateId, Outline>>();

/** With these procedures, or with all that have been loaded. */
export function allOutlines(procedures = loadedProcedures()): ReadonlyMap<StateId, Outline> {
  const machine = machineWith(procedures);
  return outlines.get(machine) ?? outlines.set(machine, outlinesOf(machine)).get(machine)!;
}

export const interruptionsIn = (table: Table): StateId[] =>
  allOutlines(proceduresOf(table))
    .get('interrupt')!
    .states.filter((state) => state !== 'idle');

/** The outline in which a state has its place. */
export const outlineAround = (state: StateId): Outline =>
  [...allOutlines().values()].find(({ states }) => states.includes(state))!;
