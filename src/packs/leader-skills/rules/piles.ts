// Skills that take spice from a territory, or add to it, let the player pick where it lies in several sectors.
import * as v from 'valibot';
import { locationsIn } from '../../../engine/board/map.js';
import type { FactionId, LocationId, TerritoryId } from '../../../engine/ids.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import { ACCEPTED, defineQuestion, field, type Question, schema } from '../../../engine/prompts/question.js';
import type { State, Table } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';

const words = defineWords('pile', { none: ['skill.smuggler.piles', 'Choose a sector of {territory} that has spice.'] });

export const pilesIn = (table: Table, territory: TerritoryId): LocationId[] =>
  locationsIn(territory).filter((place) => place in table.spice);

type AtPile = (state: State, seat: FactionId, pile: LocationId, amount: number) => void;

/** Gives a function that acts on a territory's one pile, or asks which of several. */
export function definePileChoice(
  question: Pick<Question, 'kind' | 'rule' | 'words'>,
  act: AtPile,
): (state: State, seat: FactionId, territory: TerritoryId, amount: number) => void {
  const pick = defineQuestion({
    ...question,
    schema: v.strictObject({ pile: schema.location }),
    fields: (known, _, { territory = '' }) => field.choice('pile', 'place', pilesIn(known, territory)),
    quote: (known, _, { pile }, { territory = '' }) =>
      pilesIn(known, territory).includes(pile)
        ? ACCEPTED
        : { ok: false, why: { ...words.say('none', { territory }), rule: question.rule } },
    apply: (state, seat, { pile }, { amount = 0 }) => act(state, seat, pile, amount),
  });
  return (state, seat, territory, amount) => {
    const [pile, ...others] = pilesIn(state, territory);
    if (others.length > 0) askChoice(state, pick, seat, { territory, amount });
    else if (pile) act(state, seat, pile, amount);
  };
}
