// Answers any prompt legally, from its fields alone. It finds the odd corners that purposeful play never visits.
import { countOf, FORCE_KINDS, type Forces, placesOf, plus } from '../engine/board/groups.js';
import { POLAR_SINK, STRONGHOLDS, territoryOf } from '../engine/board/map.js';
import { BATTLE_KINDS, facesIn } from '../engine/cards/faces.js';
import { type Chance, pickOne, roll, shuffled } from '../engine/chance.js';
import { type DealTerm, TELLABLE } from '../engine/deals/terms.js';
import type { FactionId } from '../engine/ids.js';
import { leadersOf } from '../engine/leaders/discs.js';
import { range } from '../engine/lists.js';
import { quote } from '../engine/prompts/check.js';
import type { Answer, Field } from '../engine/prompts/fields.js';
import type { Prompt } from '../engine/prompts/prompt.js';
import { secretsOf } from '../engine/state.js';
import type { Claim, Condition } from '../engine/truthtrance/claims.js';
import type { View } from '../engine/view.js';
import { prizes } from './medium/manoeuvres.js';

const TRIES = 8;

/** Leans to the low end, so that a game does not spend all its spice at once. */
const fewish = (chance: Chance, min: number, max: number): number =>
  roll(chance, min, roll(chance, min, Math.max(min, max)));

function someForces(chance: Chance, available: Forces, min: number, max: number): Forces {
  const tokens = placesOf(available).flatMap((place) =>
    FORCE_KINDS.flatMap((kind) => Array.from({ length: available[place]?.[kind] ?? 0 }, () => ({ place, kind }))),
  );
  const forces: Forces = {};
  const count = fewish(chance, min, Math.min(max, countOf(available)));
  for (const { place, kind } of shuffled(chance, tokens).slice(0, count))
    forces[place] = plus(forces[place], { [kind]: 1 });
  return forces;
}

function someCondition(chance: Chance, view: View, is: Condition['is']): Condition {
  const faction = pickOne(chance, view.options.factions);
  switch (is) {
    case 'card':
    case 'plan-card':
      return { is, card: pickOne(chance, facesIn(view.options)).id };
    case 'card-kind':
    case 'plan-card-kind':
      return { is, kind: pickOne(chance, BATTLE_KINDS) };
    case 'traitor':
    case 'plan-leader':
      return { is, leader: pickOne(chance, leadersOf(faction)) };
    case 'traitor-of':
    case 'predicted-faction':
      return { is, faction };
    case 'shipment-to':
      return { is, atLeast: roll(chance, 1, 4), territory: pickOne(chance, STRONGHOLDS) };
    default:
      return { is, atLeast: roll(chance, 1, 5) };
  }
}

function someClaim(chance: Chance, view: View, conditions: Condition['is'][]): Claim | null {
  // The conditions that bind come last in the list, and are the more telling to try.
  const one = (): Condition =>
    someCondition(chance, view, conditions.at(-1 - fewish(chance, 0, conditions.length - 1))!);
  const parts = roll(chance, 0, 4);
  return parts === 0 ? null : parts < 3 ? one() : { join: pickOne(chance, ['and', 'or'] as const), of: [one(), one()] };
}

function someTerm(chance: Chance, view: View, by: FactionId | null): DealTerm {
  const { battle, options } = view;
  const territory =
    battle && roll(chance, 0, 3) > 0 ? battle.territory : territoryOf(pickOne(chance, [...prizes(view), POLAR_SINK]));
  const [kind, count] = [pickOne(chance, BATTLE_KINDS), fewish(chance, 1, 6)];
  const own = by === view.seat ? secretsOf(view, by!).hand : [];
  return pickOne<DealTerm>(chance, [
    { by, will: 'pay', amount: count },
    { by, will: 'give', card: pickOne(chance, own.length > 0 ? own : facesIn(options).map(({ id }) => id)) },
    { by, will: 'tell', what: pickOne(chance, TELLABLE) },
    { by, will: 'tell', what: pickOne(chance, TELLABLE) },
    { by, will: 'not-bid' },
    { by, will: 'stay-out', territory, until: pickOne(chance, ['phase', 'turn', 'turn'] as const) },
    { by, will: 'go', territory, atLeast: count },
    { by, will: pickOne(chance, ['play', 'withhold'] as const), territory, kind },
    { by, will: 'dial', territory, atMost: count - 1 },
  ]);
}

function someValue(chance: Chance, view: View, field: Field): unknown {
  switch (field.type) {
    case 'choice':
      // A standing pass would keep it out of every later window.
      return pickOne(
        chance,
        field.options.filter((option) => option !== 'pass-always' || roll(chance, 0, 9) === 0),
      );
    case 'location':
      return field.options.length > 0 ? pickOne(chance, field.options) : null;
    case 'flag':
      return roll(chance, 0, 1) === 1;
    case 'number':
      return field.values
        ? pickOne(chance, field.values)
        : fewish(chance, field.min, Math.min(field.max, field.min + 20));
    case 'forces':
      return someForces(chance, field.available, field.min, field.max);
    case 'cards':
      return shuffled(chance, field.options).slice(0, roll(chance, field.min, field.max));
    case 'text':
      return pickOne(chance, ['', '', 'Will you keep the peace?']);
    case 'claim':
      return someClaim(chance, view, field.conditions);
    case 'terms':
      return range(1, 1 + fewish(chance, 0, 2)).map(() => someTerm(chance, view, pickOne(chance, [view.seat, null])));
  }
}

/** One time in so many, an optional prompt is taken up. They come at every move, so the numbers are high. */
const RARITY: Record<string, number> = {
  pauses: 4000,
  'mute-offers': 4000,
  bribe: 600,
  'offer-deal': 100,
  'answer-deal': 2,
  'cancel-deal': 600,
  'ask-again': 300,
  'junction-offer': 3,
  'junction-shipment': 3,
};
const USUAL_RARITY = 50;

export function answerAtRandom(view: View, prompt: Prompt, chance: Chance): Answer | null {
  if (!prompt.required && roll(chance, 1, RARITY[prompt.kind] ?? USUAL_RARITY) > 1) return null;
  for (let tries = 0; tries < TRIES; tries++) {
    const { answer } = prompt.fill((field) => someValue(chance, view, field));
    if (quote(view, { seat: prompt.seat, prompt: prompt.id, answer }).ok) return answer;
  }
  return prompt.default;
}
