// How skill cards are dealt, lost and drawn again.
import * as v from 'valibot';
import { shuffled } from '../../../engine/chance.js';
import type { FactionId, LeaderId, SkillId } from '../../../engine/ids.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import { discOf, isOneOfFive, leadersOf } from '../../../engine/leaders/discs.js';
import { ownerOf, showLeader } from '../../../engine/leaders/leaders.js';
import { cut, omit, without } from '../../../engine/lists.js';
import type { Power } from '../../../engine/powers/power.js';
import { ACCEPTED, defineQuestion, field, schema, yesOrNo } from '../../../engine/prompts/question.js';
import { dealCards } from '../../../engine/setup/deal.js';
import type { Known, State } from '../../../engine/state.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { skillOf, skillOn } from './bands.js';
import { SKILL_IDS } from '../printed.js';
import { skillsIn, store } from './cards.js';
import { askPostureMidBattle } from './posture.js';
import { faults, stageSkills } from './staging.js';

const OFFERED = 2;

const words = defineWords('skills', {
  assigned: ['skill.setup.public', '{leader} of {seat} became {skill}.'],
  returned: ['skill.death.return', 'With {leader} dead, the {skill} card went back into the deck.', 'personal'],
  captured: ['skill.capture.public', '{seat} took {leader} from {other}, and with the leader the {skill} card.'],
  'not-offered': ['skill.setup.keep', '{skill} is not among the cards that you drew.'],
  'wrong-leader': ['skill.setup.assign', 'The card cannot go on {leader}.'],
});

const offerTo = (known: Known, seat: FactionId): SkillId[] => store.secret(known, seat).offer?.skills ?? [];

function draw(state: State, seat: FactionId): void {
  const [skills, deck] = cut(store.hidden(state).deck, OFFERED);
  store.hidden(state).deck = deck;
  store.secret(state, seat).offer = { skills, leader: null };
}

function shuffleBack(state: State, skills: SkillId[]): void {
  store.hidden(state).deck = shuffled(state.hidden, [...store.hidden(state).deck, ...skills]);
}

/** skill.setup.simultaneous: no choice is shown while another is still open. */
function showChoices(state: State): void {
  const { factions } = state.options;
  if (factions.some((seat) => store.secret(state, seat).offer?.leader === null)) return;
  for (const seat of factions) {
    const { skills: [skill] = [], leader } = store.secret(state, seat).offer ?? {};
    if (!skill || !leader) continue;
    skillsIn(state)[skill] = leader;
    store.secret(state, seat).offer = null;
    words.log(state, 'assigned', { seat, skill, leader });
    askPostureMidBattle(state, seat);
  }
}

const candidates = (seat: FactionId, revived?: LeaderId): LeaderId[] => (revived ? [revived] : leadersOf(seat));

const keepSkill = defineQuestion({
  kind: 'choose-skill',
  rule: 'skill.setup.keep',
  words: {
    title: 'Choose a leader skill',
    help: 'One effect works while the leader stays face up, and both when the leader fights. The card is lost when the leader dies.',
    skill: 'Keep',
    leader: 'On',
  },
  schema: v.strictObject({ skill: schema.skill, leader: schema.leader }),
  *fields(known, seat, { leader }) {
    yield* field.choice('skill', 'skill', offerTo(known, seat));
    yield* field.choice('leader', 'leader', candidates(seat, leader));
  },
  quote(known, seat, { skill, leader }, about) {
    if (!offerTo(known, seat).includes(skill)) return words.refuse('not-offered', { skill });
    return candidates(seat, about.leader).includes(leader) ? ACCEPTED : words.refuse('wrong-leader', { leader });
  },
  apply(state, seat, { skill, leader }) {
    shuffleBack(state, without(offerTo(state, seat), [skill]));
    store.secret(state, seat).offer = { skills: [skill], leader };
    showChoices(state);
  },
  indivisible: true,
});

const drawSkills = defineQuestion({
  kind: 'draw-skills',
  rule: 'skill.revival.offer',
  words: {
    title: 'Give {leader} a skill?',
    help: 'You draw 2 skill cards, and must keep one on this leader.',
    draw: 'Draw',
  },
  ...yesOrNo('draw', true),
  concerns: (table, seat) => !skillOf(table, seat),
  apply(state, seat, answer, about) {
    if (!answer.draw) return;
    draw(state, seat);
    askChoice(state, keepSkill, seat, about);
  },
  // skill.revival.any-source: play waits, so that no second revival can draw over this offer.
  indivisible: true,
});

export const holding: Power = {
  store,
  faults,
  reactions: {
    tableLaid: (state) => shuffleBack(state, [...SKILL_IDS]),
    staged: stageSkills,
    predictionMade: dealCards,
    traitorsDue(state) {
      for (const seat of state.options.factions) {
        draw(state, seat);
        askChoice(state, keepSkill, seat);
      }
    },
    leaderKilled(state, { leader }) {
      const skill = skillOn(state, leader);
      if (!skill) return;
      store.table(state).skills = omit(skillsIn(state), skill);
      shuffleBack(state, [skill]);
      words.log(state, 'returned', { seat: discOf(leader).faction, leader, skill });
    },
    leaderTaken(state, { leader }) {
      const skill = skillOn(state, leader);
      if (skill)
        words.log(state, 'captured', {
          seat: showLeader(state, leader).holder!,
          other: discOf(leader).faction,
          leader,
          skill,
        });
    },
    leaderRevived(state, { leader }) {
      const { faction } = discOf(leader);
      if (isOneOfFive(leader) && ownerOf(state, leader) === faction && !skillOf(state, faction))
        askChoice(state, drawSkills, faction, { leader });
    },
  },
};
