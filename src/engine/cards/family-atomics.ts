import { neighboursOf } from '../board/annexes.js';
import { fightersIn } from '../board/groups.js';
import { SHIELD_WALL, territoryOf } from '../board/map.js';
import { clearAround } from '../board/paths.js';
import { forcesIn, locationsHeld, wipeOut } from '../board/presence.js';
import type { FactionId, LocationId } from '../ids.js';
import { announce, type Power } from '../powers/power.js';
import type { Table } from '../state.js';
import { defineWords } from '../words/catalogue.js';
import { defineCardPlay } from './card-play.js';

const CARD = 'family-atomics';

const words = defineWords('family-atomics', {
  destroyed: [
    'card.atomics-exposure',
    'The Shield Wall is destroyed. Arrakeen, Carthag and the Imperial Basin lie open to the storm.',
  ],
  killed: ['card.atomics-effect', 'The blast killed {forces} of {seat} on the Shield Wall.', 'personal'],
  'own-forces': ['card.atomics-effect', 'The blast will kill your own forces on the Shield Wall.'],
});

const touchesWall = (table: Table, location: LocationId): boolean =>
  [location, ...neighboursOf(table, location)].some((each) => territoryOf(each) === SHIELD_WALL);

const isNearWall = (table: Table, seat: FactionId): boolean =>
  locationsHeld(table, seat).some(
    (location) =>
      fightersIn(table.players[seat].forces[location]) > 0 &&
      clearAround(table, location).some((each) => touchesWall(table, each)),
  );

const play = defineCardPlay({
  card: CARD,
  kind: 'family-atomics',
  rule: 'card.atomics',
  topic: 'your chance to play Family Atomics',
  leavesGame: true,
  words: {
    title: 'Play Family Atomics?',
    help: 'It kills all forces on the Shield Wall, and opens Arrakeen, Carthag and the Imperial Basin to the storm for good. The storm is in sector {sector}, and its distance is {count}.',
  },
  reopens: true,
  concerns: (table, seat) => !table.shieldWallDestroyed && isNearWall(table, seat),
  facts: (known) => ({ sector: known.storm, count: known.stormDistance ?? 0 }),
  quote: (known, seat) => ({
    ok: true,
    warnings: Object.keys(forcesIn(known, seat, SHIELD_WALL)).length > 0 ? [words.say('own-forces')] : [],
  }),
  resolve(state) {
    state.shieldWallDestroyed = true;
    words.log(state, 'destroyed');
    for (const seat of state.options.factions) {
      const forces = wipeOut(state, seat, SHIELD_WALL);
      if (forces) words.log(state, 'killed', { seat, forces, territory: SHIELD_WALL });
    }
    announce(state, 'forcesSettled', {});
  },
});

export const familyAtomics: Power = { windows: { storm: play } };
