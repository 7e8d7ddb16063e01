// The built command `dune-table-server`.
import { spawnSync } from 'node:child_process';
import { mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { SERVER } from '../../scripts/build/server.mjs';
import { ServerProcess } from '../../scripts/server/process.js';
import { joinRoom } from '../../src/online.js';
import { answer, bid, seated, sit, topBid } from '../server/serving.js';
import { served } from './people.js';

const command = (...words: string[]) => spawnSync(process.execPath, [SERVER, ...words], { encoding: 'utf8' });

test('a backup that is made while it runs opens on another server, and is for its owner alone', async () => {
  const [server, other] = [await served(), new ServerProcess()];
  onTestFinished(() => other.remove());
  const { guild } = await seated(server);
  await answer(guild, 'bid', bid(3));
  const file = join(other.data, 'rooms.sqlite');
  expect(command('backup', file, '--data', server.data).status).toBe(0);
  expect(statSync(file).mode & 0o077).toBe(0);
  expect(command('backup', file, '--data', server.data)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('exists already'),
  });
  await other.start();
  expect((await sit(guild.link.replace(server.url, other.url))).view()!.auction!.top!.amount).toBe(3);
});

test('SIGTERM ends it cleanly, and a move that crosses the stop is played once', async () => {
  const server = await served();
  const { guild, fremen } = await seated(server);
  const played = answer(guild, 'bid', bid(2));
  expect(await server.stop()).toBe(0);
  await server.start();
  expect(await played).toEqual({ ok: true });
  await expect.poll(() => topBid(fremen)).toBe(2);
  for (const line of server.log.trim().split('\n')) expect(JSON.parse(line).level).toBe(30);
});

test('a room is deleted by any of its links, and those who are in it are told', async () => {
  const server = await served();
  const { guild, watch } = await seated(server);
  expect(command('delete', watch, '--data', server.data).status).toBe(0);
  await expect(joinRoom(guild.link)).rejects.toMatchObject({ code: 'link-unknown' });
  await expect.poll(() => guild.failure).toBe('link-unknown');
});

test('a port in use, a missing database and an unknown command each get a clear message', async () => {
  const { url, data } = await served();
  mkdirSync(join(data, 'empty'));
  for (const [words, cause] of [
    [['--port', new URL(url).port, '--data', data], 'That port is in use'],
    [['backup', join(data, 'copy'), '--data', join(data, 'empty')], 'There is no database'],
    [['restore'], 'Usage:'],
  ])
    expect(command(...words)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
});
