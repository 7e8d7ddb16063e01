// One table on the teacher's page: where its game stands, and who sits at it.
import { css, html, nothing, type TemplateResult } from 'lit';
import type { FactionId } from '../../engine/ids.js';
import type { ClassOverview, SeatAtTable, TableOverview } from '../../online/class-protocol.js';
import { emblem } from '../art/emblems.js';
import { say as sayOnline } from '../online/messages.js';
import type { Words } from '../words/words.js';
import { say } from './messages.js';

export const classTableStyles = css`
  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 17em), 1fr));
    gap: 0.7em;
  }
  .tables .box {
    align-content: start;
    gap: 0.3em;
    padding: 0.6em;
  }
  .seats {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.25em;
  }
  .seats button {
    justify-content: start;
    min-width: 0;
    padding: 0.2em 0.4em;
    text-align: start;
  }
  .seats .awaited {
    background: var(--chosen);
    font-weight: 700;
  }
  .seats [aria-pressed='true'] {
    outline: 2px solid var(--accent);
  }
  /* The seats stay where they are, however long the line. */
  .standing {
    height: 2lh;
    overflow: hidden;
  }
`;

export interface Picked extends SeatAtTable {
  member: number;
  name: string;
}

export interface TableControls {
  words: Words;
  overview: ClassOverview;
  /** The pupil who is about to be moved. */
  picked: Picked | null;
  press(seat: SeatAtTable, pupil?: TableOverview['pupils'][number]): void;
  show(table: number, showsHands: boolean): void;
}

function standing({ status }: TableOverview, words: Words): unknown {
  if (!status || status.phase === 'end')
    return status ? sayOnline(words, 'games.over') : say(words, 'class.not-started');
  const names = status.awaited.map(({ seat, name }) => name || words.faction(seat));
  const awaited =
    names.length > 0 ? sayOnline(words, 'games.awaited', { text: words.list(names) }) : say(words, 'class.window');
  return html`<b>${words.ui('turn', { turn: status.turn })}, ${words.phase(status.phase)}</b><br />${awaited}`;
}

function seatButton(
  { number, pupils, status }: TableOverview,
  seat: FactionId,
  { words, picked, press }: TableControls,
): TemplateResult {
  const pupil = pupils.find((each) => each.seat === seat);
  const name = pupil && (pupil.isConnected ? pupil.name : sayOnline(words, 'online.away', { text: pupil.name }));
  return html`<button
    type="button"
    class="small ${status?.awaited.some((each) => each.seat === seat) ? 'awaited' : ''} ${pupil?.isConnected ? '' : 'quiet'}"
    aria-label=${say(words, pupil ? 'class.pupil' : 'class.vacant', { text: name, seat, count: number })}
    aria-pressed=${picked?.table === number && picked.seat === seat}
    ?disabled=${!pupil && !picked}
    @click=${() => press({ table: number, seat }, pupil)}
  >
    ${emblem(seat)}<bdi>${name ?? say(words, 'class.bot')}</bdi>
  </button>`;
}

export function classTable(table: TableOverview, controls: TableControls): TemplateResult {
  const [{ words, overview, show }, count] = [controls, table.number];
  const opener = (key: 'project' | 'hands'): TemplateResult =>
    html`<button
      type="button"
      class="small"
      aria-label=${say(words, `class.${key}-whole`, { count })}
      @click=${() => show(count, key === 'hands')}
    >
      ${say(words, `class.${key}`)}
    </button>`;
  return html`<section class="box stack" data-table=${count}>
    <div class="row">
      <h3 class="grow">${sayOnline(words, 'pupil.table', { count })}</h3>
      ${table.status ? [overview.hasOpenHands ? opener('hands') : nothing, opener('project')] : nothing}
    </div>
    <p class="small standing">${standing(table, words)}</p>
    <div class="seats">${overview.offered.map((seat) => seatButton(table, seat, controls))}</div>
  </section>`;
}
