// Face Dancers and the revival trade, from both sides of the counter.
import { gainAt, lossAt } from '../../../bots/medium/manoeuvres.js';
import { isIdle, isNearWin, when } from '../../../bots/medium/tools.js';
import { best, optionsOf, type Tactics } from '../../../bots/tactic.js';
import type { Advice } from '../../../bots/values.js';
import { reportOf } from '../../../engine/battle/battle.js';
import { strengthOf } from '../../../engine/battle/outcome.js';
import { countOf, type Forces, placesOf, sizeOf, take } from '../../../engine/board/groups.js';
import { locationsIn } from '../../../engine/board/map.js';
import { type FactionId, type LeaderId, RESERVES } from '../../../engine/ids.js';
import { isLeader } from '../../../engine/leaders/discs.js';
import { leaderAs, livingLeaders } from '../../../engine/leaders/leaders.js';
import { cut, range } from '../../../engine/lists.js';
import { allyOf } from '../../../engine/seating.js';
import { spendable } from '../../../engine/spice/ledger.js';
import type { View } from '../../../engine/view.js';
import { DANCERS, hiddenDancers } from '../rules/dancer-cards.js';
import { priceOf } from '../rules/leaders.js';
import { store, TLEILAXU } from '../rules/store.js';

/** What a faction keeps for its shipment when it buys a leader. */
const KEPT_BACK = 3;

/** What a leader would add to a faction's best two, in spice. */
function worthTo(view: View, seat: FactionId, leader: LeaderId): number {
  const [first = 0, second = 0] = livingLeaders(view, seat)
    .map(strengthOf)
    .sort((a, b) => b - a);
  const strength = strengthOf(leader);
  return 1 + Math.max(0, strength - first) * 1.5 + Math.max(0, strength - second) * 0.8 + (first === 0 ? 5 : 0);
}

/** A Face Dancer is of use on a rival's living leader, and the stronger the better. */
function promiseOf(view: View, seat: FactionId, leader: LeaderId): number {
  if (!isLeader(leader)) return 2;
  const { dead, holder } = leaderAs(view, seat, leader);
  return dead || holder === seat || holder === allyOf(view, seat) ? 0 : strengthOf(leader);
}

/** Reserves go first, since they leave nothing unguarded. */
function replacements(view: View, seat: FactionId, available: Forces, most: number, to: string): Forces {
  const gain = gainAt(view, seat, to);
  const places = placesOf(available).sort((a, b) => Number(b === RESERVES) - Number(a === RESERVES));
  const forces: Forces = {};
  for (const place of places) {
    const [there, sent] = [{ [place]: available[place]! }, countOf(forces)];
    const loss = lossAt(view, seat, there);
    const counts = range(1, Math.min(most - sent, countOf(there)));
    const count = best(counts, (each) => gain(sent + each) - gain(sent) - loss(each), 0);
    Object.assign(forces, take(there, count ?? 0));
  }
  return forces;
}

const tactics: Tactics = {
  'face-dancer': (view, seat) => (reportOf(view).winner === allyOf(view, seat) ? null : {}),
  'replace-forces'(view, seat, prompt) {
    const [field] = prompt.form().fields;
    if (field?.type !== 'forces') return null;
    const sectors = optionsOf(prompt, 'to', { forces: take(field.available, 1) });
    const to = best(sectors, (each) => gainAt(view, seat, each)(field.max));
    return {
      forces: replacements(view, seat, field.available, field.max, to ?? locationsIn(prompt.facts.territory!)[0]!),
      to,
    };
  },
  'swap-dancer': (view, seat) => ({
    leader: best(hiddenDancers(view), (id) => -promiseOf(view, seat, id), -3) ?? null,
  }),

  'raise-limit': (view, seat, { facts }) => ({ grant: !isNearWin(view, seat, facts.other!) }),
  'stop-revival'(view, seat, { facts }) {
    const size = sizeOf(facts.forces) + 3 * facts.count!;
    return isNearWin(view, seat, facts.other!) && size >= 3 ? {} : null;
  },
  'revive-leader'(view, seat, prompt) {
    const affordable = optionsOf(prompt, 'leader').filter(
      (id) => priceOf(view, id) <= spendable(view, seat) - KEPT_BACK,
    );
    return {
      leader: best(affordable, (id) => worthTo(view, seat, id) + strengthOf(id) * 0.3 - priceOf(view, id), 0.5) ?? null,
    };
  },

  'ask-leader'(view, seat, prompt) {
    const isWanted = (id: LeaderId): boolean =>
      worthTo(view, seat, id) >= strengthOf(id) && strengthOf(id) <= spendable(view, seat) - KEPT_BACK;
    const leader = best(optionsOf(prompt, 'leader').filter(isWanted), strengthOf);
    return leader ? { leader } : null;
  },
  'name-price'(view, seat, { facts }) {
    const { request } = store.secret(view, seat);
    if (!request) return null;
    // One of its own Face Dancers is worth more alive.
    const isFavoured = facts.other === allyOf(view, seat) || hiddenDancers(view).includes(request.leader);
    const price = isFavoured ? Math.floor(strengthOf(request.leader) / 2) : strengthOf(request.leader) + 1;
    return { sell: isFavoured || !isNearWin(view, seat, facts.other!), price };
  },
  'pay-for-leader'(view, seat) {
    const { request } = store.secret(view, seat);
    return (
      request && { pay: request.price! <= Math.min(worthTo(view, seat, request.leader) + 1, spendable(view, seat)) }
    );
  },
  // Its Nexus card.
  'nexus-tleilaxu-betrayal': when((view, seat) => reportOf(view).winner === seat || isNearWin(view, seat, 'tleilaxu')),
  'nexus-tleilaxu-cunning': when(isIdle),
};

export const bot: Advice = {
  tactics,
  habits: ['stop-revival', 'ask-leader', 'name-price', 'raise-limit', 'grant-discount', 'swap-dancer'],
  partner: (faction) => (faction === 'tleilaxu' ? 6 : undefined),
  guess(state, seat) {
    if (!store.isIn(state) || seat === TLEILAXU || state.phase === 'setup') return;
    const secrets = state.secrets[TLEILAXU];
    const [drawn, deck] = cut(state.hidden.traitorDeck, DANCERS - secrets.traitors.length);
    [secrets.traitors, state.hidden.traitorDeck] = [[...secrets.traitors, ...drawn], deck];
  },
};
