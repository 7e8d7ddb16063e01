// Elements whose game is hosted in a worker.
import { Seats } from '../../../src/client/seats.js';
import { loadPacks } from '../../../src/loading/load.js';
import { find, newId, until } from './page.js';

const workers: Worker[] = [];
afterEach(() => workers.splice(0).forEach((worker) => worker.terminate()));

export async function hostInWorker(options, people) {
  await loadPacks(options);
  const worker = new Worker('/tests/browser/page/host.worker.ts', { type: 'module' });
  const faults: string[] = [];
  workers.push(worker);
  worker.onmessage = ({ data }) => faults.push(data);
  worker.onerror = ({ message }) => faults.push(message);
  worker.postMessage({ options, people });

  const seatsAt = (seat) =>
    new Seats(
      (viewpoint, receive) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = ({ data }) => receive(data);
        worker.postMessage(viewpoint, [port2]);
        return { send: (request) => port1.postMessage(request), close: () => port1.close() };
      },
      [seat],
    );

  async function mount(seat) {
    const element = Object.assign(document.createElement('dune-table'), { gameId: newId(), remote: seatsAt(seat) });
    document.body.append(element);
    await until(() => find('.game'));
    return element;
  }
  return { faults, seatsAt, mount };
}
