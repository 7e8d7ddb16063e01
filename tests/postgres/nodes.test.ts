// Two nodes on one database.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { newDatabase, Postgres } from '../../scripts/server/postgres.js';
import { copyDatabase } from '../../server/src/storage/copy.js';
import { openDatabase } from '../../server/src/storage/database.js';
import {
  answer,
  AUCTION,
  bid,
  eventually,
  POSTGRES,
  promptOf,
  seated,
  serving,
  topBid,
  visit,
} from '../server/serving.js';

/** The Guild is connected to one node, and the Fremen to the other. */
async function apart(options = {}, url = POSTGRES!) {
  const database = await newDatabase(url);
  const [one, other] = await Promise.all([1, 2].map(() => serving('--database', database)));
  const room = await seated(one, options);
  room.fremen.close();
  const through = (link: string) => visit(link.replace(one.url, other.url));
  return { ...room, one, other, through, fremen: await through(room.fremen.link) };
}

test('moves, chat, presence and a vote cross from node to node', async () => {
  const { guild, fremen } = await apart();
  await eventually(() => guild.room.members.map(({ isConnected }) => isConnected)).toEqual([true, true]);
  await answer(guild, 'bid', bid(1));
  await answer(fremen, 'bid', bid(2));
  await fremen.request({ type: 'say', to: 'guild', text: 'Sorry' });
  await fremen.seats.takeBack('fremen');
  await eventually(() => guild.seats.vote?.deed).toBe('take-back');
  await guild.seats.answerVote('guild', true);
  const seen = (seat) => [topBid(seat), seat.lines.slice(2).map(({ text, event }) => text ?? event)];
  for (const seat of [guild, fremen]) await eventually(() => seen(seat)).toEqual([1, ['Sorry', 'took-back']]);
  fremen.close();
  await eventually(() => guild.room.members[1].isConnected).toBe(false);
});

test('one seat that races itself through two nodes makes one move, and both are told the same of it', async () => {
  const { guild, through } = await apart();
  const twins = [guild, await through(guild.link)];
  const action = (amount: number) => ({ seat: 'guild', prompt: promptOf(guild, 'bid')!.id, answer: bid(amount) });
  const [same, differing] = [action(1), action(2)];
  expect(await Promise.all(twins.map(({ seats }) => seats.play(same)))).toEqual([{ ok: true }, { ok: true }]);
  expect(await twins[1].seats.play(differing)).toMatchObject({ refusal: { code: 'action/stale' } });
  expect(guild.seats.view().log.filter(({ code }) => code === 'bid/made')).toHaveLength(1);
});

test('a link that is replaced through one node ends on the other', async () => {
  const { guild, through } = await apart();
  const thief = await through(guild.link);
  await guild.requestLink({ type: 'replaceLink' });
  await eventually(() => thief.failure).toBe('link-replaced');
});

test('a change whose announcement is lost is found all the same', async () => {
  const { guild, fremen, one } = await apart();
  one.running!.rooms.services.cluster.announce = () => {};
  await answer(guild, 'bid', bid(1));
  await eventually(() => topBid(fremen)).toBe(1);
});

test('when the node that plays the bots stops, another takes them on, and its people show as away', async () => {
  const position = { ...AUCTION, phase: 'shipment', done: ['guild'] };
  const { guild, fremen, one } = await apart({ factions: ['emperor', 'guild', 'fremen'], position, botDelay: 1500 });
  await answer(guild, 'pauses', {});
  await one.stop();
  await eventually(() => [promptOf(fremen, 'ship')?.kind, fremen.room.members[0].isConnected]).toEqual(['ship', false]);
});

test('a move that is made while the database is away is played once when it is back', async () => {
  const postgres = await Postgres.create();
  onTestFinished(() => postgres.remove());
  const { guild, fremen, one } = await apart({}, postgres.url);
  await postgres.stop('immediate');
  const played = answer(guild, 'bid', bid(1));
  await eventually(() => guild.status).toBe('offline');
  expect((await fetch(`${one.url}health`)).status).toBe(503);
  await postgres.start();
  expect(await played).toEqual({ ok: true });
  expect(await answer(fremen, 'bid', bid(2))).toEqual({ ok: true });
  await eventually(() => topBid(guild)).toBe(2);
});

test('an SQLite store is copied whole, its links open their rooms there, and a database in use is left alone', async () => {
  const data = mkdtempSync(join(tmpdir(), 'dune-copy-'));
  onTestFinished(() => rmSync(data, { recursive: true }));
  const embedded = await serving('--data', data);
  const { guild } = await seated(embedded);
  await answer(guild, 'bid', bid(1));
  await guild.request({ type: 'say', to: null, text: 'Kept' });
  const { key } = await guild.request({ type: 'pushKey' });
  await embedded.stop();
  const url = await newDatabase(POSTGRES!);
  const [source, target] = [await openDatabase({ data }), await openDatabase({ data, database: url })];
  onTestFinished(() => void Promise.all([source.destroy(), target.destroy()]));
  const many = sql`WITH RECURSIVE n(i) AS (SELECT 100 UNION ALL SELECT i + 1 FROM n WHERE i < 1300) INSERT INTO lines SELECT id, i, 1, 2, '{}' FROM rooms, n`;
  await many.execute(source);
  expect(await copyDatabase(source, target)).toBe(1);
  await expect(copyDatabase(source, target)).rejects.toThrow('already has rooms');
  const linesOf = (database) => database.selectFrom('lines').selectAll().orderBy('number').execute();
  expect(await linesOf(target)).toEqual(await linesOf(source));

  const again = await visit(guild.link.replace(embedded.url, (await serving('--database', url)).url));
  expect([topBid(again), again.lines.at(-1)!.text, (await again.request({ type: 'pushKey' })).key]).toEqual([
    1,
    'Kept',
    key,
  ]);
});
