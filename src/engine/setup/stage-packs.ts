import { copyOf } from '../copy.js';
import type { FactionId } from '../ids.js';
import { without } from '../lists.js';
import { PACKS, packsOf } from '../packs/box.js';
import { announce, storesOf } from '../powers/power.js';
import { shelvesOf } from '../powers/store.js';
import { describeFault, read } from '../prompts/reading.js';
import { isSeated, type State } from '../state.js';
import type { Staging } from './game-options.js';
import { refuseOption } from './options.js';

function refuseAbsent(state: State, position: Staging): void {
  const players = Object.entries(position.factions ?? {}).map(
    ([seat, given]) => [`.factions.${seat}`, 'player', given] as const,
  );
  for (const { id, staging } of without(PACKS, packsOf(state.options))) {
    for (const [path, part, given] of [['', 'position', position] as const, ...players]) {
      const [field] =
        Object.entries(given).find(([key, value]) => staging?.[part]?.[key] && Object.keys(value ?? {}).length > 0) ??
        [];
      if (field) refuseOption(`position${path}.${field}`, `It needs "${id}"`);
    }
  }
}

/** The fields that are given replace those of the deal. Then each pack takes from the decks what it has been given. */
export function stagePacks(state: State, position: Staging): void {
  const { packs: staged = {} } = position;
  refuseAbsent(state, position);
  for (const [id, { secrets = {}, hidden, ...table }] of Object.entries(staged)) {
    const field = `position.packs.${id}`;
    const store = storesOf(state).find((each) => each.id === id) ?? refuseOption(field, 'It is not in this game');
    for (const seat of Object.keys(secrets) as FactionId[])
      if (!store.parts.secret || !isSeated(state, seat)) refuseOption(`${field}.secrets.${seat}`, 'There are none');
    if (hidden && !store.parts.hidden) refuseOption(`${field}.hidden`, 'There is nothing hidden');
    for (const [path, { packs }, schema] of shelvesOf(state, store)) {
      const given = path[1] ? secrets[path[1] as FactionId] : path[0] ? hidden : table;
      const parsed = read(schema, { ...packs![id], ...given });
      if ('cause' in parsed) throw new Error(`${describeFault(parsed, [field, ...path].join('.'))}.`);
      packs![id] = copyOf(parsed.output);
    }
  }
  announce(state, 'staged', { given: staged, position });
}
