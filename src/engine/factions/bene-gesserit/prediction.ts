import * as v from 'valibot';
import { askChoice } from '../../interrupts/stack.js';
import type { Power } from '../../powers/power.js';
import { ACCEPTED, defineQuestion, field, schema } from '../../prompts/question.js';
import { othersThan } from '../../seating.js';
import { secretsOf } from '../../state.js';
import { defineVictory } from '../../victory.js';
import { defineWords } from '../../words/catalogue.js';

defineVictory(
  'prediction',
  'bene-gesserit.prediction-win',
  '{factions} won, having predicted the winner and the turn.',
);

const words = defineWords('prediction', {
  made: ['bene-gesserit.prediction', '{You} predicted that {other} will win on turn {turn}.'],
  'guild-default': [
    'bene-gesserit.prediction-limit',
    'If nobody has won when turn {limit} ends, the Guild wins by default. Predicting that win does not take it over.',
  ],
  'fremen-default': [
    'bene-gesserit.prediction-limit',
    'If nobody has won when turn {limit} ends, the Fremen win by default. Predicting that win does not take it over.',
  ],
  'both-default': [
    'bene-gesserit.prediction-limit',
    'If nobody has won when turn {limit} ends, the Guild wins by default, or the Fremen do if their sietches are safe. Predicting either win does not take it over.',
  ],
  'most-default': [
    'bene-gesserit.prediction-limit',
    'If nobody has won when turn {limit} ends, whoever holds the most strongholds wins. You can predict that win too.',
  ],
  unfit: ['bene-gesserit.prediction', 'Name another faction in this game, and a turn from 1 to {limit}.'],
});

const predict = defineQuestion({
  kind: 'prediction',
  rule: 'bene-gesserit.prediction',
  words: {
    title: 'Predict the winner',
    help: 'If that faction wins on that turn, you win alone instead. Nobody else sees this.',
    faction: 'Faction',
    turn: 'Turn',
  },
  schema: v.strictObject({ faction: schema.faction, turn: schema.whole }),
  notes({ options: { factions, lastTurn: limit } }) {
    const [first, second] = (['guild', 'fremen'] as const).filter((each) => factions.includes(each));
    return [words.say(`${second ? 'both' : (first ?? 'most')}-default`, { limit })];
  },
  *fields(known, seat) {
    yield* field.choice('faction', 'faction', othersThan(known, seat));
    yield* field.number('turn', 1, known.options.lastTurn);
  },
  quote(known, seat, { faction, turn }) {
    const limit = known.options.lastTurn;
    return othersThan(known, seat).includes(faction) && turn >= 1 && turn <= limit
      ? ACCEPTED
      : words.refuse('unfit', { limit });
  },
  apply(state, seat, predicted) {
    state.secrets[seat].prediction = predicted;
    words.log(state, 'made', { seat, other: predicted.faction, turn: predicted.turn }, [seat]);
  },
});

export const prediction: Power = {
  reactions: { setupOpened: (state) => askChoice(state, predict, 'bene-gesserit') },
  modifiers: {
    result(result, known) {
      const predicted = secretsOf(known, 'bene-gesserit').prediction;
      const canTakeOver = result.by === 'strongholds' || result.by === 'most-strongholds';
      const isRight = predicted?.turn === known.turn && result.winners.includes(predicted.faction);
      return canTakeOver && isRight ? { winners: ['bene-gesserit'], by: 'prediction' } : result;
    },
  },
};
