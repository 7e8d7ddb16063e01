// The controls for any term of the notation, made from its slots. So a pack's tokens need no form of their own.
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { isEqual } from '../../engine/difference.js';
import type { FactionId } from '../../engine/ids.js';
import { range } from '../../engine/lists.js';
import { packsIn, withRows } from '../../engine/notation/editing.js';
import type { Situation } from '../../engine/notation/situation.js';
import { card, faction, leader, type Slot } from '../../engine/notation/slots.js';
import { type Row, slotsOf, type Term } from '../../engine/notation/term.js';
import { allTerms } from '../../engine/notation/terms.js';
import { rowsIn } from '../../engine/notation/write.js';
import { PACKS } from '../../engine/packs/box.js';
import { icon } from '../art/icons.js';
import { checkbox, dropDown } from '../look/widgets.js';
import type { Bench } from './bench.js';
import { counter, labelled } from './counters.js';
import { nameOf, nounOf, rowName, titleOf } from './labels.js';
import { say } from './messages.js';

/** The value of the option for a card that is not known. */
const UNKNOWN = '?';

/** The terms that this game can use. */
export function termsIn(situation: Situation): Term[] {
  const packs = packsIn(situation);
  return allTerms().filter(({ pack }) => !pack || packs.includes(pack));
}

/** What a slot can be in this game. */
function choicesFor(slot: Slot, term: Term, { situation, words }: Bench): [string, string][] {
  const packs = PACKS.filter(({ id }) => packsIn(situation).includes(id));
  const present: Record<string, string[] | undefined> = {
    [faction.noun]: term.namesAbsent ? undefined : situation.factions,
    [card.noun]: packs.flatMap(({ cards = [] }) => cards.map(({ id }) => id)),
    [leader.noun]: packs.flatMap(({ discs = [], traitors = [] }) => [...discs.map(({ id }) => id), ...traitors]),
  };
  const choices = slot.ids!()
    .filter((id) => present[slot.noun]?.includes(id) ?? true)
    .map((id): [string, string] => [id, nameOf(id, slot, words)]);
  const isOrdered = slot.noun === faction.noun || term.isSingle;
  return [
    ...(slot.mayBeUnknown ? [[UNKNOWN, say(words, 'editor.unknown')] as [string, string]] : []),
    ...(isOrdered ? choices : choices.sort(([, a], [, b]) => a.localeCompare(b))),
  ];
}

/** One slot's value is given by where the field stands: see the panel of a place. */
export interface Fixed {
  at: number;
  value: string;
}

function singleField(bench: Bench, term: Term, seat?: FactionId): TemplateResult {
  const { situation, words, edit } = bench;
  const [[slot], [row], title] = [slotsOf(term), rowsIn(situation, term, seat), titleOf(term, words)];
  const key = `${term.path}/${seat}`;
  if (!slot)
    return checkbox(title, Boolean(row), (isOn) => edit((some) => withRows(some, term, seat, isOn ? [[]] : [])));
  const choices = slot.ids
    ? choicesFor(slot, term, bench)
    : slot.range![1] <= 30 && range(...slot.range!).map((each): [string, string] => [String(each), String(each)]);
  if (!choices)
    return labelled(
      title,
      counter(bench, key, title, slot.range!, (row?.[0] as number) ?? 0, (some, value) =>
        withRows(some, term, seat, [[value]]),
      ),
    );
  const choose = (id: string): void =>
    edit((some) => withRows(some, term, seat, id ? [[slot.range ? Number(id) : id]] : []));
  return dropDown(key, title, [['', say(words, 'editor.unset')], ...choices], String(row?.[0] ?? ''), choose);
}

export function termField(bench: Bench, term: Term, seat?: FactionId, fixed?: Fixed): TemplateResult {
  const { situation, words, edit } = bench;
  const [slots, all, title] = [slotsOf(term), rowsIn(situation, term, seat), titleOf(term, words)];
  if (term.isSingle && slots.length < 2 && !fixed) return singleField(bench, term, seat);
  const set = (rows: Row[]): void => edit((some) => withRows(some, term, seat, rows));
  const add = (row: Row): void => set(term.isSingle ? [row] : [...all, row]);
  const shown = all.filter((row) => !fixed || row[fixed.at] === fixed.value);
  if (fixed && slots.length === 1 && shown.length < 2)
    return checkbox(title, shown.length > 0, (isOn) =>
      isOn ? add([fixed.value]) : set(all.filter((row) => row !== shown[0])),
    );

  const chip = (row: Row): TemplateResult => {
    const text = rowName(row, term, words);
    const remove = (event: Event): void => {
      (event.currentTarget as HTMLElement)
        .closest('fieldset')!
        .querySelector<HTMLElement>('.add')!
        .focus({ preventScroll: true });
      set(all.filter((other) => other !== row));
    };
    return html`<button type="button" class="chip" aria-label=${say(words, 'editor.remove', { text })} @click=${remove}>
      ${text}${icon('close')}
    </button>`;
  };
  const input = (slot: Slot, at: number): unknown => {
    const label = `${title}: ${nounOf(slot, words)}`;
    if (at === fixed?.at) return html`<input type="hidden" value=${fixed.value} />`;
    if (!slot.ids)
      return html`<input
        type="number"
        aria-label=${label}
        min=${slot.range![0]}
        max=${slot.range![1]}
        value=${slot.range![0]}
      />`;
    const isSecond = at > 0 && slots[at - 1] === slot;
    return html`<select class="grow" aria-label=${label}>
      ${choicesFor(slot, term, bench).map(([id, text], index) => html`<option value=${id} ?selected=${index === Number(isSecond)}>${text}</option>`)}
    </select>`;
  };
  const addChosen = (event: Event): void => {
    const inputs = [
      ...(event.currentTarget as HTMLElement).parentElement!.querySelectorAll<HTMLInputElement>('input, select'),
    ];
    if (inputs.some(({ value }) => value === '')) return;
    edit((some) => {
      const row = inputs.map(({ value }, at) =>
        value === UNKNOWN ? null : slots[at]!.range ? slots[at]!.read(value) : value,
      );
      const isNew = term.repeats || !all.some((other) => isEqual(other, row));
      return isNew ? withRows(some, term, seat, term.isSingle ? [row] : [...all, row]) : some;
    });
  };
  return html`<fieldset class="stack term" data-term=${term.words[0]!}>
    <legend>${title}</legend>
    ${shown.length > 0 ? html`<div class="row">${shown.map(chip)}</div>` : nothing}
    <div class="row">
      ${slots.map(input)}
      <button type="button" class="add" aria-label=${say(words, 'editor.add-to', { text: title })} @click=${addChosen}>
        ${say(words, 'editor.add')}
      </button>
    </div>
  </fieldset>`;
}

/** Each field has elements of its own, since its lists hold what has been chosen and not yet added. */
export const termFields = (bench: Bench, terms: Term[], seat?: FactionId): unknown =>
  repeat(
    terms,
    ({ path }) => `${path}/${seat}`,
    (term) => termField(bench, term, seat),
  );
