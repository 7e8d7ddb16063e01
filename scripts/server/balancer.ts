// A load balancer on loopback with no sticky sessions: each connection goes to the next node, alive or not.
import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';

export async function balance(urls: string[]): Promise<{ url: string; close(): void }> {
  let count = 0;
  const server = createServer({ noDelay: true }, (client) => {
    const node = connect({
      host: '127.0.0.1',
      port: Number(new URL(urls[count++ % urls.length]!).port),
      noDelay: true,
    });
    for (const [from, to] of [
      [client, node],
      [node, client],
    ] as const)
      from
        .on('error', () => {})
        .on('close', () => to.destroy())
        .pipe(to);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () => void server.close().unref(),
  };
}
