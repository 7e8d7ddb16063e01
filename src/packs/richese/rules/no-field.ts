// A No-Field token on the board: it counts as one force until it is revealed.
import { battleOf, isSide, sideFor } from '../../../engine/battle/battle.js';
import { type Group, minus, plus, totalOf } from '../../../engine/board/groups.js';
import { isLocation } from '../../../engine/board/map.js';
import { forcesAt, groupAt, groupIn, locationsHeld, reservesOf, transfer } from '../../../engine/board/presence.js';
import { pickOne } from '../../../engine/chance.js';
import { type FactionId, type LocationId, type Phase, PHASES, RESERVES } from '../../../engine/ids.js';
import { hasAdvantage } from '../../../engine/interrupts/advantage.js';
import { isAnyTime } from '../../../engine/interrupts/stack.js';
import { announce, type Power } from '../../../engine/powers/power.js';
import { defineQuestion } from '../../../engine/prompts/question.js';
import type { Known, State, Table } from '../../../engine/state.js';
import { addTexts, defineWords } from '../../../engine/words/catalogue.js';
import type { Facts } from '../../../engine/words/facts.js';
import { NO_FIELDS, RICHESE, store } from './store.js';

export const TOKEN: Group = { token: 1 };

addTexts('word', { 'token-one': 'a No-Field token', token: '{count} No-Field tokens' });

const words = defineWords('no-field', {
  revealed: [
    'richese.no-field.reveal',
    'The No-Field token in {place} was the {count}, and brought {forces} of {seat}.',
  ],
  brings: [
    'richese.no-field.battle.dial',
    'Your No-Field token is the {count}, and will bring {forces} at the reveal.',
  ],
  'no-dial': ['richese.no-field.prescience', 'Prescience cannot ask for the dial of a side that has a No-Field token.'],
  grounded: ['homeworld.richese.low', 'While the world Richese is low, a No-Field token cannot be moved.'],
});

export const tokenAt = (table: Table): LocationId | undefined =>
  locationsHeld(table, RICHESE).find((place) => groupAt(table, RICHESE, place).token);

const broughtBy = (table: Table, value: number): Group =>
  plus({ normal: Math.min(value, reservesOf(table, RICHESE).normal ?? 0) });

function uncover(known: Known, place: LocationId): Facts {
  const secret = store.secret(known, RICHESE);
  const count = secret.hidden!;
  const forces = broughtBy(known, count);
  transfer(known, RICHESE, { [place]: TOKEN, [RESERVES]: forces }, place, forces);
  [secret.hidden, store.table(known).faceUp] = [null, count];
  return { seat: RICHESE, place, count, forces };
}

export function revealToken(state: State): void {
  const place = tokenAt(state);
  if (place) words.log(state, 'revealed', uncover(state, place));
}

const isInBattle = (table: Table, seat: FactionId): boolean =>
  seat === RICHESE &&
  isSide(battleOf(table), sideFor(battleOf(table), seat)) &&
  Boolean(groupIn(table, seat, battleOf(table).territory).token);

const reveal = defineQuestion({
  kind: 'reveal-no-field',
  rule: 'richese.no-field.reveal.choice',
  words: {
    title: 'Reveal your No-Field token?',
    help: 'It is the {count}, and {forces} would come from your reserves to {place}, free.',
  },
  concerns: (table, seat) =>
    seat === RICHESE &&
    PHASES.indexOf(table.phase as Phase) < PHASES.indexOf('battle') &&
    !(table.shipping?.seat === seat && (table.shipping.shipment ?? table.shipping.move)) &&
    tokenAt(table) !== undefined &&
    isAnyTime(table),
  facts(known, seat) {
    const count = store.secret(known, seat).hidden!;
    return { count, forces: broughtBy(known, count), place: tokenAt(known) };
  },
  apply(state) {
    revealToken(state);
    announce(state, 'forcesSettled', {});
  },
});

/** Whoever cannot see the token reckons with the largest. */
const valueAs = (known: Known): number =>
  known.secrets[RICHESE] ? store.secret(known, RICHESE).hidden! : Math.max(...NO_FIELDS);

export const noField: Power = {
  standing: [reveal],
  modifiers: {
    mayHaveToken: (may, known, { seat, place }) =>
      may || (place === RESERVES ? known.shipping?.seat === seat : seat === RICHESE && isLocation(place)),
    army: (group, known, { seat }) =>
      seat === RICHESE && group.token ? plus(minus(group, TOKEN), broughtBy(known, valueAs(known))) : group,
    planNotes: (notes, known, { seat }) =>
      isInBattle(known, seat)
        ? [...notes, words.say('brings', { seat, count: valueAs(known), forces: broughtBy(known, valueAs(known)) })]
        : notes,
    prescienceRefusal: (refusal, known, { seat, element }) =>
      element === 'dial' && isInBattle(known, seat) ? words.refuse('no-dial') : refusal,
    orderRefusal: (refusal, known, { order, by }) =>
      by === 'move' && totalOf(order.forces).token && !hasAdvantage(known, 'richese.no-field.move')
        ? words.refuse('grounded')
        : refusal,
  },
  reactions: {
    struck(state, { seat, places }) {
      if (seat === RICHESE && places.includes(tokenAt(state)!)) revealToken(state);
    },
    // A token whose number is not given gets one at random.
    staged(state) {
      if (tokenAt(state)) store.secret(state, RICHESE).hidden ??= pickOne(state.hidden, NO_FIELDS);
    },
    plansRevealed(state) {
      if (isInBattle(state, RICHESE)) revealToken(state);
    },
  },
  *faults(state) {
    const onBoard = totalOf(forcesAt(state, RICHESE, locationsHeld(state, RICHESE))).token ?? 0;
    if (onBoard !== Number(store.secret(state, RICHESE).hidden !== null))
      yield 'Only one No-Field token can be on the board, and it needs its `hidden` number';
  },
};
