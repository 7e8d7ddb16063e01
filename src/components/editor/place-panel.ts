// What is in one place: each faction's forces, spice, the storm and the packs' tokens.
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { isAnnex, isLocation, locationAt, LOCATIONS, territoryOf } from '../../engine/board/map.js';
import { keyOf, worldsIn } from '../../engine/board/worlds.js';
import { type FactionId, type Place, RESERVES } from '../../engine/ids.js';
import { withRows } from '../../engine/notation/editing.js';
import type { Situation } from '../../engine/notation/situation.js';
import { faction } from '../../engine/notation/slots.js';
import { isPerFaction, slotsOf } from '../../engine/notation/term.js';
import { FORCES, SPICE, STORM } from '../../engine/notation/terms.js';
import { spiceIcon } from '../art/icons.js';
import { forcesIn, mapOf } from '../diagram/map-state.js';
import { checkbox, dropDown, factionName } from '../look/widgets.js';
import type { Bench } from './bench.js';
import { counter, groupCounters, labelled } from './counters.js';
import { termField, termsIn } from './fields.js';
import { say } from './messages.js';

/** The locations, the annexes of the game's packs, and its worlds. */
const placesIn = (situation: Situation): Place[] => [
  ...LOCATIONS,
  ...termsIn(situation).flatMap(({ path }) => (path[1] === 'annexes' ? path[2]! : [])),
  ...worldsIn(mapOf(situation).options).map(({ id }) => id),
];

function forces(bench: Bench, place: Place, seat: FactionId): unknown {
  const { situation, words } = bench;
  // On its own world a faction has what is left.
  if (keyOf(mapOf(situation).options, seat, place) === RESERVES) return nothing;
  const all = forcesIn(situation, seat);
  return groupCounters(bench, place, seat, factionName(seat, words), all[place] ?? {}, (some, group) =>
    withRows(some, FORCES, seat, FORCES.rowsOf({ ...all, [place]: group } as never)),
  );
}

function spice(bench: Bench, place: Place): TemplateResult {
  const [label, piles] = [say(bench.words, 'editor.spice'), bench.situation.position.spice ?? {}];
  const set = (some: Situation, amount: number): Situation =>
    withRows(
      some,
      SPICE,
      undefined,
      SPICE.rowsOf({ ...piles, [place]: amount } as never).filter(([each]) => each),
    );
  return labelled(
    html`${spiceIcon()} ${label}`,
    counter(bench, `${place}/spice`, label, [0, slotsOf(SPICE)[0]!.range![1]], piles[place] ?? 0, set),
  );
}

function storm({ situation, words, edit }: Bench, sector: number): TemplateResult {
  return checkbox(say(words, 'editor.storm-here', { sector }), situation.position.storm === sector, (isOn) =>
    edit((some) => withRows(some, STORM, undefined, isOn ? [[sector]] : [])),
  );
}

/** A field for each term of a pack that can name this place. */
function tokens(bench: Bench, place: Place): unknown {
  const fields = termsIn(bench.situation).flatMap((term) =>
    (term.pack && !isPerFaction(term) ? slotsOf(term) : []).flatMap((slot, at) => {
      const value =
        slot.noun === faction.noun ? undefined : [place, territoryOf(place)].find((id) => slot.ids?.().includes(id));
      return value ? { term, fixed: { at, value } } : [];
    }),
  );
  return repeat(
    fields,
    ({ term }) => String(term.path),
    ({ term, fixed }) => termField(bench, term, undefined, fixed),
  );
}

export function placePanel(bench: Bench, place: Place | null, choose: (place: Place | null) => void): TemplateResult {
  const { situation, words } = bench;
  const places = placesIn(situation).map((id): [string, string] => [id, words.place(id)]);
  const list = dropDown(
    'place',
    say(words, 'editor.place'),
    [['', say(words, 'editor.no-place')], ...places],
    place ?? '',
    (id) => choose(id || null),
    'place',
  );
  const isChosen = places.some(([id]) => id === place);
  return html`${list}${isChosen ? contents(bench, place!) : html`<p class="quiet">${say(words, 'editor.board-help')}</p>`}`;
}

function contents(bench: Bench, place: Place): TemplateResult {
  const { situation } = bench;
  const isPrinted = isLocation(place) && !isAnnex(place);
  const sector = isPrinted && locationAt(place).sector;
  return html`<div class="counters">
      ${situation.factions.map((seat) => forces(bench, place, seat))}${isPrinted ? spice(bench, place) : nothing}
    </div>
    ${sector ? storm(bench, sector) : nothing}${tokens(bench, place)}`;
}
