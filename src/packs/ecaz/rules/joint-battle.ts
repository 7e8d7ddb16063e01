// Ecaz and its ally fight as one side: the ally's forces are dialed, and Ecaz adds half of its own.
import * as v from 'valibot';
import { battleOf, opponentOf } from '../../../engine/battle/battle.js';
import { fightersIn } from '../../../engine/board/groups.js';
import { locationsIn } from '../../../engine/board/map.js';
import { groupIn } from '../../../engine/board/presence.js';
import type { FactionId } from '../../../engine/ids.js';
import { declareTogether, defineAdvantage, hasAdvantage, isCancelled } from '../../../engine/interrupts/advantage.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import { announce, type Power } from '../../../engine/powers/power.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../engine/prompts/question.js';
import { allyOf, inTurnOrder, withAlly } from '../../../engine/seating.js';
import { isSeated, type Table } from '../../../engine/state.js';
import { addTexts, defineWords } from '../../../engine/words/catalogue.js';
import { isWithEcaz } from './occupy.js';
import { ECAZ, store } from './store.js';

const RULE = 'ecaz.occupy.lead';

const words = defineWords('joint-battle', {
  named: [RULE, '{seat} named {owner} to lead Ecaz and its ally {where}.'],
  unfit: [RULE, 'The lead is Ecaz or its ally.'],
  terms: ['ecaz.occupy.bonus', 'The forces of {other} are dialed, and Ecaz adds {count} to that.'],
});

addTexts('line', { 'ecaz.occupy.bonus': 'Ecaz forces' });

const fightTogether = defineAdvantage({
  id: 'karama.ecaz.occupy',
  tone: 'routine',
  lasts: 'battle',
  words: {
    name: 'Ecaz and its ally fighting as one',
    declared: '{seat} and its ally stood together in this battle.',
    cancelling: 'Cancelled, the lead dials its own forces, and the other faction adds nothing.',
  },
  cancel(state) {
    const joint = battleOf(state).joint!;
    joint.troops = joint.lead;
  },
});

/** What Ecaz adds to the dial, and loses on a win. */
export const bonusOfEcaz = (table: Table): number =>
  table.battle?.joint && !isCancelled(table, fightTogether, ECAZ) ? Math.ceil(store.table(table).inBattle / 2) : 0;

const nameLead = defineQuestion({
  kind: 'name-lead',
  rule: RULE,
  words: {
    title: 'Who leads {where}?',
    help: 'The lead makes the plan with its own leaders, cards and spice. Either way the ally’s forces are dialed, and Ecaz adds half of its own.',
    lead: 'The lead',
  },
  schema: v.strictObject({ lead: schema.faction }),
  fields: (known) => field.choice('lead', 'faction', withAlly(known, ECAZ)),
  quote: (known, _, { lead }) => (isWithEcaz(known, lead) && isSeated(known, lead) ? ACCEPTED : words.refuse('unfit')),
  apply(state, seat, { lead }, { other }) {
    const [battle, ally] = [battleOf(state), allyOf(state, ECAZ)!];
    const { territory } = battle;
    battle.joint = { lead, partner: allyOf(state, lead)!, troops: ally };
    // ecaz.occupy.tie
    [battle.aggressor, battle.defender] = inTurnOrder(state).filter((each) => each === lead || each === other) as [
      FactionId,
      FactionId,
    ];
    store.table(state).inBattle = fightersIn(groupIn(state, ECAZ, territory));
    words.log(state, 'named', { seat, owner: lead, territory });
    // Ecaz cannot dial forces whose number is hidden from it.
    if (lead === ECAZ) announce(state, 'struck', { seat: ally, places: locationsIn(territory) });
  },
});

const isLed = (table: Table, seat: FactionId): boolean => table.battle?.joint?.lead === seat && bonusOfEcaz(table) > 0;

export const jointBattle: Power = {
  modifiers: {
    groundBonuses: (lines, known, { seat }) =>
      isLed(known, seat) ? [...lines, { rule: 'ecaz.occupy.bonus', amount: bonusOfEcaz(known) }] : lines,
    groupsDialed: (groups, known, { seat }) =>
      seat === ECAZ && bonusOfEcaz(known) > 0 ? [{ normal: bonusOfEcaz(known) }] : groups,
    planNotes: (notes, known) =>
      bonusOfEcaz(known) > 0
        ? [...notes, words.say('terms', { other: allyOf(known, ECAZ)!, count: bonusOfEcaz(known) })]
        : notes,
  },
  reactions: {
    leadDue(state, { side }) {
      const battle = battleOf(state);
      const other = opponentOf(battle, side);
      askChoice(state, nameLead, hasAdvantage(state, RULE) ? ECAZ : other, { other, territory: battle.territory });
    },
    battleOpened(state) {
      if (battleOf(state).joint) declareTogether(state, fightTogether, ECAZ);
    },
  },
};
