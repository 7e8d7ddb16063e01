// Each entry of the built package, with no other loaded beside it.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { served } from './people.js';

const PLAYER = `
  import { createRoom, joinRoom } from 'dune-table/online';
  const factions = ['atreides', 'emperor'];
  const { invite } = await createRoom(process.argv[1], { factions, people: factions, rules: 'basic', lastTurn: 1 });
  const seats = [];
  for (const seat of factions) seats.push(await joinRoom(invite, { seat, name: seat }));
  const kinds = new Set();
  for (let tries = 0; tries < 2000 && !seats[0].view()?.result; tries++) {
    const seat = seats[tries % 2];
    const due = seat.prompts().find(({ required }) => required);
    if (due && (await seat.play({ seat: due.seat, prompt: due.id, answer: due.default })).ok) kinds.add(due.kind);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  console.log(JSON.stringify({ isOver: Boolean(seats[0].view().result), kinds: [...kinds] }));
  seats.forEach((seat) => seat.close());`;

test('dune-table/online plays a whole game by itself', async () => {
  const { url } = await served();
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', PLAYER, url]);
  expect(JSON.parse(stdout)).toEqual({ isOver: true, kinds: expect.arrayContaining(['storm-dial', 'bid', 'ship']) });
});
