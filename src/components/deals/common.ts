// The deals that are most often made about an auction, a territory or a player, each ready to be offered.
import { css, html, nothing } from 'lit';
import { isPresent, territoriesHeld } from '../../engine/board/presence.js';
import { biddersNow } from '../../engine/deals/checks.js';
import { quoteOffer } from '../../engine/deals/offering.js';
import { seesAuctions } from '../../engine/deals/telling.js';
import type { DealTerm, Tellable } from '../../engine/deals/terms.js';
import type { FactionId, TerritoryId } from '../../engine/ids.js';
import { distinct, without } from '../../engine/lists.js';
import { allyOf, othersThan } from '../../engine/seating.js';
import { mayYetShip } from '../../engine/shipment/shipping.js';
import { refuseBribe } from '../../engine/spice/bribe.js';
import { spendable } from '../../engine/spice/ledger.js';
import { goalsOn } from '../../engine/victory.js';
import type { View } from '../../engine/view.js';
import { addStyles } from '../look/later.js';
import { button } from '../look/widgets.js';
import type { Scene, Subject } from '../scene.js';
import { wordingOf } from './bar.js';
import { say } from './messages.js';

export type Draft = { to: FactionId | null; terms: DealTerm[] };

const MOST_SHOWN = 6;

/** The opening prices, in spice. */
const PRICES = { look: 1, looks: 3, traitor: 5, ground: 3 };
/** How many forces a reward asks for. */
const RAIDERS = 3;

/** A term of the seat's own is sold to `to`, and any other is bought. Where no bribe can be paid, it is a favour. */
function trade(view: View, to: FactionId | null, term: DealTerm, price: number): Draft {
  const seat = view.seat!;
  const isSale = term.by === seat;
  const amount = refuseBribe(view, seat, to ?? seat) ? 0 : isSale ? price : Math.min(price, spendable(view, seat));
  return { to, terms: amount > 0 ? [term, { by: isSale ? to : seat, will: 'pay', amount }] : [term] };
}

const telling = (by: FactionId, what: Tellable): DealTerm => ({ by, will: 'tell', what });

function atAuction(view: View): Draft[] {
  const [seat, bidders] = [view.seat!, biddersNow(view)];
  if (!bidders) return [];
  const looks = (by: FactionId, to: FactionId | null): Draft[] => [
    trade(view, to, telling(by, 'auction-card'), PRICES.look),
    trade(view, to, telling(by, 'auction-cards'), PRICES.looks),
  ];
  const seers = othersThan(view, seat).filter((other) => seesAuctions(view, other));
  const top = view.auction?.top?.seat;
  return [
    ...looks(seat, null),
    ...seers.flatMap((seer) => looks(seer, seer)),
    ...(top ? [trade(view, top, { by: seat, will: 'not-bid' }, PRICES.look)] : []),
    ...bidders.map((by) => trade(view, by, { by, will: 'not-bid' }, PRICES.look)),
  ];
}

function over(view: View, territory: TerritoryId, other: FactionId): Draft[] {
  const seat = view.seat!;
  const [isOurs, isTheirs] = [seat, other].map((each) => isPresent(view, each, territory));
  const stayingOut = (by: FactionId): Draft[] =>
    mayYetShip(view, by) ? [trade(view, other, { by, will: 'stay-out', territory }, PRICES.ground)] : [];
  if (other === allyOf(view, seat)) return [];
  if (isOurs && isTheirs) return [trade(view, other, { by: other, will: 'dial', territory, atMost: 0 }, PRICES.ground)];
  return isTheirs ? stayingOut(seat) : stayingOut(other);
}

function aboutTerritory(view: View, territory: TerritoryId): Draft[] {
  const others = othersThan(view, view.seat!);
  const holders = others.filter((other) => isPresent(view, other, territory));
  const reward = trade(view, null, { by: null, will: 'go', territory, atLeast: RAIDERS }, PRICES.ground);
  const isForeign = holders.length > 0 && !isPresent(view, view.seat!, territory);
  return [
    ...(isForeign ? [reward] : []),
    ...[...holders, ...without(others, holders)].flatMap((other) => over(view, territory, other)),
  ];
}

export function withPlayer(view: View, other: FactionId | null): Draft[] {
  const seat = view.seat!;
  const sales = (['spice-card', 'storm'] as const).map((what) => trade(view, other, telling(seat, what), PRICES.look));
  if (!other) return [...atAuction(view).filter(({ to }) => !to), ...sales];
  const disputed = territoriesHeld(view, seat).filter((territory) => isPresent(view, other, territory));
  const grounds = distinct([
    ...disputed,
    ...goalsOn(view).filter((each) => isPresent(view, seat, each) || isPresent(view, other, each)),
  ]);
  return [
    ...atAuction(view).filter(({ to }) => to === other),
    ...grounds.flatMap((territory) => over(view, territory, other)),
    ...sales,
    ...(seesAuctions(view, other) && view.phase === 'shipment'
      ? [trade(view, other, telling(other, 'spice-card'), PRICES.look)]
      : []),
    trade(view, other, telling(other, 'traitor'), PRICES.traitor),
  ];
}

/** For a form that is still empty: the auction's deals while bids are taken, and otherwise those with the chosen player. */
export const atHand = (view: View, to: FactionId | null): Draft[] =>
  biddersNow(view) ? atAuction(view) : withPlayer(view, to);

/** A button for each of these that the seat could offer now. */
export function commonDeals(scene: Scene, drafts: Draft[], choose: (draft: Draft) => void): unknown {
  const { view, words } = scene;
  const open = drafts
    .filter(({ to, terms }) => quoteOffer(view, view.seat!, to, { terms, text: '' }).ok)
    .slice(0, MOST_SHOWN);
  if (open.length === 0) return nothing;
  return html`<h3>${say(words, 'terms.common')}</h3>
    <div class="common-deals small">
      ${open.map((draft) => button(wordingOf(scene, { ...draft, text: '' }), () => choose(draft)))}
    </div>`;
}

/** The same in a close look at a player or a territory, from which it opens the form. */
export function dealsAbout(scene: Scene, subject: Subject): unknown {
  const { view, words, propose } = scene;
  const other = 'faction' in subject && subject.faction !== view.seat ? subject.faction : undefined;
  if (!propose || !(other ?? 'territory' in subject)) return nothing;
  const drafts = 'territory' in subject ? aboutTerritory(view, subject.territory) : withPlayer(view, other!);
  return html`${commonDeals(scene, drafts, propose)}
    <div>${button(say(words, 'terms.other'), () => propose({ to: other, terms: [] }), 'small')}</div>`;
}

addStyles(css`
  .common-deals {
    display: grid;
    gap: 0.3em;
  }
  .common-deals button {
    justify-content: start;
    text-align: start;
  }
`);
