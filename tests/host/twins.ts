// Twin games: the same public facts, and other secrets in two seats. The other viewers' streams must be identical
// for as long as no rule has shown them one of those secrets.
import fc from 'fast-check';
import { expect } from 'vitest';
import { pickOne, seeded, shuffled } from '../../src/engine/chance.js';
import { copyOf } from '../../src/engine/copy.js';
import { FACTIONS, MODULES } from '../../src/engine/packs/box.js';
import { TERRORS } from '../../src/packs/moritani/printed.js';
import { store as moritani } from '../../src/packs/moritani/rules/store.js';
import { NO_FIELDS, store as richese } from '../../src/packs/richese/rules/store.js';
import { kindOf } from '../../src/engine/cards/faces.js';
import type { Game } from '../../src/engine/game.js';
import { type FactionId } from '../../src/engine/ids.js';
import { brokenInvariants } from '../../src/engine/invariants.js';
import { movesSince } from '../../src/engine/line.js';
import { without } from '../../src/engine/lists.js';
import { store as nexusCards } from '../../src/packs/nexus-cards/rules/store.js';
import { createBot, createGame, nextMove, play, quote } from '../../src/headless.js';
import { sleep } from '../../src/host/surroundings.js';
import { MOMENTS, WAYS } from '../../src/storage/label.js';
import { labelOf, openRoom, SimulatedClock } from './room.js';

const bot = createBot();
const MINUTES = 60_000;

const hashOf = (text: string) =>
  [...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 0x01000193), 7) >>> 8;

/** A game with every module, played to a moment at which nothing secret has been declared. */
function playedTo(moves: number, factions: FactionId[], seed: number, sharedScreen: FactionId[]) {
  let game = createGame({ factions, modules: [...MODULES], rules: 'advanced', seed, sharedScreen });
  const bots = Object.fromEntries(factions.map((seat) => [seat, bot]));
  const isQuiet = ({ phase, stack, battle, auction, shipping, packs }) =>
    phase !== 'setup' && stack.length === 0 && !battle && !auction?.top && !shipping?.shipment && !packs.richese?.lot;
  let quiet = game;
  while (game.history.move.number < moves || quiet.history.move.number === 0) {
    const action = nextMove(game, bots);
    if (!action) break;
    game = play(game, action).game;
    if (isQuiet(game.position.state) && !game.position.state.result) quiet = game;
  }
  return quiet;
}

/** The twins differ in two seats' unseen cards, traitors, spice, Nexus cards and face-down tokens. */
function twinsOf(game: Game, twinned: FactionId[]): [Game, Game] {
  const [one, other] = [copyOf(game.position.state), copyOf(game.position.state)];
  const toBottom = (deck, card, instead) => [...without(deck, [card]), instead];
  const noted = Object.values(one.secrets).flatMap(({ notes }) => notes.map(({ card }) => card));
  const special = one.hidden.treacheryDeck.filter((card) => kindOf(card) === 'special');
  special.sort((a, b) => Number(b === 'karama') - Number(a === 'karama'));
  for (const seat of twinned) {
    const [own, changed, shown] = [one.secrets[seat], other.secrets[seat], one.players[seat]];
    if (own.commitments.length > 0) continue;
    for (const card of without(own.hand, shown.shownCards).filter((each) => !noted.includes(each))) {
      const instead = special.shift();
      if (!instead) break;
      changed.hand = [...without(changed.hand, [card]), instead];
      one.hidden.treacheryDeck = toBottom(one.hidden.treacheryDeck, instead, instead);
      other.hidden.treacheryDeck = toBottom(other.hidden.treacheryDeck, instead, card);
    }
    for (const traitor of without(own.traitors, shown.shownTraitors).slice(0, 1)) {
      const instead = other.hidden.traitorDeck.at(-1 - twinned.indexOf(seat))!;
      changed.traitors = changed.traitors.map((each) => (each === traitor ? instead : each));
      other.hidden.traitorDeck = other.hidden.traitorDeck.map((each) => (each === instead ? traitor : each));
    }
    changed.spice += 6;
    other.hidden.bank -= 6;
    const [nexus, deck] = [nexusCards.secret(other, seat), nexusCards.hidden(other).deck];
    if (nexus.card && deck.length > 0) [nexus.card, deck[deck.length - 1]] = [deck.at(-1)!, nexus.card];
    if (seat === 'richese' && richese.secret(other, seat).hidden !== null) {
      const secret = richese.secret(other, seat);
      secret.hidden = without(NO_FIELDS, [secret.hidden!, richese.table(other).faceUp!])[0];
    }
    if (seat === 'moritani') {
      const { tokens } = moritani.secret(other, seat);
      const [face] = Object.keys(tokens);
      const [spare] = without(TERRORS, [...Object.keys(tokens), ...moritani.table(other).revealed]);
      if (face && spare) [tokens[spare]] = [tokens[face], delete tokens[face]];
    }
  }
  expect([one, other].flatMap(brokenInvariants)).toEqual([]);
  return [one, other].map((state) => ({ ...game, position: { ...game.position, state } })) as [Game, Game];
}

interface Table {
  seed: number;
  people: FactionId[];
  twinned: FactionId[];
  /** What the twinned seats answered in the first game, to be answered again in the second. */
  script: Map<string, unknown>;
  /** Hears when such an answer names a secret that this twin lacks, so that the seat has to choose otherwise. */
  onOtherAnswer?(): void;
}

/** A twinned seat leaves its secrets unused: it passes every window, and otherwise does what it did in the first game. */
function choose({ twinned, script, onOtherAnswer }: Table, view, prompt) {
  if (!twinned.includes(prompt.seat)) return bot.choose(view, prompt);
  if (!prompt.required) return null;
  const plain = { seat: prompt.seat, prompt: prompt.id, answer: prompt.default };
  if (prompt.secret) return plain;
  if (!script.has(prompt.id)) script.set(prompt.id, bot.choose(view, prompt));
  if (quote(view, script.get(prompt.id)).ok) return script.get(prompt.id);
  onOtherAnswer?.();
  return plain;
}

/** A person's habits depend on the question and the seat, and never on the hand. */
function sitDown(table: Table, room, seat: FactionId, isRestless: boolean) {
  const { seats, heard, asked } = room.join(seat);
  const begun = new Set<string>();
  async function attend() {
    const prompt = asked();
    if (!prompt || begun.has(prompt.id)) return;
    begun.add(prompt.id);
    const habit = hashOf(prompt.id);
    const isOnBeat = prompt.secret && seats.asking(seat).isOnBeat;
    if (isOnBeat && habit % 3 === 0) return;
    await sleep(room.clock, 301 + (habit % 1700));
    if (isOnBeat && habit % 3 === 1) await seats.wait(seat).then(() => sleep(room.clock, 5003));
    const open = seats.prompts(seat).find(({ id }) => id === prompt.id);
    const played = open && (await seats.play(choose(table, seats.view(seat), open)));
    if (!played?.ok) begun.delete(prompt.id);
    await attend();
  }
  seats.changes.add(() => queueMicrotask(attend));
  void attend();
  seats.flow(seat);
  // Requests that nobody else may notice.
  async function fidget() {
    await seats.setAsking(seat, seats.asking(seat).asking);
    await seats.setOrders(seat, seats.asking(seat).orders ?? { usual: {}, journey: [] });
    room.clock.setTimeout(fidget, 7919);
  }
  if (isRestless) void fidget();
  return heard;
}

async function run(game: Game, table: Table, isSecond: boolean, minutes: number) {
  const { seed, people, twinned } = table;
  const [clock, chance] = [new SimulatedClock(), seeded(seed)];
  const ways = () => Object.fromEntries(MOMENTS.map((moment) => [moment, pickOne(chance, [...WAYS])]));
  const asking = Object.fromEntries(
    people.map((seat) => [seat, { ...ways(), callsTraitor: pickOne(chance, [true, false]) }]),
  );
  // No limit is above what a twinned seat can pay in either game, or its bid would be a use of its spice.
  const orderFor = (seat: FactionId) => ({
    bid: { limit: twinned.includes(seat) ? 0 : 3, hand: 3 },
    usual: { revive: 'free', 'battle-cards': 'keep', accompany: 'sink', 'guild-timing': 'own' },
    journey: [],
  });
  const orders = Object.fromEntries(
    people.filter(() => pickOne(chance, [true, false])).map((seat) => [seat, orderFor(seat)]),
  );
  // When a twinned seat first used a secret openly, or the end showed them all.
  let [windows, usedAt] = [0, Infinity];
  table.onOtherAnswer = () => (usedAt = Math.min(usedAt, clock.now()));
  const room = await openRoom(
    { game, label: labelOf(game, people, { asking, orders }) },
    {
      clock,
      // A bot's thinking takes a time that depends on its secrets, and in a window often more than it is given.
      async think(_, view, prompt) {
        const most = prompt.secret ? 400 : prompt.required ? 200 : 10;
        if (prompt.secret && twinned.includes(prompt.seat)) windows++;
        if (people.length > 1) await sleep(clock, hashOf(JSON.stringify(view.secrets) + prompt.id) % most);
        return choose(table, view, prompt);
      },
    },
  );
  const streams = people.map((seat) => [seat, sitDown(table, room, seat, isSecond && twinned.includes(seat))]);
  streams.push([null, room.join(null).heard], ['projector', room.join('projector').heard]);
  await clock.pass(minutes * MINUTES);
  room.host.stop();
  expect(room.faults).toEqual([]);

  let before = game;
  const told = room.store.writes.flatMap(([time, { game: after }]) => {
    const moves = movesSince(after.history, before.history);
    const entries = moves.flatMap(({ log }) => log);
    // A bot that runs out of time may play a card after all.
    const isUse = ({ action, audience }) =>
      !audience && action.answer.reply === 'play' && twinned.includes(action.seat);
    if (moves.some(isUse) || after.position.state.result) usedAt = Math.min(usedAt, time);
    before = after;
    const isTold = ({ audience }) => !audience || without(audience, twinned).length > 0;
    return entries.filter(isTold).map((entry) => [time, entry]);
  });
  return { streams: streams.filter(([viewer]) => !twinned.includes(viewer)), told, usedAt, windows };
}

/** Gives how much was compared, so that a test can tell that it has seen something. */
export async function compareTwins(runs: number, minutes: number) {
  const seen = { messages: 0, windows: 0, toTheEnd: 0, factions: new Set<string>() };
  const games = fc.tuple(
    fc.noBias(fc.integer({ min: 1, max: 1e6 })),
    fc.noBias(fc.nat(400)),
    fc.constantFrom(3, 3, 3, 1),
  );
  const property = fc.asyncProperty(games, async ([seed, moves, count]) => {
    const factions = shuffled(seeded(seed), [...FACTIONS]).slice(0, 6);
    const people = factions.slice(0, count);
    const table = { seed, people, twinned: factions.slice(2, 4), script: new Map() };
    const twins = twinsOf(playedTo(moves, factions, seed, count > 1 ? factions : []), table.twinned);
    const [one, other] = [await run(twins[0], table, false, minutes), await run(twins[1], table, true, minutes)];

    const isShown = ([, entry], at) =>
      at < other.told.length && JSON.stringify(entry) !== JSON.stringify(other.told[at][1]);
    const first = one.told.findIndex(isShown);
    const end = Math.min(...[one, other].flatMap(({ told, usedAt }) => [usedAt, told[first]?.[0] ?? Infinity]));
    const [these, those] = [one, other].map(({ streams }) =>
      streams.map(([viewer, heard]) => [viewer, heard.filter(([time]) => time < end)]),
    );
    for (const [at, [viewer, heard]] of these.entries()) {
      const [, twin] = those[at];
      const differs = [...heard, undefined].findIndex((message, number) => String(message) !== String(twin[number]));
      expect(twin[differs], `message ${differs} to ${viewer}`).toEqual(heard[differs]);
      seen.messages += heard.length;
    }
    seen.windows += Math.abs(one.windows - other.windows);
    seen.toTheEnd += Number(end === Infinity);
    for (const seat of table.twinned) seen.factions.add(seat);
  });
  await fc.assert(property, { seed: 22, numRuns: runs, endOnFailure: true });
  return seen;
}
