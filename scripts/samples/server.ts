// A server's database with a room of each sort and a class, what each of its links opens, and a conversation in the protocol.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { readArguments } from '../../server/src/config.js';
import { type RunningServer, startServer } from '../../server/src/server.js';
import { openDatabase } from '../../server/src/storage/database.js';
import { backUp, fileIn } from '../../server/src/storage/sqlite.js';
import { createRoom, joinRoom, type RoomOptions, type Seat } from '../../src/online.js';
import type { ClassOverview, TeacherRequest } from '../../src/online/class-protocol.js';
import { RoomConnection } from '../../src/online/connection.js';
import { newToken, partsOf } from '../../src/online/links.js';
import { PROTOCOL } from '../../src/online/protocol.js';
import { requestOfClass } from '../../src/online/requests.js';
import { playOut } from '../server/playing.js';
import { converse, type Request } from './conversation.js';
import { shownAt } from './shown.js';

const AUCTION: RoomOptions = { position: 'turn 2; storm 1; Bidding; Guild: 9 spice; Fremen: 9 spice', seed: 1 };
const GAME: RoomOptions = {
  factions: ['guild', 'fremen', 'ixians'],
  rules: 'advanced',
  modules: ['homeworlds'],
  lastTurn: 2,
  seed: 2,
  botDelay: 0,
};

/** In milliseconds: long enough for the server to notice who has left. */
const SETTLING = 1500;

const tokenOf = (link: string): string => partsOf(link).token;

const serverOn = (data: string): Promise<RunningServer> =>
  startServer(readArguments(['--port', '0', '--data', data]).config, { site: join(data, 'site'), logger: false });

async function say(link: string, text: string, to: Seat['seat']): Promise<void> {
  const connection = new RoomConnection(link);
  connection.open();
  await connection.settled();
  await connection.request({ type: 'say', text, to });
  connection.close();
}

/** It gives the tokens of their links, by name. */
async function fillWithRooms(url: string): Promise<Record<string, string>> {
  const tokens: Record<string, string> = {};
  async function open(
    name: string,
    options: RoomOptions,
    play = async (_: Seat[]): Promise<unknown> => null,
  ): Promise<void> {
    const { invite, watch, owner } = await createRoom(url, options);
    const seats = [
      await joinRoom(invite, { seat: 'guild', name: 'Edric' }),
      await joinRoom(invite, { seat: 'fremen', name: 'Chani' }),
    ];
    await say(seats[0]!.link, 'Grüße an alle', null);
    await say(seats[1]!.link, 'A word for you alone', 'guild');
    await play(seats);
    for (const [role, link] of Object.entries({ watch, owner, guild: seats[0]!.link, fremen: seats[1]!.link }))
      tokens[`${name} ${role}`] = tokenOf(link);
    for (const seat of seats) seat.close();
  }
  await open('waiting', { ...GAME, people: 3 });
  await open('live', AUCTION);
  await open('slow', {
    ...AUCTION,
    pace: 'slow',
    clock: { limit: 86_400, bank: 172_800 },
    quietHours: { from: 22, to: 7, timeZone: 'Europe/Berlin' },
  });
  await open('finished', { ...GAME, people: 2 }, (seats) => Promise.all(seats.map((seat) => playOut(seat))));
  return tokens;
}

async function addClass(url: string): Promise<{ teacher: string; pupil: string }> {
  const options = { game: AUCTION, people: 2, hasOpenHands: true };
  const { token } = await requestOfClass<{ token: string }>(url, { type: 'create', options });
  const teach = (request: TeacherRequest): Promise<ClassOverview> =>
    requestOfClass(url, { type: 'teach', token, request });
  const [{ code }, pupil] = [await teach({ type: 'overview' }), newToken()];
  await requestOfClass(url, { type: 'join', code, name: 'Paul', token: pupil });
  await requestOfClass(url, { type: 'join', code, name: 'Alia', token: newToken() });
  await teach({ type: 'set', changes: { isStarted: true, isPaused: true } });
  return { teacher: token, pupil };
}

const requestsOf = (prompt: string): Request[] => [
  ['host', { type: 'act', id: 1, action: { seat: 'guild', prompt, answer: { do: 'bid', amount: 99 } } }],
  ['host', { type: 'act', id: 2, action: { seat: 'guild', prompt, answer: { do: 'bid', amount: 2 } } }],
  ['host', { type: 'want', id: 3, logLength: 100, flow: true }],
  ['host', { type: 'openHistory', id: 4, isPublic: false }],
  ['host', { type: 'step', id: 5, direction: -1, by: 'move' }],
  ['host', { type: 'closeHistory', id: 6 }],
  ['host', { type: 'takeBack', id: 7, seat: 'guild', sequence: 0 }],
  ['room', { type: 'say', text: 'Two.', to: null }],
  ['room', { type: 'links' }],
  ['room', { type: 'export' }],
];

export async function writeServerSample(folder: string): Promise<void> {
  const data = mkdtempSync(join(tmpdir(), 'dune-sample-'));
  let server = await serverOn(data);
  const rooms = await fillWithRooms(server.url);
  const { teacher, pupil } = await addClass(server.url);
  await sleep(SETTLING);
  await server.close();
  const database = await openDatabase({ data, database: undefined });
  await backUp(database, fileIn(folder));
  await database.destroy();

  // What follows starts from that copy, as its test does.
  const madeAt = Date.now();
  server = await serverOn(data);
  const guild = rooms['live guild']!;
  const links = [];
  for (const [name, token] of Object.entries({ ...rooms, pupil }))
    links.push({ name, token, shown: await shownAt(server.url, token) });
  const prompt = links.find(({ token }) => token === guild)!.shown.prompts.find((id) => id.includes('/bid/'))!;
  const { code } = await requestOfClass<ClassOverview>(server.url, {
    type: 'teach',
    token: teacher,
    request: { type: 'overview' },
  });
  const conversation = await converse(server.url, { protocol: PROTOCOL, token: guild }, requestsOf(prompt));
  await server.close();
  rmSync(data, { recursive: true });
  writeFileSync(join(folder, 'rooms.json'), JSON.stringify({ madeAt, links, class: { teacher, code } }));
  writeFileSync(join(folder, 'protocol.json'), JSON.stringify(conversation));
}
