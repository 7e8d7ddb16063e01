// Ambassadors go where rivals are likely to come, and the better-armed ally leads.
import { rivalsIn } from '../../../bots/medium/ground.js';
import { useTo } from '../../../bots/medium/spending.js';
import { isIdle, sendBest, when } from '../../../bots/medium/tools.js';
import { outcomeFor } from '../../../bots/medium/verdict.js';
import { best, optionsOf, type Tactics } from '../../../bots/tactic.js';
import type { Advice } from '../../../bots/values.js';
import { battleOf } from '../../../engine/battle/battle.js';
import { strengthOf } from '../../../engine/battle/outcome.js';
import { countOf, sizeOf, take } from '../../../engine/board/groups.js';
import { CITIES, isAnnex, isStronghold, territoryOf } from '../../../engine/board/map.js';
import { comradesOf, groupIn, occupies, reservesOf, strongholdsOf, tanksOf } from '../../../engine/board/presence.js';
import type { CardId, FactionId, TerritoryId } from '../../../engine/ids.js';
import { availableLeaders, deadLeaders } from '../../../engine/leaders/leaders.js';
import { sum } from '../../../engine/lists.js';
import { withMark } from '../../../engine/marks.js';
import { revivable } from '../../../engine/revival/tanks.js';
import { allyOf, withAlly } from '../../../engine/seating.js';
import { spendable } from '../../../engine/spice/ledger.js';
import { isPlanOpen } from '../../../engine/truthtrance/judge.js';
import { standingOf } from '../../../engine/victory.js';
import type { View } from '../../../engine/view.js';
import { addTexts } from '../../../engine/words/catalogue.js';
import { DUKE, dukesHolder } from '../../duke/rules/index.js';
import { openPosts } from '../rules/ambassadors/placing.js';
import { poolOf } from '../rules/ambassadors/supply.js';
import { bonusOfEcaz } from '../rules/joint-battle.js';
import { isWithEcaz, sharedStrongholds } from '../rules/occupy.js';
import { ECAZ, store } from '../rules/store.js';

/** What triggering each Ambassador is worth, in spice. */
const ENVOYS: Record<string, number> = {
  emperor: 5,
  ecaz: 5,
  'bene-gesserit': 4.5,
  guild: 4,
  tleilaxu: 4,
  choam: 3,
  fremen: 3,
  atreides: 2.5,
  harkonnen: 2.5,
  ixians: 2,
  richese: 1.5,
};

/** About how often a token is triggered before the game ends. */
const TRIGGERED = 0.65;
const KEPT_BACK = 4;

/** Rivals come for a stronghold that others hold, most of all a city. */
const trafficIn = (view: View, territory: TerritoryId): number =>
  Number(CITIES.includes(territory)) + Number(occupies(view, ECAZ, territory)) + Number(!isAnnex(territory)) * 2;

function worthOfEnvoy(view: View, seat: FactionId, token: string): number {
  if (token === 'tleilaxu') return Math.min(4, sizeOf(tanksOf(view, seat))) + deadLeaders(view, seat).length * 2;
  return token === 'guild' ? Math.min(4, sizeOf(reservesOf(view, seat))) : ENVOYS[token]!;
}

const commandOf = (view: View, seat: FactionId): number =>
  Math.max(0, ...availableLeaders(view, seat, battleOf(view).territory).map(strengthOf)) + view.players[seat].handSize;

const junkOf = (view: View, seat: FactionId, cards: CardId[]): CardId[] =>
  cards.filter((card) => useTo(view, seat, card) < 0.5);

const tactics: Tactics = {
  'place-ecaz': () => ({ to: 'imperial-basin:10' }),
  'place-ambassador'(view, seat, prompt) {
    const fee = prompt.facts.amount!;
    const token = best(optionsOf(prompt, 'token') as FactionId[], (each) => ENVOYS[each]! * TRIGGERED, fee);
    if (!token || spendable(view, seat) - fee < KEPT_BACK || view.turn === view.options.lastTurn) return null;
    return { token, territory: best(openPosts(view), (each) => trafficIn(view, each)) };
  },
  'trigger-ambassador': (view, _, prompt) => ({
    for: best(optionsOf(prompt, 'for') as FactionId[], (each) =>
      worthOfEnvoy(view, each, store.table(view).posts[prompt.facts.territory!]!),
    ),
  }),
  'copy-ambassador': (view, seat) => ({ token: best(poolOf(view), (token) => worthOfEnvoy(view, seat, token)) }),
  'ambassador-favour': (view, _, prompt) => ({
    favour: best(optionsOf(prompt, 'favour'), (favour) =>
      favour === 'duke' ? 1.5 : strongholdsOf(view, prompt.facts.other!).length + Number(dukesHolder(view) === ECAZ),
    ),
  }),
  'ecaz-offer': (view, seat) => ({
    accept: standingOf(view, seat).held + 1 < standingOf(view, seat).needed || standingOf(view, ECAZ).held > 1,
  }),
  'lend-duke': (view) => ({ lend: dukesHolder(view) !== ECAZ }),
  'ambassador-move': sendBest,
  'ambassador-shipment': sendBest,
  'ambassador-revival'(view, seat, prompt) {
    const forces = take(revivable(view, seat), 4, ['elite', 'normal']);
    const leader = best(optionsOf(prompt, 'leader'), strengthOf, countOf(forces));
    return leader ? { leader } : { forces };
  },
  'ambassador-sale': (view, seat, prompt) => ({ cards: junkOf(view, seat, optionsOf(prompt, 'cards')) }),
  'ambassador-swap': (view, seat, prompt) => ({
    card: best(optionsOf(prompt, 'card'), (card) => -useTo(view, seat, card)),
  }),
  'ambassador-purchase': (view, seat) => ({ buy: spendable(view, seat) >= KEPT_BACK + 3 }),
  'answer-split': (_, __, { facts }) => ({ accept: facts.count! * 2 <= facts.amount! }),
  'name-lead': (view, seat) => ({
    lead: best(withAlly(view, ECAZ), (each) => commandOf(view, each) * (isWithEcaz(view, seat) ? 1 : -1)),
  }),
  'karama-gap': (view, seat, { rule }) =>
    outcomeFor(withMark(view, rule, seat), seat) > outcomeFor(view, seat) + 10 ? {} : null,
  // Its Nexus card.
  'nexus-ecaz-betrayal'(view, _, prompt) {
    const ally = allyOf(view, 'ecaz')!;
    const territory = best(
      optionsOf(prompt, 'territory').filter(isStronghold),
      (each) => sizeOf(groupIn(view, ally, each)),
      2,
    );
    return territory && view.phase === 'revival' ? { territory } : null;
  },
  'nexus-ecaz-cunning': when(
    (view, seat) => isIdle(view) && isPlanOpen(view, seat) && view.leaders[DUKE]!.holder !== seat,
  ),
};

addTexts('asset', { ambassadors: 'Ambassadors' });

export const bot: Advice = {
  tactics,
  habits: ['place-ambassador', 'propose-split'],
  partner: (faction) => (faction === ECAZ ? 6 : undefined),
  edge: (view, seat) => (view.battle?.joint?.lead === seat ? bonusOfEcaz(view) : undefined),
  // Beside its comrade a faction adds to a garrison, and takes no stronghold of its own.
  place(view, seat, place) {
    const territory = territoryOf(place);
    if (
      !isStronghold(territory) ||
      comradesOf(view, seat, territory).length < 2 ||
      rivalsIn(view, seat, territory).length > 0
    )
      return undefined;
    const towardWin = 3 + 4 * sharedStrongholds(view).filter((each) => each !== territory).length ** 2;
    return (count) => (count > 0 ? towardWin + count * 0.3 : 0);
  },
  assets: (view, faction) =>
    faction === ECAZ
      ? { ambassadors: sum(Object.values(store.table(view).posts).map((token) => ENVOYS[token]! * TRIGGERED)) * 0.6 }
      : undefined,
};
