// From format 1 to format 2. It reads the old fields loosely: the result is checked as a whole afterwards.
import type { FactionId } from '../engine/ids.js';
import { learn } from '../engine/learned/learn.js';
import { type Learned, nothingLearned } from '../engine/learned/learned.js';
import { SHEETS } from '../engine/packs/box.js';
import { shortened } from '../engine/prompts/reading.js';
import type { StoredState } from '../engine/state.js';
import type { LogEntry } from '../engine/words/facts.js';
import { withProcedures } from './format-2-procedures.js';
import { LONGEST_NAME } from './label.js';
import type { Migration, Tree } from './migrations.js';
import { isTree } from '../engine/difference.js';

const eachOf = (bySeat: unknown): Tree[] => (isTree(bySeat) ? Object.values(bySeat).filter(isTree) : []);

/** Format 1 kept only a player's latest shipment of the turn. */
function listShipments(player: Tree): void {
  player.shipments = player.shipment ? [player.shipment] : [];
  delete player.shipment;
}

/** Format 1 marked a cache card's auction only once it was sold. A bid's quote now reads the mark too. */
function convertLot(state: Tree): void {
  const { packs, marks, stack } = state;
  const lot = isTree(packs) && isTree(packs.richese) && packs.richese.lot;
  const card = isTree(lot) && lot.card;
  if (card && isTree(marks)) marks['cache-sale/richese'] = 'auction';
  if (Array.isArray(stack) && stack.every(isTree)) state.stack = withProcedures(stack, card);
}

/** Format 1 kept these two modules' fields among the core's, and empty in a game without them. */
function moveToStores(state: Tree): void {
  const modules = isTree(state.options) && Array.isArray(state.options.modules) ? state.options.modules : [];
  const move = (owner: unknown, pack: string, names: Record<string, string>): void => {
    if (!isTree(owner)) return;
    const fields = Object.fromEntries(Object.entries(names).map(([old, name]) => [name, owner[old]]));
    for (const old in names) Reflect.deleteProperty(owner, old);
    if (modules.includes(pack)) owner.packs = { ...(owner.packs as Tree), [pack]: fields };
  };
  move(state, 'homeworlds', { occupiers: 'occupiers', garrisons: 'garrisons' });
  move(state, 'leader-skills', { skills: 'skills' });
  move(state.hidden, 'leader-skills', { skillDeck: 'deck' });
  for (const own of eachOf(state.secrets)) move(own, 'leader-skills', { skillOffer: 'offer' });
}

/** Format 1 did not name the card that had given a defender a tie. Only one could. */
function nameTieBreaker({ code, facts }: Tree): void {
  if (code === 'battle/tie-held' && isTree(facts)) facts.term = 'tie-breaker/habbanya-sietch';
}

/** Format 1 left what the seats had learned in the log. It is noted move by move, as a new game's would be. */
function addLearned(state: Tree, before: StoredState | undefined, log: unknown): void {
  const seats = Object.keys(isTree(state.secrets) ? state.secrets : {}) as FactionId[];
  const printed = Object.fromEntries(seats.map((seat) => [seat, SHEETS[seat]?.spice])) as Learned['spice'];
  state.learned = before?.learned ?? nothingLearned(printed);
  const { secrets } = state as unknown as StoredState;
  for (const seat of seats.filter((each) => isTree(secrets[each])))
    secrets[seat].spiceCorrections = before?.secrets[seat]?.spiceCorrections ?? {};
  try {
    learn(state as unknown as StoredState, (log ?? []) as LogEntry[]);
  } catch {
    // The state or the log is damaged. The check that follows names the field.
  }
}

/** Format 1 had no deals but free words in the log. */
function addDeals(state: Tree): void {
  Object.assign(state, { offers: {}, deals: {} });
  for (const player of eachOf(state.players)) Object.assign(player, { mutesBots: false, offered: [] });
  for (const own of eachOf(state.secrets)) own.traitorNotes = [];
}

export const toFormat2: Migration = {
  position(position, { move, before }) {
    const { players, secrets } = isTree(position.state) ? position.state : ({} as Tree);
    eachOf(players).forEach(listShipments);
    for (const own of eachOf(secrets)) {
      own.allowanceUsed = 0;
      if (isTree(own.packs) && isTree(own.packs.richese)) own.packs.richese.lentIn = null;
      // Format 1 did not note what had left a hand since.
      for (const note of Array.isArray(own.notes) ? own.notes.filter(isTree) : []) note.isUnsure = true;
    }
    if (!isTree(position.state)) return position;
    convertLot(position.state);
    moveToStores(position.state);
    addDeals(position.state);
    addLearned(position.state, before?.state as StoredState, move?.log);
    return position;
  },
  move(move) {
    if (Array.isArray(move.log)) move.log.filter(isTree).forEach(nameTieBreaker);
    return move;
  },
  // A name had no limit, and a longer one would now keep its game from opening.
  table: (table) => (typeof table.name === 'string' ? { ...table, name: shortened(table.name, LONGEST_NAME) } : table),
};
