// Alliances that are made outside a Nexus.
import * as v from 'valibot';
import { hasAlliances } from './blow/nexus.js';
import type { FactionId } from './ids.js';
import { mark } from './marks.js';
import { announce, modified } from './powers/power.js';
import { type AnyQuestion, defineQuestion, field, type Question } from './prompts/question.js';
import { allyOf } from './seating.js';
import { JUST_ALLIED } from './shipment/shipping.js';
import { setPledge } from './spice/bill.js';
import { publicly, type State, type Table } from './state.js';
import { defineWords } from './words/catalogue.js';
import type { Facts } from './words/facts.js';

const words = defineWords('alliance', {
  formed: ['moritani.enemy.accepted', '{seat} and {other} became allies.'],
  ended: ['moritani.enemy.accepted', 'The alliance of {seat} with {other} ended.'],
  refused: ['moritani.enemy.refused', '{seat} refused to ally with {other}.'],
});

/** Whether the rules let these two ally, whatever allies they have now. */
export const mayAlly = (table: Table, seat: FactionId, other: FactionId): boolean =>
  hasAlliances(table) && !modified(publicly(table), 'allianceRefusal', null, { seat, other });

function endAlliance(state: State, seat: FactionId): void {
  const other = allyOf(state, seat);
  if (!other) return;
  for (const each of [seat, other]) setPledge(state, each, 0);
  state.players[seat].ally = state.players[other].ally = null;
  words.log(state, 'ended', { seat, other });
}

function formAlliance(state: State, seat: FactionId, other: FactionId): void {
  for (const each of [seat, other]) {
    endAlliance(state, each);
    if (state.shipping) mark(state, JUST_ALLIED, each, 'shipping');
  }
  [state.players[seat].ally, state.players[other].ally] = [other, seat];
  words.log(state, 'formed', { seat, other });
  announce(state, 'allianceFormed', { factions: [seat, other] });
}

type Sequel = (state: State, about: Facts) => void;

/** An offer that `other` has made, put to the seat that may take it. */
export const defineOffer = (
  question: Pick<Question, 'kind' | 'rule'> & { help: string; accepted: Sequel; refused?: Sequel },
): AnyQuestion =>
  defineQuestion({
    kind: question.kind,
    rule: question.rule,
    words: { title: 'Ally with {other}?', help: question.help, accept: 'Accept', 'accept.none': 'Refuse' },
    schema: v.strictObject({ accept: v.optional(v.boolean(), false) }),
    indivisible: true,
    fields: () => field.flag('accept'),
    apply(state, seat, { accept }, about) {
      if (accept) formAlliance(state, about.other!, seat);
      else words.log(state, 'refused', { seat, other: about.other });
      (accept ? question.accepted : question.refused)?.(state, { ...about, other: seat });
    },
  });
