import { html, nothing } from 'lit';
import type { Plan } from '../../engine/battle/battle.js';
import { forecastOf } from '../../engine/battle/forecast.js';
import { fitsSlot, type Slot } from '../../engine/cards/faces.js';
import { discOf, isLeader } from '../../engine/leaders/discs.js';
import { livingLeaders } from '../../engine/leaders/leaders.js';
import { cardFace } from '../art/cards.js';
import { leaderDisc } from '../art/discs.js';
import { checkbox, type Option, radios } from '../look/widgets.js';
import { onDemand } from '../on-demand.js';
import { labelOf, spiceTotal } from '../panels/reveal.js';
import { say } from '../words/turn-messages.js';
import { inHalves } from '../words/words.js';
import { type Asking, fieldNamed, type Form, optionsOf } from './asking.js';
import { control, controlsBut } from './fields.js';
import { withheld } from './terms.js';
import { wheel } from './wheel.js';

/** Discs alone, so that all fit in a row. The legend names the chosen one. */
function leaders(asking: Asking): unknown {
  const { words } = asking.scene;
  const nameOf = (id: string | null): string => (id ? words.leader(id) : words.ui('none'));
  const option = (value: string | null): Option<string | null> => {
    if (!value || !isLeader(value))
      return { value, look: 'pictured', content: value ? cardFace(value, words) : nameOf(value) };
    const hint = words.ui('leader.strength', { leader: value, count: discOf(value).strength });
    return {
      value,
      hint,
      look: 'leader',
      content: html`${leaderDisc(value, words)}<span class="unseen">${nameOf(value)}</span>`,
    };
  };
  const chosen = asking.answer.leader as string | null;
  const legend = `${asking.label('leader')}: ${nameOf(chosen)}`;
  return radios('leader', legend, optionsOf(asking, 'leader').map(option), chosen, (leader) => asking.set({ leader }));
}

function companion(asking: Asking): unknown {
  const { words } = asking.scene;
  const id = optionsOf(asking, 'companion').find(Boolean);
  if (!id) return nothing;
  const disc = html`${leaderDisc(id, words)}<span class="unseen">${words.leader(id)}</span>`;
  return html`<fieldset title=${words.leader(id)}>
    <legend>${asking.label('companion')}</legend>
    ${checkbox(disc, asking.answer.companion === id, (isOn) => asking.set({ companion: isOn ? id : null }), 'leader')}
  </fieldset>`;
}

const withOdds = onDemand(() => import('./odds.js'));

function oddsFold(asking: Asking): unknown {
  const { odds, scene } = asking;
  return (
    odds &&
    html`<details
      class="odds"
      ?open=${odds.isOpen}
      @toggle=${(event: ToggleEvent) => odds.open(event.newState === 'open')}
    >
      <summary>${say(scene.words, 'plan.odds')}</summary>
      ${odds.isOpen ? withOdds(scene.words, () => html`<dune-odds .asking=${asking}></dune-odds>`) : nothing}
    </details>`
  );
}

function body(asking: Asking): unknown {
  const named = (name: string): unknown =>
    control(
      asking,
      asking.fields.find((field) => field.name === name),
    );
  const [{ view }, { seat }] = [asking.scene, asking.prompt];
  const spare = view.secrets[seat]!.hand.filter((card) => card !== asking.answer.weapon);
  const fitting = (slot: Slot): string[] => spare.filter((card) => fitsSlot(card, slot));
  const dial = fieldNamed(asking, 'dial', 'number');
  return html`<div class="dial">
      ${dial ? wheel(dial, asking.answer.dial as number, (value) => asking.set({ dial: value })) : nothing}
      <div class="stack">${named('dial')}${named('spice')}${named('allySpice')}${named('bankerSpice')}</div>
    </div>
    <div class="slots">${leaders(asking)}${companion(asking)}</div>
    <div class="slots">${named('weapon')}${named('defense')}</div>
    ${controlsBut(asking, 'dial', 'spice', 'allySpice', 'bankerSpice', 'leader', 'companion', 'weapon', 'defense')}
    ${withheld(asking, { leader: livingLeaders(view, seat), weapon: fitting('weapon'), defense: fitting('defense') })}${oddsFold(asking)}`;
}

function summary({ scene: { view, words }, prompt, answer, fields }: Asking): unknown {
  const plan: Plan = { leader: null, companion: null, weapon: null, defense: null, dial: 0, spice: 0, ...answer };
  const { total, ifKilled, bonuses, fewestLost, mostLost } = forecastOf(view, prompt.seat, plan);
  const cost = { count: fewestLost, limit: mostLost, forces: { normal: mostLost } };
  const details = [
    ...bonuses.map((line) => `${labelOf(line, words)} +${line.amount}`),
    ...(fields.some(({ name }) => name === 'bankerSpice') ? [spiceTotal(plan, words)] : []),
  ];
  return html`${details.length > 0 ? html`<p class="bonuses small">${details.join(' · ')}</p>` : nothing}
    <p class="total-line">
      ${say(words, 'plan.total')} <b>${inHalves(total)}</b>
      <span class="small quiet"
        >${total > ifKilled ? say(words, 'plan.if-killed', { text: inHalves(ifKilled) }) : nothing}</span
      >
    </p>
    <p class="win-cost small">${say(words, fewestLost < mostLost ? 'plan.cost.range' : 'plan.cost', cost)}</p>`;
}

export const planForm: Form = { body, summary, isTall: true, verb: ({ scene }) => say(scene.words, 'plan.seal') };
