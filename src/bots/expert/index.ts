// The entry of `hard` and `brutal`, which a page fetches only for them or for a hint.
import { isKarama } from '../../engine/cards/faces.js';
import { MEDIUM } from '../medium/index.js';
import { mindOf, registerMinds } from '../mind.js';
import { nexus } from './alliances.js';
import { answerPrescience } from './battle/answers.js';
import { readPlainly } from './battle/reading.js';
import { secondGuess } from './battle/second-guess.js';
import { battles } from './battles.js';
import { plainSketch } from './board/prospects.js';
import { askingPrice, budget } from './budget.js';
import { forecastSketch } from './forecast/index.js';
import { foresight } from './foresight.js';
import { manoeuvres } from './manoeuvres.js';
import { spending } from './spending.js';
import { storms } from './storms.js';
import { WORTH } from './worth.js';

const HARD = {
  ...MEDIUM,
  ...spending,
  ...battles(readPlainly, (_, __, card) => WORTH.card + (isKarama(card) ? 0.5 : -0.5)),
  ...manoeuvres({ sketchOf: plainSketch, rounds: [], costOfHajr: () => WORTH.card }),
  nexus: nexus(plainSketch),
};

const BRUTAL = {
  ...HARD,
  ...budget,
  ...foresight,
  ...battles(secondGuess, askingPrice),
  ...manoeuvres({
    sketchOf: forecastSketch,
    costOfHajr: askingPrice,
    rounds: [
      [12, 1],
      [5, 2],
      [3, 2],
    ],
  }),
  ...storms,
  nexus: nexus(forecastSketch),
  'prescience-answer': answerPrescience,
};

registerMinds({ hard: mindOf(HARD), brutal: mindOf(BRUTAL) });
