import * as v from 'valibot';
import { battleOf, opponentOf } from '../../../../engine/battle/battle.js';
import { worthOf } from '../../../../engine/battle/strength.js';
import { auctionOf } from '../../../../engine/bidding/auction.js';
import { countOf, plus, sizeOf, totalOf } from '../../../../engine/board/groups.js';
import { groupIn } from '../../../../engine/board/presence.js';
import type { FactionId } from '../../../../engine/ids.js';
import { declare } from '../../../../engine/interrupts/advantage.js';
import { openWindow } from '../../../../engine/interrupts/stack.js';
import { isMarked, mark, withMark } from '../../../../engine/marks.js';
import { warnedIfSameDials } from '../../../../engine/prompts/futile.js';
import { ACCEPTED, field, schema } from '../../../../engine/prompts/question.js';
import { refuseRevival, revivable, reviveForces } from '../../../../engine/revival/tanks.js';
import { allyOf } from '../../../../engine/seating.js';
import { backBill, dropBill, setPledge } from '../../../../engine/spice/bill.js';
import { leviable } from '../../../../engine/spice/ledger.js';
import { isAdvanced, type Table } from '../../../../engine/state.js';
import { isPlanOpen } from '../../../../engine/truthtrance/judge.js';
import { defineWords } from '../../../../engine/words/catalogue.js';
import { defineBetrayal } from '../betrayal.js';
import { defineNexusCard, defineNexusPlay } from '../play.js';

const EMPEROR = 'emperor';
const PROMOTED = 5;
const EXTRA_REVIVALS = 3;
const CUNNING = 'nexus-card.emperor.cunning';
const REVIVAL = 'nexus-card.emperor.secret-ally.revival';

const words = defineWords('nexus-emperor', {
  promoted: ['nexus-card.emperor.cunning.tokens', 'Up to 5 forces of {seat} fight as Sardaukar in this battle.'],
  revived: [REVIVAL, '{seat} revived {forces} free.'],
  none: [REVIVAL, 'Choose at least one force.'],
});

const sendBill = defineNexusPlay({
  rule: 'nexus-card.emperor.betrayal.purchase',
  words: {
    title: 'Make the Emperor pay for {other}?',
    help: 'The Emperor pays as much of the price as it can, in its ally’s place.',
  },
  concerns: (table, _, { other }) => allyOf(table, other!) === EMPEROR,
  resolve(state, _, __, { other }) {
    const { own, ally } = dropBill(state, other!)!;
    const share = leviable(state, EMPEROR, own + ally);
    setPledge(state, EMPEROR, Math.max(share, state.secrets[EMPEROR].pledged));
    backBill(state, other!, { own: own + ally - share, ally: share });
  },
});

const demote = defineBetrayal({
  rule: 'nexus-card.emperor.betrayal.sardaukar',
  advantage: 'karama.elites',
  of: EMPEROR,
  words: { title: 'Betray the Emperor?', help: 'Sardaukar count as ordinary forces in this battle.' },
});

const isPromoted = (table: Table, seat: FactionId): boolean => isMarked(table, CUNNING, seat);

const promote = defineNexusPlay({
  rule: CUNNING,
  isAnyTime: true,
  words: {
    title: 'Count 5 forces as Sardaukar?',
    help: 'They have double strength in this battle, except against the Fremen.',
  },
  concerns: (table, seat) =>
    isAdvanced(table) && isPlanOpen(table, seat) && !groupIn(table, seat, battleOf(table).territory).elite,
  quote: (known, seat) => warnedIfSameDials(known, withMark(known, CUNNING, seat), seat),
  resolve(state, seat) {
    mark(state, CUNNING, seat, 'battle');
    words.log(state, 'promoted', { seat });
    if (worthOf(state, seat, opponentOf(battleOf(state), seat)).elite > 1) declare(state, 'karama.elites', seat);
  },
});

const waivePrice = defineNexusPlay({
  rule: 'nexus-card.emperor.secret-ally.purchase',
  words: { title: 'Take the card without paying?', help: 'The others learn only that you had the price.' },
  concerns: (table, seat) => table.auction?.top?.seat === seat,
  resolve(state, seat) {
    auctionOf(state).takenBy = seat;
  },
});

const reviveMore = defineNexusPlay({
  rule: REVIVAL,
  isAnyTime: true,
  words: {
    title: 'Revive 3 more forces, free?',
    help: 'They come on top of your free revivals and your limit.',
    forces: 'Forces',
  },
  schema: v.strictObject({ forces: schema.forces }),
  concerns: (table, seat) => table.phase === 'revival' && countOf(revivable(table, seat)) > 0,
  fields: (known, seat) =>
    field.forces('forces', revivable(known, seat), 1, Math.min(EXTRA_REVIVALS, countOf(revivable(known, seat)))),
  quote: (known, seat, { forces }) =>
    countOf(forces) === 0
      ? words.refuse('none')
      : (refuseRevival(known, seat, forces, EXTRA_REVIVALS, REVIVAL) ?? ACCEPTED),
  resolve(state, seat, { forces }) {
    reviveForces(state, seat, totalOf(forces));
    words.log(state, 'revived', { seat, forces: totalOf(forces) });
  },
});

export const emperor = defineNexusCard(
  EMPEROR,
  {
    betrayal:
      'Make the Emperor pay for a card that its ally wins, or count Sardaukar as ordinary forces in one battle.',
    cunning: 'In a battle without Sardaukar, count 5 of your forces as Sardaukar (Advanced).',
    'secret-ally': 'Keep your spice when you win an auction, or revive 3 more forces free.',
  },
  {
    standing: [promote, reviveMore],
    windows: { 'revival-end': reviveMore },
    modifiers: {
      army(group, known, { seat }) {
        const elite = isPromoted(known, seat) ? Math.min(PROMOTED, sizeOf(group)) : 0;
        return elite > 0 ? plus({ normal: sizeOf(group) - elite, elite }) : group;
      },
      groupsDialed: (groups, known, { seat }) =>
        isPromoted(known, seat) ? groups.map((group) => plus({ normal: sizeOf(group) })) : groups,
    },
    reactions: {
      advantageDue: demote,
      preparing: (state) => openWindow(state, [promote]),
      priceDue: (state, { buyer }) => openWindow(state, [sendBill, waivePrice], { other: buyer }),
    },
  },
);
