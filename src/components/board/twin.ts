import { html, type TemplateResult } from 'lit';
import { locationAt, LOCATIONS } from '../../engine/board/map.js';
import type { LocationId } from '../../engine/ids.js';
import type { Scene } from '../scene.js';
import { groupsAt } from './pieces.js';

/** Who and what is in a location, in words. */
export function contentsOf({ view, words }: Scene, location: LocationId): string[] {
  const amount = view.spice[location];
  return [
    ...groupsAt(view, location).map(([seat, forces]) => words.ui('board.group', { seat, forces })),
    ...(amount ? [words.ui('spice', { amount })] : []),
  ];
}

/** The board in words: the storm, and every location that holds anything. */
export function twin(scene: Scene, isOperable: boolean): TemplateResult {
  const { view, words } = scene;
  const row = (location: LocationId): TemplateResult => {
    const { territory, sector } = locationAt(location);
    const name = words.place(location);
    return html`<tr>
      <th scope="row">
        ${isOperable ? html`<button class="link" @click=${() => scene.inspect({ territory })}>${name}</button>` : name}
      </th>
      <td>
        ${[...contentsOf(scene, location), ...(sector === view.storm ? [words.ui('board.in-storm')] : [])].join('; ')}
      </td>
    </tr>`;
  };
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
        ${LOCATIONS.filter((location) => contentsOf(scene, location).length > 0).map(row)}
      </tbody>
    </table>`;
}
