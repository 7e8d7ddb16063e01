import { battleOf, isDialed } from '../../../engine/battle/battle.js';
import { fightUnpaid } from '../../../engine/factions/fremen/free-support.js';
import { declareTogether, isCancelled } from '../../../engine/interrupts/advantage.js';
import type { HouseRule } from '../../../engine/packs/house-rules.js';
import { allyOf } from '../../../engine/seating.js';
import { houseWords } from './words.js';

const rule = {
  id: 'fremen-ally-support',
  name: 'Fremen ally support',
  blurb: 'The Fremen’s ally also fights at full strength without spice.',
  replaces: ['fremen.free-support'],
  faction: 'fremen',
  excludes: ['no-alliances'],
} satisfies HouseRule;

const words = houseWords(rule, { shared: 'As the ally of the Fremen, {seat} needs no spice in support.' });

export const fremenAllySupport: HouseRule = {
  ...rule,
  isIn: ({ rules }) => rules === 'advanced',
  modifiers: {
    worth: (worth, known, { seat }) =>
      seat === allyOf(known, rule.faction) && !isCancelled(known, fightUnpaid, rule.faction)
        ? { ...worth, needsSupport: false }
        : worth,
  },
  reactions: {
    battleOpened(state) {
      const seat = allyOf(state, rule.faction);
      if (!seat || !isDialed(battleOf(state), seat)) return;
      words.log(state, 'shared', { seat });
      declareTogether(state, fightUnpaid, rule.faction);
    },
  },
};
