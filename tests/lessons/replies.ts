// Every way in which the others can answer a puzzle's solution.
import { countOf, take } from '../../src/engine/board/groups.js';
import { isStronghold, territoryOf } from '../../src/engine/board/map.js';
import { range } from '../../src/engine/lists.js';
import { fit } from '../../src/engine/prompts/fields.js';
import { stopsOf } from '../../src/engine/prompts/range.js';
import { play, prompts } from '../../src/headless.js';
import { judged, nextOfSolution } from '../../src/lessons/puzzle.js';

function valuesOf(field, matters) {
  if (field.type === 'choice') return field.options;
  if (field.type === 'flag') return [true, false];
  if (field.type === 'number') return stopsOf(field);
  if (field.type === 'forces') return range(0, countOf(field.available)).map((count) => take(field.available, count));
  if (field.type === 'location') return field.options.filter(matters);
  return [fit(field, undefined)];
}

/** Each field takes every value, but for a destination, which is a stronghold or holds forces of the learner. */
function answersTo(prompt, matters, chosen = {}) {
  const { fields, answer } = prompt.fill((field) =>
    field.name in chosen ? chosen[field.name] : fit(field, undefined),
  );
  const next = fields.find(({ name }) => !(name in chosen));
  if (!next) return prompt.secret ? [{ ...answer, reply: 'play' }, { reply: 'pass' }] : [answer];
  return valuesOf(next, matters).flatMap((value) => answersTo(prompt, matters, { ...chosen, [next.name]: value }));
}

/** The ends of all the lines of play. Lines that meet in one position are followed once. */
export function* endsOf(puzzle, opening, game = opening, seen = new Set()) {
  const end = judged(puzzle, opening, game);
  if (end) return yield end;
  const { state } = game.position;
  const own = Object.keys(state.players[puzzle.learner].forces).map(territoryOf);
  const matters = (place) => isStronghold(territoryOf(place)) || own.includes(territoryOf(place));
  const theirs = prompts(game).find(({ seat, required }) => required && seat !== puzzle.learner);
  const actions = theirs
    ? [theirs.default, ...answersTo(theirs, matters)].map((answer) => ({
        seat: theirs.seat,
        prompt: theirs.id,
        answer,
      }))
    : [nextOfSolution(puzzle, opening, game)];
  for (const action of actions) {
    const outcome = play(game, action);
    const key = outcome.ok && JSON.stringify(outcome.game.position);
    if (!key || seen.has(key)) continue;
    seen.add(key);
    yield* endsOf(puzzle, opening, outcome.game, seen);
  }
}
