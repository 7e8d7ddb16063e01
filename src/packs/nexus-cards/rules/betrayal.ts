// A Betrayal that answers an advantage, once no Karama has cancelled it (nexus-card.timing.betrayal).
import type { FactionId, RuleId } from '../../../engine/ids.js';
import { carryOut, thwart } from '../../../engine/interrupts/advantage.js';
import { defineEffect } from '../../../engine/interrupts/effect.js';
import { isAnyoneConcerned, openWindow } from '../../../engine/interrupts/stack.js';
import type { Happenings } from '../../../engine/powers/happenings.js';
import type { State } from '../../../engine/state.js';
import { defineNexusPlay, type NexusPlay } from './play.js';
import { store } from './store.js';

interface Betrayal extends Pick<NexusPlay, 'rule' | 'words'> {
  advantage: RuleId;
  /** The card's faction. Another user of the same advantage is not betrayed. */
  of: FactionId;
  /** What it does besides cancelling. */
  more?(state: State): void;
}

/** `text` is the advantage. */
const proceed = defineEffect('nexus-card.timing.betrayal', (state, seat, { text, ...about }) => {
  const table = store.table(state);
  if (table.isBetrayed) table.isBetrayed = false;
  else carryOut(state, { advantage: text!, seat, about });
});

export function defineBetrayal({
  advantage,
  of: seat,
  more,
  ...play
}: Betrayal): (state: State, due: Happenings['advantageDue']) => void {
  const question = defineNexusPlay({
    ...play,
    notes: (_, __, about) => [{ code: `declared/${advantage}`, rule: advantage, facts: { ...about, seat } }],
    resolve(state, _, __, about) {
      store.table(state).isBetrayed = true;
      thwart(state, { advantage, seat, about });
      more?.(state);
    },
  });
  return (state, due) => {
    const { use } = due;
    if (use.advantage !== advantage || use.seat !== seat || !isAnyoneConcerned(state, question, use.about)) return;
    due.handled = true;
    openWindow(state, [question], use.about);
    proceed(state, seat, { ...use.about, text: advantage });
  };
}
