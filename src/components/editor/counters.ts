// The editor's numbers, each between two buttons.
import { html, type TemplateResult } from 'lit';
import { type Group, plus, sizeOf } from '../../engine/board/groups.js';
import { FORCES_PER_FACTION } from '../../engine/factions/sheets.js';
import type { FactionId } from '../../engine/ids.js';
import type { Situation } from '../../engine/notation/situation.js';
import { SHEETS } from '../../engine/packs/box.js';
import { emblem } from '../art/emblems.js';
import { stepper } from '../look/stepper.js';
import type { Bench } from './bench.js';
import { say } from './messages.js';

export function counter(
  bench: Bench,
  key: string,
  label: string,
  [min, max]: readonly [number, number],
  value: number,
  set: (situation: Situation, value: number) => Situation,
): TemplateResult {
  const { mistyped, mistype, edit, words } = bench;
  const change = (next: number): void => edit((situation) => set(situation, next), key);
  return stepper({ key, label, range: { min, max }, value, set: change, mistyped, mistype }, words);
}

export const labelled = (label: unknown, control: unknown): TemplateResult =>
  html`<div class="counter"><span>${label}</span>${control}</div>`;

/** A counter for each kind of piece that a faction has. The first is labelled with `first`. */
export function groupCounters(
  bench: Bench,
  key: string,
  seat: FactionId,
  first: unknown,
  group: Group,
  set: (situation: Situation, group: Group) => Situation,
  isOnBoard = true,
): TemplateResult[] {
  const { situation, words } = bench;
  const { elites, otherPiece } = SHEETS[seat];
  const isBasic = situation.rules === 'basic';
  const hasElites = elites && (!isBasic || elites.areCommon || (elites.withHomeworlds && situation.modules?.length));
  const kinds = (['normal', 'elite', 'advisor', 'token'] as const).filter(
    (kind) =>
      group[kind] ||
      kind === 'normal' ||
      (kind === 'elite' ? hasElites : isOnBoard && kind === otherPiece && !(isBasic && kind === 'advisor')),
  );
  return kinds.map((kind) => {
    const text = kind === 'elite' && elites ? words.text(`elites/${seat}`) : say(words, `editor.${kind}`);
    const others = kind === 'token' ? 0 : sizeOf({ ...group, [kind]: 0, token: 0 });
    const control = counter(
      bench,
      `${key}/${seat}/${kind}`,
      say(words, isOnBoard ? 'editor.count' : 'editor.count-in-tanks', { seat, text }),
      [0, kind === 'token' ? 1 : FORCES_PER_FACTION - others],
      group[kind] ?? 0,
      (some, value) => set(some, plus({ ...group, [kind]: value })),
    );
    return labelled(kind === 'normal' ? first : html`${emblem(seat)} ${text}`, control);
  });
}
