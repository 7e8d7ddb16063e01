// What a released server stored, and what a released page says and understands.
import { copyFileSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { converse } from '../../scripts/samples/conversation.js';
import { shownAt } from '../../scripts/samples/shown.js';
import { playOut } from '../../scripts/server/playing.js';
import { fileIn } from '../../server/src/storage/sqlite.js';
import { load, view } from '../../src/headless.js';
import { linkTo } from '../../src/online/links.js';
import { PROTOCOL } from '../../src/online/protocol.js';
import { requestOfClass } from '../../src/online/requests.js';
import { VERSION } from '../../src/storage/release.js';
import { answer, bid, eventually, serving, sit, topBid, visit } from './serving.js';

const read = (folder: string, name: string) => JSON.parse(readFileSync(join(folder, name), 'utf8'));

/** A server on a copy of the sample, at the time when that was made, so that no room has expired. */
async function revived(folder: string) {
  const sample = read(folder, 'rooms.json');
  const data = mkdtempSync(join(tmpdir(), 'dune-sample-'));
  copyFileSync(fileIn(folder), fileIn(data));
  vi.useFakeTimers({ toFake: ['Date'], now: sample.madeAt, shouldAdvanceTime: true });
  onTestFinished(() => {
    vi.useRealTimers();
    rmSync(data, { recursive: true });
  });
  const { url } = await serving('--data', data);
  const linkOf = (name: string) => linkTo(url, sample.links.find((each) => each.name === name).token);
  return { ...sample, url, linkOf };
}

const folders = readdirSync('tests/samples').map((version) => `tests/samples/${version}`);

describe.each(folders.filter((folder) => existsSync(fileIn(folder))))('the server’s database in %s', (folder) => {
  test('shows each link and the teacher what it did', async () => {
    const {
      url,
      links,
      class: { teacher, code },
    } = await revived(folder);
    for (const { name, token, shown } of links) expect(await shownAt(url, token), name).toMatchObject(shown);
    const overview = await requestOfClass(url, { type: 'teach', token: teacher, request: { type: 'overview' } });
    expect(overview).toMatchObject({ code, isPaused: true, tables: [{ pupils: { length: 2 } }] });
  });

  test('has games that start, play on and export', async () => {
    const { linkOf } = await revived(folder);
    const [guild, fremen] = [await visit(linkOf('slow guild')), await visit(linkOf('slow fremen'))];
    await answer(guild, 'bid', bid(3));
    await eventually(() => topBid(fremen)).toBe(3);

    await (await visit(linkOf('waiting owner'))).request({ type: 'start' });
    const [result] = await Promise.all(
      ['guild', 'fremen'].map(async (seat) => playOut(await sit(linkOf(`waiting ${seat}`)))),
    );
    expect(result.winners).not.toEqual([]);

    const watcher = await visit(linkOf('finished watch'));
    const { text } = await watcher.request({ type: 'export' });
    expect(view(load(text))).toEqual((await sit(linkOf('finished watch'))).view());
  });
});

test('the server still says all that a page of this protocol reads', async () => {
  const folder = `tests/samples/${VERSION}`;
  const { greeting, requests, heard } = read(folder, 'protocol.json');
  expect(greeting.protocol).toBe(PROTOCOL);
  const { url } = await revived(folder);
  const { room, ...rest } = (await converse(url, greeting, requests)).heard;
  const {
    room: [first],
    ...others
  } = heard;
  expect([room[0], rest]).toMatchObject([first, others]);
});
