// The entry of `random` and `easy`.
import { EASY } from './easy.js';
import { mindOf, registerMinds } from './mind.js';
import { answerAtRandom } from './random.js';

registerMinds({ random: { answer: answerAtRandom, heeds: (all) => all }, easy: mindOf(EASY) });
