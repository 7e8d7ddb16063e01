import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { locationAt } from '../../engine/board/map.js';
import type { LocationId, Place, TerritoryId } from '../../engine/ids.js';
import { piecesOf } from '../pieces/pieces.js';
import type { Scene } from '../scene.js';
import { eachHeld, piecesKey } from './held.js';
import { groupsAt } from './pieces.js';

/** Who and what is in a location, in words. */
export function contentsOf({ view, words }: Scene, location: LocationId): string[] {
  const [amount, site] = [view.spice[location], view.annexes[location]];
  return [
    ...(site ? [words.ui('board.entered-from', { place: site })] : []),
    ...groupsAt(view, location).map(([seat, forces]) => words.ui('board.group', { seat, forces })),
    ...(amount ? [words.ui('spice', { amount })] : []),
  ];
}

/** The board in words: the storm, every location that holds anything, and the places that packs add. */
export function twin(scene: Scene, isOperable: boolean): TemplateResult {
  const { view, words } = scene;
  const row = (place: Place, territory: TerritoryId, contents: string[]): TemplateResult => {
    const name = words.place(place);
    return html`<tr>
      <th scope="row">
        ${isOperable ? html`<button type="button" class="link" @click=${() => scene.inspect({ territory })}>${name}</button>` : name}
      </th>
      <td>${contents.join('; ')}</td>
    </tr>`;
  };
  const locationRow = (location: LocationId): TemplateResult => {
    const { territory, sector } = locationAt(location);
    return row(location, territory, [
      ...contentsOf(scene, location),
      ...(sector === view.storm ? [words.ui('board.in-storm')] : []),
    ]);
  };
  const shown = [words, isOperable, view.annexes, view.storm];
  return html`<p>
      ${words.ui('board.storm', { sector: view.storm })}
      ${words.ui(view.shieldWallDestroyed ? 'board.wall-down' : 'board.wall-up')}
    </p>
    <table>
      <thead>
        <tr>
          <th scope="col">${words.ui('board.place')}</th>
          <th scope="col">${words.ui('board.contents')}</th>
        </tr>
      </thead>
      <tbody>
        ${guard([...shown, ...piecesKey(view)], () => eachHeld(view, locationRow, shown))}
        ${piecesOf(view)
          .flatMap(({ places }) => places?.(scene) ?? [])
          .map(({ place, contents }) => row(place, place, contents))}
      </tbody>
    </table>`;
}
