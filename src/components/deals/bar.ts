// The offers and deals, which stay in view beside the board.
import { css, html, nothing, type TemplateResult } from 'lit';
import type { Seats } from '../../client/seats.js';
import { type Deal, type Offer, type Proposal, takenBy } from '../../engine/deals/terms.js';
import type { FactionId } from '../../engine/ids.js';
import { distinct } from '../../engine/lists.js';
import { quote } from '../../engine/prompts/check.js';
import type { Answer } from '../../engine/prompts/fields.js';
import type { Prompt } from '../../engine/prompts/prompt.js';
import { emblem } from '../art/emblems.js';
import type { Answering } from '../forms/answering.js';
import { keyed } from '../keyed.js';
import { button } from '../look/widgets.js';
import type { Scene } from '../scene.js';
import { capitalised } from '../../engine/words/message.js';
import { defineMessages } from '../words/words.js';

export const say = defineMessages({
  deals: 'Offers and deals',
  'deal.terms': '{terms}.',
  'deal.words': '“{text}” (not enforced)',
  'deal.offer': '{seat} to {other}:',
  'deal.offer-all': '{seat} to all:',
  'deal.in-force': 'Agreed:',
  'deal.accept': 'Accept',
  'deal.decline': 'Decline',
  'deal.counter': 'Counter',
  'deal.withdraw': 'Withdraw',
  'deal.mute': 'Mute bots',
  'deal.answer-as': 'Answer as {seat}',
  'deal.cancel': 'Ask to cancel',
  'deal.cancelling': '{seat} asked to cancel it.',
  'deal.agree': 'Cancel it',
  'deal.uphold': 'Keep it',
});

export const dealStyles = css`
  .deals {
    --emblem: 1.2em;
    grid-column: 1 / -1;
    max-height: 19cqh;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
  .deals:not(:has(.due)) {
    max-height: max(var(--target, 0px), 8cqh);
  }
  .deals li {
    gap: 0.2em 0.4em;
    padding: 0.2em 0.5em;
  }
  .deals p {
    flex: 1 1 14em;
  }
  .deals .due p {
    flex-basis: 26em;
  }
  .deals .due {
    border-inline-start: 3px solid var(--accent);
  }
`;

export const wordingOf = ({ words }: Scene, { terms, text }: Proposal): string =>
  `${terms.length > 0 ? capitalised(say(words, 'deal.terms', { terms })) : ''} ${text && say(words, 'deal.words', { text })}`;

/** Who is at the screen. `handTo` gives it to another of them. */
type Seating = Pick<Seats, 'people' | 'bots'> & { handTo?(seat: FactionId): void };

export function dealsBar(
  scene: Scene,
  prompts: Prompt[],
  answering: Answering,
  { people, bots, handTo }: Seating,
): unknown {
  const { view, words } = scene;
  const { seat } = view;
  const promptFor = (kind: string, deal?: number): Prompt | undefined =>
    prompts.find((prompt) => prompt.kind === kind && prompt.facts.deal === deal);
  const send = (prompt: Prompt | undefined, key: Parameters<typeof say>[1], answer: Answer, look = ''): unknown =>
    prompt ? button(say(words, key), () => answering.sendTo(prompt, answer), look) : nothing;
  const line = (isDue: unknown, said: unknown, ...buttons: unknown[]): TemplateResult =>
    html`<li class="row ${isDue ? 'due' : ''}">
      <p>${said}</p>
      ${buttons}
    </li>`;

  function offerLine({ id, from, to, openTo, terms, text }: Offer): TemplateResult {
    const asked = answering.opened ? undefined : promptFor('answer-deal', id);
    const quoted = asked && quote(view, { seat: seat!, prompt: asked.id, answer: { accept: true } });
    const waiting = handTo ? people.filter((each) => each !== seat && !bots[each] && openTo.includes(each)) : [];
    return line(
      asked,
      html`${emblem(from)} <b>${say(words, to ? 'deal.offer' : 'deal.offer-all', { seat: from, other: to! })}</b>
        ${wordingOf(scene, { terms: asked ? takenBy(terms, seat!) : terms, text })}
        <span class="danger">${quoted?.ok === false ? words.sentence(quoted.refusal) : ''}</span>`,
      send(quoted?.ok ? asked : undefined, 'deal.accept', { accept: true }, 'primary'),
      send(asked, 'deal.decline', {}),
      asked ? button(say(words, 'deal.counter'), () => answering.open(asked.kind, { deal: id })) : nothing,
      send(asked && bots[from] ? promptFor('mute-offers') : undefined, 'deal.mute', { muted: true }, 'link'),
      send(promptFor('withdraw-offer', id), 'deal.withdraw', {}, 'link'),
      waiting.map((each) => button(say(words, 'deal.answer-as', { seat: each }), () => handTo!(each), 'link')),
    );
  }

  /** Others' deals that read alike, as after a sale to all, share a line. */
  function dealLine(deal: Deal, at: number, all: Deal[]): TemplateResult | [] {
    const { id, cancelling } = deal;
    const isAlike = (other: Deal): boolean =>
      other === deal ||
      (!isOwn(deal.parties) && !isOwn(other.parties) && wordingOf(scene, other) === wordingOf(scene, deal));
    if (all.findIndex(isAlike) < at) return [];
    const parties = distinct(all.filter(isAlike).flatMap((each) => each.parties));
    const asked = promptFor('cancel-deal', id);
    return line(
      cancelling && asked,
      html`${parties.map((party) => emblem(party))} <b>${say(words, 'deal.in-force')}</b> ${wordingOf(scene, deal)}
        ${cancelling && say(words, 'deal.cancelling', { seat: cancelling })}`,
      send(asked, cancelling ? 'deal.agree' : 'deal.cancel', { cancel: true }, cancelling ? '' : 'link'),
      send(cancelling ? asked : undefined, 'deal.uphold', { cancel: false }),
    );
  }

  const isMuted = ({ from }: Offer): unknown => seat && view.players[seat].mutesBots && bots[from] && from !== seat;
  const isOwn = (parties: readonly FactionId[]): number => Number(parties.includes(seat!));
  // Others' offers to each other are in the log. At a shared screen, each person must see that one waits for them.
  const offers = Object.values(view.offers).filter(
    (offer) => !isMuted(offer) && [offer.from, ...offer.openTo].some((each) => each === seat || people.includes(each)),
  );
  const lines = [
    ...offers.sort((a, b) => isOwn(b.openTo) - isOwn(a.openTo)).map((offer) => keyed(offer.id, offerLine(offer))),
    ...Object.values(view.deals)
      .sort((a, b) => isOwn(b.parties) - isOwn(a.parties))
      .flatMap(dealLine),
  ];
  if (lines.length === 0 || view.result) return nothing;
  return html`<ul class="deals box small" part="deals" tabindex="0" aria-label=${say(words, 'deals')}>
    ${lines}
  </ul>`;
}
