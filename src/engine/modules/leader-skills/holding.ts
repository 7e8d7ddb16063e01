// How skill cards are dealt, lost and drawn again.
import * as v from 'valibot';
import { shuffled } from '../../chance.js';
import type { FactionId, LeaderId, SkillId } from '../../ids.js';
import { askChoice } from '../../interrupts/stack.js';
import { discOf, isOneOfFive, leadersOf } from '../../leaders/discs.js';
import { ownerOf, showLeader } from '../../leaders/leaders.js';
import { cut, omit, without } from '../../lists.js';
import type { Power } from '../../powers/power.js';
import { choice, flag } from '../../prompts/fields.js';
import { ACCEPTED, defineQuestion } from '../../prompts/question.js';
import { dealCards } from '../../setup/deal.js';
import { type Known, secretsOf, type State } from '../../state.js';
import { defineWords } from '../../words/catalogue.js';
import { skillOf, skillOn } from './bands.js';
import { askPostureMidBattle } from './posture.js';
import * as schema from '../../prompts/schemas.js';

const OFFERED = 2;

const words = defineWords('skills', {
  assigned: ['skill.setup.public', '{leader} of {seat} became {skill}.'],
  returned: ['skill.death.return', 'With {leader} dead, the {skill} card went back into the deck.', 'personal'],
  captured: ['skill.capture.public', '{seat} took {leader} from {other}, and with the leader the {skill} card.'],
  'not-offered': ['skill.setup.keep', '{skill} is not among the cards that you drew.'],
  'wrong-leader': ['skill.setup.assign', 'The card cannot go on {leader}.'],
});

const offerTo = (known: Known, seat: FactionId): SkillId[] => secretsOf(known, seat).skillOffer?.skills ?? [];

function draw(state: State, seat: FactionId): void {
  const [skills, deck] = cut(state.hidden.skillDeck, OFFERED);
  state.hidden.skillDeck = deck;
  state.secrets[seat].skillOffer = { skills, leader: null };
}

function shuffleBack(state: State, skills: SkillId[]): void {
  state.hidden.skillDeck = shuffled(state.hidden, [...state.hidden.skillDeck, ...skills]);
}

/** skill.setup.simultaneous: no choice is shown while another is still open. */
function showChoices(state: State): void {
  const { factions } = state.options;
  if (factions.some((seat) => state.secrets[seat].skillOffer?.leader === null)) return;
  for (const seat of factions) {
    const { skills: [skill] = [], leader } = state.secrets[seat].skillOffer ?? {};
    if (!skill || !leader) continue;
    state.skills = { ...state.skills, [skill]: leader };
    state.secrets[seat].skillOffer = null;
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
    yield* choice('skill', 'skill', offerTo(known, seat));
    yield* choice('leader', 'leader', candidates(seat, leader));
  },
  quote(known, seat, { skill, leader }, about) {
    if (!offerTo(known, seat).includes(skill)) return words.refuse('not-offered', { skill });
    return candidates(seat, about.leader).includes(leader) ? ACCEPTED : words.refuse('wrong-leader', { leader });
  },
  apply(state, seat, { skill, leader }) {
    shuffleBack(state, without(offerTo(state, seat), [skill]));
    state.secrets[seat].skillOffer = { skills: [skill], leader };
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
  schema: v.strictObject({ draw: v.boolean() }),
  concerns: (table, seat) => !skillOf(table, seat),
  *fields() {
    yield* flag('draw', true);
  },
  quote: () => ACCEPTED,
  apply(state, seat, answer, about) {
    if (!answer.draw) return;
    draw(state, seat);
    askChoice(state, keepSkill, seat, about);
  },
  // skill.revival.any-source: play waits, so that no second revival can draw over this offer.
  indivisible: true,
});

export const holding: Power = {
  reactions: {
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
      state.skills = omit(state.skills, skill);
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
