import * as v from 'valibot';
import type { Rules } from '../../../engine/powers/power.js';
import { opponentOf } from '../../../engine/battle/battle.js';
import { defineWorld, isHigh, occupierOf } from '../../homeworlds/rules/faces.js';
import { worldAt, worldsIn } from '../../../engine/board/worlds.js';
import { kindsAs, type Slot } from '../../../engine/cards/faces.js';
import type { CardId, FactionId } from '../../../engine/ids.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import { distinct } from '../../../engine/lists.js';
import { defineStore } from '../../../engine/powers/store.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../engine/prompts/question.js';
import { withAlly } from '../../../engine/seating.js';
import { pay } from '../../../engine/spice/ledger.js';
import type { State, Table } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { DUKE, store as dukes, dukesHolder, isDukeFree, setDukeAside, takeDuke } from '../../duke/rules/index.js';
import { isWithEcaz, sharedStrongholds } from './occupy.js';

const ID = 'ecaz';
const { native: NATIVE } = worldAt(ID);
const POISON_FEE = 3;
const WORLDS_TO_WIN = 2;

/** The occupier who has last been given the Duke's services. */
const store = defineStore('ecaz-world', {
  table: v.strictObject({ master: v.optional(v.nullable(schema.faction), null) }),
});

const words = defineWords('ecaz-world', {
  income: ['homeworld.ecaz.poison', '{seat} received {amount} spice for the discard of {card}.', 'gained'],
  unfit: ['homeworld.ecaz.occupied', 'The Duke goes to you or to your ally.'],
});

const isPoisonWeapon = (card: CardId | null, slot?: Slot): boolean => kindsAs(card, slot).includes('poison-weapon');

/** homeworld.ecaz.poison-cards */
function wasPoison(state: State, seat: FactionId, card: CardId): boolean {
  const { battle } = state;
  if (!battle?.report || state.secrets[seat].plan?.weapon !== card) return isPoisonWeapon(card);
  return isPoisonWeapon(card === 'mirror-weapon' ? battle.plans![opponentOf(battle, seat)]!.weapon : card, 'weapon');
}

function hasConquered(table: Table): boolean {
  const allies = withAlly(table, NATIVE);
  const conquered = worldsIn(table.options).filter(
    ({ id, native }) => allies.includes(occupierOf(table, id)!) && !allies.includes(native),
  );
  return distinct(conquered.map(({ native }) => native)).length >= WORLDS_TO_WIN && sharedStrongholds(table).length > 0;
}

function mastersOf(table: Table): FactionId[] {
  const occupier = occupierOf(table, ID);
  return occupier ? withAlly(table, occupier) : [];
}

const assign = defineQuestion({
  kind: 'assign-duke',
  rule: 'homeworld.ecaz.occupied',
  words: {
    title: 'Who has Duke Vidal this turn?',
    help: 'As the occupier of Ecaz you command him, for one battle.',
    to: 'He joins',
  },
  schema: v.strictObject({ to: schema.faction }),
  concerns: (table, seat) => isDukeFree(table) && occupierOf(table, ID) === seat,
  fields: (known) => field.choice('to', 'faction', mastersOf(known)),
  quote: (known, _, { to }) => (mastersOf(known).includes(to) ? ACCEPTED : words.refuse('unfit')),
  apply: (state, _, { to }) => takeDuke(state, to, 'occupation'),
});

function summonDuke(state: State): void {
  const [seat, ally] = mastersOf(state);
  store.table(state).master = seat ?? null;
  if (!seat || !isDukeFree(state)) return;
  if (ally) askChoice(state, assign, seat);
  else takeDuke(state, seat, 'occupation');
}

const world = defineWorld({
  id: ID,
  high: 'Ecaz gains 3 spice for each poison weapon discarded. Its alliance wins with one shared stronghold and the worlds of two other factions.',
  low: 'When Ecaz and its ally fight together, the opponent names the lead.',
  occupied: 'The occupier or its ally holds Duke Vidal, and may revive him.',
  store,
  modifiers: {
    hasWon: (hasWon, known, { seat }) =>
      hasWon || (isWithEcaz(known, seat) && isHigh(known, ID) && hasConquered(known)),
    hasAdvantage: (has, known, { advantage }) =>
      has &&
      (advantage !== 'ecaz.occupy.lead' || isHigh(known, ID)) &&
      (advantage !== 'duke.ecaz.gain' || !occupierOf(known, ID)),
    eligibleLeaders: (leaders, known, { seat }) =>
      known.leaders[DUKE]!.dead && mastersOf(known).includes(seat) ? [...leaders, DUKE] : leaders,
    discardReward: (reward, known, { seat, cards }) =>
      seat === NATIVE && isHigh(known, ID)
        ? reward + POISON_FEE * cards.filter((card) => isPoisonWeapon(card)).length
        : reward,
  },
  reactions: {
    discarded(state, { seat, card }) {
      if (!isHigh(state, ID) || !wasPoison(state, seat, card)) return;
      words.log(state, 'income', { seat: NATIVE, card, amount: POISON_FEE });
      pay(state, 'bank', NATIVE, POISON_FEE, 'world');
    },
    phaseOpened(state, { phase }) {
      if (phase === 'storm') summonDuke(state);
    },
    // A battle keeps the leaders that it began with.
    stepEnded(state) {
      if (state.battle || occupierOf(state, ID) === store.table(state).master) return;
      if (dukesHolder(state) && isDukeFree(state) && dukes.table(state).tenure === 'occupation') setDukeAside(state);
      summonDuke(state);
    },
    leaderRevived(state, { seat, leader }) {
      if (leader === DUKE && mastersOf(state).includes(seat)) takeDuke(state, seat, 'occupation');
    },
  },
});

export const rules: Rules = { worlds: [world] };
