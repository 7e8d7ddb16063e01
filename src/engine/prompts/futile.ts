// Answers that are legal but do nothing. Each is found by trying its effect on a copy of the table (play.futile).
import type { BattleReport } from '../battle/battle.js';
import { judgeBattle } from '../battle/outcome.js';
import { stakesOf } from '../battle/strength.js';
import { type Group, kindsIn } from '../board/groups.js';
import { groupAt, locationsHeld } from '../board/presence.js';
import type { FactionId } from '../ids.js';
import { distinct } from '../lists.js';
import { rangeOf } from '../shipment/reach.js';
import { fundsOf } from '../spice/bill.js';
import type { Known } from '../state.js';
import { defineWords } from '../words/catalogue.js';
import { type Terms, warnedIf } from './question.js';

const words = defineWords('futile', {
  result: ['play.futile', 'As the plans stand, this changes neither who wins nor which leaders die.'],
  dial: ['play.futile', 'This makes your forces no stronger in this battle.'],
  range: ['play.futile', 'This takes none of your forces any further.'],
  penniless: ['play.futile', 'You have no spice to pay for a shipment.'],
  'last-turn': ['play.futile', 'This is the last turn, so nothing will come of this.'],
});

const warnedIfSame = (
  key: 'result' | 'dial' | 'range',
  measure: (table: Known) => unknown,
  tables: [Known, Known],
): Terms => warnedIf(JSON.stringify(measure(tables[0])) === JSON.stringify(measure(tables[1])), words.say(key));

const gistOf = ({ winner, sides }: BattleReport): unknown => [
  winner,
  sides.flatMap(({ seat, killedBy }) => (killedBy ? [seat] : [])).sort(),
];

/** For a choice after the reveal. In each of these, `after` is the table as the choice would leave it. */
export const warnedIfSameResult = (known: Known, after: Known): Terms =>
  warnedIfSame('result', (table) => gistOf(judgeBattle(table)), [known, after]);

export const warnedIfSameDials = (known: Known, after: Known, seat: FactionId): Terms =>
  warnedIfSame('dial', (table) => distinct(stakesOf(table, seat).map(({ dial, spice }) => `${dial} ${spice}`)).sort(), [
    known,
    after,
  ]);

/** A seat that has yet to ship may yet have an ordinary force to move. */
function moversOf(known: Known, seat: FactionId): Group[] {
  const { shipped, movesLeft } = known.shipping!;
  const kinds = locationsHeld(known, seat).flatMap((place) => kindsIn(groupAt(known, seat, place)));
  return movesLeft > 0 ? distinct([...kinds, ...(shipped ? [] : ['normal'])]).map((kind) => ({ [kind]: 1 })) : [];
}

export const warnedIfSameRange = (known: Known, after: Known, seat: FactionId): Terms =>
  warnedIfSame('range', (table) => moversOf(table, seat).map((group) => rangeOf(table, seat, group)), [known, after]);

/** For something done in the Mentat Pause for the sake of a later turn. */
export const warnedIfLastTurn = ({ turn, options }: Known): Terms =>
  warnedIf(turn === options.lastTurn, words.say('last-turn'));

/** For a card that only opens or cheapens a shipment that must be paid for. */
export const warnedIfPenniless = (known: Known, seat: FactionId): Terms =>
  warnedIf(fundsOf(known, seat) === 0, words.say('penniless'));
