import { describe, expect, test } from 'vitest';
import { at, atPhase, type Staging } from '../../table.js';
import { ADVANCED, FIELD, inBattle, optionsOf, reportOf, seal, shownTo } from './scenes.js';

const LEADERS = ['thufir-hawat', 'lady-jessica', 'gurney-halleck', 'duncan-idaho', 'dr-wellington-yueh'];
const KWISATZ = 'kwisatz-haderach';

describe('foresight', () => {
  const treacheryDeck = ['lasgun', 'hajr', 'stunner'];

  test('atreides.bidding: they see the card that is up, even with a full hand, and no other', () => {
    const atreides = { hand: ['baliset', 'kulon', 'shield', 'snooper'] };
    const table = atPhase('bidding', { treacheryDeck, factions: { harkonnen: {}, guild: {}, atreides } });
    expect(table.secrets('atreides').seen.auctionCard).toBe('lasgun');
    expect(shownTo(table, 'atreides')).not.toMatch(/hajr|stunner/);
    expect(shownTo(table, 'guild') + shownTo(table, 'harkonnen')).not.toContain('lasgun');

    table.play('harkonnen', 'bid', { do: 'bid', amount: 1 }).pass();
    expect(table.hand('harkonnen')).toEqual(['lasgun', 'stunner']);
    expect(table.secrets('atreides').seen.auctionCard).toBe('hajr');
    expect(shownTo(table, 'atreides')).not.toContain('stunner');
  });

  test('atreides.notes: they alone have a list of who bought each card that they saw', () => {
    const table = atPhase('bidding', { treacheryDeck, factions: { guild: {}, emperor: {}, atreides: {} } });
    table.play('guild', 'bid', { do: 'bid', amount: 1 }).pass().pass();
    table.play('emperor', 'bid', { do: 'bid', amount: 1 }).finishPhase();
    expect(table.secrets('atreides').notes).toEqual([
      { turn: 2, card: 'lasgun', seat: 'guild' },
      { turn: 2, card: 'hajr', seat: 'emperor' },
    ]);
    expect(table.secrets('atreides').seen.auctionCard).toBeUndefined();
    expect(table.secrets('emperor').notes).toEqual([]);
    expect(shownTo(table, 'emperor')).not.toContain('lasgun');
  });

  test.each(['basic', 'advanced'] as const)(
    'atreides.spice: in the %s game they know one card until it is drawn',
    (rules) => {
      const spiceDeck = ['red-chasm', 'old-gap'];
      const table = atPhase('shipment', { rules, spiceDeck, factions: { emperor: {}, atreides: {} } });
      expect(table.waiting).toEqual(['emperor ship']);
      expect(table.secrets('atreides').seen.spiceCard).toBe('red-chasm');
      expect(shownTo(table, 'atreides')).not.toContain('old-gap');
      expect(shownTo(table, 'emperor')).not.toContain('red-chasm');
      expect(table.finishPhase('storm').secrets('atreides').seen.spiceCard).toBe('red-chasm');
      expect(table.finishPhase('blow').secrets('atreides').seen.spiceCard).toBeUndefined();
    },
  );

  test('atreides.spice: an empty deck is reshuffled before they look', () => {
    const table = atPhase('revival', { factions: { emperor: {}, atreides: {} } });
    // No staged position has an empty deck.
    table.game = structuredClone(table.game);
    const { state } = table.game.position;
    state.spiceDiscards = state.hidden.spiceDeck.splice(0);
    const { spiceDeck } = table.skipTo('emperor', 'ship').game.position.state.hidden;
    expect(spiceDeck).toHaveLength(21);
    expect(table.secrets('atreides').seen.spiceCard).toBe(spiceDeck[0]);
  });
});

describe('Prescience', () => {
  const asked = (element: string, staging: Staging = {}) =>
    inBattle(
      { atreides: {}, guild: { hand: ['stunner', 'kulon', 'shield', 'cheap-hero'] }, emperor: {} },
      staging,
    ).play('atreides', 'prescience', { element });

  test('atreides.prescience: it asks for one of four elements before any plan, or is passed up', () => {
    const table = inBattle({ guild: {}, atreides: {} });
    expect(table.waiting).toEqual(['atreides prescience']);
    expect(optionsOf(table, 'atreides', 'prescience', 'element')).toEqual([
      null,
      'leader',
      'weapon',
      'defense',
      'dial',
    ]);
    expect(table.play('atreides', 'prescience').waiting).toEqual(['guild battle-plan', 'atreides battle-plan']);
  });

  test('atreides.prescience-answer: a worthless card, a Cheap Hero and "none" are answers, and end the asking', () => {
    expect(optionsOf(asked('weapon'), 'guild', 'prescience-answer', 'value')).toEqual([null, 'stunner', 'kulon']);
    expect(optionsOf(asked('defense'), 'guild', 'prescience-answer', 'value')).toEqual([null, 'kulon', 'shield']);
    expect(optionsOf(asked('leader'), 'guild', 'prescience-answer', 'value')).toContain('cheap-hero');
    const table = asked('weapon').play('guild', 'prescience-answer', { value: null });
    expect(table.waiting).toEqual(['atreides battle-plan', 'guild battle-plan']);
  });

  test('atreides.prescience-answer: a dial leaves the spice open', () => {
    const table = asked('dial', ADVANCED).play('guild', 'prescience-answer', { value: 3 });
    expect(table.secrets('atreides').seen.prescience).toEqual({ dial: 3 });
    expect(optionsOf(table, 'guild', 'battle-plan', 'spice', { dial: 3 })).toEqual([0, 1, 2, 3]);
  });

  test.each([
    ['weapon', 'lasgun'],
    ['weapon', 'shield'],
    ['leader', null],
    ['leader', 'thufir-hawat'],
    ['dial', 7],
  ])('atreides.prescience-binds: the %s cannot be answered with %s', (element, value) => {
    expect(asked(element).refusal('guild', 'prescience-answer', { value }).rule).toBe('atreides.prescience-binds');
  });

  test('atreides.prescience-binds: the plan must match the answer, and the rest stays free', () => {
    const table = asked('weapon').play('guild', 'prescience-answer', { value: 'kulon' });
    const plan = { leader: 'guild-rep', dial: 2, defense: 'shield' };
    for (const weapon of [null, 'stunner']) {
      expect(table.refusal('guild', 'battle-plan', { ...plan, weapon }).rule).toBe('atreides.prescience-binds');
    }
    expect(table.quote('guild', 'battle-plan', { ...plan, weapon: 'kulon' }).ok).toBe(true);
  });

  test('atreides.prescience-binds, atreides.ally, bene-gesserit.ally: the answer must obey the Voice', () => {
    const players = { atreides: {}, guild: { hand: ['stunner'] }, 'bene-gesserit': {} };
    const table = inBattle(players, { alliances: [['atreides', 'bene-gesserit']] });
    expect(table.waiting).toEqual(['bene-gesserit voice']);
    table.play('bene-gesserit', 'voice', { order: 'must', kind: 'projectile-weapon' });
    table.play('atreides', 'prescience', { element: 'weapon' });
    expect(optionsOf(table, 'guild', 'prescience-answer', 'value')).toEqual(['stunner']);
  });

  test('atreides.prescience-binds: the opponent cannot spend the spice that the dial needs', () => {
    const table = asked('dial', ADVANCED).play('guild', 'prescience-answer', { value: 5 });
    expect(table.refusal('guild', 'bribe', { to: 'emperor', amount: 2 }).rule).toBe('atreides.prescience-binds');
    expect(table.quote('guild', 'bribe', { to: 'emperor', amount: 1 }).ok).toBe(true);
  });

  test('atreides.prescience-binds: one who answered "no leader" cannot revive one', () => {
    const deadLeaders = ['staban-tuek', 'master-bewt', 'esmar-tuek', 'soo-soo-sook', 'guild-rep'];
    const table = inBattle({ atreides: {}, guild: { deadLeaders, hand: ['tleilaxu-ghola'] } });
    table.play('atreides', 'prescience', { element: 'leader' }).skipTo('guild', 'battle-plan');
    expect(table.refusal('guild', 'tleilaxu-ghola', { leader: 'guild-rep' }).rule).toBe('atreides.prescience-binds');
  });

  test('atreides.prescience-secret: a bystander learns the element, and not the answer', () => {
    const [one, other] = ['stunner', null].map((value) =>
      asked('weapon').play('guild', 'prescience-answer', { value }),
    );
    expect(one.view('emperor').battle?.prescience).toEqual({ by: 'atreides', on: 'guild', elements: ['weapon'] });
    expect(shownTo(one, 'emperor')).toBe(shownTo(other, 'emperor'));
    expect(one.secrets('atreides').seen.prescience?.weapon).toBe('stunner');
  });

  test('atreides.ally, atreides.prescience-secret: they ask for their ally, who hears the answer too', () => {
    const players = { emperor: {}, guild: {}, atreides: {} };
    expect(inBattle(players).has('atreides', 'prescience')).toBe(false);
    const table = inBattle(players, { alliances: [['atreides', 'emperor']] });
    table.play('atreides', 'prescience', { element: 'dial' }).play('guild', 'prescience-answer', { value: 4 });
    for (const seat of ['atreides', 'emperor'] as const)
      expect(table.secrets(seat).seen.prescience).toEqual({ dial: 4 });
  });
});

describe('the Kwisatz Haderach', () => {
  const joined = { leader: 'duncan-idaho', companion: KWISATZ, dial: 0 };
  const awake = (guild = {}, atreides = {}) =>
    inBattle({ atreides: { battleLosses: 7, ...atreides }, guild }, ADVANCED);
  const twoFronts = { ...at(FIELD, 4), ...at('basin:9', 1) };
  const atField = {
    ...ADVANCED,
    battle: { territory: 'hagga-basin', aggressor: 'atreides', defender: 'guild' },
  } as const;

  test.each([
    [2, false],
    [3, true],
  ])(
    'atreides.kwisatz-awakens: with %i earlier losses and 4 more, joining the next battle is %s',
    (battleLosses, joins) => {
      const table = inBattle({ atreides: { battleLosses, forces: twoFronts }, guild: { forces: twoFronts } }, atField);
      expect(table.skipTo('atreides', 'battle-plan').refusal('atreides', 'battle-plan', joined).rule).toBe(
        'atreides.kwisatz-use',
      );
      seal(table, { atreides: { leader: 'dr-wellington-yueh' }, guild: { leader: 'staban-tuek' } });
      expect(table.view().players.atreides.battleLosses).toBe(battleLosses + 4);
      expect(table.skipTo('atreides', 'battle-plan').quote('atreides', 'battle-plan', joined).ok).toBe(joins);
    },
  );

  test('atreides.kwisatz-awakens: a bystander’s losses to an explosion count, and the storm’s do not', () => {
    const players = { guild: { hand: ['lasgun', 'shield'] }, emperor: {}, atreides: { forces: at(FIELD, 3) } };
    const table = inBattle(players, {
      ...ADVANCED,
      battle: { ...atField.battle, aggressor: 'guild', defender: 'emperor' },
    });
    seal(table, { guild: { leader: 'guild-rep', weapon: 'lasgun', defense: 'shield' }, emperor: { leader: 'caid' } });
    expect(table.view().players.atreides.battleLosses).toBe(3);

    const storm = atPhase('storm', { ...ADVANCED, factions: { atreides: { forces: at('meridian:2', 8) }, guild: {} } });
    expect(storm.finishPhase().view().players.atreides).toMatchObject({ battleLosses: 0, forces: at('tanks', 8) });
  });

  test('atreides.kwisatz-use: it joins in secret, with a Cheap Hero too, never alone and never in the Basic game', () => {
    const [one, other] = [KWISATZ, null].map((companion) => seal(awake(), { atreides: { ...joined, companion } }));
    expect(shownTo(one, 'guild')).toBe(shownTo(other, 'guild'));

    const hero = awake({}, { hand: ['cheap-hero'] }).skipTo('atreides', 'battle-plan');
    expect(hero.quote('atreides', 'battle-plan', { ...joined, leader: 'cheap-hero' }).ok).toBe(true);
    expect(hero.refusal('atreides', 'battle-plan', { leader: KWISATZ, dial: 0 }).rule).toBe('battle.leader-available');

    const basic = inBattle({ atreides: { battleLosses: 7 }, guild: {} }).pass();
    for (const table of [
      awake({}, { deadLeaders: LEADERS }).pass(),
      awake({}, { deadLeaders: [KWISATZ] }).pass(),
      basic,
    ]) {
      const [leader] = optionsOf(table, 'atreides', 'battle-plan', 'leader')!;
      expect(table.refusal('atreides', 'battle-plan', { ...joined, leader }).rule).toBe('atreides.kwisatz-use');
    }
  });

  test('atreides.kwisatz-use: it fights again in the same territory, and in no other', () => {
    const players = { atreides: { battleLosses: 7, forces: twoFronts }, guild: {}, emperor: { forces: twoFronts } };
    const table = seal(inBattle(players, atField), { atreides: joined, guild: { leader: 'guild-rep' } });
    table.play('atreides', 'choose-battle', { territory: 'hagga-basin', opponent: 'emperor' });
    seal(table, { atreides: joined, emperor: { leader: 'bashar' } }).skipTo('atreides', 'battle-plan');
    expect(table.refusal('atreides', 'battle-plan', { ...joined, leader: 'lady-jessica' }).rule).toBe(
      'atreides.kwisatz-use',
    );
  });

  test('atreides.kwisatz-strength: it adds 2', () => {
    const table = seal(awake(), { atreides: joined, guild: { leader: 'master-bewt' } });
    expect(reportOf(table)).toMatchObject({ winner: 'atreides', sides: [{ total: 4 }, { total: 3 }] });
  });

  test('atreides.kwisatz-strength, atreides.kwisatz-death: beside a killed leader it adds nothing, and lives', () => {
    const table = seal(awake({ hand: ['stunner'] }), {
      atreides: joined,
      guild: { leader: 'guild-rep', weapon: 'stunner' },
    });
    expect(reportOf(table.finishPhase()).sides).toMatchObject([{ total: 0 }, { total: 1, bounty: 2 }]);
    expect(table.view().leaders[KWISATZ].dead).toBe(false);
  });

  test('atreides.kwisatz-loyalty: its leader cannot be called a traitor', () => {
    const canCall = (companion: string | null) =>
      seal(awake({ traitors: ['duncan-idaho'] }), {
        atreides: { ...joined, companion },
        guild: { leader: 'guild-rep' },
      }).has('guild', 'traitor');
    expect([canCall(null), canCall(KWISATZ)]).toEqual([true, false]);
  });

  test.each([
    [KWISATZ, true],
    [null, false],
  ])('atreides.kwisatz-death: in an explosion with the companion %s, its death is %s', (companion, dead) => {
    const guild = { leader: 'guild-rep', weapon: 'lasgun', defense: 'shield' };
    const table = seal(awake({ hand: ['lasgun', 'shield'] }), { atreides: { ...joined, companion }, guild });
    expect(table.view().leaders[KWISATZ].dead).toBe(dead);
  });

  test('atreides.kwisatz-death: it cannot be captured', () => {
    const table = inBattle({ harkonnen: {}, atreides: { battleLosses: 7, deadLeaders: LEADERS } }, ADVANCED);
    expect(seal(table, { harkonnen: { leader: 'umman-kudu' }, atreides: {} }).waiting).toEqual(['harkonnen pause']);
  });

  const reviving = (atreides: object, harkonnen = {}) =>
    atPhase('revival', { ...ADVANCED, factions: { atreides: { tanks: { normal: 1 }, ...atreides }, harkonnen } });

  test('atreides.kwisatz-revival: it costs 2 and is the turn’s one leader, once all five have died or are captive', () => {
    const deadLeaders = [...LEADERS.slice(1), KWISATZ];
    expect(reviving({ deadLeaders }).refusal('atreides', 'revive', { leader: KWISATZ }).rule).toBe(
      'revival.leader-first',
    );
    const table = reviving({ deadLeaders }, { captives: [LEADERS[0]] }).play('atreides', 'revive', { leader: KWISATZ });
    expect([table.spice('atreides'), table.view().leaders[KWISATZ].dead]).toEqual([8, false]);
    expect(table.has('atreides', 'revive')).toBe(false);
  });

  test('atreides.kwisatz-revival: it waits its turn after a second death, and never holds up the five', () => {
    const twice = reviving({ deadLeaders: [...LEADERS, KWISATZ], deaths: { [KWISATZ]: 2 } });
    expect(twice.refusal('atreides', 'revive', { leader: KWISATZ }).rule).toBe('revival.leader-cycle');
    expect(reviving({ deadLeaders: LEADERS }).quote('atreides', 'revive', { leader: 'duncan-idaho' }).ok).toBe(true);
  });
});

describe('the special Karama power', () => {
  const hand = ['karama'];

  test('atreides.karama: in any battle one side seals first, and they alone see all of its plan', () => {
    const table = inBattle({ emperor: {}, guild: { hand: ['stunner'] }, atreides: { hand } }, ADVANCED);
    expect(table.refusal('atreides', 'see-plan', { side: 'atreides' }).rule).toBe('atreides.karama');
    expect(table.play('atreides', 'see-plan', { side: 'guild' }).waiting).toEqual(['guild battle-plan']);
    const plan = { leader: 'guild-rep', weapon: 'stunner', dial: 3, spice: 2 };
    expect(table.play('guild', 'battle-plan', plan).waiting).toEqual(['emperor battle-plan']);
    expect(table.secrets('atreides').seen.plan).toMatchObject({ seat: 'guild', plan });
    expect(shownTo(table, 'emperor')).not.toContain('stunner');
    expect(table.hand('atreides')).toEqual([]);
  });

  test('atreides.karama: it comes after Prescience, once a game, and not in the Basic game', () => {
    const table = inBattle({ atreides: { hand }, guild: {} }, ADVANCED);
    expect(table.has('atreides', 'see-plan')).toBe(false);
    expect(table.pass().waiting).toEqual(['atreides see-plan']);
    const used = inBattle({ atreides: { hand, specialKaramaUsed: true }, guild: {} }, ADVANCED);
    for (const each of [used, inBattle({ atreides: { hand }, guild: {} })]) {
      expect(each.pass().waiting).toEqual(['atreides battle-plan', 'guild battle-plan']);
    }
  });
});
