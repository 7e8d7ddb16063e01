// The shape of every message that a server takes. An action's answer is checked by the rules, which name what is wrong.
import * as v from 'valibot';
import { LEVELS } from '../../src/bots/levels.js';
import { faction } from '../../src/engine/prompts/schemas.js';
import type { TableRequest } from '../../src/host/messages.js';
import { STRIDES } from '../../src/machines/stepping/points.js';
import type { ClassRequest } from '../../src/online/class-protocol.js';
import { TOKEN } from '../../src/online/links.js';
import type { RoomRequest } from '../../src/online/protocol.js';
import { asking, orders } from '../../src/storage/label.js';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const [flag, text, seat] = [v.boolean(), v.string(), faction];
const token = v.pipe(text, v.regex(TOKEN, 'It is not the token of a link'));

const message = <Type extends string, Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
): v.StrictObjectSchema<{ type: v.LiteralSchema<Type, undefined> } & Entries, undefined> =>
  v.strictObject({ type: v.literal(type), ...entries });

const id = count;
const action = v.looseObject({ seat, prompt: text, answer: v.optional(v.unknown()) });

export const hostRequest = v.variant('type', [
  message('act', { id, action }),
  message('want', { id, logLength: v.optional(count), flow: v.optional(flag) }),
  message('openHistory', { id, isPublic: flag }),
  message('goTo', { id, step: v.number() }),
  message('step', { id, direction: v.picklist([1, -1]), by: v.picklist(STRIDES) }),
  message('closeHistory', { id }),
  message('takeBack', { id, seat, sequence: count }),
  message('reseat', { id, seat, level: v.nullable(v.picklist(LEVELS)) }),
  message('vote', { id, agrees: flag }),
  message('setAsking', { id, asking }),
  message('setOrders', { id, orders }),
  message('wait', { id }),
]) as v.GenericSchema<unknown, TableRequest & { id: number }>;

const short = v.pipe(text, v.maxLength(2000));
const device = v.strictObject({ endpoint: short, keys: v.strictObject({ p256dh: short, auth: short }), tag: token });

export const roomRequest: v.GenericSchema<unknown, RoomRequest> = v.variant('type', [
  message('takeSeat', { token, name: text, seat: v.nullable(seat) }),
  message('remove', { seat }),
  message('start', {}),
  message('say', { text, to: v.nullable(seat) }),
  message('mute', { member: count, isMuted: flag }),
  message('links', {}),
  message('replaceLink', { token }),
  message('askForBot', { seat }),
  message('askForSeat', { token, name: text, seat }),
  message('answerHandover', { agrees: flag }),
  message('look', { isLooking: flag }),
  message('pushKey', {}),
  message('notify', { device }),
  message('stopNotifying', { tag: token }),
  message('export', {}),
  message('rematch', { token }),
  message('delete', {}),
]);

export const greeting = v.object({ token });

export const statusRequest = v.object({ tokens: v.pipe(v.array(token), v.maxLength(100)) });

const place = v.strictObject({ table: count, seat });
const teacherRequest = v.variant('type', [
  message('overview', {}),
  message('set', { changes: v.partial(v.strictObject({ isOpen: flag, isPaused: flag, isStarted: v.literal(true) })) }),
  message('move', { from: place, member: count, to: place }),
  message('remove', { from: place, member: count }),
  message('watch', { table: count, showsHands: flag }),
  message('end', { isDeleted: flag }),
]);

/** The game and its seating are checked as a room's are. */
const later = v.optional(v.unknown());
const classOptions = v.strictObject({
  game: v.optional(v.looseObject({})),
  hasOpenHands: flag,
  people: later,
  bots: later,
  hints: later,
});

export const classRequest = v.variant('type', [
  message('create', { options: classOptions }),
  message('about', { code: text }),
  message('join', { code: text, name: text, token }),
  message('teach', { token: text, request: teacherRequest }),
]) as v.GenericSchema<unknown, ClassRequest>;
