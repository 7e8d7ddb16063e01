// Who holds each Stronghold Card, and which one works in the battle being fought.
import * as v from 'valibot';
import { battleOf, isSide } from '../../../engine/battle/battle.js';
import { strongholdsOn } from '../../../engine/board/annexes.js';
import { allSites, STRONGHOLDS } from '../../../engine/board/map.js';
import { strongholdsOf } from '../../../engine/board/presence.js';
import type { FactionId, TerritoryId } from '../../../engine/ids.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import { without } from '../../../engine/lists.js';
import { modified, type Power } from '../../../engine/powers/power.js';
import { defineStore } from '../../../engine/powers/store.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../../engine/prompts/question.js';
import { stormOrder } from '../../../engine/seating.js';
import { isSeated, type State, type Table } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';

const MOBILE = 'hidden-mobile-stronghold';

const stronghold = v.picklist([...STRONGHOLDS, MOBILE]);

export const store = defineStore('stronghold-cards', {
  table: v.strictObject({
    holders: v.optional(v.record(stronghold, schema.faction), {}),
    /** The card that the mobile stronghold's holder has picked for this battle. */
    picked: v.optional(v.nullable(stronghold), null),
  }),
});

const words = defineWords('stronghold-card', {
  claimed: ['stronghold-card.claim', '{seat} took the Stronghold Card of {territory}.'],
  'set-aside': ['stronghold-card.claim', 'The Stronghold Card of {territory} was set aside.'],
  picked: ['stronghold-card.hidden-mobile-stronghold', '{seat} brought the card of {territory} into this battle.'],
  'not-held': ['stronghold-card.hidden-mobile-stronghold', 'Pick another Stronghold Card that you hold.'],
});

export const strongholdCardsOf = (table: Table, seat: FactionId): TerritoryId[] =>
  Object.keys(store.table(table).holders)
    .filter((card) => store.table(table).holders[card] === seat)
    .sort();

/** stronghold-card.scope */
export function cardInBattle(table: Table, seat: FactionId): TerritoryId | null {
  const [{ holders, picked }, { battle }] = [store.table(table), table];
  if (!battle || !isSide(battle, seat) || holders[battle.territory] !== seat) return null;
  return battle.territory === MOBILE ? picked : battle.territory;
}

const othersOf = (table: Table, seat: FactionId): TerritoryId[] => without(strongholdCardsOf(table, seat), [MOBILE]);

const pick = defineQuestion({
  kind: 'pick-stronghold-card',
  rule: 'stronghold-card.hidden-mobile-stronghold',
  words: {
    title: 'Pick a Stronghold Card',
    help: 'It works for you in this battle in the Hidden Mobile Stronghold.',
    territory: 'The card of',
  },
  schema: v.strictObject({ territory: schema.territory }),
  concerns: (table, seat) => othersOf(table, seat).length > 0,
  fields: (known, seat) => field.choice('territory', 'place', othersOf(known, seat)),
  quote: (known, seat, { territory }) =>
    othersOf(known, seat).includes(territory) ? ACCEPTED : words.refuse('not-held'),
  apply(state, seat, { territory }) {
    store.table(state).picked = territory;
    words.log(state, 'picked', { seat, territory });
  },
});

function claimCards(state: State): void {
  const before = store.table(state).holders;
  const holders: typeof before = {};
  for (const territory of without(strongholdsOn(state), allSites())) {
    const first = stormOrder(state).find((each) => strongholdsOf(state, each).includes(territory));
    const seat = first && modified(state, 'controller', first, { territory });
    if (seat) holders[territory] = seat;
    if (seat !== before[territory])
      words.log(state, seat ? 'claimed' : 'set-aside', { ...(seat && { seat }), territory });
  }
  store.table(state).holders = holders;
}

export const holding: Power = {
  store,
  reactions: {
    phaseEnding(state, { phase }) {
      if (phase === 'mentat') claimCards(state);
    },
    battleDue(state) {
      const [battle, seat] = [battleOf(state), store.table(state).holders[MOBILE]];
      if (battle.territory === MOBILE && seat && isSide(battle, seat)) askChoice(state, pick, seat);
    },
    battleEnded(state) {
      store.table(state).picked = null;
    },
  },
  *faults(state) {
    for (const [card, seat] of Object.entries(store.table(state).holders))
      if (!isSeated(state, seat!)) yield `${seat} is not at the table, and cannot hold the card of ${card}`;
  },
};
