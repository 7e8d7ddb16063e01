// The homeworlds, in a row beside Arrakis.
import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { type Group, sizeOf } from '../../../engine/board/groups.js';
import { groupAt } from '../../../engine/board/presence.js';
import { type World, worldAt, worldsIn } from '../../../engine/board/worlds.js';
import type { FactionId, WorldId } from '../../../engine/ids.js';
import { isHigh, occupierOf, populationOf } from '../rules/faces.js';
import type { Table } from '../../../engine/state.js';
import { emblem } from '../../../components/art/emblems.js';
import { icon } from '../../../components/art/icons.js';
import type { Scene } from '../../../components/scene.js';
import type { Picking } from '../../../components/board/lights.js';
import { say } from './messages.js';

export type Face = 'high' | 'low' | 'occupied';

export const faceOfWorld = (table: Table, id: WorldId): Face =>
  occupierOf(table, id) ? 'occupied' : isHigh(table, id) ? 'high' : 'low';

const groupsOn = (table: Table, id: WorldId): [FactionId, Group][] =>
  table.options.factions
    .map((seat): [FactionId, Group] => [seat, groupAt(table, seat, id)])
    .filter(([, group]) => sizeOf(group) > 0);

/** A world's native, face, occupier and forces, in words. */
export function stateOfWorld({ view, words }: Scene, id: WorldId): string[] {
  const { native, threshold } = worldAt(id);
  const occupier = occupierOf(view, id);
  const term = `ui/world.${isHigh(view, id) ? 'high' : 'low'}`;
  return [
    say(words, 'world.native', { seat: native }),
    say(words, 'world.population', { term, count: populationOf(view, id), limit: threshold }),
    ...(occupier ? [say(words, 'world.occupier', { seat: occupier })] : []),
    ...groupsOn(view, id).map(([seat, forces]) => words.ui('board.group', { seat, forces })),
  ];
}

function garrisons(table: Table, { id, native }: World): unknown {
  const chips = groupsOn(table, id)
    .filter(([seat]) => seat !== native)
    .map(
      ([seat, group]) =>
        html`<span class="garrison" data-faction=${seat}
          >${emblem(seat)}${sizeOf(group)}${seat === occupierOf(table, id) ? icon('occupied') : nothing}</span
        >`,
    );
  return chips.length > 0 ? html`<span class="garrisons" aria-hidden="true">${chips}</span>` : nothing;
}

function tile(scene: Scene, picking: Picking | null, world: World): TemplateResult {
  const { view, words } = scene;
  const { id, native, threshold } = world;
  const face = faceOfWorld(view, id);
  const isLit = picking?.lit.includes(id) ?? false;
  const name = isLit ? say(words, 'world.pick', { place: id }) : words.place(id);
  const label = [name, ...stateOfWorld(scene, id)].join('. ');
  const look = {
    lit: isLit,
    picked: picking?.to === id || (picking?.from.includes(id) ?? false),
    fought: view.battle?.territory === id,
  };
  return html`<button
    type="button"
    class="world ${classMap(look)}"
    data-world=${id}
    data-face=${face}
    data-faction=${native}
    title=${label}
    @click=${() => (picking ? picking.pick(id, scene.inspect) : scene.inspect({ territory: id }))}
  >
    <span class="unseen">${label}</span>
    <span class="name" aria-hidden="true">${words.place(id)}</span>
    <span class="population" aria-hidden="true"
      >${emblem(native)}<span><b>${populationOf(view, id)}</b>/${threshold}</span></span
    >
    <span class="status" aria-hidden="true">${icon(face)}<span>${say(words, `world.${face}`)}</span></span>
    ${garrisons(view, world)}
  </button>`;
}

export function worlds(scene: Scene, picking: Picking | null): unknown {
  const inPlay = worldsIn(scene.view.options);
  return html`<div class="worlds" role="group" aria-label=${scene.words.ui('worlds')}>
    ${inPlay.map((world) => tile(scene, picking, world))}
  </div>`;
}
