// A commitment holds against every action of its seat, whichever pack brings that action.
import { describe, expect, test } from 'vitest';
import { withOtherSecrets } from '../../../scripts/soak/secrecy.js';
import { seeded } from '../../../src/engine/chance.js';
import { play } from '../../../src/headless.js';
import { at, shipment } from '../../table.js';
import { go, strike } from '../deals/dealing.js';
import { ADVANCED, allied, codes, fighting, SISTERS, staged } from '../expansions.js';
import { holding } from '../nexus-discoveries/scenes.js';
import { and, answers, ask, ASKER, plays, promise, ships } from './questions.js';

const [PROMISE, RELEASE, BINDS] = ['card.truthtrance-promise', 'card.truthtrance-release', 'atreides.prescience-binds'];
const CARTHAG = 'carthag:11';
const SIX = ships(6, 'carthag');
const lapses = (table) => codes(table, /^commitment\//);

describe('a second shipment', () => {
  const CUNNING = 'nexus-guild-cunning';
  const shipping = () => staged('shipment', { guild: { spice: 20 }, harkonnen: ASKER }, holding({ guild: 'guild' }));
  const again = (table) => table.skipTo('guild', CUNNING).play('guild', CUNNING);

  test('card.truthtrance-promise, nexus-card.guild.cunning: "no" binds it too', () => {
    const table = again(promise(shipping(), 'guild', SIX, 'no').play('guild', 'ship'));
    expect(table.refusal('guild', 'ship', shipment(6, CARTHAG)).rule).toBe(PROMISE);
    expect(table.play('guild', 'ship', shipment(5, CARTHAG)).forces('guild')[CARTHAG]).toEqual({ normal: 5 });
  });

  test('card.truthtrance-shipments: the turn’s shipments count together', () => {
    const table = again(promise(shipping(), 'guild', SIX, 'no').play('guild', 'ship', shipment(3, CARTHAG)));
    expect(table.refusal('guild', 'ship', shipment(3, CARTHAG)).rule).toBe(PROMISE);
    expect(table.quote('guild', 'ship', shipment(2, CARTHAG)).ok).toBe(true);
  });

  test('card.truthtrance-shipments: an answer between the two is true of the first, and binds the second', () => {
    const table = ask(shipping().play('guild', 'ship', shipment(3, CARTHAG)), 'guild', SIX);
    expect(answers(table)).toEqual(['no']);
    expect(again(table).refusal('guild', 'ship', shipment(3, CARTHAG)).rule).toBe(PROMISE);
  });

  test('card.truthtrance-promise: a "yes" that has been kept leaves it free', () => {
    const table = again(promise(shipping(), 'guild', SIX).play('guild', 'ship', shipment(6, CARTHAG)));
    expect(lapses(table.play('guild', 'ship', shipment(1, 'arrakeen:10')).finishPhase())).toEqual([]);
  });
});

describe('Moritani has promised to ship to Carthag, where its Atomics lie', () => {
  function entered(token = 'atomics') {
    const packs = { moritani: { secrets: { moritani: { tokens: { [token]: 'carthag' } } } } };
    const table = staged('shipment', { emperor: {}, moritani: {}, harkonnen: ASKER }, { ...ADVANCED, packs });
    return promise(table, 'moritani', SIX).play('emperor', 'ship', shipment(1, CARTHAG));
  }

  test('card.truthtrance-release: it can neither reveal them, nor make an offer whose refusal would', () => {
    const table = entered();
    for (const deed of ['reveal', 'offer'])
      expect(table.refusal('moritani', 'trigger-terror', { do: deed }).rule).toBe(RELEASE);
    expect([table.finishPhase().forces('moritani')[CARTHAG], lapses(table)]).toEqual([{ normal: 6 }, []]);
  });

  test('card.truthtrance-release: a token that does the promise no harm can be revealed', () => {
    expect(entered('robbery').quote('moritani', 'trigger-terror', { do: 'reveal' }).ok).toBe(true);
  });

  test('secrecy.private: the refusal rests on nothing that Moritani does not know', () => {
    const table = entered();
    const action = table.action('moritani', 'trigger-terror', { do: 'reveal' });
    expect(play(withOtherSecrets(table.game, 'moritani', seeded(1)), action)).toEqual(play(table.game, action));
  });
});

describe('Moritani has a deal, and a rival enters Carthag', () => {
  function entered(token, term, hand = []) {
    const packs = { moritani: { secrets: { moritani: { tokens: { [token]: 'carthag' } } } } };
    const table = staged(
      'shipment',
      { emperor: { forces: at('tsimpo:11', 1) }, moritani: { hand }, guild: {} },
      { packs },
    );
    strike(table, 'moritani', 'guild', term).play('emperor', 'ship');
    return table.play('emperor', 'move', { forces: at('tsimpo:11', 1), to: CARTHAG });
  }

  test('bribe.void: it cannot offer an alliance that, if taken, would keep it from where it must go', () => {
    const table = entered('robbery', go('moritani', 'carthag', 2));
    expect(table.refusal('moritani', 'trigger-terror', { do: 'offer' }).rule).toBe('bribe.enforcement');
    expect(table.quote('moritani', 'trigger-terror', { do: 'reveal' }).ok).toBe(true);
  });

  test.each([0, 1, 2, 3])('card.truthtrance-release: a discard at random may spare the promised card (%i)', (place) => {
    const term = { by: 'moritani', will: 'play', territory: 'arrakeen', kind: 'lasgun' };
    const table = entered('atomics', term, ['kulon', 'baliset', 'shield'].toSpliced(place, 0, 'lasgun'));
    expect(table.play('moritani', 'trigger-terror', { do: 'reveal' }).hand('moritani')).toHaveLength(3);
  });
});

describe('Richese is voiced to play a poison defense, and has foretold none', () => {
  function foretold(cache) {
    const packs = cache && { richese: { secrets: { richese: { cache } } } };
    const players = { atreides: {}, richese: { hand: ['karama'] }, [SISTERS]: {} };
    const table = fighting(players, { ...ADVANCED, ...allied('atreides', SISTERS), ...(packs && { packs }) });
    table.skipTo(SISTERS, 'voice').play(SISTERS, 'voice', { order: 'must', kind: 'poison-defense' });
    table.skipTo('atreides', 'prescience').play('atreides', 'prescience', { element: 'defense' });
    return table.skipTo('richese', 'prescience-answer').play('richese', 'prescience-answer', { value: null });
  }

  test('atreides.prescience-binds: it can buy any card of the cache but Portable Snooper', () => {
    const table = foretold().play('richese', 'karama-cache').skipTo('richese', 'buy-cache');
    expect(table.refusal('richese', 'buy-cache', { card: 'portable-snooper' }).rule).toBe(BINDS);
    expect(lapses(table.play('richese', 'buy-cache', { card: 'distrans' }))).toEqual([]);
  });

  test('atreides.prescience-binds: the default passes over that card', () => {
    const table = foretold(['portable-snooper', 'distrans']).play('richese', 'karama-cache');
    expect(table.skipTo('richese', 'buy-cache').prompt('richese', 'buy-cache').default).toEqual({ card: 'distrans' });
  });

  test('atreides.prescience-binds: with only that card left, the Karama itself is refused', () => {
    expect(foretold(['portable-snooper']).refusal('richese', 'karama-cache').rule).toBe(BINDS);
  });
});

test('card.truthtrance-battle, card.portable-snooper.late: a promise against a poison defense bars adding one late', () => {
  const table = fighting({ richese: { hand: ['portable-snooper'] }, emperor: {}, harkonnen: ASKER });
  promise(table, 'richese', plays('portable-snooper'), 'no').skipTo('richese', 'portable-snooper');
  expect(table.refusal('richese', 'portable-snooper').rule).toBe(RELEASE);
  expect(lapses(table.finishPhase())).toEqual([]);
});

test('card.truthtrance-release: Amal cannot halve the spice that a promise needs', () => {
  const players = { emperor: { spice: 8, hand: ['amal'] }, harkonnen: ASKER };
  const table = promise(staged('revival', players, { modules: ['ix-treachery'] }), 'emperor', SIX);
  expect(table.skipTo('emperor', 'amal').refusal('emperor', 'amal').rule).toBe(RELEASE);
});

test('card.truthtrance-release, alliance.pledge: a pledge shrinks to what the promise leaves, so the ally cannot end it', () => {
  const table = staged(
    'shipment',
    { fremen: {}, emperor: { spice: 10 }, harkonnen: ASKER },
    allied('fremen', 'emperor'),
  );
  promise(table.play('emperor', 'pledge', { amount: 10 }), 'emperor', SIX);
  expect(table.secrets('fremen').allyPledge).toBe(4);
  expect(table.play('emperor', 'bribe', { to: 'harkonnen', amount: 3 }).secrets('fremen').allyPledge).toBe(1);
});

test('card.truthtrance-release: a storm that will end the promise anyway bars no harmless act, and frees no spice', () => {
  const players = { emperor: { spice: 7 }, guild: { hand: ['weather-control'] }, harkonnen: ASKER };
  const table = promise(staged('storm', players, { storm: 9 }), 'emperor', SIX).skipTo('guild', 'weather-control');
  expect(table.view().stormDistance).toBe(2);
  expect(table.quote('emperor', 'bribe', { to: 'guild', amount: 1 }).ok).toBe(true);
  expect(table.refusal('emperor', 'bribe', { to: 'guild', amount: 2 }).rule).toBe(RELEASE);
});

describe('CHOAM has foretold Chaumas, and loses it to a Betrayal', () => {
  function betrayed(players, cards, foresee) {
    const table = fighting(
      { ...players, choam: { hand: ['chaumas'] }, guild: {} },
      holding({ guild: 'choam', ...cards }),
    );
    foresee(table).skipTo('choam', 'prescience-answer').play('choam', 'prescience-answer', { value: 'chaumas' });
    return table;
  }
  const byAtreides = (table) =>
    table.skipTo('atreides', 'prescience').play('atreides', 'prescience', { element: 'weapon' });

  test('atreides.prescience-binds, atreides.prescience-secret: it answers afresh, to the same seats', () => {
    const table = betrayed({ atreides: {} }, {}, byAtreides).play('guild', 'nexus-choam-betrayal').reload();
    expect([table.waiting, table.secrets('atreides').seen.prescience]).toEqual([['choam prescience-answer'], {}]);
    expect(table.refusal('choam', 'prescience-answer', { value: 'chaumas' }).rule).toBe(BINDS);
    table.play('choam', 'prescience-answer', { value: null });
    expect(table.secrets('atreides').seen.prescience).toEqual({ weapon: null });
    expect(['atreides', 'guild'].map((seat) => table.log(seat, 'prescience/answered').length)).toEqual([2, 0]);
    expect(table.finishPhase().log(undefined, 'plan/revealed')).toHaveLength(2);
  });

  test('atreides.prescience-binds, nexus-card.atreides.cunning: of two elements, only the lost one is asked again', () => {
    const table = betrayed({ atreides: {} }, { atreides: 'atreides' }, byAtreides);
    table.play('atreides', 'nexus-atreides-cunning', { element: 'dial' });
    table.skipTo('choam', 'prescience-answer').play('choam', 'prescience-answer', { value: 3 });
    expect(table.play('guild', 'nexus-choam-betrayal').prompt('choam', 'prescience-answer').facts.term).toBe(
      'element/weapon',
    );
    table.play('choam', 'prescience-answer', { value: null });
    expect(table.secrets('atreides').seen.prescience).toEqual({ dial: 3, weapon: null });
  });

  test('atreides.prescience-binds, nexus-card.atreides.secret-ally: so it does where no Atreides sit', () => {
    const byCard = (table) => table.play('emperor', 'nexus-atreides-secret-ally', { element: 'weapon' });
    const table = betrayed({ emperor: {} }, { emperor: 'atreides' }, byCard);
    expect(table.play('guild', 'nexus-choam-betrayal').waiting).toEqual(['choam prescience-answer']);
  });
});

test('card.truthtrance-release: a promised leader cannot be left face up, whatever the Voice may do next', () => {
  const emperor = { skill: { card: 'warmaster', leader: 'caid' }, hand: ['shield'] };
  const table = fighting({ emperor, [SISTERS]: {}, harkonnen: ASKER }, { modules: ['leader-skills'] });
  promise(table, 'emperor', and({ is: 'plan-leader', leader: 'caid' }, plays('shield')));
  expect(table.refusal('emperor', 'posture', { posture: 'face-up' }).rule).toBe(RELEASE);
  expect(table.prompt('emperor', 'posture').default).toEqual({ posture: 'behind-shield' });
});
