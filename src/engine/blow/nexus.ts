import * as v from 'valibot';
import type { FactionId } from '../ids.js';
import { distinct } from '../lists.js';
import { announce, modified } from '../powers/power.js';
import { ask } from '../prompts/open.js';
import { ACCEPTED, defineQuestion, field, schema } from '../prompts/question.js';
import { allyOf, othersThan, stormOrder } from '../seating.js';
import type { Known, Nexus, State, Table } from '../state.js';
import { goalsNeeded } from '../victory.js';
import { defineWords, type Refused } from '../words/catalogue.js';

const words = defineWords('nexus', {
  opened: ['nexus.when', 'A Nexus began: alliances can be made and broken.'],
  offer: ['nexus.form', '{seat} offered {other} an alliance.'],
  decline: ['play.requests', '{seat} declined the offer of {other}.'],
  accept: ['nexus.form', '{seat} and {other} became allies.'],
  break: ['nexus.break', '{seat} ended the alliance with {other}.'],
  closed: ['nexus.end', 'The Nexus ended.'],
  nobody: ['nexus.form', 'Name another player at this table.'],
  allied: ['alliance.size', '{other} already has an ally, and must end that alliance first.'],
  'one-a-nexus': ['nexus.end', '{other} has already formed an alliance in this Nexus.'],
  repeated: ['play.requests', 'You have already made {other} an offer in this Nexus.'],
  'no-offer': ['nexus.form', '{other} has made you no offer that is still open.'],
  'no-ally': ['nexus.break', 'You have no alliance to end.'],
});

const STEPS = ['ready', 'accept', 'decline', 'offer', 'break'] as const;
type Step = (typeof STEPS)[number];

const nexusOf = (table: Table): Nexus => table.nexus ?? { offers: [], formed: [] };

const offerOf = (table: Table, from: FactionId, to: FactionId): Nexus['offers'][number] | undefined =>
  nexusOf(table).offers.find((offer) => offer.from === from && offer.to === to);

function refuseToAlly(table: Table, seat: FactionId, mayBeAllied = false): Refused | null {
  if (nexusOf(table).formed.includes(seat)) return words.refuse('one-a-nexus', { other: seat });
  return allyOf(table, seat) && !mayBeAllied ? words.refuse('allied', { other: seat }) : null;
}

const refusePair = (known: Known, seat: FactionId, other: FactionId): Refused | null =>
  modified(known, 'allianceRefusal', null, { seat, other });

function refuseStep(known: Known, seat: FactionId, step: Step, other: FactionId | null): Refused | null {
  if (step === 'ready') return null;
  if (step === 'break') return allyOf(known, seat) ? null : words.refuse('no-ally');
  if (!other || !othersThan(known, seat).includes(other)) return words.refuse('nobody');
  if (step === 'offer') {
    // An allied player can be courted, and may then end their alliance to accept.
    if (offerOf(known, seat, other)) return words.refuse('repeated', { other });
    return refuseToAlly(known, seat) ?? refuseToAlly(known, other, true) ?? refusePair(known, seat, other);
  }
  if (!offerOf(known, other, seat)?.open) return words.refuse('no-offer', { other });
  return step === 'accept'
    ? (refuseToAlly(known, seat) ?? refuseToAlly(known, other) ?? refusePair(known, seat, other))
    : null;
}

const needsOther = (step: Step): boolean => step !== 'ready' && step !== 'break';

const partnersFor = (known: Known, seat: FactionId, step: Step): FactionId[] =>
  othersThan(known, seat).filter((other) => !refuseStep(known, seat, step, other));

function changeAlliance(table: Table, seat: FactionId, step: Step, other: FactionId | null): void {
  const partner = step === 'break' ? allyOf(table, seat) : step === 'accept' ? other : null;
  if (!partner) return;
  table.players[seat].ally = step === 'accept' ? partner : null;
  table.players[partner].ally = step === 'accept' ? seat : null;
}

/** Gives the seats that are no longer ready. */
function takeStep(state: State, seat: FactionId, step: Exclude<Step, 'ready'>, other: FactionId): FactionId[] {
  const nexus = nexusOf(state);
  changeAlliance(state, seat, step, other);
  words.log(state, step, { seat, other });
  if (step === 'offer') {
    nexus.offers.push({ from: seat, to: other, open: true });
    return [seat, other];
  }
  if (step === 'decline') {
    offerOf(state, other, seat)!.open = false;
    return [seat, other];
  }
  if (step === 'accept') {
    announce(state, 'allianceFormed', { factions: [seat, other] });
    nexus.formed.push(seat, other);
    for (const offer of nexus.offers)
      offer.open &&= ![offer.from, offer.to].some((each) => nexus.formed.includes(each));
  }
  return state.options.factions;
}

export const negotiate = defineQuestion({
  kind: 'nexus',
  rule: 'nexus.when',
  words: {
    title: 'Nexus: make or break an alliance',
    help: 'Allies win together with {count} strongholds, share faction advantages and never fight. The Nexus ends when everyone is ready.',
    do: 'You',
    'do.ready': 'Are ready',
    'do.accept': 'Accept an offer',
    'do.decline': 'Decline an offer',
    'do.offer': 'Offer an alliance',
    'do.break': 'End your alliance',
    with: 'Player',
  },
  schema: v.strictObject({ do: v.picklist(STEPS), with: schema.maybe(schema.faction) }),
  facts: (known) => ({ count: goalsNeeded(known, true) }),
  *fields(known, seat) {
    const step = yield* field.choice(
      'do',
      'option',
      STEPS.filter((each) => partnersFor(known, seat, each).length > 0),
    );
    if (needsOther(step)) yield* field.choice('with', 'faction', partnersFor(known, seat, step));
  },
  quote: (known, seat, answer) => refuseStep(known, seat, answer.do, answer.with) ?? ACCEPTED,
  apply(state, seat, answer) {
    if (answer.do === 'ready' || !state.asked) return;
    const unready = takeStep(state, seat, answer.do, answer.do === 'break' ? allyOf(state, seat)! : answer.with!);
    const waiting = distinct([...state.asked.seats, ...unready]);
    state.asked.seats = stormOrder(state).filter((each) => waiting.includes(each));
  },
});

export const hasAlliances = (table: Table): boolean =>
  modified(table as Known, 'hasAlliances', table.options.factions.length > 2, {});

/** Whether the Nexus that is due takes place without more ado. */
export const isNexusAgreed = (known: Known): boolean =>
  hasAlliances(known) && modified(known, 'isNexusAgreed', true, {});

export function openNexus(state: State): void {
  state.nexus = { offers: [], formed: [] };
  words.log(state, 'opened');
  ask(state, negotiate, stormOrder(state));
}

export function closeNexus(state: State): void {
  state.nexus = null;
  words.log(state, 'closed');
  announce(state, 'nexusClosed', {});
}
