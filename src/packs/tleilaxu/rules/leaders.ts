// After their forces, the Tleilaxu revive leaders one by one: their own, and in the Advanced game others' as gholas.
import * as v from 'valibot';
import type { FactionId, LeaderId } from '../../../engine/ids.js';
import { asIfCancelled, declareTogether, defineAdvantage } from '../../../engine/interrupts/advantage.js';
import { defineEffect } from '../../../engine/interrupts/effect.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import { discOf, isOneOfFive, isShared } from '../../../engine/leaders/discs.js';
import { giveLeader, leaderAs, leadersInGame, ownerOf, tellOfLeader } from '../../../engine/leaders/leaders.js';
import { isMarked, mark } from '../../../engine/marks.js';
import type { Power } from '../../../engine/powers/power.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../engine/prompts/question.js';
import { eligibleLeaders, hasDeadLeader, reviveLeader } from '../../../engine/revival/tanks.js';
import { priceOfLeader } from '../../../engine/revival/terms.js';
import { pay, refuseCost, reserve, spendable, unreserve } from '../../../engine/spice/ledger.js';
import { isAdvanced, type Known, type State, type Table } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { early, giveUpDeclared, LEADER_RETURNED } from './early.js';
import { store, TLEILAXU } from './store.js';
import { halfPrice } from './terms.js';

const MOST_LIVING = 5;

const words = defineWords('tleilaxu-leaders', {
  revived: ['tleilaxu.revival.own-leaders', '{seat} revived {leader} for {amount} spice.', 'spent'],
  ghola: ['tleilaxu.ghola.revive', '{seat} made a ghola of {leader}, of {other}, for {amount} spice.', 'spent'],
  executed: ['tleilaxu.tanks.see', 'In the Tanks {you} saw that the executed leader was {leader}.'],
  later: ['tleilaxu.revival.own-leaders', 'You revive your leaders after your forces, as many as you like.'],
  full: ['tleilaxu.ghola.cap', 'No revival in this phase may give you more than five living leaders.'],
  'not-open': ['tleilaxu.ghola.revive', '{leader} is not a dead leader that you can revive now.'],
});

/** On public facts. Captives count. */
function isFull(table: Table): boolean {
  const living = leadersInGame(table).filter((id) => ownerOf(table, id) === TLEILAXU && !table.leaders[id]!.dead);
  return living.length - table.players[TLEILAXU].unnamedLeaders.dead >= MOST_LIVING;
}

const isForeign = (table: Table, id: LeaderId): boolean => ownerOf(table, id) !== TLEILAXU;

/** tleilaxu.ghola.excluded */
const leadersInTanks = (known: Known): LeaderId[] =>
  leadersInGame(known).filter(
    (id) =>
      leaderAs(known, TLEILAXU, id).dead &&
      (!isForeign(known, id) ||
        (isOneOfFive(id) ? isAdvanced(known) : eligibleLeaders(known, TLEILAXU).includes(id))) &&
      !store.secret(known, TLEILAXU).tried.includes(id),
  );

/** tleilaxu.zoal.value */
export const priceOf = (known: Known, id: LeaderId): number =>
  discOf(id).copies ? discOf(id).strength : priceOfLeader(known, TLEILAXU, id);

const declaredIn = (state: State): LeaderId | null => store.secret(state, TLEILAXU).declared;

/** Whatever has become of the declared leader, the Tleilaxu then choose again. */
const conclude = defineEffect('tleilaxu.revival.own-leaders', (state, seat) => {
  const [leader, amount] = [declaredIn(state), unreserve(state, seat, 'revival')];
  store.secret(state, seat).declared = null;
  // A Ghola played meanwhile may have taken it, or the last free place.
  if (leader && leadersInTanks(state).includes(leader) && priceOf(state, leader) <= amount && !isFull(state)) {
    const other = isShared(leader) ? seat : ownerOf(state, leader);
    giveLeader(state, leader, seat);
    reviveLeader(state, leader, seat);
    mark(state, LEADER_RETURNED, seat, 'phase');
    words.log(state, other === seat ? 'revived' : 'ghola', { seat, other, leader, amount });
    pay(state, seat, 'bank', amount, 'leader-revival');
  }
  askChoice(state, reviveOne, seat);
});

const makeGhola = defineAdvantage({
  id: 'karama.tleilaxu.ghola',
  words: {
    name: 'the making of a ghola',
    declared: '{seat} chose to make a ghola of a leader of {other}.',
    cancelling: 'Cancelled, nothing is paid, and that leader cannot be taken this turn.',
  },
  cancel: (state, { seat }) => giveUpDeclared(state, seat),
});

function declareRevival(state: State, seat: FactionId, leader: LeaderId): void {
  const price = priceOf(state, leader);
  const isUsual =
    discOf(leader).faction === seat &&
    eligibleLeaders(state, seat).includes(leader) &&
    !isMarked(state, LEADER_RETURNED, seat);
  store.secret(state, seat).declared = leader;
  reserve(state, seat, 'revival', price);
  if (isForeign(state, leader) && !isShared(leader))
    declareTogether(state, makeGhola, seat, { other: ownerOf(state, leader) });
  else if (!isUsual) declareTogether(state, early, seat, { other: seat });
  if (priceOf(asIfCancelled(state, halfPrice, seat), leader) > price)
    declareTogether(state, halfPrice, seat, { other: seat });
  conclude(state, seat);
}

const reviveOne = defineQuestion({
  kind: 'revive-leader',
  rule: 'tleilaxu.revival.own-leaders',
  words: {
    title: 'Revive a leader?',
    help: 'Each costs half its strength, unless a Karama has stopped that, and Zoal 3. You may go on until you have five living leaders.',
    leader: 'Leader',
  },
  schema: v.strictObject({ leader: schema.maybe(schema.leader) }),
  concerns: (table, seat) =>
    !isFull(table) && (isAdvanced(table) ? table.options.factions : [seat]).some((each) => hasDeadLeader(table, each)),
  fields: (known, seat) =>
    field.choice('leader', 'leader', [
      null,
      ...leadersInTanks(known).filter((id) => priceOf(known, id) <= spendable(known, seat)),
    ]),
  quote(known, seat, { leader }) {
    if (!leader) return ACCEPTED;
    if (!leadersInTanks(known).includes(leader)) return words.refuse('not-open', { leader });
    const cost = priceOf(known, leader);
    return refuseCost(known, seat, cost) ?? { ok: true, cost };
  },
  apply(state, seat, { leader }) {
    if (leader) declareRevival(state, seat, leader);
  },
});

export const leaders: Power = {
  modifiers: {
    revivalRefusal(refusal, known, { seat, what }) {
      if (seat !== TLEILAXU || what === 'forces') return refusal;
      if (what === 'leader') return words.refuse('later');
      return known.phase === 'revival' && isFull(known) ? words.refuse('full') : refusal;
    },
    revivalNotes: (notes, _, { seat }) => (seat === TLEILAXU ? [...notes, words.say('later')] : notes),
  },
  reactions: {
    revivalMade(state, { seat }) {
      if (seat === TLEILAXU) askChoice(state, reviveOne, seat);
    },
    leaderKilled(state, { leader }) {
      const truth = state.secrets[ownerOf(state, leader)]?.leaders[leader];
      if (!truth || !isForeign(state, leader)) return;
      tellOfLeader(state, TLEILAXU, leader, truth);
      words.log(state, 'executed', { seat: TLEILAXU, leader }, [TLEILAXU]);
    },
    phaseEnding(state, { phase }) {
      for (const seat of phase === 'revival' ? state.options.factions : []) store.secret(state, seat).tried = [];
    },
  },
};
