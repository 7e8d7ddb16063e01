// Format 1 ran the packs' procedures as chains of effects and choices. Format 2 has a frame for each, at a named step.
import type { Tree } from './migrations.js';
import { isTree } from '../engine/difference.js';

type Step = [procedure: string, step: string, seat: string, way?: string];

/** A waiting effect becomes its procedure, at the step before what it would have done. */
const EFFECTS: Record<string, Step> = {
  'count-bidders': ['richeseCache', 'new', 'richese'],
  'cache-due': ['richeseCache', 'announcing', 'richese', 'picking'],
  'lot-turn': ['richeseAuction', 'bidding', ''],
  'lot-bidder': ['richeseAuction', 'calling', ''],
  'lot-won': ['richeseAuction', 'won', ''],
  'lot-paid': ['richeseAuction', 'paying', ''],
  'lot-sold': ['richeseAuction', 'inTransit', ''],
  'tleilaxu.face-dancer.trigger': ['faceDancer', 'asking', '', 'unmasked'],
  'tleilaxu.face-dancer.next-battle': ['faceDancer', 'replacing', ''],
  'ecaz.ambassador.new-batch': ['ambassador', 'triggered', ''],
  'moritani.terror.extortion.buy-off': ['extortion', 'asking', ''],
};

/** A question or a declared advantage gets its procedure beneath it, at the step that raises it. */
const RAISED: Record<string, Step> = {
  'karama.richese.cache': ['richeseCache', 'counting', 'richese'],
  'cache-position': ['richeseCache', 'announcing', 'richese'],
  'pick-cache': ['richeseCache', 'picking', 'richese'],
  'face-dancer': ['faceDancer', 'asking', 'tleilaxu'],
  'trigger-ambassador': ['ambassador', 'deciding', 'ecaz'],
  'karama.ecaz.alliance': ['ambassador', 'sharing', 'ecaz'],
  'trigger-terror': ['terror', 'deciding', 'moritani'],
  'karama.moritani.enemy': ['terror', 'offering', 'moritani'],
  'moritani-offer': ['terror', 'answering', 'moritani'],
};

const firstOf = (list: unknown): unknown => (Array.isArray(list) ? list[0] : undefined);
const rowIn = (rows: Record<string, Step>, id: unknown): Step | undefined =>
  Object.hasOwn(rows, String(id)) ? rows[String(id)] : undefined;

/** `lot` is the card at Richese's auction, where that is shown. */
export function withProcedures(stack: Tree[], lot: unknown): Tree[] {
  const frames: Tree[] = [];
  for (const frame of stack) {
    const use = (firstOf(frame.uses) ?? frame.cancelled) as Tree | undefined;
    const row =
      rowIn(EFFECTS, frame.effect) ?? rowIn(RAISED, frame.question ?? use?.advantage ?? firstOf(frame.questions));
    if (row) {
      const [procedure, step, seat, way = null] = row;
      const about: Tree = { ...((use ?? frame).about as Tree) };
      if (procedure === 'richeseAuction' && lot) about.card = lot;
      if (step === 'answering') about.other = frame.seat;
      // A Face Dancer's effects lay over its window, which has brought the procedure already.
      const begun =
        frame.effect && procedure === 'faceDancer' && frames.findLast((each) => each.procedure === procedure);
      if (isTree(begun)) Object.assign(begun, { step, way });
      else
        frames.push({ kind: 'procedure', step, serial: frame.serial, procedure, seat: seat || frame.seat, about, way });
    }
    if (!row || !frame.effect) frames.push(frame);
  }
  return frames;
}
