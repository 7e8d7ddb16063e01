// Builds a Truthtrance question from conditions. "And" binds more tightly than "or", as it does in speech.
import { html, nothing, type TemplateResult } from 'lit';
import { locationsOn } from '../../engine/board/annexes.js';
import { territoryOf } from '../../engine/board/map.js';
import { BATTLE_KINDS, facesIn } from '../../engine/cards/faces.js';
import { leadersOf } from '../../engine/leaders/discs.js';
import { distinct } from '../../engine/lists.js';
import type { Claim, Condition } from '../../engine/truthtrance/claims.js';
import { type Stepper, stepper } from '../look/stepper.js';
import { button, dropDown, iconButton } from '../look/widgets.js';
import type { Scene } from '../scene.js';
import { say } from './claim-messages.js';

type Kind = Condition['is'];
/** Alternatives, each a list of conditions that must all hold. */
type Alternatives = Condition[][];

const DETAILS: Record<Kind, string[]> = {
  card: ['card'],
  'card-kind': ['kind'],
  traitor: ['leader'],
  'traitor-of': ['faction'],
  spice: ['atLeast'],
  'predicted-faction': ['faction'],
  'predicted-turn': ['atLeast'],
  'plan-leader': ['leader'],
  'plan-card': ['card'],
  'plan-card-kind': ['kind'],
  'plan-dial': ['atLeast'],
  'plan-spice': ['atLeast'],
  shipment: ['atLeast'],
  'shipment-to': ['atLeast', 'territory'],
};

const partsOf = (claim: Claim, join: 'and' | 'or'): Claim[] =>
  'join' in claim && claim.join === join ? claim.of : [claim];

const joined = (parts: Claim[], join: 'and' | 'or'): Claim => (parts.length === 1 ? parts[0]! : { join, of: parts });

const alternativesOf = (claim: Claim | null): Alternatives =>
  claim ? partsOf(claim, 'or').map((part) => partsOf(part, 'and') as Condition[]) : [];

function claimOf(alternatives: Alternatives): Claim | null {
  const parts = alternatives.filter((all) => all.length > 0).map((all) => joined(all, 'and'));
  return parts.length > 0 ? joined(parts, 'or') : null;
}

function choicesFor(detail: string, { view, words }: Scene): [string, string][] {
  const named = (subject: string, ids: readonly string[]): [string, string][] =>
    ids.map((id) => [id, words.text(`${subject}/${id}`)]);
  if (detail === 'card')
    return named(
      'card',
      facesIn(view.options).map(({ id }) => id),
    );
  if (detail === 'kind') return named('card-kind', BATTLE_KINDS);
  if (detail === 'leader') return named('leader', view.options.factions.flatMap(leadersOf));
  return detail === 'faction'
    ? named('faction', view.options.factions)
    : named('place', distinct(locationsOn(view).map(territoryOf)));
}

function firstCondition(is: Kind, scene: Scene): Condition {
  const details = DETAILS[is].map((detail) => [detail, detail === 'atLeast' ? 1 : choicesFor(detail, scene)[0]![0]]);
  return { is, ...Object.fromEntries(details) };
}

function conditionRow(
  scene: Scene,
  kinds: Kind[],
  condition: Condition,
  set: (condition?: Condition) => void,
  typing: Pick<Stepper, 'key' | 'mistyped' | 'mistype'>,
): TemplateResult {
  const { words } = scene;
  const detail = (name: string): TemplateResult => {
    const value = condition[name as keyof Condition];
    const change = (changed: unknown): void => set({ ...condition, [name]: changed });
    const label = words.text(`ui/claim.${name}-detail`);
    return name === 'atLeast'
      ? html`<div class="field inline">
          <span class="caption">${label}</span
          >${stepper({ label, range: { min: 1, max: 99 }, value: Number(value), set: change, ...typing }, words)}
        </div>`
      : dropDown(name, label, choicesFor(name, scene), value, change, 'inline');
  };
  const topics = kinds.map((is): [string, string] => [is, say(words, `claim.${is}`)]);
  return html`<div class="condition callout">
    <div class="stack grow">
      ${dropDown('is', say(words, 'claim.about'), topics, condition.is, (is) => set(firstCondition(is as Kind, scene)), 'inline')}
      ${DETAILS[condition.is].map(detail)}
    </div>
    ${iconButton('close', say(words, 'claim.remove'), () => set())}
  </div>`;
}

export function claimBuilder(
  scene: Scene,
  kinds: Kind[],
  claim: Claim | null,
  set: (claim: Claim | null) => void,
  typing: Pick<Stepper, 'mistyped' | 'mistype'>,
): TemplateResult {
  const { words } = scene;
  const alternatives = alternativesOf(claim);
  const change = (index: number, all: Condition[]): void => set(claimOf(alternatives.toSpliced(index, 1, all)));
  const another = (): Condition => firstCondition(kinds[0]!, scene);
  const rows = alternatives.flatMap((all, index) =>
    all.map((condition, place) => {
      const replace = (changed?: Condition): void =>
        change(index, all.toSpliced(place, 1, ...(changed ? [changed] : [])));
      const join = place > 0 ? say(words, 'claim.and') : index > 0 ? say(words, 'claim.or') : '';
      return html`${join ? html`<p class="caption">${join}</p>` : nothing}${conditionRow(scene, kinds, condition, replace, { ...typing, key: `claim/${index}/${place}` })}`;
    }),
  );
  const last = Math.max(0, alternatives.length - 1);
  return html`${rows}
    <div class="row">
      ${button(say(words, claim ? 'claim.add-and' : 'claim.add'), () => change(last, [...(alternatives[last] ?? []), another()]))}
      ${claim ? button(say(words, 'claim.add-or'), () => change(last + 1, [another()])) : nothing}
    </div>`;
}
