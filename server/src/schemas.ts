// The shape of every message that a server takes. An action's answer is checked by the rules, which name what is wrong.
import * as v from 'valibot';
import { LEVELS } from '../../src/bots/mind.js';
import { faction } from '../../src/engine/prompts/schemas.js';
import type { TableRequest } from '../../src/host/messages.js';
import { STRIDES } from '../../src/machines/stepping/points.js';
import { TOKEN } from '../../src/online/links.js';
import type { RoomRequest } from '../../src/online/protocol.js';
import { asking } from '../../src/storage/label.js';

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
  message('undoTakeBack', { id, sequence: count }),
  message('reseat', { id, seat, level: v.nullable(v.picklist(LEVELS)) }),
  message('vote', { id, agrees: flag }),
  message('setAsking', { id, asking }),
  message('wait', { id }),
]) as v.GenericSchema<unknown, TableRequest & { id: number }>;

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
  message('export', {}),
  message('rematch', { token }),
  message('delete', {}),
]);

export const greeting = v.object({ token });

export const statusRequest = v.object({ tokens: v.pipe(v.array(token), v.maxLength(100)) });
