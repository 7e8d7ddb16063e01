// Before a battle, a skilled leader stays face up or goes behind the shield.
import * as v from 'valibot';
import { battleOf, sidesOf } from '../../../engine/battle/battle.js';
import { CHEAP_HERO } from '../../../engine/cards/faces.js';
import type { FactionId, LeaderId } from '../../../engine/ids.js';
import { askChoice } from '../../../engine/interrupts/stack.js';
import { availableLeaders, isFreeToFight } from '../../../engine/leaders/leaders.js';
import { isMarked, mark } from '../../../engine/marks.js';
import type { Power } from '../../../engine/powers/power.js';
import { ACCEPTED, defineQuestion, field } from '../../../engine/prompts/question.js';
import { type Known, secretsOf, type State, type Table } from '../../../engine/state.js';
import { isPlanOpen } from '../../../engine/truthtrance/judge.js';
import { defineWords } from '../../../engine/words/catalogue.js';
import { BEHIND_SHIELD, FACE_UP, GAINED_LATE, postureOf, skillOf, skillOn } from './bands.js';
import { skillsIn } from './cards.js';

const POSTURES = [FACE_UP, BEHIND_SHIELD] as const;
/** Marks a battle in which the postures have been asked for. */
const ASKED = 'postures-asked';

const words = defineWords('posture', {
  [FACE_UP]: ['skill.battle.face-up', '{seat} left {leader}, {skill}, face up.'],
  [BEHIND_SHIELD]: ['skill.battle.posture', '{seat} took {leader}, {skill}, behind the shield.'],
  normal: ['skill.hold.normal-band', '{skill}, face up: {term}'],
  battle: ['skill.hold.battle-band', 'Fighting: {term}'],
  'left-face-up': ['skill.battle.face-up', '{leader} was left face up, and cannot fight in this battle.'],
  forced: ['skill.battle.forced', '{leader} is the only leader that you can field, and must go behind the shield.'],
});

const skilledLeaderOf = (table: Table, seat: FactionId): LeaderId | undefined =>
  skillsIn(table)[skillOf(table, seat) ?? ''];

function isUndecided(table: Table, seat: FactionId): boolean {
  const leader = skilledLeaderOf(table, seat);
  if (!leader || postureOf(table, leader) !== 'face-up' || isMarked(table, FACE_UP, leader)) return false;
  return isFreeToFight(table, leader, battleOf(table).territory);
}

const isForced = (known: Known, seat: FactionId): boolean =>
  availableLeaders(known, seat, battleOf(known).territory).length === 1 &&
  !secretsOf(known, seat).hand.includes(CHEAP_HERO);

const choosePosture = defineQuestion({
  kind: 'posture',
  rule: 'skill.battle.posture',
  words: {
    title: 'Does {leader} stay face up?',
    help: 'Face up, the leader cannot fight here. Behind the shield, both effects work if the leader fights, and neither if not.',
    posture: 'The leader',
    'posture.face-up': 'Stays face up',
    'posture.behind-shield': 'Goes behind the shield',
  },
  schema: v.strictObject({ posture: v.picklist(POSTURES) }),
  concerns: isUndecided,
  facts: (known, seat) => ({ leader: skilledLeaderOf(known, seat), skill: skillOf(known, seat) }),
  notes(known, seat) {
    const skill = skillOf(known, seat);
    return (['normal', 'battle'] as const).map((band) => words.say(band, { skill, term: `${band}-band/${skill}` }));
  },
  fields: (known, seat) => field.choice('posture', 'option', isForced(known, seat) ? [BEHIND_SHIELD] : POSTURES),
  quote: (known, seat, { posture }) =>
    posture === FACE_UP && isForced(known, seat)
      ? words.refuse('forced', { leader: skilledLeaderOf(known, seat) })
      : ACCEPTED,
  apply(state, seat, { posture }) {
    const leader = skilledLeaderOf(state, seat)!;
    mark(state, posture, leader, 'battle');
    words.log(state, posture, { seat, leader, skill: skillOn(state, leader) });
  },
});

/** A skill gained after the postures were chosen: its leader chooses now or, beside a sealed plan, sits out the battle. */
export function askPostureMidBattle(state: State, seat: FactionId): void {
  if (isPlanOpen(state, seat) && isMarked(state, ASKED, seat)) askChoice(state, choosePosture, seat);
  if (state.battle?.sealed.includes(seat)) mark(state, GAINED_LATE, skilledLeaderOf(state, seat)!, 'battle');
}

export const posture: Power = {
  modifiers: {
    fieldable: (leaders, known) => leaders.filter((leader) => !isMarked(known, FACE_UP, leader)),
    planRefusal: (refusal, known, { plan: { leader } }) =>
      leader && isMarked(known, FACE_UP, leader) ? words.refuse('left-face-up', { leader }) : refusal,
  },
  reactions: {
    preparing(state) {
      for (const seat of sidesOf(battleOf(state))) {
        mark(state, ASKED, seat, 'battle');
        if (isUndecided(state, seat)) askChoice(state, choosePosture, seat);
      }
    },
  },
};
