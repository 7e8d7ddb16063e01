// The body of a deal's form: whom it is for, its terms, and any free words.
import { html, nothing, type TemplateResult } from 'lit';
import { locationsOn } from '../../engine/board/annexes.js';
import { territoryOf } from '../../engine/board/map.js';
import { worldsIn } from '../../engine/board/worlds.js';
import { BATTLE_KINDS, facesIn } from '../../engine/cards/faces.js';
import { biddersNow, refuseTerm } from '../../engine/deals/checks.js';
import { type DealTerm, MOST_TERMS, TELLABLE, type Will } from '../../engine/deals/terms.js';
import type { FactionId } from '../../engine/ids.js';
import { distinct } from '../../engine/lists.js';
import { secretsOf } from '../../engine/state.js';
import { goalsOn } from '../../engine/victory.js';
import { type Asking, fieldNamed, optionsOf } from '../forms/asking.js';
import { control, nameOf } from '../forms/fields.js';
import { stepper } from '../look/stepper.js';
import { button, dropDown, iconButton } from '../look/widgets.js';
import { capitalised } from '../../engine/words/message.js';
import { atHand, commonDeals } from './common.js';
import { say } from './messages.js';

/** Each sort of term, with the details that it has. */
const DETAILS: Record<Will, string[]> = {
  pay: ['amount'],
  'stay-out': ['territory', 'until'],
  go: ['territory', 'atLeast'],
  tell: ['what'],
  'not-bid': [],
  dial: ['territory', 'atMost'],
  withhold: ['territory', 'kind'],
  play: ['territory', 'kind'],
  give: ['card'],
};

const RANGES: Record<string, { min: number; max: number }> = {
  amount: { min: 1, max: 99 },
  atLeast: { min: 1, max: 20 },
  atMost: { min: 0, max: 40 },
};

const partnerOf = ({ answer, prompt }: Asking): FactionId | null =>
  prompt.facts.other ?? (answer.to as FactionId | null);

function choicesFor(
  { scene: { view, words }, prompt }: Asking,
  detail: string,
  { by, will }: Pick<DealTerm, 'by' | 'will'>,
): [string, string][] {
  const named = (subject: string, ids: readonly string[]): [string, string][] =>
    distinct(ids).map((id) => [id, capitalised(words.text(`${subject}${id}`))]);
  if (detail === 'what') return named('ui/what.', TELLABLE);
  if (detail === 'until') return named('ui/until.', ['turn', 'phase']);
  if (detail === 'kind') return named('card-kind/', BATTLE_KINDS);
  const { hand } = secretsOf(view, prompt.seat);
  if (detail === 'card')
    return named('card/', by === prompt.seat && hand.length > 0 ? hand : facesIn(view.options).map(({ id }) => id));
  const worlds = will === 'go' ? [] : worldsIn(view.options).map(({ id }) => id);
  const others = named('place/', [...locationsOn(view).map(territoryOf), ...worlds]).sort(([, a], [, b]) =>
    a.localeCompare(b),
  );
  const first = named('place/', [...(view.battle && will !== 'go' ? [view.battle.territory] : []), ...goalsOn(view)]);
  return [...new Map([...first, ...others])];
}

/** A term of another sort keeps the details that the two share. */
function termOf(asking: Asking, by: FactionId | null, will: Will, before: Record<string, unknown> = {}): DealTerm {
  const valueOf = (detail: string): unknown => {
    if (RANGES[detail]) return before[detail] ?? RANGES[detail].min;
    const values = choicesFor(asking, detail, { by, will }).map(([value]) => value);
    return values.includes(before[detail] as string) ? before[detail] : values[0];
  };
  return { by, will, ...Object.fromEntries(DETAILS[will].map((detail) => [detail, valueOf(detail)])) } as DealTerm;
}

/** Spice and cards are left out of a game or a pair that cannot hand them over. */
function willsOpen(asking: Asking, { by, will: chosen }: Pick<DealTerm, 'by'> & { will?: Will }): Will[] {
  const { seat } = asking.prompt;
  const [one, other] = by === seat ? [seat, partnerOf(asking) ?? seat] : [by ?? seat, seat];
  const isOpen = (will: Will): boolean =>
    will === 'not-bid'
      ? biddersNow(asking.scene.view) !== null
      : (will !== 'pay' && will !== 'give') || !refuseTerm(asking.scene.view, termOf(asking, by, will), one, other);
  return (Object.keys(DETAILS) as Will[]).filter((will) => will === chosen || isOpen(will));
}

function termRow(asking: Asking, term: DealTerm, at: number, set: (term?: DealTerm) => void): TemplateResult {
  const key = `terms/${at}`;
  const { words } = asking.scene;
  const { by, will } = term;
  const parties = [asking.prompt.seat, partnerOf(asking)].map((party): [string, string] => [
    party ?? '',
    party ? words.faction(party) : say(words, 'terms.taker'),
  ]);
  const wills = willsOpen(asking, term).map((each): [string, string] => [each, say(words, `will.${each}`)]);
  const detail = (name: string): TemplateResult => {
    const [label, range, value] = [words.text(`ui/detail.${name}`), RANGES[name], term[name as keyof DealTerm]];
    const change = (changed: unknown): void => set({ ...term, [name]: changed });
    return range
      ? html`<div class="field inline">
          <span class="caption">${label}</span
          >${stepper({ key, label, range, value: Number(value), set: change, ...asking.typing('terms') }, words)}
        </div>`
      : dropDown(name, label, choicesFor(asking, name, term), value ?? 'turn', change, 'inline');
  };
  return html`<div class="condition callout" role="group" aria-label=${say(words, 'terms.term', { count: at + 1 })}>
    <div class="stack grow">
      ${dropDown('by', say(words, 'terms.who'), parties, by ?? '', (who) => set(termOf(asking, (who as FactionId) || null, will, term)), 'inline')}
      ${dropDown('will', say(words, 'terms.will'), wills, will, (sort) => set(termOf(asking, by, sort as Will, term)), 'inline')}
      ${DETAILS[will].map(detail)}
    </div>
    ${iconButton('close', say(words, 'terms.remove'), () => set())}
  </div>`;
}

/** The other party's terms go with the choice of that party. */
function recipient(asking: Asking, terms: DealTerm[]): unknown {
  const field = fieldNamed(asking, 'to', 'choice');
  if (!field) return nothing;
  const choose = (value: string): void => {
    const to = (value as FactionId) || null;
    asking.set({ to, terms: terms.map((term) => (term.by === asking.prompt.seat ? term : { ...term, by: to })) });
  };
  const options = optionsOf(asking, 'to').map((to): [string, string] => [to ?? '', nameOf(asking, field, to)]);
  return dropDown('to', asking.label('to'), options, partnerOf(asking) ?? '', choose, 'inline');
}

export function composer(asking: Asking): TemplateResult {
  const { scene, prompt, answer, set } = asking;
  const { words, view } = scene;
  const [terms, partner] = [(answer.terms ?? []) as DealTerm[], partnerOf(asking)];
  const add = (): void => {
    const by = terms.some((term) => term.by === prompt.seat) ? partner : prompt.seat;
    const [will] = willsOpen(asking, { by }).filter(
      (each) => each !== 'pay' || !terms.some((term) => term.will === 'pay'),
    );
    set({ terms: [...terms, termOf(asking, by, will!)] });
  };
  const row = (term: DealTerm, at: number): TemplateResult =>
    termRow(asking, term, at, (changed) => set({ terms: terms.toSpliced(at, 1, ...(changed ? [changed] : [])) }));
  const common = terms.length === 0 && 'to' in answer ? commonDeals(scene, atHand(view, partner), set) : nothing;
  return html`${biddersNow(view) ? [common, recipient(asking, terms)] : [recipient(asking, terms), common]}${terms.map(row)}
    <div>${terms.length < MOST_TERMS ? button(say(words, 'terms.add'), add) : nothing}</div>
    <details ?open=${Boolean(answer.text)}>
      <summary>${say(words, 'terms.words')}</summary>
      ${control(asking, fieldNamed(asking, 'text', 'text'))}
    </details>`;
}
