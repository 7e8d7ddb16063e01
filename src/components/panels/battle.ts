import { html, nothing, type TemplateResult } from 'lit';
import { type Battle, factionsOn, type Plan, type PlanElement, sidesOf } from '../../engine/battle/battle.js';
import { tieWinnerOf } from '../../engine/battle/outcome.js';
import { comradesOf, groupIn } from '../../engine/board/presence.js';
import type { FactionId } from '../../engine/ids.js';
import { emblem } from '../art/emblems.js';
import { icon } from '../art/icons.js';
import { factionName } from '../look/widgets.js';
import type { Scene } from '../scene.js';
import { say } from '../words/turn-messages.js';
import { inHalves } from '../words/words.js';
import { planPicture, reveal } from './reveal.js';

/** What has been ordered and foreseen, as far as this seat knows. */
function foreknowledge({ view, words }: Scene, { voice, prescience }: Battle): string[] {
  const told = (view.seat && view.secrets[view.seat]?.seen.prescience) ?? {};
  const foreseen = (element: PlanElement): string | undefined => {
    const value = told[element];
    if (value === undefined) return undefined;
    const name = element === 'leader' ? words.leader : words.card;
    const text = typeof value === 'number' ? inHalves(value) : value === null ? words.ui('none') : name(value);
    return say(words, 'battle.prescience', { seat: prescience!.on, term: `ui/plan.${element}`, text });
  };
  return [
    voice &&
      say(words, voice.must ? 'battle.voice-must' : 'battle.voice-not', {
        seat: voice.on,
        term: `card-kind/${voice.kind}`,
      }),
    ...(prescience?.elements.map(foreseen) ?? []),
  ].filter((line) => typeof line === 'string');
}

function shownPlan({ words }: Scene, seat: FactionId, plan: Plan): TemplateResult {
  return html`<div class="side stack" data-faction=${seat}>
    <h3 class="row">${factionName(seat, words)}</h3>
    ${planPicture(plan, words)}
  </div>`;
}

/** Who fights with what, then both plans, then the result. `isTold` where a prompt's notes give what is foreknown. */
export function battleStage(scene: Scene, battle: Battle, isTold = false): TemplateResult {
  const { view, words } = scene;
  const { plans, report, territory } = battle;
  if (report) return reveal(scene, report);
  if (plans)
    return html`<div class="sides">${sidesOf(battle).map((seat) => shownPlan(scene, seat, plans[seat]!))}</div>`;
  const seen = view.seat && view.secrets[view.seat]?.seen.plan;
  const army = (seat: FactionId): string => {
    const [own, ...allies] = (battle.joint ? factionsOn(battle, seat) : comradesOf(view, seat, territory)).map(
      (each) => ({
        seat: each,
        forces: groupIn(view, each, territory),
      }),
    );
    return [words.group(own!.forces, seat), ...allies.map((ally) => say(words, 'battle.beside', ally))].join(', ');
  };
  const side = (seat: FactionId): TemplateResult =>
    html`<p>
      ${emblem(seat)}<b>${words.faction(seat)}</b>
      <span class="small"
        >${army(seat)}${seat === tieWinnerOf(view) ? html`, ${say(words, 'battle.wins-ties')}` : nothing}</span
      >
    </p>`;
  return html`<div class="versus">${side(battle.aggressor)}${icon('battle')}${side(battle.defender)}</div>
    ${isTold ? nothing : foreknowledge(scene, battle).map((line) => html`<p class="callout small">${line}</p>`)}
    ${seen && !isTold ? shownPlan(scene, seen.seat, seen.plan) : nothing}`;
}
