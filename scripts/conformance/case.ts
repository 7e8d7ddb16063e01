// The format of a recorded case. It is read strictly, so that no field is passed over unnoticed.
import * as v from 'valibot';
import { describeFault, faultOf } from '../../src/engine/prompts/reading.js';
import {
  arena,
  card,
  faction,
  forces,
  group,
  leader,
  leaderOrHero,
  location,
  place,
  skill,
  whole,
} from '../../src/engine/prompts/schemas.js';

const count = v.optional(whole, 0);
const some = v.optional(group, {});
const leaders = v.optional(v.array(leader), []);

const player = v.strictObject({
  spice: count,
  spiceInFront: count,
  reserves: some,
  tanks: some,
  forces: v.optional(forces, {}),
  /** Own worlds and foreign ones. `reserves` repeats the sum of the own worlds. */
  homeworlds: v.optional(forces, {}),
  hand: v.optional(v.array(card), []),
  traitors: leaders,
  faceDancers: leaders,
  leaders: v.optional(
    v.strictObject({
      dead: leaders,
      faceDown: leaders,
      revived: leaders,
      captured: leaders,
      gholas: leaders,
      dukeVidal: v.optional(v.boolean()),
      used: v.optional(v.record(leader, arena), {}),
    }),
    {},
  ),
  kwisatzHaderach: v.optional(
    v.strictObject({ battleLosses: count, dead: v.optional(v.boolean()), usedIn: v.optional(arena) }),
    {},
  ),
  skills: v.optional(v.array(v.strictObject({ skill, trainer: leader, behindShield: v.optional(v.boolean()) })), []),
  prediction: v.optional(v.strictObject({ faction, turn: whole })),
  noField: v.optional(v.strictObject({ at: location, value: whole })),
});

const position = v.strictObject({
  turn: whole,
  lastTurn: whole,
  storm: whole,
  seats: v.record(faction, whole),
  shieldWallDestroyed: v.optional(v.boolean()),
  spice: v.optional(v.record(location, whole), {}),
  alliances: v.optional(v.array(v.strictTuple([faction, faction])), []),
  occupiers: v.optional(v.record(arena, faction), {}),
  hiddenMobileStronghold: v.optional(location),
  ambassadors: v.optional(v.record(arena, faction)),
  terror: v.optional(v.record(v.string(), arena)),
  atomicsAftermath: v.optional(arena),
  factions: v.record(faction, player),
});

const plan = v.strictObject({
  faction,
  leader: v.optional(leaderOrHero),
  weapon: v.optional(card),
  defense: v.optional(card),
  kwisatzHaderach: v.optional(v.boolean()),
  dial: v.optional(v.number(), 0),
  spice: count,
  forces: some,
  /** It follows from the forces, the dial and the spice. */
  unsupported: some,
  bankerSpice: count,
  diplomatCopy: v.optional(card),
});

const caseOf = <const Kind extends string, Action extends v.ObjectEntries>(kind: Kind, action: Action) =>
  v.strictObject({
    id: v.string(),
    kind: v.literal(kind),
    rules: v.strictObject({ advanced: v.optional(v.boolean()), modules: v.optional(v.array(v.string()), []) }),
    position,
    action: v.strictObject(action),
    expect: v.looseObject({}),
  });

const recordedCase = v.variant('kind', [
  caseOf('battle', {
    territory: arena,
    plans: v.strictTuple([plan, plan]),
    traitorCalls: v.optional(v.array(faction), []),
    retreat: v.optional(v.strictObject({ faction, to: location, forces: group })),
    suboidsForCyborgs: count,
    ecazCoOccupies: v.optional(v.boolean()),
  }),
  caseOf('shipment', { faction, from: place, to: place, forces: group, allyPays: count }),
  caseOf('reach', { faction, from: location, forces: group }),
  caseOf('storm', { sectors: count, weatherControl: v.optional(faction), fremenLosses: v.optional(forces, {}) }),
  caseOf('collection', {}),
  caseOf('victory', {}),
  caseOf('revival', {
    faction,
    forces: some,
    leader: v.optional(leader),
    emperorExtra: v.optional(group),
    fedaykinTo: v.optional(location),
  }),
]);

export type Case = v.InferOutput<typeof recordedCase>;
export type CaseOf<Kind extends Case['kind']> = Extract<Case, { kind: Kind }>;
export type RecordedPlayer = v.InferOutput<typeof player>;

export function readCase(written: unknown): Case {
  const read = v.safeParse(recordedCase, written);
  if (!read.success) throw new Error(describeFault(faultOf(read.issues[0]), 'case'));
  return read.output;
}

export const playersOf = ({ position }: Case) =>
  Object.entries(position.factions) as [v.InferOutput<typeof faction>, RecordedPlayer][];
