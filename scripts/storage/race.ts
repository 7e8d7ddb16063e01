// npm run storage:race -- [--moves 200]
import { parseArgs } from 'node:util';
import { raceBots, racePeople } from './races.js';
import { countOf } from './stage.js';

const moves = countOf('--moves', parseArgs({ options: { moves: { type: 'string', default: '200' } } }).values.moves);

const { wins, overtaken, alreadyCaughtUp } = await racePeople(moves);
console.log(`${moves} raced moves are stored as one valid line. The pages won ${wins.join(' and ')}.`);
console.log(`The loser was overtaken ${overtaken} times, and had already caught up ${alreadyCaughtUp} times.`);

const { before, after } = await raceBots(Math.ceil(moves / 4));
console.log(`Bots made ${before} moves in two pages, and ${after} more after the leading one closed, each once.`);
