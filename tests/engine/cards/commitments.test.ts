import { expect, test } from 'vitest';
import { at, atPhase, shipment, type Staging } from '../../table.js';
import { battle, cancel, KARAMA } from '../karama/windows.js';
import { and, ask, ASKER, or, plays, promise, repliesOf, ships } from './questions.js';

const PROMISE = 'card.truthtrance-promise';
const RELEASE = 'card.truthtrance-release';
const SISTERS = 'bene-gesserit';
const SIX_TO_CARTHAG = ships(6, 'carthag');

const staged = (phase: Staging['phase'], factions: Staging['factions'], staging: Staging = {}) =>
  atPhase(phase, { ...staging, factions: { ...factions, harkonnen: { ...ASKER, ...factions?.harkonnen } } });

test('card.truthtrance-promise: after "yes" the Emperor must ship 6 or more to Carthag', () => {
  const table = promise(staged('shipment', { emperor: {} }), 'emperor', SIX_TO_CARTHAG);
  for (const broken of [{}, shipment(5, 'carthag:11'), shipment(6, 'arrakeen:10')])
    expect(table.refusal('emperor', 'ship', broken).rule).toBe(PROMISE);
  expect(table.quote('emperor', 'ship', shipment(7, 'carthag:11')).ok).toBe(true);
  expect(table.pass().forces('emperor')['carthag:11']).toEqual({ normal: 6 });
});

test('card.truthtrance-promise: "no" binds as much, and only for this turn', () => {
  const table = promise(staged('shipment', { emperor: {} }), 'emperor', SIX_TO_CARTHAG, 'no');
  expect(table.refusal('emperor', 'ship', shipment(6, 'carthag:11')).rule).toBe(PROMISE);
  for (const kept of [{}, shipment(5, 'carthag:11'), shipment(6, 'arrakeen:10')])
    expect(table.quote('emperor', 'ship', kept).ok).toBe(true);
  table.pass().skipTo('emperor', 'ship');
  expect([table.view().turn, table.quote('emperor', 'ship', shipment(6, 'carthag:11')).ok]).toEqual([3, true]);
});

test('card.truthtrance-promise: only an answer that can be kept, beside earlier ones, may be given', () => {
  const poor = ask(staged('shipment', { emperor: { spice: 5 } }), 'emperor', SIX_TO_CARTHAG);
  expect(poor.refusal('emperor', 'truthtrance-answer', { answer: 'yes' }).rule).toBe(PROMISE);
  const twice = staged('shipment', { emperor: {}, harkonnen: { hand: ['truthtrance', 'truthtrance'] } });
  expect(repliesOf(ask(promise(twice, 'emperor', SIX_TO_CARTHAG), 'emperor', ships(3)), 'emperor')).toEqual(['yes']);
});

test('card.truthtrance-release: the spice for a promise cannot go on bids, bribes, gifts or pledges', () => {
  const table = staged('bidding', { emperor: {}, guild: {} }, { alliances: [['emperor', 'guild']] });
  promise(table, 'emperor', ships(12, 'carthag'));
  const spendings = { bid: { do: 'bid' }, bribe: { to: 'harkonnen' }, gift: {}, pledge: {} };
  for (const [kind, answer] of Object.entries(spendings)) {
    expect(table.refusal('emperor', kind, { ...answer, amount: 5 }).rule, kind).toBe(RELEASE);
    expect(table.quote('emperor', kind, { ...answer, amount: 4 }).ok, kind).toBe(true);
  }
});

test('card.truthtrance-release: nor on revivals', () => {
  const table = promise(staged('revival', { emperor: { spice: 8, tanks: { normal: 3 } } }), 'emperor', SIX_TO_CARTHAG);
  expect(table.refusal('emperor', 'revive', { forces: at('tanks', 3) }).rule).toBe(RELEASE);
  expect(table.quote('emperor', 'revive', { forces: at('tanks', 2) }).ok).toBe(true);
});

test('card.truthtrance-release: a pledge that ends with Bidding does not free that spice', () => {
  const table = staged('bidding', { emperor: { spice: 6 }, fremen: {} }, { alliances: [['emperor', 'fremen']] });
  promise(table, 'emperor', SIX_TO_CARTHAG).play('fremen', 'pledge', { amount: 3 });
  expect(table.refusal('emperor', 'bribe', { to: 'harkonnen', amount: 1 }).rule).toBe(RELEASE);
});

test('card.truthtrance-release: the Guild’s ally cannot cancel the rate that its promise needs', () => {
  const shipping = (spice: number) => {
    const table = staged(
      'shipment',
      { emperor: { ...KARAMA, spice }, guild: {} },
      { alliances: [['emperor', 'guild']] },
    );
    return promise(table, 'emperor', SIX_TO_CARTHAG).pass();
  };
  expect(shipping(5).refusal('emperor', 'karama').rule).toBe(RELEASE);
  expect(cancel(shipping(6), 'emperor', 'karama.guild-rate').pass().spice('emperor')).toBe(0);
});

test('card.truthtrance-release: nor leave the alliance that it needs', () => {
  const spiceDeck = ['worm', 'red-chasm'];
  const factions = { emperor: { spice: 3 }, guild: {} };
  const table = staged('blow', factions, { alliances: [['emperor', 'guild']], spiceDeck, lastBlows: ['old-gap'] });
  expect(promise(table, 'emperor', SIX_TO_CARTHAG).refusal('emperor', 'nexus', { do: 'break' }).rule).toBe(RELEASE);
});

test('card.truthtrance-release: the Guild cannot stop its own promised shipment', () => {
  const table = staged('shipment', { guild: KARAMA }, { rules: 'advanced' });
  promise(table, 'guild', SIX_TO_CARTHAG).skipTo('guild', 'guild-stop');
  expect(table.refusal('guild', 'guild-stop').rule).toBe(RELEASE);
});

test('card.truthtrance-release: a promised force cannot leave the reserves as the free one', () => {
  const table = staged('shipment', { emperor: {}, [SISTERS]: { tanks: { normal: 16 } } });
  promise(table, SISTERS, ships(3)).play('emperor', 'ship', shipment(1, 'carthag:11'));
  expect(table.refusal(SISTERS, 'accompany', { to: 'polar-sink' }).rule).toBe(RELEASE);
});

test('card.truthtrance-release: nor can promised forces be scattered by a worm ride', () => {
  const factions = { fremen: { forces: at('old-gap:10', 4), tanks: { normal: 16 } }, guild: {} };
  const staging = { spiceDeck: ['worm', 'red-chasm'], lastBlows: ['old-gap'] };
  const table = staged('blow', factions, { ...staging, alliances: [['fremen', 'guild']] });
  promise(table, 'fremen', ships(4)).skipTo('fremen', 'ride');
  expect(table.refusal('fremen', 'ride', { forces: at('old-gap:10', 2), to: 'polar-sink' }).rule).toBe(RELEASE);
  expect(table.quote('fremen', 'ride', { forces: at('old-gap:10', 4), to: 'polar-sink' }).ok).toBe(true);
});

test('card.truthtrance-release: storm cards cannot close the promised place, or kill the promised forces', () => {
  const stormy = (guild: object, claim: object) =>
    promise(staged('storm', { guild }), 'guild', claim).passUntil((table) => table.view().stormDistance !== null);
  const closing = stormy({ hand: ['weather-control'] }, SIX_TO_CARTHAG);
  expect(closing.refusal('guild', 'weather-control', { distance: 10 }).rule).toBe(RELEASE);
  const stranded = (card: string, place: string) =>
    stormy({ hand: [card], forces: at(place, 4), tanks: { normal: 16 } }, ships(4));
  const onSand = stranded('weather-control', 'red-chasm:7');
  expect(onSand.refusal('guild', 'weather-control', { distance: 7 }).rule).toBe(RELEASE);
  expect(onSand.quote('guild', 'weather-control', { distance: 5 }).ok).toBe(true);
  expect(stranded('family-atomics', 'shield-wall:8').refusal('guild', 'family-atomics').rule).toBe(RELEASE);
});

test('card.truthtrance-release: the promise lapses when the storm or two other factions close Carthag', () => {
  const crowded = staged('shipment', { guild: {}, emperor: {}, harkonnen: { forces: at('carthag:11', 1) } });
  promise(crowded, 'emperor', SIX_TO_CARTHAG).play('guild', 'ship', shipment(1, 'carthag:11'));
  const stormy = promise(staged('storm', { emperor: {} }, { storm: 9 }), 'emperor', SIX_TO_CARTHAG);
  for (const table of [crowded, stormy]) {
    expect(table.skipTo('emperor', 'ship').quote('emperor', 'ship').ok).toBe(true);
    expect(table.log(undefined, 'commitment/lapsed')).toMatchObject([{ rule: RELEASE, facts: { seat: 'emperor' } }]);
  }
});

test('card.truthtrance-release: it lapses when another’s Karama makes the shipment too dear', () => {
  const table = promise(staged('shipment', { guild: {}, emperor: KARAMA }), 'guild', SIX_TO_CARTHAG).pass();
  expect(cancel(table, 'emperor', 'karama.guild-rate').prompt('guild', 'ship').default).toEqual({ from: null });
});

test('card.truthtrance-release: it lapses when a later Voice forbids the promised card', () => {
  const table = battle({ [SISTERS]: {}, emperor: { hand: ['shield'] }, harkonnen: ASKER });
  promise(table, 'emperor', plays('shield')).play(SISTERS, 'voice', { order: 'must-not', kind: 'projectile-defense' });
  expect(table.quote('emperor', 'battle-plan', { leader: 'caid', dial: 0 }).ok).toBe(true);
});

test('card.truthtrance-release: a promised card, support or lack of a leader cannot be thrown away', () => {
  const advanced = (factions: Staging['factions']) => battle({ ...factions, harkonnen: ASKER }, { rules: 'advanced' });
  const card = promise(advanced({ [SISTERS]: { hand: ['kulon'] }, fremen: {} }), SISTERS, plays('kulon'));
  expect(card.refusal(SISTERS, 'karama', { card: 'kulon' }).rule).toBe(RELEASE);
  const support = promise(advanced({ guild: {}, emperor: {} }), 'guild', { is: 'plan-spice', atLeast: 5 });
  expect(support.refusal('guild', 'bribe', { to: 'emperor', amount: 1 }).rule).toBe(RELEASE);
  const deadLeaders = ['staban-tuek', 'master-bewt', 'esmar-tuek', 'soo-soo-sook', 'guild-rep'];
  const leaderless = advanced({ guild: { hand: ['tleilaxu-ghola'], deadLeaders }, emperor: {} });
  promise(leaderless, 'guild', { is: 'plan-leader', leader: 'guild-rep' }, 'no');
  expect(leaderless.refusal('guild', 'tleilaxu-ghola', { leader: 'guild-rep' }).rule).toBe(RELEASE);
});

const pairsOf = (conditions: object[]) =>
  conditions.flatMap((one, at) => conditions.slice(at + 1).flatMap((other) => [and(one, other), or(one, other)]));

const PLAN_CLAIMS = pairsOf([
  plays('crysknife'),
  plays('cheap-hero'),
  { is: 'plan-card-kind', kind: 'worthless' },
  { is: 'plan-dial', atLeast: 4.5 },
  { is: 'plan-spice', atLeast: 3 },
]);

test.each(['yes', 'no'])(
  'card.truthtrance-battle: after any "%s", every prompt of the battle has a legal answer',
  (answer) => {
    for (const [at, claim] of PLAN_CLAIMS.entries()) {
      const emperor = {
        hand: ['crysknife', 'cheap-hero', 'kulon'],
        forces: { 'habbanya-sietch:17': { normal: 2, elite: 2 } },
      };
      const factions = { atreides: KARAMA, emperor, [SISTERS]: {}, harkonnen: ASKER };
      const table = battle(factions, { rules: 'advanced', alliances: [['atreides', SISTERS]] });
      cancel(promise(table, 'emperor', claim, answer), 'atreides', 'karama.elites');
      const kind = ['projectile-weapon', 'cheap-hero', 'worthless'][at % 3];
      table.play(SISTERS, 'voice', { order: at % 4 < 2 ? 'must' : 'must-not', kind });
      table.play('atreides', 'prescience', { element: ['leader', 'weapon', 'defense', 'dial', 'dial'][at % 5] });
      expect(table.finishPhase().log(undefined, 'plan/revealed')).toHaveLength(2);
    }
  },
);

test.each(['yes', 'no'])(
  'card.truthtrance-promise: after any "%s", the default shipment keeps the promise',
  (answer) => {
    for (const claim of pairsOf([ships(2), ships(5), ships(3, 'carthag'), ships(1, 'old-gap')])) {
      const table = staged('shipment', { guild: {}, harkonnen: { hand: ['truthtrance', 'truthtrance'] } });
      if (!repliesOf(ask(table, 'guild', claim), 'guild').includes(answer)) continue;
      table.play('guild', 'truthtrance-answer', { answer }).pass();
      expect(ask(table, 'guild', claim).log().at(-1)?.code).toBe(`truthtrance/${answer}`);
    }
  },
);
