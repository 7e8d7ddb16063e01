// The Hidden Mobile Stronghold moves: before the storm, and once a game with a Karama.
import * as v from 'valibot';
import { defineSpecialPower } from '../../../engine/cards/card-play.js';
import type { FactionId, LocationId } from '../../../engine/ids.js';
import { declare, defineAdvantage, hasAdvantage } from '../../../engine/interrupts/advantage.js';
import { defineEffect } from '../../../engine/interrupts/effect.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import { distinct } from '../../../engine/lists.js';
import { announce, type Power } from '../../../engine/powers/power.js';
import { ACCEPTED, defineQuestion, field, type Quoted, schema } from '../../../engine/prompts/question.js';
import { pay } from '../../../engine/spice/ledger.js';
import { type Known, publicly, type State, type Table } from '../../../engine/state.js';
import { isInStorm } from '../../../engine/board/presence.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { crewOf, isLegal, type Path, pathsFor, takingsAt, takingsOn, territoriesEntered } from './paths.js';
import { IXIANS, store } from './store.js';
import { pointAt, pointerOf } from './stronghold.js';

export const RANGE = { storm: 3, karama: 2 };

const words = defineWords('voyage', {
  moved: ['ixians.hms.move.range', '{seat} moved the Hidden Mobile Stronghold from {from} to {to}.'],
  took: ['ixians.hms.move.collect', 'The stronghold took {amount} spice in {place} for {seat}.', 'gained'],
  takings: ['ixians.hms.move.collect', 'On the way it takes {amount} spice.'],
  'no-path': [
    'ixians.hms.move.range',
    'The path must enter at most {limit} territories, keep clear of the storm, touch no place twice and end outside the strongholds.',
  ],
});

const WORDS = { to: 'To', path: 'By way of', collect: 'Take the spice on the way' };

const ENTRIES = {
  to: schema.maybe(schema.location),
  /** Its locations from the pointer to `to`, with a space between them. Without it, the way with the most spice. */
  path: schema.maybe(v.string()),
  collect: v.optional(v.boolean(), true),
};

interface Voyage {
  to: LocationId | null;
  path: string | null;
  collect: boolean;
}

const pathOf = (table: Table, { to, path }: Voyage, range: number): Path =>
  path?.split(' ') ?? pathsFor(table, range).find((each) => each.at(-1) === to) ?? [];

function* voyageFields(known: Known, range: number): field.Fields {
  const paths = pathsFor(known, range);
  const to = yield* field.location('to', distinct(paths.map((path) => path.at(-1)!)));
  const ways = paths.filter((path) => path.at(-1) === to);
  if (ways.length > 1)
    yield* field.choice(
      'path',
      'option',
      ways.map((path) => path.join(' ')),
    );
  if (ways.some((path) => takingsOn(known, path) > 0)) yield* field.flag('collect', true);
}

function quoteVoyage(known: Known, voyage: Voyage, range: number): Quoted {
  const path = pathOf(known, voyage, range);
  if (path.at(-1) !== voyage.to || !isLegal(known, path, range)) return words.refuse('no-path', { limit: range });
  const amount = voyage.collect ? takingsOn(known, path) : 0;
  return { ok: true, notes: amount > 0 ? [words.say('takings', { amount })] : [] };
}

/** `count` is 1 if it takes the spice. */
const arrive = defineEffect('ixians.hms.move.collect', (state, seat, { count }) => {
  const { path } = store.table(state);
  store.table(state).path = [];
  pointAt(state, path.at(-1)!);
  words.log(state, 'moved', { seat, from: path[0], to: path.at(-1) });
  for (const place of count ? path : []) {
    const amount = takingsAt(state, place);
    if (amount > 0) words.log(state, 'took', { seat, place, amount });
    pay(state, `board:${place}`, seat, amount, 'stronghold');
  }
});

function setOut(state: State, seat: FactionId, count: number): void {
  announce(state, 'carried', { seat, territories: distinct(territoriesEntered(store.table(state).path)) });
  arrive(state, seat, { count });
}

const beforeStorm = defineAdvantage({
  id: 'karama.ixians.hms-move',
  words: {
    name: 'the move of the Hidden Mobile Stronghold',
    declared: '{seat} chose to move the Hidden Mobile Stronghold to {to}.',
    cancelling: 'Cancelled, it stays where it is and takes no spice.',
  },
  use: (state, { seat, about }) => setOut(state, seat, about.count!),
  cancel(state) {
    store.table(state).path = [];
  },
});

function canSetOut(table: Table): boolean {
  const pointer = pointerOf(table);
  return (
    pointer !== undefined &&
    crewOf(table) > 0 &&
    !isInStorm(table, pointer) &&
    hasAdvantage(publicly(table), beforeStorm)
  );
}

const offer = defineQuestion({
  kind: 'move-stronghold',
  rule: 'ixians.hms.move.when',
  words: {
    title: 'Move the Hidden Mobile Stronghold?',
    help: 'It goes up to 3 territories. From each pile on its way it takes up to 2 spice for each of your forces inside.',
    go: 'Move it',
    stay: 'Stay here',
    ...WORDS,
  },
  schema: v.strictObject(ENTRIES),
  concerns: canSetOut,
  fields: (known) => voyageFields(known, RANGE.storm),
  quote: (known, _, voyage) => (voyage.to || voyage.path ? quoteVoyage(known, voyage, RANGE.storm) : ACCEPTED),
  apply(state, seat, voyage) {
    if (!voyage.to) return;
    store.table(state).path = pathOf(state, voyage, RANGE.storm);
    declare(state, beforeStorm, seat, { to: voyage.to, count: Number(voyage.collect) });
  },
});

export const voyage: Power = {
  reactions: {
    stormGathering(state) {
      if (state.turn > 1) askChoice(state, offer, IXIANS);
    },
  },
};

/** Never between the declaration of a shipment or a move and its arrival. */
const isBetweenActions = ({ shipping }: Table): boolean =>
  shipping?.seat === IXIANS && !shipping.shipment && !shipping.landed && !shipping.move;

const play = defineSpecialPower(IXIANS, {
  kind: 'karama-stronghold',
  rule: 'karama.ixians.special',
  topic: 'your chance to move the stronghold with a Karama',
  words: {
    title: 'Play a Karama to move the stronghold?',
    help: 'Once a game: it goes up to 2 territories and takes spice as usual. You keep your shipment and your move.',
    ...WORDS,
  },
  schema: v.strictObject(ENTRIES),
  concerns: (table) => isBetweenActions(table) && canSetOut(table),
  fields: (known) => voyageFields(known, RANGE.karama),
  quote: (known, _, answer) => quoteVoyage(known, answer, RANGE.karama),
  resolve(state, seat, answer) {
    store.table(state).path = pathOf(state, answer, RANGE.karama);
    setOut(state, seat, Number(answer.collect));
  },
});

export const karamaVoyage: Power = { standing: [play], windows: { moved: play } };
