import type { LeaderId, SkillId } from '../../engine/ids.js';
import { discOf } from '../../engine/leaders/discs.js';
import { valueAt } from '../../engine/notation/situation.js';
import { leader, named } from '../../engine/notation/slots.js';
import { fields, inPosition, list, type Notation, ofPlayer, ON } from '../../engine/notation/term.js';
import { ENGLISH } from '../../engine/words/catalogue.js';
import { SKILL_IDS } from './printed.js';

const skill = named(
  'skill',
  () => SKILL_IDS,
  (id) => [ENGLISH[`skill/${id}`]!],
);

export const notation: Notation = {
  terms: [
    {
      ...fields('skill', ofPlayer('skill'), ['card', 'leader'], [skill, ON, leader]),
      seen: ({ packs }, seat) =>
        Object.entries(valueAt(packs, ['leader-skills', 'skills']) as Record<SkillId, LeaderId>)
          .map(([card, leader]) => ({ card, leader }))
          .find((each) => discOf(each.leader).faction === seat),
    },
    { ...list('skill deck', inPosition('skillDeck'), skill), seen: () => undefined },
  ],
};
