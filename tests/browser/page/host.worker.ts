// A host with nothing of a page around it. Each message that it gets after the first brings one viewer's port.
import { createGame } from '../../../src/headless.js';
import { openHost } from '../../../src/host/host.js';
import { realClock } from '../../../src/host/surroundings.js';

let opening;

function open({ options, people }) {
  const others = options.factions.filter((seat) => !people.includes(seat));
  const label = { name: '', people, bots: Object.fromEntries(others.map((seat) => [seat, 'medium'])), botSeed: 1 };
  let stored = { game: createGame(options), label };
  return openHost({
    store: { load: async () => stored, save: async (_, next) => Boolean((stored = next)), readHistory: async () => {} },
    clock: realClock,
    loadPacks: async () => {},
    pace: { delay: 0, isPaused: false },
    onFault: ({ error }) => postMessage(String(error)),
  });
}

onmessage = async ({ data, ports: [port] }) => {
  if (!port) return void (opening = open(data));
  const connection = (await opening).connect(data, (message) => port.postMessage(message));
  port.onmessage = ({ data: request }) => connection.send(request);
};
