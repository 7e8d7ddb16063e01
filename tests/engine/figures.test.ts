// Each figure in a quote, a prompt or the log is the real one.
import { expect, test } from 'vitest';
import { undialed } from '../../src/engine/battle/battle.js';
import { leaderLines, totalOfLines } from '../../src/engine/battle/outcome.js';
import { format } from '../../src/engine/words/format.js';
import { at, shipment, type Staging, type Table } from '../table.js';
import { bids, inflated, sellFirst } from './choam-richese/scenes.js';
import {
  act,
  ADVANCED,
  allied,
  fight,
  fighting,
  fromTanks,
  KARAMA,
  type Players,
  report,
  skilled,
  staged,
} from './expansions.js';
import { holding } from './nexus-discoveries/scenes.js';

const WORLDS: Staging = { modules: ['homeworlds'] };
const CARTHAG = 'carthag:11';
const home = (reserves: number) => ({ tanks: { normal: 20 - reserves } });
const legsOf = (terms) => terms.legs.map(({ from, to, amount }) => `${from} ${amount} ${to}`);
const amounts = (table: Table, seat, code: string) => table.log(seat, code).map(({ facts }) => facts.amount);
const asked = (table: Table, seat, kind: string, answer = {}) => table.skipTo(seat, kind).quote(seat, kind, answer);

test('play.figures, homeworld.junction.low: the quote and the log give the Guild its half', () => {
  const table = staged('shipment', { atreides: {}, guild: home(4) }, WORLDS);
  expect(legsOf(asked(table, 'atreides', 'ship', shipment(5, CARTHAG)))).toEqual([
    'atreides 3 guild',
    'atreides 2 bank',
  ]);
  table.play('atreides', 'ship', shipment(5, CARTHAG)).finishPhase();
  expect([amounts(table, 'guild', 'guild/income'), table.spice('guild')]).toEqual([[3], 8]);
});

test.each([
  [
    'turns Junction high',
    { tanks: { normal: 13 }, forces: at('tueks-sietch:5', 5) },
    { forces: at('tueks-sietch:5', 5), to: 'junction' },
    2,
  ],
  ['turns Junction low', home(6), shipment(5, CARTHAG), 1],
])(
  'play.figures, homeworld.pay.ally-share: the Guild’s gain from its ally, when the shipment %s',
  (_, guild, order, gain) => {
    const table = staged(
      'shipment',
      { guild: { ...guild, spice: 1 }, fremen: {}, emperor: {} },
      { ...WORLDS, ...allied('guild', 'fremen') },
    );
    table.skipTo('guild', 'ship').play('fremen', 'pledge', { amount: 2 });
    expect(table.quote('guild', 'ship', order)).toMatchObject({ price: 3, cost: 1, gain });
    expect(table.play('guild', 'ship', order).finishPhase().spice('guild')).toBe(gain);
  },
);

test('play.figures, homeworld.junction.occupied: a shipment that occupies Junction brings its shipper half of the ally’s share', () => {
  const table = staged(
    'shipment',
    { atreides: { spice: 0 }, fremen: {}, guild: home(0) },
    { ...WORLDS, ...allied('atreides', 'fremen') },
  );
  table.skipTo('atreides', 'ship').play('fremen', 'pledge', { amount: 2 });
  expect(table.quote('atreides', 'ship', shipment(2, 'junction'))).toMatchObject({ cost: 0, gain: 1 });
  expect(table.play('atreides', 'ship', shipment(2, 'junction')).finishPhase().spice('atreides')).toBe(1);
});

test('play.figures, homeworld.kaitain.occupied: the bid, the Karama window and the log agree', () => {
  const players = { guild: { forces: at('kaitain', 1), ...KARAMA }, emperor: {} };
  const table = staged('bidding', players, { ...WORLDS, occupiers: { kaitain: 'guild' } });
  const terms = asked(table, 'guild', 'bid', { do: 'bid', amount: 5 });
  expect([legsOf(terms), terms]).toMatchObject([['guild 3 emperor', 'guild 2 guild'], { gain: 2 }]);
  table.play('guild', 'bid', { do: 'bid', amount: 5 }).skipTo('guild', 'karama');
  expect(table.prompt('guild', 'karama').notes[0].facts.amount).toBe(3);
  table.finishPhase();
  expect([amounts(table, 'guild', 'emperor/income'), table.spice('emperor'), table.spice('guild')]).toEqual([
    [3],
    13,
    2,
  ]);
});

test.each<[string, Staging['phase'], Players, string, object]>([
  ['guild', 'shipment', { guild: {} }, 'ship', shipment(6, CARTHAG)],
  ['emperor', 'bidding', { emperor: {} }, 'bid', { do: 'bid', amount: 6 }],
  [
    'tleilaxu',
    'revival',
    {
      tleilaxu: {},
      harkonnen: {
        deadLeaders: ['feyd-rautha', 'beast-rabban', 'piter-de-vries', 'captain-iakin-nefud', 'umman-kudu'],
      },
    },
    'revive',
    { leader: 'feyd-rautha' },
  ],
])(
  'play.figures, skill.bureaucrat.amounts: the log gives %s what the Bureaucrat leaves',
  (payee, phase, players, kind, answer) => {
    const table = staged(
      phase,
      { harkonnen: {}, ...players, atreides: skilled('bureaucrat', 'gurney-halleck') },
      { modules: ['leader-skills'] },
    );
    act(act(table, 'harkonnen', kind, answer), 'atreides', 'divert', { divert: true }).finishPhase();
    expect(amounts(table, payee, `${payee}/income`)).toEqual([4]);
  },
);

test('play.figures, homeworld.richese.occupied-half: a cache card’s bid and its sale give Richese its half', () => {
  const table = staged(
    'bidding',
    { richese: {}, atreides: {}, guild: { forces: at('richese', 1) } },
    { ...WORLDS, occupiers: { richese: 'guild' } },
  );
  act(act(table, 'richese', 'cache-position', { when: 'first' }), 'guild', 'pick-cache', { card: 'distrans' });
  act(table, 'richese', 'offer-cache', { card: 'distrans', method: 'counterclockwise' });
  expect(legsOf(asked(table, 'atreides', 'lot-bid', { amount: 5 }))).toEqual([
    'atreides 3 richese',
    'atreides 2 guild',
  ]);
  expect(amounts(table.play('atreides', 'lot-bid', { amount: 5 }).finishPhase(), undefined, 'lot/income')).toEqual([3]);
});

test('secrecy.pledge, karama.emperor-income: a sale by Richese to its ally looks the same whatever the split', () => {
  const [alone, ...shared] = [0, 1, 4].map((allyPays) => {
    const table = staged(
      'bidding',
      { richese: {}, atreides: {}, emperor: home(4), guild: KARAMA },
      { ...WORLDS, ...allied('richese', 'atreides') },
    );
    sellFirst(table, 'distrans', 'counterclockwise')
      .skipTo('atreides', 'lot-bid')
      .play('richese', 'pledge', { amount: 4 });
    bids(table.play('atreides', 'lot-bid', { amount: 4, allyPays }), 'lot-bid', { emperor: 0, guild: 0, richese: 0 });
    const { notes } = table.prompt('guild', 'karama');
    table.finishPhase();
    expect(amounts(table, 'richese', 'lot/income')).toEqual(allyPays < 4 ? [4 - allyPays] : []);
    return [notes, table.log('guild')].flat().map(({ code, facts }) => format(code, facts));
  });
  expect(shared).toEqual([alone, alone]);
});

test('play.figures, tleilaxu.revival.income.free: the Tleilaxu’s quote counts their reward', () => {
  const table = staged('revival', { tleilaxu: { tanks: { normal: 4 } }, guild: {} });
  expect(asked(table, 'tleilaxu', 'revive', fromTanks(4))).toMatchObject({ cost: 2, gain: 1 });
  expect(table.play('tleilaxu', 'revive', fromTanks(4)).finishPhase().spice('tleilaxu')).toBe(4);
});

test('play.figures, homeworld.choam.inflation: the charity prompt names what will be paid', () => {
  const table = staged('charity', { guild: { spice: 0, ...home(4) }, choam: {} }, { ...WORLDS, ...inflated('double') });
  const { facts } = table.skipTo('guild', 'charity').prompt('guild', 'charity');
  expect([format('prompt/charity/help', facts), table.play('guild', 'charity').spice('guild')]).toEqual([
    expect.stringContaining('6 spice'),
    6,
  ]);
});

test('play.figures, stronghold-card.arrakeen: the report leaves the bank’s part out of what was paid', () => {
  const [there, packs] = [{ forces: at('arrakeen:10', 6) }, { 'stronghold-cards': { holders: { arrakeen: 'guild' } } }];
  const table = staged(
    'battle',
    { guild: there, emperor: there },
    { ...ADVANCED, modules: ['stronghold-cards'], packs },
  );
  fight(table, { guild: { leader: 'master-bewt', dial: 3, spice: 3 }, emperor: { leader: 'caid' } });
  expect([report(table).sides[0], table.spice('guild')]).toMatchObject([{ paid: 1, bankSupport: 2 }, 4]);
});

test('play.figures, discovery.orgiz-processing-station: a harvest is logged without the station’s spice', () => {
  const site = 'orgiz-processing-station';
  const players = { guild: { forces: at('hagga-basin:12', 2) }, emperor: { forces: at(site, 1) } };
  const table = staged('collection', players, {
    modules: ['discoveries'],
    annexes: { [site]: 'pasty-mesa:7' },
    spice: { 'hagga-basin:12': 6 },
  });
  expect([amounts(table.finishPhase(), undefined, 'collection/harvested'), table.spice('guild')]).toEqual([[3], 8]);
});

test('play.figures, choam.alliance.support: a plan’s price includes its ally’s share', () => {
  const table = fighting({ guild: {}, emperor: {}, choam: {} }, { ...ADVANCED, ...allied('guild', 'choam') });
  act(table, 'choam', 'offer-support', { amount: 2 });
  expect(asked(table, 'guild', 'battle-plan', { leader: 'master-bewt', dial: 3, spice: 3 })).toMatchObject({
    price: 3,
    cost: 1,
  });
});

test('play.figures, card.artillery-strike.total: a plan’s own Artillery Strike takes its leader out of the total shown', () => {
  const view = fighting({ guild: {}, choam: {} }).view('guild');
  const linesWith = (weapon: string) =>
    leaderLines(view, 'guild', undialed({ leader: 'master-bewt', companion: null, weapon, defense: 'shield' }));
  expect([linesWith('artillery-strike'), linesWith('crysknife')].map(totalOfLines)).toEqual([0, 3]);
});

test('play.figures, ixians.cyborg.revive: the note gives the prices that a Nexus card has set', () => {
  const table = staged('revival', { ixians: { tanks: { normal: 3 } }, guild: {} }, holding({ ixians: 'tleilaxu' }));
  const [{ code, facts }] = act(table, 'ixians', 'nexus-tleilaxu-secret-ally-forces').prompt('ixians', 'revive').notes;
  expect(format(code, facts)).toContain('a Cyborg costs 1 spice, and a Suboid 1');
});
