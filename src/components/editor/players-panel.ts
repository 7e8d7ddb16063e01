// One player's spice, Tanks, cards and leaders.
import { html, type TemplateResult } from 'lit';
import { type FactionId, RESERVES } from '../../engine/ids.js';
import { discsIn } from '../../engine/leaders/discs.js';
import { distinct, without } from '../../engine/lists.js';
import { withRows } from '../../engine/notation/editing.js';
import { isPerFaction, slotsOf } from '../../engine/notation/term.js';
import { DEAD, FORCES, HAND, PURSE, TANKS_TERM, TRAITORS } from '../../engine/notation/terms.js';
import { SHEETS } from '../../engine/packs/box.js';
import { icon, spiceIcon } from '../art/icons.js';
import { mapOf } from '../diagram/map-state.js';
import { button, checkbox, factionName, radios } from '../look/widgets.js';
import type { Bench } from './bench.js';
import { counter, groupCounters, labelled } from './counters.js';
import { termFields, termsIn } from './fields.js';
import { titleOf } from './labels.js';
import { say } from './messages.js';

function leaders({ situation, words, edit }: Bench, seat: FactionId): TemplateResult {
  const { deadLeaders: dead = [], gholas = [] } = situation.position.factions?.[seat] ?? {};
  const own = discsIn(mapOf(situation).options).flatMap(({ id, faction }) => (faction === seat ? id : []));
  const leader = (id: string): TemplateResult =>
    checkbox(words.leader(id), dead.includes(id), (isDead) => {
      const next = isDead ? [...dead, id] : without(dead, [id]);
      edit((some) => withRows(some, DEAD, seat, DEAD.rowsOf(next as never)));
    });
  return html`<fieldset>
    <legend>${titleOf(DEAD, words)}</legend>
    <div class="row">${distinct([...own, ...gholas, ...dead]).map(leader)}</div>
  </fieldset>`;
}

function player(bench: Bench, seat: FactionId): TemplateResult {
  const { situation, words, edit } = bench;
  const { factions, position } = situation;
  const { spice = SHEETS[seat].spice, tanks = {} } = position.factions?.[seat] ?? {};
  const at = factions.indexOf(seat);
  const reseated = factions.with(at, factions.at(at - 1)!).with(at - 1, seat);
  const rest = termsIn(situation).filter(
    (term) => isPerFaction(term) && ![FORCES, TANKS_TERM, PURSE, HAND, TRAITORS, DEAD].includes(term),
  );
  const label = say(words, 'editor.spice');
  return html`<div class="counters">
      ${labelled(
        html`${spiceIcon()} ${label}`,
        counter(
          bench,
          `purse/${seat}`,
          say(words, 'editor.count', { seat, text: label }),
          slotsOf(PURSE)[0]!.range!,
          spice,
          (some, amount) => withRows(some, PURSE, seat, [[amount]]),
        ),
      )}
      ${groupCounters(bench, 'tanks', seat, html`${icon('tanks')} ${say(words, 'editor.tanks')}`, tanks, (some, group) => withRows(some, TANKS_TERM, seat, [[group]]), false)}
    </div>
    <p class="small quiet">
      ${say(words, 'editor.reserves', { seat, forces: mapOf(situation).players[seat].forces[RESERVES] ?? {} })}
    </p>
    ${termFields(bench, [HAND, TRAITORS], seat)}${leaders(bench, seat)}
    <details>
      <summary>${say(words, 'editor.more')}</summary>
      <div class="stack">
        ${termFields(bench, rest, seat)}
        <div>${button(say(words, 'editor.earlier'), () => edit((some) => ({ ...some, factions: reseated })))}</div>
      </div>
    </details>`;
}

export function playersPanel(
  bench: Bench,
  chosen: FactionId | null,
  choose: (seat: FactionId) => void,
): TemplateResult {
  const { situation, words } = bench;
  const seat = situation.factions.find((each) => each === chosen) ?? situation.factions[0];
  if (!seat) return html`<p class="quiet">${say(words, 'editor.no-factions')}</p>`;
  const options = situation.factions.map((value) => ({ value, content: factionName(value, words) }));
  return html`${radios('player', say(words, 'editor.player'), options, seat, choose)}${player(bench, seat)}`;
}
