// Every route, at every rate, with every kind of ally, with and without a purchased price.
// The figures are for 5 forces and are read off the rules; an ally, if there is one, pays 1 of the price.
import { expect, test } from 'vitest';
import type { FactionId } from '../../../../src/headless.js';
import { at } from '../../../table.js';
import { allied, ARRAKEEN, bank, delivered, due, HABBANYA, offer, order, pledge, SAND, TUEKS } from './lanes.js';

type Ally = 'guild' | 'emperor' | null;
/** The price with no offer, or `null` where the route is closed. */
type Price = number | null;

interface Lane {
  seat: FactionId;
  from: string;
  to: string;
  usual: Price;
  asGuildAlly: Price;
  /** With a purchased price, where the route is open. `null`: the card does nothing on this route. */
  purchased: Price;
  offered: { half: number; full: number } | null;
  /** Who gets the shipper's own share. */
  payee: 'guild' | 'bank';
}

const ONE_EACH = { half: 3, full: 5 };
const TWO_EACH = { half: 5, full: 10 };
const GARRISON = 'giedi-prime';

// prettier-ignore
const LANES = ([
  // seat      from        to             usual ally  purchased offered   payee
  ['atreides', 'reserves', ARRAKEEN,      5,    3,    3,        ONE_EACH, 'guild'],
  ['atreides', 'reserves', SAND,          10,   5,    5,        TWO_EACH, 'guild'],
  ['atreides', 'reserves', 'wallach-ix',  5,    5,    3,        ONE_EACH, 'bank'],
  ['atreides', GARRISON,   'wallach-ix',  5,    5,    3,        ONE_EACH, 'bank'],
  ['atreides', GARRISON,   'caladan',     null, null, null,     ONE_EACH, 'bank'],
  ['atreides', GARRISON,   ARRAKEEN,      null, null, null,     ONE_EACH, 'bank'],
  ['atreides', GARRISON,   SAND,          null, null, null,     TWO_EACH, 'bank'],
  ['atreides', TUEKS,      'wallach-ix',  null, null, null,     ONE_EACH, 'bank'],
  ['atreides', TUEKS,      'caladan',     null, null, null,     ONE_EACH, 'bank'],
  ['atreides', TUEKS,      HABBANYA,      null, 3,    null,     ONE_EACH, 'bank'],
  ['atreides', TUEKS,      SAND,          null, 5,    null,     TWO_EACH, 'bank'],
  ['fremen',   'reserves', SAND,          0,    0,    0,        TWO_EACH, 'bank'],
  ['fremen',   'reserves', ARRAKEEN,      null, 3,    3,        ONE_EACH, 'bank'],
  ['fremen',   'reserves', 'wallach-ix',  5,    5,    3,        ONE_EACH, 'bank'],
  ['guild',    'reserves', ARRAKEEN,      3,    null, 3,        null,     'bank'],
  ['guild',    'reserves', SAND,          5,    null, 5,        null,     'bank'],
  ['guild',    'reserves', 'wallach-ix',  3,    null, 3,        null,     'bank'],
  ['guild',    GARRISON,   'wallach-ix',  3,    null, 3,        null,     'bank'],
  ['guild',    GARRISON,   'junction',    3,    null, 3,        null,     'bank'],
  ['guild',    GARRISON,   ARRAKEEN,      3,    null, 3,        null,     'bank'],
  ['guild',    GARRISON,   SAND,          5,    null, 5,        null,     'bank'],
  ['guild',    TUEKS,      'wallach-ix',  3,    null, 3,        null,     'bank'],
  ['guild',    TUEKS,      'junction',    3,    null, 3,        null,     'bank'],
  ['guild',    TUEKS,      SAND,          5,    null, null,     null,     'bank'],
] as const).map(([seat, from, to, usual, asGuildAlly, purchased, offered, payee]): Lane =>
  ({ seat, from, to, usual, asGuildAlly, purchased, offered, payee }));

const CASES = LANES.flatMap((lane) =>
  (lane.offered ? ([null, 'half', 'full'] as const) : [null]).flatMap((rate) =>
    ([null, 'guild', 'emperor'] as Ally[])
      .filter((ally) => ally !== lane.seat)
      .flatMap((ally) => [false, true].map((bought) => ({ ...lane, rate, ally, bought }))),
  ),
);

/** The price, and what each purse gains or loses. */
function expected({ seat, rate, ally, bought, ...lane }: (typeof CASES)[number]) {
  const usual = ally === 'guild' ? lane.asGuildAlly : lane.usual;
  if (!rate && usual === null) return null;
  const isPurchased = bought && !rate && lane.purchased !== null;
  const price = rate ? lane.offered![rate] : isPurchased ? lane.purchased! : usual!;
  const allyPays = ally && price > 0 ? 1 : 0;
  const gains = { atreides: 0, fremen: 0, guild: 0, emperor: 0, bank: 0 } as Record<string, number>;
  gains[seat] -= price - allyPays;
  gains[isPurchased ? 'bank' : lane.payee] += price - allyPays;
  if (ally) gains[ally] -= allyPays;
  gains[isPurchased || ally === 'guild' ? 'bank' : 'guild'] += allyPays;
  return { price, allyPays, gains };
}

test.each(CASES)(
  'homeworld.pay.bank-default, homeworld.pay.guild-income, homeworld.pay.ally-share, homeworld.pay.guild-share, homeworld.karama-price.scope, homeworld.junction.purchased-no-effect: $seat, $from to $to, offer $rate, ally $ally, purchased $bought',
  (each) => {
    const { seat, from, to, rate, ally, bought } = each;
    const shipper = { hand: bought ? ['karama'] : [], forces: { ...at(TUEKS, 5), ...at(GARRISON, 5) } };
    const others = { atreides: {}, fremen: {}, guild: {}, emperor: {}, harkonnen: {}, 'bene-gesserit': {} };
    const table = due(Object.assign({ [seat]: {} }, others, { [seat]: shipper }), ally ? allied(seat, ally) : {});
    if (ally) pledge(table, ally, 1);
    if (bought) table.play(seat, 'karama-rate');
    if (rate) offer(table, rate);

    const owed = expected(each);
    if (!owed) return expect(table.refusal(seat, 'ship', order(from, 5, to)).rule).toMatch(/ship/);
    const kind = rate ? 'junction-shipment' : 'ship';
    const answer = order(from, 5, to, { allyPays: owed.allyPays, ...(rate && { forfeitPurchasedRate: bought }) });
    expect(table.quote(seat, kind, answer)).toMatchObject({ ok: true, price: owed.price });

    const before = bank(table);
    delivered(table.play(seat, kind, answer));
    const gains = (['atreides', 'fremen', 'guild', 'emperor'] as const).map((who) => [who, table.spice(who) - 10]);
    expect({ ...Object.fromEntries(gains), bank: bank(table) - before }).toEqual(owed.gains);
    const isHome = to === 'caladan' || to === 'junction';
    expect(table.forces(seat)[isHome ? 'reserves' : to]).toEqual({ normal: isHome ? 15 : 5 });
  },
);
