import { expect, test } from 'vitest';
import {
  act,
  ADVANCED,
  allied,
  ARRAKEEN,
  askedUntilPause,
  at,
  CARTHAG,
  codes,
  DUKE,
  fight,
  fighting,
  fromTanks,
  hidden,
  holderOfDuke,
  holding,
  isDead,
  KARAMA,
  march,
  nexusCardOf,
  purses,
  seal,
  shownTo,
  staged,
  TABR,
} from './scenes.js';

const auction = (players, cards: object, staging = {}) =>
  staged('bidding', players, holding(cards, { treacheryDeck: ['kulon', 'hajr', 'shield', 'lasgun'], ...staging }));
const bid = (table, seat, amount: number) => act(table, seat, 'bid', { do: 'bid', amount });
const revival = (guild, card: string, staging = {}) =>
  staged('revival', { guild, atreides: {} }, holding({ guild: card }, staging));

test('nexus-card.choam.betrayal: a random card goes, but not one of a sealed plan', () => {
  const table = seal(fighting({ choam: { hand: ['shield', 'hajr'] }, guild: {} }, holding({ guild: 'choam' })), {
    choam: { leader: 'lady-jalma', defense: 'shield' },
  });
  expect([act(table, 'guild', 'nexus-choam-betrayal').hand('choam'), table.spice('choam')]).toEqual([['shield'], 2]);
  expect(
    nexusCardOf(
      fighting({ choam: {}, guild: {} }, holding({ guild: 'choam' })).play('guild', 'nexus-choam-betrayal'),
      'guild',
    ),
  ).toBeNull();
});

test('nexus-card.choam.cunning: any card has a worthless card’s effect, even one that is not in the deck', () => {
  const scene = (card: string) =>
    staged('shipment', { choam: { hand: ['shield'], forces: at(TABR, 1) }, guild: KARAMA }, holding({ choam: card }));
  expect(scene('guild').has('choam', 'kulon')).toBe(false);
  const table = act(scene('choam'), 'choam', 'kulon', { discard: 'shield' }).skipTo('choam', 'move');
  expect([
    table.quote('choam', 'move', march(TABR, 1, 'great-flat:15')).ok,
    table.hand('choam'),
    nexusCardOf(table, 'choam'),
  ]).toEqual([true, [], null]);
  expect(
    act(scene('choam').play('guild', 'karama-rate'), 'choam', 'kull-wahad', { discard: 'shield' }).view().shipping!
      .karamaRate,
  ).toBeNull();
});

test('nexus-card.choam.secret-ally.sell: a worthless card brings 2 in Spice Collection', () => {
  const table = staged(
    'collection',
    { guild: { hand: ['kulon', 'shield'] }, emperor: {} },
    holding({ guild: 'choam' }),
  );
  expect(table.refusal('guild', 'nexus-choam-secret-ally-sell', { card: 'shield' }).rule).toBe(
    'nexus-card.choam.secret-ally.sell',
  );
  expect([
    act(table, 'guild', 'nexus-choam-secret-ally-sell', { card: 'kulon' }).spice('guild'),
    table.hand('guild'),
  ]).toEqual([7, ['shield']]);
});

test('nexus-card.ecaz.cunning, nexus-card.ecaz.cunning.tenure: the Duke comes from the Tanks, and stays through a battle until the turn ends', () => {
  const two = { ...at(ARRAKEEN, 1), ...at(CARTHAG, 1) };
  const players = {
    ecaz: { deadLeaders: [DUKE], forces: at(TABR, 1) },
    guild: { forces: { ...two, ...at(TABR, 1) } },
    moritani: { forces: two },
  };
  const table = act(staged('shipment', players, holding({ ecaz: 'ecaz' })), 'ecaz', 'nexus-ecaz-cunning');
  fight(table, { ecaz: { leader: DUKE }, guild: { leader: 'guild-rep' } }).finishPhase('collection');
  expect([holderOfDuke(table), table.spice('ecaz'), holderOfDuke(table.finishPhase('mentat'))]).toEqual([
    'ecaz',
    12,
    null,
  ]);
});

test('nexus-card.ecaz.secret-ally, nexus-card.ecaz.secret-ally.audience: the two learn yes or no, and a Face Dancer is no traitor', () => {
  const asked = (seat: string, traitor: string) =>
    act(
      auction({ guild: {}, [seat]: { traitors: [traitor] }, fremen: {} }, { guild: 'ecaz' }),
      'guild',
      'nexus-ecaz-secret-ally',
      { of: seat },
    );
  const told = (table, seat = 'guild') => codes(table, /^nexus-ecaz\/(yes|no)/, seat as never).join();
  expect([told(asked('emperor', 'guild-rep')), told(asked('emperor', 'guild-rep'), 'fremen')]).toEqual([
    'nexus-ecaz/yes',
    '',
  ]);
  expect([told(asked('emperor', 'stilgar')), told(asked('tleilaxu', 'guild-rep'))]).toEqual([
    'nexus-ecaz/no',
    'nexus-ecaz/no',
  ]);
});

test('nexus-card.emperor.betrayal.purchase: the Emperor pays what it can, to itself', () => {
  const paid = (spice: number) => {
    const table = bid(
      auction({ guild: {}, emperor: { spice }, fremen: {} }, { fremen: 'emperor' }, allied('guild', 'emperor')),
      'guild',
      5,
    );
    return purses(act(table, 'fremen', 'nexus-emperor-betrayal-purchase'));
  };
  expect([paid(10), paid(2)]).toEqual([
    [5, 10, 3],
    [2, 5, 3],
  ]);
});

test('nexus-card.emperor.secret-ally.purchase: the winner keeps its spice', () => {
  const table = act(
    bid(auction({ guild: {}, fremen: {} }, { guild: 'emperor' }), 'guild', 5),
    'guild',
    'nexus-emperor-secret-ally-purchase',
  );
  expect([table.hand('guild'), table.spice('guild')]).toEqual([['kulon'], 5]);
});

test('nexus-card.emperor.secret-ally.revival: three more, free', () => {
  const table = act(revival({ tanks: { normal: 9 } }, 'emperor'), 'guild', 'revive', fromTanks(3));
  expect(table.refusal('guild', 'nexus-emperor-secret-ally-revival', fromTanks(4)).rule).toBe(
    'nexus-card.emperor.secret-ally.revival',
  );
  expect([
    act(table, 'guild', 'nexus-emperor-secret-ally-revival', fromTanks(3)).forces('guild').tanks,
    table.spice('guild'),
  ]).toEqual([{ normal: 3 }, 1]);
});

test('nexus-card.fremen.secret-ally.revival: three free within the limit, which Recruits does not double', () => {
  const table = act(
    revival({ tanks: { normal: 9 }, hand: ['recruits'] }, 'fremen', { modules: ['ecaz-treachery'] }),
    'guild',
    'recruits',
  );
  expect(act(table, 'guild', 'nexus-fremen-secret-ally-revival').prompt('guild', 'revive').facts).toMatchObject({
    count: 3,
    limit: 7,
  });
});

test('nexus-card.tleilaxu.secret-ally.forces, nexus-card.tleilaxu.secret-ally.leader: five at 1 each, and the turn’s leader free', () => {
  const deadLeaders = ['staban-tuek', 'master-bewt', 'esmar-tuek', 'soo-soo-sook', 'guild-rep'];
  const table = act(
    revival({ tanks: { normal: 9 }, deadLeaders }, 'tleilaxu'),
    'guild',
    'nexus-tleilaxu-secret-ally-forces',
    { leader: 'staban-tuek' },
  );
  expect(table.refusal('guild', 'revive', { leader: 'guild-rep' }).rule).toBe('nexus-card.tleilaxu.secret-ally.leader');
  expect([act(table, 'guild', 'revive', fromTanks(5)).spice('guild'), isDead(table, 'staban-tuek')]).toEqual([
    1,
    false,
  ]);
});

test('nexus-card.harkonnen.cunning: one is drawn and any one goes back, unseen', () => {
  const table = act(
    auction({ harkonnen: { traitors: ['caid'] }, emperor: {} }, { harkonnen: 'harkonnen' }),
    'harkonnen',
    'nexus-harkonnen-cunning',
  );
  const [, drawn] = table.secrets('harkonnen').traitors;
  expect(act(table, 'harkonnen', 'return-traitors', { first: 'caid' }).secrets('harkonnen').traitors).toEqual([drawn]);
  expect(table.log('emperor').filter(({ facts }) => facts.leaders)).toEqual([]);
});

test('nexus-card.harkonnen.secret-ally, nexus-card.harkonnen.secret-ally.tleilaxu: two for two, but no revealed Face Dancer', () => {
  const table = fighting(
    { emperor: {}, guild: {}, tleilaxu: { traitors: ['caid', 'bashar', 'blin'] } },
    holding({ tleilaxu: 'harkonnen' }),
  );
  act(
    act(fight(table, { emperor: { leader: 'caid' }, guild: { leader: 'guild-rep' } }), 'tleilaxu', 'face-dancer'),
    'tleilaxu',
    'nexus-harkonnen-secret-ally',
  );
  const drawn = table.secrets('tleilaxu').traitors.slice(3);
  expect(table.quote('tleilaxu', 'return-traitors', { first: 'caid', second: 'blin' }).ok).toBe(false);
  act(table, 'tleilaxu', 'return-traitors', { first: 'bashar', second: 'blin' });
  expect([table.view().phase, table.secrets('tleilaxu').traitors, table.view().players.tleilaxu.shownTraitors]).toEqual(
    ['mentat', ['caid', ...drawn], ['caid']],
  );
});

test('nexus-card.ixians.betrayal.bidding, nexus-card.ixians.betrayal.technology: no look at the row, or no swap', () => {
  const scene = () => auction({ ixians: { hand: ['snooper'] }, guild: {} }, { guild: 'ixians' }, ADVANCED);
  const blind = act(scene(), 'guild', 'nexus-ixians-betrayal-bidding');
  expect([hidden(blind).auctionRow, shownTo(blind, 'ixians').includes('kulon')]).toEqual([['kulon', 'hajr'], false]);
  const table = act(
    act(scene(), 'ixians', 'swap-card', { card: 'snooper' }),
    'guild',
    'nexus-ixians-betrayal-technology',
  );
  expect([table.hand('ixians'), askedUntilPause(bid(table, 'ixians', 1)).includes('ixians swap-card')]).toEqual([
    ['snooper'],
    false,
  ]);
});

test('nexus-card.ixians.secret-ally: the card bought is replaced, and the price stays paid', () => {
  const table = act(
    bid(auction({ guild: {}, fremen: {} }, { guild: 'ixians' }), 'guild', 2),
    'guild',
    'nexus-ixians-secret-ally',
  );
  expect([table.hand('guild'), table.spice('guild')]).toEqual([['shield'], 3]);
});

test('nexus-card.richese.betrayal.purchase, nexus-card.richese.betrayal.sale: its own purchase is discarded, and its sale pays the bank', () => {
  const won = (seat) => {
    const table = act(
      auction({ richese: {}, guild: {}, emperor: {} }, { emperor: 'richese' }),
      'richese',
      'cache-position',
      { when: 'first' },
    );
    return act(table.play('richese', 'offer-cache', { card: 'distrans', method: 'silent' }), seat, 'silent-bid', {
      amount: 4,
    });
  };
  const spoilt = act(won('richese'), 'emperor', 'nexus-richese-betrayal-purchase');
  expect([purses(spoilt), hidden(spoilt).treacheryDiscards]).toEqual([[5, 5, 10], ['distrans']]);
  const sold = act(won('guild'), 'emperor', 'nexus-richese-betrayal-sale');
  expect([purses(sold), sold.hand('guild')]).toEqual([[5, 1, 10], ['distrans']]);
});
