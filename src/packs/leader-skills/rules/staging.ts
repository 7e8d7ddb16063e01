// Skill cards in a staged position, and what is true of them in any.
import { compare, type Faults } from '../../../engine/faults.js';
import type { SkillId } from '../../../engine/ids.js';
import { discOf, isOneOfFive } from '../../../engine/leaders/discs.js';
import { ownerOf, showLeader } from '../../../engine/leaders/leaders.js';
import { distinct, without } from '../../../engine/lists.js';
import type { Happenings } from '../../../engine/powers/happenings.js';
import { refuseOption } from '../../../engine/setup/options.js';
import type { State, StoredState } from '../../../engine/state.js';
import { SKILL_IDS } from '../printed.js';
import { skillsIn, store } from './cards.js';

function drawNamed(state: State, wanted: SkillId[], field: string): void {
  const hidden = store.hidden(state);
  const [missing] = without(wanted, hidden.deck);
  if (missing) refuseOption(field, `The deck has no further "${missing}"`);
  hidden.deck = without(hidden.deck, wanted);
}

export function stageSkills(state: State, { position }: Happenings['staged']): void {
  for (const [seat, { skill }] of Object.entries(position.factions ?? {})) {
    if (!skill) continue;
    const [{ card, leader }, field] = [skill, `position.factions.${seat}.skill`];
    if (!state.leaders[leader] || ownerOf(state, leader) !== seat)
      refuseOption(field, `"${leader}" is not a leader of ${seat} in this game`);
    if (showLeader(state, leader).dead || !isOneOfFive(leader) || leader in state.owners)
      refuseOption(field, `"${leader}" cannot hold a skill`);
    drawNamed(state, [card], field);
    skillsIn(state)[card] = leader;
  }
  const { skillDeck: top = [] } = position;
  drawNamed(state, top, 'position.skillDeck');
  store.hidden(state).deck.unshift(...top);
}

export function* faults(state: StoredState): Faults {
  const offered = state.options.factions.flatMap((seat) => store.secret(state, seat).offer?.skills ?? []);
  yield* compare('skill card', [...store.hidden(state).deck, ...offered, ...Object.keys(skillsIn(state))], SKILL_IDS);
  const skilled = Object.values(skillsIn(state));
  if (skilled.some((id) => state.leaders[id]?.dead !== false))
    yield 'A skill card is on a leader who is dead or absent';
  else if (distinct(skilled.map((id) => discOf(id).faction)).length < skilled.length)
    yield 'A faction has two skill cards';
}
