import { describe, expect, test } from 'vitest';
import { at, atPhase, shipment } from '../../table.js';
import { duel, FIELD, FULL_HAND, lastReport } from '../core/staging.js';
import { accept, binding, lines, offer, pay, strike, tell } from './dealing.js';

const bidding = (emperor = {}, more = {}) =>
  atPhase('bidding', {
    factions: { atreides: {}, emperor, guild: {} },
    treacheryDeck: ['lasgun', 'kulon', 'shield'],
    ...more,
  });
const toCard = (table, number: number) =>
  table.passUntil(() => table.view().auction!.number === number && table.view().asked !== null);
const buy = (table, seat) => table.skipTo(seat, 'bid').play(seat, 'bid', { do: 'bid', amount: 1 });

describe('not bidding', () => {
  const notBid = { by: 'emperor', will: 'not-bid' };

  test('bribe.term.not-bid: neither a bid nor a Karama, until the card is sold', () => {
    const table = strike(
      bidding({ hand: ['karama'] }).skipTo('emperor', 'bid'),
      'guild',
      'emperor',
      pay('guild', 1),
      notBid,
    );
    for (const answer of [
      { do: 'bid', amount: 1 },
      { do: 'karama', card: 'karama' },
    ])
      expect(table.refusal('emperor', 'bid', answer).message).toBe(
        'That would break your deal with Guild: Emperor will not bid on this card.',
      );
    expect(table.prompt('emperor', 'bid').form().fields).toMatchObject([{ options: ['pass'] }]);
    toCard(buy(table, 'guild'), 2).skipTo('emperor', 'bid');
    expect([binding(table), table.quote('emperor', 'bid', { do: 'bid', amount: 1 }).ok]).toEqual([[], true]);
  });

  test('bribe.term.not-bid: the top bidder cannot sell it', () => {
    const table = buy(offer(bidding(), 'guild', 'emperor', pay('guild', 1), notBid), 'emperor');
    expect(table.refusal('emperor', 'answer-deal', { accept: true }).code).toBe('deal/untimely');
  });

  test('bribe.term.not-bid: it holds at one of Richese’s auctions too', () => {
    const table = atPhase('bidding', { factions: { richese: {}, emperor: {}, guild: {} } });
    table.passUntil(() => table.waiting.some((each) => /(lot|silent)-bid/.test(each)));
    strike(table, 'guild', 'emperor', notBid).passUntil(() => table.waiting[0].startsWith('emperor'));
    expect(table.refusal('emperor', table.waiting[0].split(' ')[1], { amount: 1 }).rule).toBe('bribe.enforcement');
    expect(binding(table.skipTo('emperor', 'bid'))).toEqual([]);
  });
});

describe('telling', () => {
  test('bribe.term.tell: the card at auction is told to the buyer alone, who then knows where it goes', () => {
    const table = strike(bidding(), 'emperor', 'atreides', pay('emperor', 1), tell('atreides', 'auction-card'));
    expect(lines(table, 'told/auction-card', 'emperor')).toEqual([
      'The card at auction is Lasgun, Atreides told Emperor.',
    ]);
    expect(JSON.stringify([table.view('guild'), table.log('guild')])).not.toContain('lasgun');
    toCard(buy(table, 'guild'), 2);
    expect([table.secrets('emperor').notes, table.secrets('emperor').seen]).toEqual([
      [{ turn: 2, card: 'lasgun', seat: 'guild' }],
      {},
    ]);
  });

  test('bribe.term.tell: only what the teller knows, though a buyer may sell it on', () => {
    const table = bidding();
    for (const what of ['auction-card', 'auction-cards', 'spice-card', 'storm'])
      expect(table.refusal('emperor', 'offer-deal', { to: 'guild', terms: [tell('emperor', what)] }).code).toBe(
        'deal/unable',
      );
    strike(
      strike(table, 'atreides', 'emperor', tell('atreides', 'auction-card')),
      'emperor',
      'guild',
      tell('emperor', 'auction-card'),
    );
    expect(table.secrets('guild').seen.auctionCard).toBe('lasgun');
  });

  test('bribe.term.tell: every card of this auction, and none of the next', () => {
    const table = strike(bidding(), 'atreides', 'emperor', tell('atreides', 'auction-cards')).reload();
    toCard(buy(toCard(buy(table, 'guild'), 2), 'guild'), 3);
    const told = () => table.log('emperor', 'told/auction-card').map(({ facts }) => facts.card);
    expect(told()).toEqual(['lasgun', 'kulon', 'shield']);
    table.passUntil(() => table.view().turn === 3).skipTo('emperor', 'bid');
    expect([told().length, table.secrets('emperor').seen.auctionCard, binding(table)]).toEqual([3, undefined, []]);
  });

  test('bribe.term.tell: the next spice card and the storm, until they are turned', () => {
    const table = atPhase('storm', { rules: 'advanced', factions: { atreides: {}, fremen: {}, emperor: {} } }).skipTo(
      'emperor',
      'ship',
    );
    strike(
      strike(table, 'atreides', 'emperor', tell('atreides', 'spice-card')),
      'fremen',
      'emperor',
      tell('fremen', 'storm'),
    );
    const { spiceDeck, stormCard } = table.game.position.state.hidden;
    expect(table.secrets('emperor').seen).toEqual({ spiceCard: spiceDeck[0], stormCard });
    expect(
      table.passUntil(() => table.view().turn === 3 && table.view().phase === 'bidding').secrets('emperor').seen,
    ).toEqual({});
  });

  test('bribe.term.tell: a traitor goes into the buyer’s record, and a second purchase brings another', () => {
    const traitors = ['caid', 'burseg'];
    const table = atPhase('shipment', { factions: { emperor: {}, harkonnen: { traitors }, guild: {} } });
    traitors.forEach(() => strike(table, 'emperor', 'harkonnen', tell('harkonnen', 'traitor')));
    const held = table.secrets('harkonnen').traitors;
    const notes = table.reload().secrets('emperor').traitorNotes;
    expect(new Set(notes.map(({ leader }) => leader)).size).toBe(2);
    for (const { seat, leader } of notes) expect([seat, held.includes(leader)]).toEqual(['harkonnen', true]);
    expect([table.secrets('guild').traitorNotes, table.log('guild', 'told/traitor')]).toEqual([[], []]);
  });

  test('bribe.term.tell: what Prescience showed, for as long as the battle lasts', () => {
    const table = atPhase('battle', {
      factions: { atreides: { forces: at(FIELD, 3) }, guild: { forces: at(FIELD, 5) }, emperor: {} },
    });
    const terms = [tell('atreides', 'prescience')];
    expect(table.refusal('atreides', 'offer-deal', { to: 'emperor', terms }).code).toBe('deal/untimely');
    table.play('atreides', 'prescience', { element: 'dial' }).play('guild', 'prescience-answer', { value: 4 });
    strike(table, 'atreides', 'emperor', ...terms);
    expect(lines(table, 'told/prescience', 'emperor')).toEqual(['Prescience: Guild will dial 4, as Emperor was told.']);
    expect(table.finishPhase().secrets('emperor').seen).toEqual({});
  });
});

describe('giving a card', () => {
  const give = (card: string) => ({ by: 'emperor', will: 'give', card });
  const gifts = (guild = {}) =>
    atPhase('shipment', {
      houseRules: ['card-gifts'],
      factions: { emperor: { hand: ['lasgun', 'tleilaxu-ghola'], tanks: { normal: 2 } }, guild },
    });

  test('bribe.term.give, bribe.limits: under card gifts it passes at once, and otherwise it cannot be agreed', () => {
    const table = strike(gifts(), 'guild', 'emperor', pay('guild', 2), give('lasgun'));
    expect([table.hand('emperor'), table.hand('guild'), binding(table)]).toEqual([['tleilaxu-ghola'], ['lasgun'], []]);
    expect(
      bidding({ hand: ['stunner'] }).refusal('emperor', 'offer-deal', { to: 'guild', terms: [give('stunner')] }).rule,
    ).toBe('bribe.limits');
  });

  test('bribe.term.give: the giver must hold it, and the taker have room', () => {
    expect(
      offer(gifts(), 'guild', 'emperor', give('shield')).refusal('emperor', 'answer-deal', { accept: true }).code,
    ).toBe('deal/unable');
    expect(
      gifts({ hand: FULL_HAND }).refusal('emperor', 'offer-deal', { to: 'guild', terms: [give('lasgun')] }).rule,
    ).toBe('house.card-gifts');
  });

  test.each(['lasgun', 'tleilaxu-ghola'])(
    'bribe.term.give, bribe.lapse: an offer of %s lapses when any card leaves the hand',
    (card) => {
      const table = offer(gifts(), 'emperor', 'guild', give(card)).play('emperor', 'tleilaxu-ghola', {
        forces: at('tanks', 2),
      });
      expect(Object.values(table.view().offers)).toEqual([]);
    },
  );
});

describe('battle plans', () => {
  const territory = 'pasty-mesa';
  const [play, withhold] = ['play', 'withhold'].map((will) => (kind: string) => ({
    by: 'emperor',
    will,
    territory,
    kind,
  }));
  const dial = (atMost: number) => ({ by: 'emperor', will: 'dial', territory, atMost });
  const plan = (more = {}) => ({ leader: 'caid', dial: 0, ...more });

  test.each([
    [dial(2), { dial: 2 }, { dial: 3 }, 'Emperor will dial at most 2 in Pasty Mesa'],
    [
      play('poison-weapon'),
      { weapon: 'chaumas' },
      { weapon: 'stunner' },
      'Emperor will play a poison weapon in Pasty Mesa',
    ],
    [
      withhold('poison-weapon'),
      { weapon: 'stunner' },
      { weapon: 'chaumas' },
      'Emperor will not play a poison weapon in Pasty Mesa',
    ],
  ])('bribe.term.plan: %j is kept, cannot be broken, and ends with the battle', (term, kept, broken, said) => {
    const table = strike(duel({ hand: ['chaumas', 'stunner'] }), 'guild', 'emperor', term).reload();
    expect(table.refusal('emperor', 'battle-plan', plan(broken)).message).toBe(
      `That would break your deal with Guild: ${said}.`,
    );
    expect(table.prompt('emperor', 'battle-plan').notes).toMatchObject([{ code: 'deal/reminder' }]);
    table.play('emperor', 'battle-plan', plan(kept)).passUntil(() => table.view().battle === null);
    expect(lastReport(table).sides.find(({ seat }) => seat === 'emperor')!.plan).toMatchObject(kept);
    expect([binding(table), lines(table, 'commitment/void')]).toEqual([[], []]);
  });

  test('bribe.term.plan: it can be agreed before the battle, and lapses if there is none', () => {
    const before = () =>
      strike(
        atPhase('shipment', { factions: { emperor: {}, guild: { forces: at(FIELD, 5) } } }),
        'guild',
        'emperor',
        dial(1),
      );
    const fought = before().play('emperor', 'ship', shipment(4, FIELD)).skipTo('emperor', 'battle-plan');
    expect(fought.refusal('emperor', 'battle-plan', plan({ dial: 2 })).rule).toBe('bribe.enforcement');
    expect(binding(before().finishPhase('battle'))).toEqual([]);
  });

  test('bribe.term.plan: a promised card must be held, fit with the others, and not be given away', () => {
    const table = atPhase('shipment', {
      houseRules: ['card-gifts'],
      factions: { emperor: { hand: ['chaumas', 'stunner'] }, guild: {} },
    });
    const unable = (...terms) => table.refusal('emperor', 'offer-deal', { to: 'guild', terms }).code;
    expect([unable(play('lasgun')), unable(play('poison-weapon'), play('projectile-weapon'))]).toEqual([
      'deal/unable',
      'deal/unable',
    ]);
    strike(table, 'emperor', 'guild', play('poison-weapon'));
    expect(unable(withhold('poison-weapon'))).toBe('deal/unable');
    expect(table.refusal('emperor', 'offer-card', { to: 'guild', card: 'chaumas' }).rule).toBe('bribe.enforcement');
  });

  test('bribe.term.plan: not once the plan is sealed', () => {
    const table = offer(duel(), 'guild', 'emperor', pay('guild', 2), dial(0)).play(
      'emperor',
      'battle-plan',
      plan({ dial: 5 }),
    );
    expect(table.refusal('emperor', 'answer-deal', { accept: true }).code).toBe('deal/untimely');
  });

  test('bribe.term.plan, atreides.prescience-answer: Prescience is answered within the term', () => {
    const table = atPhase('battle', {
      factions: { emperor: { forces: at(FIELD, 6) }, atreides: { forces: at(FIELD, 3) } },
    });
    accept(offer(table, 'atreides', 'emperor', dial(2)), 'emperor').play('atreides', 'prescience', { element: 'dial' });
    expect(table.prompt('emperor', 'prescience-answer').form().fields).toMatchObject([{ values: [0, 1, 2] }]);
  });

  test('bribe.void: the Voice overrides a term', () => {
    const table = atPhase('battle', {
      factions: { emperor: { forces: at(FIELD, 6), hand: ['chaumas'] }, 'bene-gesserit': { forces: at(FIELD, 3) } },
    });
    strike(table, 'bene-gesserit', 'emperor', withhold('poison-weapon')).play('bene-gesserit', 'voice', {
      order: 'must',
      kind: 'poison-weapon',
    });
    table.skipTo('emperor', 'battle-plan');
    expect([binding(table), table.quote('emperor', 'battle-plan', plan({ weapon: 'chaumas' })).ok]).toEqual([[], true]);
  });
});
