import { describe, expect, test } from 'vitest';
import {
  act,
  ADVANCED,
  allied,
  ambush,
  askedUntilPause,
  at,
  cancel,
  CARTHAG,
  codes,
  DUKE,
  hidden,
  isDead,
  KARAMA,
  lurking,
  march,
  optionsOf,
  packOf,
  posted,
  revealed,
  shipment,
  shownTo,
  SISTERS,
  skilled,
  SKILLS,
  staged,
  triggered,
  TUEKS,
  WORLDS,
} from './scenes.js';

const pause = (players = {}, staging = {}) => staged('mentat', { moritani: {}, guild: {}, ...players }, staging);
const plant = (table, token: string, territory: string) => act(table, 'moritani', 'place-terror', { token, territory });
const FOUR = ['kulon', 'baliset', 'shield', 'snooper'];

describe('placing', () => {
  test('moritani.terror.placement, moritani.terror.destination, homeworld.ecaz.no-tokens: one token, free, to a stronghold without one', () => {
    const table = pause({ ixians: {} }, { ...WORLDS, storm: 10, packs: lurking({ robbery: 'carthag' }) });
    for (const territory of ['carthag', 'basin', 'hidden-mobile-stronghold'])
      expect(table.refusal('moritani', 'place-terror', { token: 'atomics', territory }).rule).toBe(
        'moritani.terror.destination',
      );
    expect(table.quote('moritani', 'place-terror', { token: 'atomics', territory: 'junction' }).ok).toBe(false);
    expect(askedUntilPause(plant(table, 'robbery', 'arrakeen'))).toEqual([]);
    expect([packOf(table, 'moritani').lurking, table.spice('moritani')]).toEqual([['arrakeen'], 12]);
  });

  test('moritani.terror.secret: others see the same whichever token is placed, or offered in its place', () => {
    const seen = (token: string) => shownTo(plant(pause({ guild: KARAMA }), token, 'carthag').finishPhase(), 'guild');
    expect(seen('atomics')).toBe(seen('robbery'));
    const offered = (token: string) =>
      shownTo(
        act(
          ambush(token, { emperor: {}, guild: {} }).play('moritani', 'trigger-terror', { do: 'offer' }),
          'emperor',
          'moritani-offer',
          { accept: true },
        ),
        'emperor',
      );
    expect(offered('atomics')).toBe(offered('robbery'));
  });

  test('karama.moritani.terror: nothing is placed', () => {
    const table = cancel(plant(pause({ guild: KARAMA }), 'atomics', 'carthag'), 'guild', 'karama.moritani.terror');
    expect([askedUntilPause(table), packOf(table, 'moritani').lurking]).toEqual([[], []]);
    expect(shownTo(table, 'guild')).not.toContain('atomics');
  });

  test('moritani.terror.durable: a token outlasts the storm', () => {
    const table = staged(
      'storm',
      { moritani: { forces: at(CARTHAG, 1) }, fremen: {} },
      { ...ADVANCED, storm: 10, stormCard: 2, shieldWallDestroyed: true, packs: lurking({ robbery: 'carthag' }) },
    ).finishPhase();
    expect([table.forces('moritani').tanks, packOf(table, 'moritani').lurking]).toEqual([{ normal: 1 }, ['carthag']]);
  });

  test('moritani.mentat.order: Extortion, Inflation, the new traitor, the swap, Terror and the market come in turn', () => {
    const packs = lurking({}, { isExtorting: true, revealed: ['extortion'], marked: ['blin'], owed: 1 });
    const table = staged(
      'mentat',
      { moritani: {}, choam: { hand: ['kulon'] }, tleilaxu: { traitors: ['wykk'] } },
      { ...ADVANCED, packs },
    );
    expect(askedUntilPause(table)).toEqual([
      'choam extortion',
      'tleilaxu extortion',
      'choam inflation',
      'tleilaxu swap-dancer',
      'moritani place-terror',
      'choam sell-card',
    ]);
    expect(codes(table, /^extortion|^assassinate/)).toEqual(['extortion/returned', 'assassinate/replaced']);
  });
});

describe('effects', () => {
  test('moritani.terror.assassination, moritani.terror.assassination.pool, moritani.terror.spent, karama.moritani.immune', () => {
    const deadLeaders = ['feyd-rautha', 'beast-rabban', 'piter-de-vries', 'captain-iakin-nefud', 'umman-kudu'];
    const table = revealed('assassination', { harkonnen: { deadLeaders, guests: [DUKE], ...KARAMA } });
    expect([isDead(table, DUKE), table.spice('moritani'), table.waiting]).toEqual([true, 18, ['harkonnen move']]);
    expect(optionsOf(table.skipTo('moritani', 'place-terror'), 'moritani', 'place-terror', 'token')).not.toContain(
      'assassination',
    );
  });

  test('skill.moritani.assassination: a skilled victim returns its card, and Zoal pays 3', () => {
    const tleilaxu = {
      deadLeaders: ['hidar-fen-ajidica', 'master-zaaf', 'wykk', 'blin'],
      ...skilled('mentat', 'zoal'),
    };
    const table = revealed('assassination', { tleilaxu }, SKILLS);
    expect([table.view().skills, table.spice('moritani')]).toEqual([{}, 15]);
  });

  test('moritani.terror.atomics, moritani.terror.aftermath, moritani.terror.atomics.hand-limit: example 6', () => {
    const players = {
      harkonnen: { forces: at('pasty-mesa:5', 6) },
      guild: { forces: { ...at(TUEKS, 5), ...at('pasty-mesa:5', 1) } },
      moritani: { hand: FOUR },
      fremen: { hand: ['hajr', 'lasgun', 'stunner'] },
    };
    const table = staged('shipment', players, {
      ...allied('moritani', 'fremen'),
      packs: lurking({ atomics: 'tueks-sietch' }),
    });
    act(table, 'harkonnen', 'move', march('pasty-mesa:5', 6, TUEKS)).play('moritani', 'trigger-terror', {
      do: 'reveal',
    });
    const { harkonnen, guild, moritani, fremen } = table.view().players;
    expect([
      harkonnen.forces.tanks,
      guild.forces.tanks,
      guild.battleLosses,
      moritani.handSize,
      fremen.handSize,
    ]).toEqual([{ normal: 6 }, { normal: 5 }, 0, 3, 3]);
    for (const order of [shipment(1, TUEKS), march('pasty-mesa:5', 1, TUEKS)])
      expect(table.skipTo('guild', 'ship').refusal('guild', 'ship', order).rule).toBe('moritani.terror.aftermath');
    expect(act(table, 'guild', 'move', march('pasty-mesa:5', 1, TUEKS)).forces('guild')[TUEKS]).toEqual({ normal: 1 });
  });

  test('ecaz.ambassador.destroyed, moritani.terror.aftermath: Atomics sends the Ambassador back, and no advisor follows', () => {
    const table = revealed(
      'atomics',
      { emperor: {}, ecaz: {}, [SISTERS]: {} },
      { ...ADVANCED, packs: { ...posted({ carthag: 'guild' }), ...lurking({ atomics: 'carthag' }) } },
    );
    expect([packOf(table, 'ecaz').posts, optionsOf(table, SISTERS, 'accompany', 'to')]).toEqual([
      {},
      [null, 'polar-sink'],
    ]);
  });

  test('moritani.terror.atomics.later-ally: the lower limit passes from the old ally to the new', () => {
    const packs = lurking({ robbery: 'carthag' }, { aftermath: 'arrakeen', revealed: ['atomics'] });
    const table = ambush(
      'robbery',
      { emperor: { hand: FOUR }, guild: { hand: ['hajr', 'lasgun', 'stunner'] } },
      { packs, ...allied('guild', 'moritani') },
    );
    act(table.play('moritani', 'trigger-terror', { do: 'offer' }), 'emperor', 'moritani-offer', { accept: true });
    expect(table.hand('emperor')).toHaveLength(3);
    table.passUntil(() => table.view().auction !== null);
    expect(
      askedUntilPause(table)
        .filter((asked) => asked.endsWith(' bid'))
        .sort(),
    ).toEqual(['guild bid', 'moritani bid']);
  });

  test('moritani.terror.extortion, moritani.terror.extortion.buy-off: example 7', () => {
    const extorted = () => revealed('extortion', { atreides: {}, emperor: {}, guild: {}, moritani: { spice: 2 } });
    const table = extorted();
    expect([table.spice('moritani'), table.skipTo('atreides', 'extortion').spice('moritani')]).toEqual([2, 7]);
    act(table.pass(), 'emperor', 'extortion', { pay: true });
    expect([table.spice('moritani'), table.waiting]).toEqual([10, ['moritani place-terror']]);
    expect(table.refusal('moritani', 'place-terror', { token: 'extortion', territory: 'carthag' }).rule).toBe(
      'moritani.terror.spent',
    );
    expect(packOf(plant(extorted(), 'extortion', 'carthag'), 'moritani').lurking).toEqual(['carthag']);
  });

  test('moritani.terror.robbery.full-hand: Moritani draws, and then discards any card', () => {
    const table = revealed('robbery', { emperor: {}, moritani: { hand: FOUR } }, { treacheryDeck: ['lasgun'] }).play(
      'moritani',
      'robbery',
      { take: 'card' },
    );
    expect(act(table, 'moritani', 'discard-down', { cards: ['kulon'] }).hand('moritani')).toEqual([
      'baliset',
      'lasgun',
      'shield',
      'snooper',
    ]);
  });

  test('moritani.terror.sabotage: a random card goes, and an unseen one may come', () => {
    const table = act(
      revealed('sabotage', { emperor: { hand: ['lasgun'] }, guild: {}, moritani: { hand: ['kulon'] } }),
      'moritani',
      'sabotage',
      { card: 'kulon' },
    );
    expect([table.hand('emperor'), hidden(table).treacheryDiscards]).toEqual([['kulon'], ['lasgun']]);
    expect(shownTo(table, 'guild')).not.toContain('kulon');
  });

  test('moritani.terror.sneak-attack: up to five come free, unless the stronghold is full', () => {
    const table = revealed('sneak-attack', { emperor: {} });
    expect(table.refusal('moritani', 'sneak-attack', shipment(6, CARTHAG)).rule).toBe('moritani.terror.sneak-attack');
    expect([
      act(table, 'moritani', 'sneak-attack', shipment(5, CARTHAG)).forces('moritani')[CARTHAG],
      table.spice('moritani'),
    ]).toEqual([{ normal: 5 }, 12]);
    const full = revealed('sneak-attack', { emperor: {}, fremen: { forces: at(CARTHAG, 1) } });
    expect(full.refusal('moritani', 'sneak-attack', shipment(1, CARTHAG)).rule).toBe('movement.occupancy');
  });
});

describe('Enemy of My Enemy', () => {
  const offer = (...scene) =>
    act(ambush('extortion', ...(scene as [never])), 'moritani', 'trigger-terror', { do: 'offer' });
  const alliesIn = (table) => table.view().options.factions.map((seat) => table.view().players[seat].ally);

  test('moritani.enemy.offer, moritani.enemy.accepted: both old alliances end, and the token goes back unseen', () => {
    const table = ambush(
      'extortion',
      { emperor: {}, guild: {}, fremen: {} },
      {
        alliances: [
          ['emperor', 'guild'],
          ['fremen', 'moritani'],
        ],
      },
    );
    table
      .play('guild', 'pledge', { amount: 2 })
      .play('moritani', 'trigger-terror', { do: 'offer' })
      .play('emperor', 'moritani-offer', { accept: true });
    expect([alliesIn(table), table.secrets('emperor').allyPledge]).toEqual([['moritani', null, null, 'emperor'], 0]);
    expect(packOf(table, 'moritani')).toMatchObject({ lurking: [], revealed: [] });
    expect(ambush('robbery', { ecaz: {}, guild: {} }).refusal('moritani', 'trigger-terror', { do: 'offer' }).rule).toBe(
      'moritani.enemy.offer',
    );
  });

  test('moritani.enemy.refused: the token must be revealed', () => {
    const table = act(offer({ emperor: {}, guild: {} }), 'emperor', 'moritani-offer', { accept: false });
    expect([packOf(table, 'moritani').revealed, alliesIn(table)]).toEqual([['extortion'], [null, null, null]]);
  });

  test('karama.moritani.enemy: after a Karama the token may be revealed or left', () => {
    const table = cancel(offer({ emperor: {}, guild: KARAMA }), 'guild', 'karama.moritani.enemy');
    expect(optionsOf(table, 'moritani', 'trigger-terror', 'do')).toEqual(['wait', 'reveal']);
  });

  test('moritani.enemy.two-players, homeworld.ecaz.alliance-ban: no offer between two players, or to an invader', () => {
    const invader = { emperor: { forces: { ...at('grumman', 1), ...at('ecaz', 1) } }, guild: {} };
    for (const [players, staging] of [
      [{ emperor: {} }, {}],
      [{ ...invader, ecaz: {}, moritani: {} }, WORLDS],
    ] as const) {
      expect(optionsOf(ambush('robbery', players, staging), 'moritani', 'trigger-terror', 'do')).toEqual([
        'wait',
        'reveal',
      ]);
      expect(optionsOf(triggered('ecaz', players, staging), 'ecaz', 'ambassador-favour', 'favour')).toEqual(['duke']);
    }
  });

  test('moritani.enemy.shared-territory: the later of the two to end a turn must leave, and they do not fight', () => {
    const joined = (staging = {}) =>
      act(
        offer({ emperor: {}, guild: {}, moritani: { forces: at(CARTHAG, 2) } }, staging),
        'emperor',
        'moritani-offer',
        { accept: true },
      ).finishPhase();
    const left = (table) => ['emperor', 'moritani'].map((seat) => table.forces(seat)[CARTHAG]?.normal);
    expect([left(joined()), left(joined({ done: ['moritani'] }))]).toEqual([
      [3, undefined],
      [undefined, 2],
    ]);
  });
});
