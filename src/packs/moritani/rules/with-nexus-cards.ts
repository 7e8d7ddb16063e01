// The Betrayal and the Cunning of this faction's Nexus card.
import * as v from 'valibot';
import type { Power, Rules } from '../../../engine/powers/power.js';
import { pickOne } from '../../../engine/chance.js';
import { MORITANI, store } from './store.js';
import { ANYWHERE } from './terror/placing.js';
import { hasTerrorInSupply, putTerror, terrorsIn } from './terror/tokens.js';
import type { TerritoryId } from '../../../engine/ids.js';
import { isMarked, mark } from '../../../engine/marks.js';
import { ACCEPTED, field, schema } from '../../../engine/prompts/question.js';
import type { Table } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { defineNexusPlay } from '../../nexus-cards/rules/play.js';

const words = defineWords('nexus-moritani', {
  lifted: ['nexus-card.moritani.betrayal', 'A Terror token in {territory} went back to the supply of {other}, unseen.'],
  none: ['nexus-card.moritani.betrayal', 'There is no Terror token in {territory}.'],
});

const lurkingOn = (table: Table): TerritoryId[] => store.table(table).lurking;

const betray = defineNexusPlay({
  rule: 'nexus-card.moritani.betrayal',
  isAnyTime: true,
  words: { title: 'Betray Moritani?', help: 'One Terror token goes back to its supply, unseen.', territory: 'From' },
  schema: v.strictObject({ territory: schema.territory }),
  concerns: (table) => lurkingOn(table).length > 0,
  fields: (known) => field.choice('territory', 'place', lurkingOn(known)),
  quote: (known, _, { territory }) =>
    lurkingOn(known).includes(territory) ? ACCEPTED : words.refuse('none', { territory }),
  resolve(state, seat, { territory }) {
    putTerror(state, pickOne(state.hidden, terrorsIn(state, territory)));
    words.log(state, 'lifted', { seat, other: MORITANI, territory });
  },
});

const isPlacing = ({ stack }: Table): boolean => {
  const frame = stack.at(-1);
  return frame?.kind === 'choice' && ['place-terror', 'shift-terror'].includes(frame.question);
};

const reachOut = defineNexusPlay({
  rule: ANYWHERE,
  isAnyTime: true,
  words: {
    title: 'Place this Terror token anywhere?',
    help: 'A token from your supply may go to any territory, even one that has a token.',
  },
  concerns: (table) => isPlacing(table) && hasTerrorInSupply(table),
  resolve: (state, seat) => mark(state, ANYWHERE, seat, 'phase'),
});

const card: Power = {
  standing: [betray, reachOut],
  modifiers: {
    hasAdvantage: (has, known, { advantage }) => has || (advantage === ANYWHERE && isMarked(known, ANYWHERE, MORITANI)),
  },
};

export const rules: Rules = { worlds: [card] };
