// The game's chart. `turn` waits while `interrupt` works through the stack.
// outline/state-words.ts names and describes each state, and docs/chart.md draws them.
import { type AnyStateMachine, createMachine } from 'xstate';
import { PHASES } from '../engine/ids.js';
import type { Procedure } from '../engine/interrupts/procedure.js';
import { startNextTurn } from '../engine/turn.js';
import { card } from './interrupts/card.js';
import { choice } from './interrupts/choice.js';
import { effect } from './interrupts/effect.js';
import { type Interruption, interruption } from './interrupts/frame-steps.js';
import { guildStop } from './interrupts/guild-stop.js';
import { karama } from './interrupts/karama.js';
import { truthtrance } from './interrupts/truthtrance.js';
import { secretWindow } from './interrupts/window.js';
import { worm } from './interrupts/worm.js';
import { battle } from './phases/battle.js';
import { bidding } from './phases/bidding.js';
import { blow } from './phases/blow.js';
import { charity } from './phases/charity.js';
import { collection } from './phases/collection.js';
import { mentat } from './phases/mentat.js';
import { revival } from './phases/revival.js';
import { setup } from './phases/setup.js';
import { shipment } from './phases/shipment.js';
import { storm } from './phases/storm.js';
import { type Chart, guardOf, stage, takeAnswer } from './steps.js';

const turn: Chart = {
  initial: 'unstarted',
  states: {
    // A staged position begins at its own phase.
    unstarted: {
      on: {
        start: ['setup', ...PHASES].map((phase) => ({
          target: phase,
          guard: guardOf((state) => state.phase === phase),
        })),
      },
    },
    setup,
    storm,
    blow,
    charity,
    bidding,
    revival,
    shipment,
    battle,
    collection,
    mentat,
    nextTurn: {
      id: 'nextTurn',
      ...stage({ does: startNextTurn, then: ['storm'] }),
    },
    end: {
      id: 'end',
      ...stage({
        does(state) {
          state.phase = 'end';
        },
        then: [],
      }),
    },
  },
};

const INTERRUPTIONS = { karama, choice, window: secretWindow, guildStop, card, effect, worm, truthtrance };

function chartWith(procedures: Procedure[]): Chart {
  const interruptions: [string, Interruption][] = Object.entries(INTERRUPTIONS);
  for (const { id, steps } of procedures) interruptions.push([id, interruption('procedure', steps, id)]);
  const interrupt: Chart = {
    initial: 'idle',
    states: {
      idle: { id: 'idle', always: interruptions.flatMap(([, { entrances }]) => entrances) },
      ...Object.fromEntries(interruptions.map(([id, { chart }]) => [id, chart])),
    },
  };
  // Bribes, pledges and any-time cards belong to no one state.
  return { id: 'game', type: 'parallel', states: { turn, interrupt }, on: { standing: takeAnswer } };
}

const machines = new Map<string, AnyStateMachine>();

/** The classic game's machine, with a chart for each of these procedures. */
export function machineWith(procedures: Procedure[]): AnyStateMachine {
  const key = procedures.map(({ id }) => id).join();
  // A whole turn can pass without a question, but never thousands of steps: that would be a loop.
  if (!machines.has(key))
    machines.set(key, createMachine({ ...chartWith(procedures), options: { maxIterations: 5000 } }));
  return machines.get(key)!;
}
