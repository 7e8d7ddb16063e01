import * as v from 'valibot';
import { isEffect } from '../../engine/interrupts/effect.js';
import type { Frame, FrameKind, KaramaPurpose, Use } from '../../engine/interrupts/frames.js';
import { loadedProcedures } from '../../engine/powers/power.js';
import { count, faction, factions, flag, mapOf, shape, text } from './parts.js';
import { tagged } from './unions.js';
import { card, idOf, territory } from './things.js';
import { claim, facts } from './words.js';

const purpose = tagged<KaramaPurpose, KaramaPurpose['to']>('to', {
  cancel: v.strictObject({ to: v.literal('cancel'), advantage: text }),
  'take-card': v.strictObject({ to: v.literal('take-card') }),
  'halve-shipment': v.strictObject({ to: v.literal('halve-shipment') }),
});

const use = shape<Use>()({ advantage: text, seat: faction, about: facts, purpose: v.optional(purpose) });
const anyFrame = { step: text, serial: count };
const anyWindow = { ...anyFrame, questions: v.array(text), about: facts };

export const frame = tagged<Frame, FrameKind>('kind', {
  choice: shape<Frame<'choice'>>()({
    ...anyFrame,
    kind: v.literal('choice'),
    question: text,
    seat: faction,
    about: facts,
  }),
  window: shape<Frame<'window'>>()({ ...anyWindow, kind: v.literal('window') }),
  karama: shape<Frame<'karama'>>()({
    ...anyWindow,
    kind: v.literal('karama'),
    uses: v.array(use),
    cancelled: v.nullable(use),
  }),
  guildStop: shape<Frame<'guildStop'>>()({ ...anyWindow, kind: v.literal('guildStop'), stopped: flag }),
  card: shape<Frame<'card'>>()({
    ...anyFrame,
    kind: v.literal('card'),
    question: text,
    seat: faction,
    card,
    answer: mapOf(text, v.unknown()),
  }),
  effect: shape<Frame<'effect'>>()({
    ...anyFrame,
    kind: v.literal('effect'),
    effect: idOf('an effect', isEffect),
    seat: faction,
    about: facts,
  }),
  procedure: shape<Frame<'procedure'>>()({
    ...anyFrame,
    kind: v.literal('procedure'),
    procedure: idOf('a procedure', (id) => loadedProcedures().some((each) => each.id === id)),
    seat: faction,
    about: facts,
    way: v.nullable(text),
  }),
  worm: shape<Frame<'worm'>>()({ ...anyFrame, kind: v.literal('worm'), territory, spared: factions }),
  truthtrance: shape<Frame<'truthtrance'>>()({
    ...anyFrame,
    kind: v.literal('truthtrance'),
    seat: faction,
    card,
    other: faction,
    claim: v.nullable(claim),
    text: v.nullable(text),
    reply: v.nullable(v.picklist(['yes', 'no', 'unknown'])),
    tries: count,
  }),
});
