import { readFile } from 'node:fs/promises';
import { createServer, type OutgoingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

const TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
};

export interface Host {
  port: number;
  /** Serves this text at a path, in place of any file, and gives its address. */
  put(path: string, body: string, headers?: OutgoingHttpHeaders): string;
  /** While it is set, requests get no answer. */
  isStalled: boolean;
  /** The file to answer with where there is none, as a host of single-page apps does. */
  fallback?: string;
  close(): void;
}

/** A static host for one folder, open to this machine alone and to any origin. */
export async function serve(folder: string): Promise<Host> {
  const pages = new Map<string, { body: string; headers: OutgoingHttpHeaders }>();
  const server = createServer(async (request, response) => {
    if (host.isStalled) return;
    let path = new URL(request.url!, 'http://host').pathname.replace(/\/$/, '/index.html');
    const read = async () => pages.get(path)?.body ?? (await readFile(join(folder, path)).catch(() => null));
    let body = await read();
    if (body === null && host.fallback) {
      path = host.fallback;
      body = await read();
    }
    const type = `${TYPES[extname(path)] ?? 'text/plain'}; charset=utf-8`;
    const headers = { 'Content-Type': type, 'Access-Control-Allow-Origin': '*', ...pages.get(path)?.headers };
    response.writeHead(body === null ? 404 : 200, headers).end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address() as AddressInfo;
  const host: Host = {
    port,
    isStalled: false,
    put: (path, body, headers = {}) => (pages.set(path, { body, headers }), `http://127.0.0.1:${port}${path}`),
    close: () => server.close().closeAllConnections(),
  };
  return host;
}
