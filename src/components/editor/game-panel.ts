// Who plays, by which rules, and where the game stands.
import { html, type TemplateResult } from 'lit';
import type { FactionId, ModuleId } from '../../engine/ids.js';
import { without } from '../../engine/lists.js';
import { withFaction, withModules, withoutFaction, withRows } from '../../engine/notation/editing.js';
import type { Situation } from '../../engine/notation/situation.js';
import { isPerFaction } from '../../engine/notation/term.js';
import {
  ALLIES,
  FACTION_LIST,
  FORCES,
  MODULE_LIST,
  PHASE,
  SPICE,
  STORM,
  TURN,
  WALL,
} from '../../engine/notation/terms.js';
import { FACTIONS, MODULES } from '../../engine/packs/box.js';
import { askingFor, withDecks } from '../../engine/packs/choosing.js';
import { button, checkbox, factionName, radios } from '../look/widgets.js';
import type { Bench } from './bench.js';
import { termFields, termsIn } from './fields.js';
import { say } from './messages.js';

function factions({ situation, words, edit }: Bench): TemplateResult {
  const faction = (seat: FactionId): TemplateResult =>
    checkbox(factionName(seat, words), situation.factions.includes(seat), (isIn) =>
      edit((some) => (isIn ? withFaction : withoutFaction)(some, seat)),
    );
  return html`<fieldset>
    <legend>${say(words, 'editor.factions')}</legend>
    <div class="pairs">${FACTIONS.map(faction)}</div>
  </fieldset>`;
}

function modules({ situation, words, edit }: Bench): TemplateResult {
  const chosen = withDecks(situation.factions, situation.modules);
  const module = (id: ModuleId): TemplateResult =>
    checkbox(words.text(`ui/module.${id}`), chosen.includes(id), (isIn) => {
      const wanted = askingFor(situation.factions, isIn ? [...chosen, id] : without(chosen, [id]));
      edit((some) => withModules(some, without(wanted, withDecks(some.factions, []))));
    });
  return html`<fieldset>
    <legend>${words.ui('lobby.modules')}</legend>
    <div class="pairs">${MODULES.map(module)}</div>
  </fieldset>`;
}

const cleared = (situation: Situation): Situation =>
  situation.factions.reduce(
    (some, seat) => withRows(some, FORCES, seat, []),
    withRows(situation, SPICE, undefined, []),
  );

export function gamePanel(bench: Bench, startOver: () => void): TemplateResult {
  const { situation, words, edit } = bench;
  const rules = (['basic', 'advanced'] as const).map((value) => ({ value, content: words.ui(`rules.${value}`) }));
  const apart = [TURN, PHASE, STORM, ALLIES, WALL, SPICE, FACTION_LIST, MODULE_LIST];
  const rest = termsIn(situation).filter(
    (term) => !isPerFaction(term) && !apart.includes(term) && term.path[0] !== 'rules',
  );
  return html`<div class="moment">${termFields(bench, [TURN, PHASE, STORM])}</div>
    ${radios('rules', words.ui('lobby.rules'), rules, situation.rules ?? 'basic', (chosen) => edit((some) => ({ ...some, rules: chosen })))}
    ${termFields(bench, [ALLIES, WALL])}${factions(bench)}${modules(bench)}
    <details>
      <summary>${say(words, 'editor.more')}</summary>
      <div class="stack">${termFields(bench, rest)}</div>
    </details>
    <div class="row">
      ${button(say(words, 'editor.clear-board'), () => edit(cleared))}${button(say(words, 'editor.start-over'), startOver)}
    </div>`;
}
