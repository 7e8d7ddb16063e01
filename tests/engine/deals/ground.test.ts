import { describe, expect, test } from 'vitest';
import { countOf } from '../../../src/engine/board/groups.js';
import { at, atPhase, shipment } from '../../table.js';
import { march } from '../core/staging.js';
import { binding, go, lines, offer, pay, stayOut, strike } from './dealing.js';

const [SIETCH, GATE, DOOR] = ['habbanya-sietch', 'habbanya-sietch:17', 'habbanya-ridge-flat:17'];
const shipping = (emperor = {}, more = {}, phase = 'shipment') =>
  atPhase(phase, { ...more, factions: { emperor, atreides: { forces: at(GATE, 2) }, ...more.factions } });
const optionsFor = (table, kind, draft) =>
  table
    .prompt('emperor', kind)
    .form(draft)
    .fields.find(({ name }) => name === 'to').options;

describe('staying out', () => {
  const bound = (table = shipping({ forces: at(DOOR, 4) }), more = {}) =>
    strike(table, 'atreides', 'emperor', pay('atreides', 3), stayOut('emperor', SIETCH, more));

  test('bribe.term.stay-out, bribe.enforcement: a shipment or a move into it is refused, and names the deal', () => {
    const table = bound();
    expect(table.refusal('emperor', 'ship', shipment(3, GATE))).toMatchObject({
      rule: 'bribe.enforcement',
      message: 'That would break your deal with Atreides: Emperor will stay out of Habbanya Sietch this turn.',
    });
    expect(optionsFor(table, 'ship', { from: 'reserves' })).not.toContain(GATE);
    table.play('emperor', 'ship', shipment(3, 'tueks-sietch:5'));
    expect(table.refusal('emperor', 'move', march(4, DOOR, GATE)).rule).toBe('bribe.enforcement');
    expect(
      table.play('emperor', 'move', march(4, DOOR, 'false-wall-west:17')).forces('emperor')['false-wall-west:17'],
    ).toEqual({ normal: 4 });
  });

  test('bribe.term.stay-out: forces that are there may stay and shift within it, and no more may join them', () => {
    const table = strike(
      shipping({ forces: at(DOOR, 4) }),
      'atreides',
      'emperor',
      stayOut('emperor', 'habbanya-ridge-flat'),
    );
    expect(table.refusal('emperor', 'ship', shipment(1, DOOR)).rule).toBe('bribe.enforcement');
    expect(table.pass().quote('emperor', 'move', march(4, DOOR, 'habbanya-ridge-flat:18')).ok).toBe(true);
  });

  test('bribe.term.stay-out: it lapses with its phase or its turn', () => {
    const brief = bound(shipping({}, {}, 'bidding'), { until: 'phase' }).skipTo('emperor', 'ship');
    expect([binding(brief), brief.quote('emperor', 'ship', shipment(1, GATE)).ok]).toEqual([[], true]);
    const table = bound(shipping({}, {}, 'bidding')).skipTo('emperor', 'ship');
    expect(table.quote('emperor', 'ship', shipment(1, GATE)).ok).toBe(false);
    table.passUntil(() => table.view().turn === 3).skipTo('emperor', 'ship');
    expect([binding(table), table.quote('emperor', 'ship', shipment(1, GATE)).ok]).toEqual([[], true]);
  });

  test('bribe.term.stay-out: no advisor comes along with another’s shipment', () => {
    const table = shipping({}, { rules: 'advanced', factions: { 'bene-gesserit': {} } });
    strike(table, 'atreides', 'bene-gesserit', stayOut('bene-gesserit', SIETCH)).play(
      'emperor',
      'ship',
      shipment(1, GATE),
    );
    expect(table.refusal('bene-gesserit', 'accompany', { to: GATE }).rule).toBe('bribe.enforcement');
  });

  test('bribe.term.stay-out: it cannot be promised by one whose forces are already on their way', () => {
    const table = shipping({}, { rules: 'advanced', factions: { guild: { hand: ['karama'] } } });
    table.skipTo('emperor', 'ship').play('emperor', 'ship', shipment(1, GATE));
    const answer = { to: 'atreides', terms: [stayOut('emperor', SIETCH)] };
    expect([table.view().shipping!.shipment?.to, table.refusal('emperor', 'offer-deal', answer).code]).toEqual([
      GATE,
      'deal/untimely',
    ]);
  });

  test('bribe.term.stay-out: it can be promised of another’s world, and not of one’s own', () => {
    const table = shipping({}, { modules: ['homeworlds'] });
    expect(
      table.refusal('emperor', 'offer-deal', { to: 'atreides', terms: [stayOut('emperor', 'kaitain')] }).code,
    ).toBe('deal/untimely');
    strike(table, 'emperor', 'atreides', stayOut('emperor', 'caladan'));
    expect(table.refusal('emperor', 'ship', { forces: at('kaitain', 1), to: 'caladan' }).rule).toBe(
      'bribe.enforcement',
    );
  });

  test('bribe.secrecy: it cannot be agreed against a promise to go there', () => {
    const table = strike(shipping(), 'atreides', 'emperor', go('emperor', SIETCH, 1));
    expect(table.refusal('emperor', 'offer-deal', { to: 'atreides', terms: [stayOut('emperor', SIETCH)] }).code).toBe(
      'deal/unable',
    );
  });
});

describe('going', () => {
  const bound = (table, count = 5) => strike(table, 'atreides', 'emperor', go('emperor', SIETCH, count));

  test('bribe.term.go: by a shipment, which cannot be passed up, fall short or go elsewhere', () => {
    const table = bound(shipping());
    for (const answer of [{}, shipment(4, GATE), shipment(5, 'tueks-sietch:5')])
      expect(table.refusal('emperor', 'ship', answer).message).toBe(
        'That would break your deal with Atreides: Emperor will bring at least 5 forces to Habbanya Sietch.',
      );
    expect(table.pass().forces('emperor')[GATE]).toEqual({ normal: 5 });
  });

  test('bribe.term.go: the forces cannot march out again, and the term ends with the turn of their player', () => {
    const table = bound(shipping()).play('emperor', 'ship', shipment(6, GATE));
    expect(table.refusal('emperor', 'move', march(2, GATE, DOOR)).rule).toBe('bribe.enforcement');
    expect(binding(table.play('emperor', 'move', march(1, GATE, DOOR)))).toEqual([]);
    expect(lines(table, 'commitment/void')).toEqual([]);
  });

  test('bribe.term.go: by a move, which is then the default', () => {
    const table = bound(shipping({ forces: at(DOOR, 5), spice: 0 }))
      .play('emperor', 'ship', {})
      .reload();
    expect(table.refusal('emperor', 'move', {}).rule).toBe('bribe.enforcement');
    expect(optionsFor(table, 'move', { from: 'habbanya-ridge-flat', forces: at(DOOR, 5) })).toEqual([GATE]);
    expect(table.pass().forces('emperor')[GATE]).toEqual({ normal: 5 });
  });

  test('bribe.term.go: partly by each, or by landing nearby and walking on', () => {
    const both = bound(shipping({ forces: at(DOOR, 3), spice: 2 }));
    expect(both.refusal('emperor', 'ship', shipment(1, GATE)).rule).toBe('bribe.enforcement');
    expect(both.pass().pass().forces('emperor')[GATE]).toEqual({ normal: 5 });
    const walked = bound(shipping()).play('emperor', 'ship', shipment(5, DOOR));
    expect(walked.pass().forces('emperor')[GATE]).toEqual({ normal: 5 });
  });

  test('bribe.term.go: those who are there already do not count', () => {
    const table = bound(shipping({ forces: at(GATE, 7) }), 2);
    expect(table.pass().forces('emperor')[GATE]).toEqual({ normal: 9 });
  });

  test('bribe.term.go, bribe.secrecy: it cannot be accepted without the means, and its fare cannot be spent', () => {
    const poor = shipping({ spice: 4 }).play('atreides', 'offer-deal', {
      to: 'emperor',
      terms: [go('emperor', SIETCH, 5)],
    });
    expect(poor.refusal('emperor', 'answer-deal', { accept: true }).code).toBe('deal/unable');
    const table = bound(shipping({}, {}, 'bidding')).skipTo('emperor', 'bid');
    expect(table.refusal('emperor', 'bid', { do: 'bid', amount: 6 }).message).toBe(
      'After that you could no longer keep your deal with Atreides: Emperor will bring at least 5 forces to Habbanya Sietch.',
    );
    expect(table.quote('emperor', 'bid', { do: 'bid', amount: 5 }).ok).toBe(true);
  });

  test('bribe.void: another fills the stronghold first, and the rest of the deal stands', () => {
    const table = atPhase('shipment', { factions: { harkonnen: {}, emperor: {}, atreides: { forces: at(GATE, 2) } } });
    strike(table, 'atreides', 'emperor', pay('atreides', 2), go('emperor', SIETCH, 5), stayOut('emperor', 'carthag'));
    table.play('harkonnen', 'ship', shipment(1, GATE));
    expect(lines(table, 'commitment/void')).toEqual([
      'Emperor could no longer keep a term of the deal with Atreides, so it is void: Emperor will bring at least 5 forces to Habbanya Sietch.',
    ]);
    expect([binding(table), table.view().players.emperor.spiceInFront]).toEqual([['emperor stay-out'], 2]);
    expect(table.skipTo('emperor', 'ship').quote('emperor', 'ship', {}).ok).toBe(true);
  });
});

describe('forces that would not live', () => {
  const stormy = () =>
    atPhase('shipment', { rules: 'advanced', storm: 15, factions: { fremen: { forces: {} }, atreides: {} } }).skipTo(
      'fremen',
      'ship',
    );
  const asked = (table, seat, ...terms) =>
    offer(table, 'atreides', seat, ...terms).quote(seat, 'answer-deal', { accept: true });

  test('bribe.term.go: the storm’s toll is allowed for, in what can be promised and in the default', () => {
    expect(asked(stormy(), 'fremen', go('fremen', 'great-flat', 11))).toMatchObject({
      refusal: { rule: 'bribe.secrecy' },
    });
    const table = strike(stormy(), 'atreides', 'fremen', go('fremen', 'great-flat', 4));
    expect(table.refusal('fremen', 'ship', shipment(7, 'great-flat:15')).rule).toBe('bribe.enforcement');
    const { forces, to } = table.prompt('fremen', 'ship').default;
    expect(countOf(forces)).toBe(to === 'great-flat:15' ? 8 : 4);
  });

  describe.each(['basic', 'advanced'])('on a move that meets the storm (%s)', (rules) => {
    const FROM = 'greater-flat:16';
    const walking = (forces) =>
      atPhase('shipment', {
        ...{ rules, houseRules: ['fremen-into-storm'], storm: 15 },
        factions: { fremen: { forces }, atreides: {} },
      }).skipTo('fremen', forces['red-chasm:7'] ? 'move' : 'ship');
    const withNoReserves = {
      ...at(FROM, 8),
      'red-chasm:7': rules === 'basic' ? { normal: 12 } : { normal: 9, elite: 3 },
    };

    test.each([
      ['great-flat', 'great-flat:15'],
      ['plastic-basin', 'plastic-basin:14'],
    ])('bribe.term.go, house.fremen-into-storm: only the half that reach %s count', (territory, to) => {
      expect(asked(walking(withNoReserves), 'fremen', go('fremen', territory, 5))).toMatchObject({
        refusal: { rule: 'bribe.secrecy' },
      });
      const table = strike(walking(withNoReserves), 'atreides', 'fremen', go('fremen', territory, 4));
      expect(table.refusal('fremen', 'move', march(7, FROM, to)).rule).toBe('bribe.enforcement');
      table.play('fremen', 'move', table.prompt('fremen', 'move').default).finishPhase();
      expect([table.forces('fremen').tanks, lines(table, 'commitment/void')]).toEqual([{ normal: 4 }, []]);
    });

    test('bribe.enforcement, house.fremen-into-storm: a shipment cannot be passed up for a move that would fall short', () => {
      const table = strike(walking(at(FROM, 5)), 'atreides', 'fremen', go('fremen', 'plastic-basin', 5));
      expect(table.refusal('fremen', 'ship', {}).rule).toBe('bribe.enforcement');
      expect(lines(table.finishPhase(), 'commitment/void')).toEqual([]);
    });

    test('bribe.term.go, house.fremen-into-storm: twice the party is shipped, where its only way on is through the storm', () => {
      const table = atPhase('shipment', {
        ...{ rules, houseRules: ['fremen-into-storm'], storm: 11 },
        factions: { fremen: { forces: {} }, atreides: { forces: {} } },
      }).skipTo('fremen', 'ship');
      strike(table, 'atreides', 'fremen', go('fremen', 'carthag', 3));
      expect(countOf(table.prompt('fremen', 'ship').default.forces)).toBe(6);
      expect(table.finishPhase().forces('fremen')['carthag:11']).toEqual({ normal: 3 });
    });
  });

  test('bribe.term.go: nobody can promise a shipment that its ally’s presence would kill', () => {
    const table = atPhase('shipment', {
      done: ['guild'],
      alliances: [['emperor', 'guild']],
      factions: { emperor: {}, guild: { forces: at(GATE, 2) }, atreides: {} },
    });
    expect(asked(table, 'emperor', go('emperor', SIETCH, 3))).toMatchObject({ refusal: { rule: 'bribe.secrecy' } });
  });
});

test('bribe.lapse, bribe.void: an offer gives up its spice before a promise to go is void', () => {
  const table = atPhase('shipment', {
    factions: { guild: { spice: 6, forces: {} }, atreides: { hand: ['karama'] }, emperor: {} },
  });
  strike(table, 'atreides', 'guild', go('guild', SIETCH, 6));
  offer(table, 'guild', 'emperor', pay('guild', 3), go('emperor', 'carthag', 20));
  table.play('guild', 'ship', shipment(6, GATE)).play('atreides', 'karama', {});
  expect([Object.values(table.view().offers), lines(table, 'commitment/void')]).toEqual([[], []]);
  expect(table.finishPhase().forces('guild')[GATE]).toEqual({ normal: 6 });
});

test('bribe.term.stay-out: a No-Field that is there already may be revealed', () => {
  const table = atPhase('shipment', { factions: { richese: {}, atreides: {} } }).play('richese', 'ship-no-field', {
    token: 5,
    to: GATE,
  });
  strike(table.skipTo('atreides', 'ship'), 'atreides', 'richese', stayOut('richese', SIETCH)).play(
    'richese',
    'reveal-no-field',
  );
  expect([table.forces('richese')[GATE], binding(table)]).toEqual([{ normal: 5 }, ['richese stay-out']]);
});
