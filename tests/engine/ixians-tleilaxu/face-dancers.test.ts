import { expect, test } from 'vitest';
import { createGame } from '../../../src/headless.js';
import { Table } from '../../table.js';
import {
  act,
  ADVANCED,
  allied,
  askedUntilPause,
  at,
  cancel,
  codes,
  FIELD,
  fight,
  fighting,
  hidden,
  HMS,
  isDead,
  KARAMA,
  purses,
  report,
  seal,
  shownTo,
  SISTERS,
  skilled,
  staged,
  techOf,
  tokens,
  totals,
} from './scenes.js';

const DANCERS = ['caid', 'alia', 'stilgar'];
const duel = (tleilaxu = {}, players = {}, staging = {}) =>
  fighting(
    { emperor: {}, guild: {}, tleilaxu: { traitors: ['caid', 'burseg', 'bashar'], ...tleilaxu }, ...players },
    staging,
  );
const won = (table, emperor = {}, guild = {}) =>
  fight(table, { emperor: { leader: 'caid', dial: 1, ...emperor }, guild: { leader: 'guild-rep', ...guild } });
const danced = (table) => act(won(table), 'tleilaxu', 'face-dancer');
const isOffered = (table) => askedUntilPause(table).includes('tleilaxu face-dancer');

test('tleilaxu.face-dancer.deal: they get no traitors, and draw 3 secret cards that nobody kept', () => {
  const table = new Table(createGame({ seed: 1, factions: ['tleilaxu', 'guild', 'emperor'] }));
  expect([table.waiting.toSorted(), table.secrets('tleilaxu').otherTraitors]).toEqual([
    ['emperor choose-traitor', 'guild choose-traitor'],
    [],
  ]);
  const { traitors } = table.pass().pass().secrets('tleilaxu');
  expect([traitors.length, hidden(table).traitorDeck.length]).toEqual([3, 16 - 2 - 3]);
  expect(codes(table, /^dancers/, 'guild')).toEqual([]);
});

test('tleilaxu.face-dancer.deal: a Face Dancer cannot be called as a traitor', () => {
  const table = seal(fighting({ tleilaxu: { traitors: ['caid'] }, emperor: {} }), {
    tleilaxu: { leader: 'master-zaaf' },
    emperor: { leader: 'caid' },
  });
  expect([askedUntilPause(table), report(table).winner]).toEqual([[], 'tleilaxu']);
});

test('tleilaxu.face-dancer.win-stands, tleilaxu.face-dancer.leader, tleilaxu.face-dancer.withdraw, tleilaxu.face-dancer.replace: example 6', () => {
  const players = {
    harkonnen: { forces: at('carthag:11', 8), hand: ['crysknife'] },
    atreides: { forces: at('carthag:11', 2) },
    tleilaxu: { forces: at('polar-sink', 2), traitors: ['feyd-rautha'] },
  };
  const table = staged('battle', players, tokens({ heighliners: 'atreides' }));
  fight(table, {
    harkonnen: { leader: 'feyd-rautha', dial: 3, weapon: 'crysknife' },
    atreides: { leader: 'duncan-idaho' },
  });
  act(table, 'tleilaxu', 'face-dancer');
  expect(table.refusal('tleilaxu', 'replace-forces', { forces: at('reserves', 6) }).rule).toBe(
    'tleilaxu.face-dancer.replace',
  );
  act(table, 'tleilaxu', 'replace-forces', { forces: { ...at('reserves', 3), ...at('polar-sink', 2) } });
  expect([isDead(table, 'feyd-rautha'), purses(table), table.hand('harkonnen')]).toEqual([
    true,
    [12, 10, 5],
    ['crysknife'],
  ]);
  expect([techOf(table).holders, table.view().players.harkonnen.battleLosses]).toEqual([
    { heighliners: 'harkonnen' },
    3,
  ]);
  expect(table.forces('harkonnen')).toEqual({ reserves: { normal: 17 }, tanks: { normal: 3 } });
  expect(table.forces('tleilaxu')).toEqual({ reserves: { normal: 15 }, 'carthag:11': { normal: 5 } });
});

test('tleilaxu.face-dancer.trigger: it needs the winning leader, works on an ally, and a pass shows nothing', () => {
  expect(isOffered(won(duel({}, {}, allied('emperor', 'tleilaxu'))))).toBe(true);
  const [held, other] = [duel(), duel({ traitors: ['guild-rep', 'burseg', 'bashar'] })].map((table) => won(table));
  expect([isOffered(held), isOffered(other)]).toEqual([true, false]);
  expect(shownTo(held, 'emperor')).toBe(shownTo(other, 'emperor'));
});

test('tleilaxu.face-dancer.any-win: it works after treachery, on a dead leader and beside the Kwisatz Haderach', () => {
  const byTraitor = seal(duel({}, { emperor: { traitors: ['guild-rep'] } }), {
    emperor: { leader: 'caid' },
    guild: { leader: 'guild-rep' },
  });
  expect(isOffered(act(byTraitor, 'emperor', 'traitor'))).toBe(true);
  const dead = act(
    won(duel({}, { guild: { hand: ['stunner'] } }), { dial: 3 }, { weapon: 'stunner' }),
    'tleilaxu',
    'face-dancer',
  );
  expect([dead.view().leaders.caid.deaths, dead.forces('emperor')[FIELD]]).toEqual([1, undefined]);
  const joined = fighting(
    { atreides: { battleLosses: 7 }, guild: {}, tleilaxu: { traitors: ['duncan-idaho'] } },
    ADVANCED,
  );
  expect(
    isOffered(
      fight(joined, {
        atreides: { leader: 'duncan-idaho', companion: 'kwisatz-haderach' },
        guild: { leader: 'guild-rep' },
      }),
    ),
  ).toBe(true);
  expect(
    isOffered(won(duel({}, { guild: { hand: ['lasgun', 'shield'] } }), {}, { weapon: 'lasgun', defense: 'shield' })),
  ).toBe(false);
});

test('tleilaxu.face-dancer.placement: forces come from and go to places clear of the storm, in any sectors', () => {
  const table = danced(duel({ forces: at('meridian:1', 2) }));
  expect(table.refusal('tleilaxu', 'replace-forces', { forces: at('meridian:1', 1) }).rule).toBe(
    'tleilaxu.face-dancer.replace',
  );
  act(table, 'tleilaxu', 'replace-forces', { forces: at('reserves', 2), to: FIELD });
  act(table, 'tleilaxu', 'replace-forces', { forces: at('reserves', 3), to: 'hagga-basin:13' });
  expect(table.forces('tleilaxu')).toMatchObject({ ...at(FIELD, 2), ...at('hagga-basin:13', 3) });
  const stormy = danced(duel({}, {}, { storm: 13 }));
  expect(stormy.refusal('tleilaxu', 'replace-forces', { forces: at('reserves', 1), to: 'hagga-basin:13' }).rule).toBe(
    'tleilaxu.face-dancer.placement',
  );
});

test('tleilaxu.face-dancer.placement: they go inside the mobile stronghold, and not beside an ally', () => {
  const inside = { forces: at(HMS, 3) };
  const table = danced(
    staged('battle', { emperor: inside, guild: inside, tleilaxu: { traitors: ['caid'] }, ixians: {} }),
  );
  expect(act(table, 'tleilaxu', 'replace-forces', { forces: at('reserves', 2) }).forces('tleilaxu')[HMS]).toEqual({
    normal: 2,
  });
  const beside = danced(duel({}, { fremen: { forces: at(FIELD, 1) } }, allied('fremen', 'tleilaxu')));
  expect(askedUntilPause(beside)).toEqual([]);
});

test('tleilaxu.face-dancer.not-shipment, karama.tleilaxu.immune: it is free, and brings no advisor, token income or Karama window', () => {
  const table = danced(duel({}, { [SISTERS]: KARAMA }, tokens({ heighliners: 'tleilaxu' })));
  act(table, 'tleilaxu', 'replace-forces', { forces: at('reserves', 5) });
  expect([askedUntilPause(table), table.spice('tleilaxu'), techOf(table).spice]).toEqual([[], 5, 0]);
  expect(codes(table, /^declared/)).toEqual([]);
});

test('tleilaxu.face-dancer.next-battle: a third faction there then fights the Tleilaxu', () => {
  const table = act(danced(duel({}, { fremen: { forces: at(FIELD, 1) } })), 'tleilaxu', 'replace-forces', {
    forces: at('reserves', 5),
  });
  expect(table.view().battle).toMatchObject({ aggressor: 'tleilaxu', defender: 'fremen' });
});

test('tleilaxu.face-dancer.spent, tleilaxu.face-dancer.refresh: each works once, and after the third they draw three', () => {
  const places = ['carthag:11', 'arrakeen:10', 'sietch-tabr:14'];
  const everywhere = { forces: Object.assign({}, ...places.map((place) => at(place, 2))) };
  const heroes = { hand: ['cheap-hero', 'cheap-hero'] };
  const table = staged('battle', {
    emperor: { ...everywhere, ...heroes },
    guild: { forces: { ...everywhere.forces, ...at('tueks-sietch:5', 1) } },
    tleilaxu: { traitors: ['cheap-hero', 'caid', 'hasimir-fenring'] },
  });
  const win = (leader, loser) => fight(table, { emperor: { leader, dial: 2 }, guild: { leader: loser } });
  act(win('cheap-hero', 'guild-rep'), 'tleilaxu', 'face-dancer');
  expect(table.view().players.tleilaxu.shownTraitors).toEqual(['cheap-hero']);
  act(win('caid', 'esmar-tuek'), 'tleilaxu', 'face-dancer');
  act(win('hasimir-fenring', 'master-bewt'), 'tleilaxu', 'face-dancer');
  expect([table.view().players.tleilaxu.shownTraitors, table.secrets('tleilaxu').traitors.length]).toEqual([[], 3]);
  expect(codes(table, /^dancers/)).toEqual(['dancers/refreshed']);
});

test('tleilaxu.face-dancer.spent, card.cheap-hero-traitor.face-dancer: the Cheap Hero card matches one Cheap Hero’s win', () => {
  const both = { forces: { ...at('carthag:11', 3), ...at('arrakeen:10', 3) } };
  const table = staged('battle', {
    emperor: { ...both, hand: ['cheap-hero', 'cheap-hero'] },
    guild: both,
    tleilaxu: { traitors: ['cheap-hero', 'caid'] },
  });
  const win = (leader) => fight(table, { emperor: { leader: 'cheap-hero', dial: 2 }, guild: { leader } });
  act(win('guild-rep'), 'tleilaxu', 'face-dancer');
  expect([table.forces('emperor').reserves, Object.values(table.view().leaders).filter(({ dead }) => dead)]).toEqual([
    { normal: 15 },
    [],
  ]);
  expect(isOffered(win('soo-soo-sook'))).toBe(false);
});

const pausing = (players = {}) =>
  staged('mentat', { tleilaxu: { traitors: DANCERS }, emperor: {}, fremen: {}, [SISTERS]: {}, ...players });

test('tleilaxu.face-dancer.swap: one card goes into the deck and one is drawn, unseen', () => {
  const table = act(pausing(), 'tleilaxu', 'swap-dancer', { leader: 'alia' });
  expect(table.secrets('tleilaxu').traitors).toEqual(['caid', 'stilgar', expect.not.stringMatching('alia')]);
  expect([codes(table, /^dancers/), askedUntilPause(table)]).toEqual([['dancers/swapped'], []]);
  expect(JSON.stringify(table.log('emperor'))).not.toContain('alia');
});

test('karama.tleilaxu.swap: they keep their Face Dancers', () => {
  const table = cancel(
    act(pausing({ emperor: KARAMA }), 'tleilaxu', 'swap-dancer', { leader: 'alia' }),
    'emperor',
    'karama.tleilaxu.swap',
  );
  expect([table.secrets('tleilaxu').traitors, askedUntilPause(table)]).toEqual([DANCERS, []]);
});

test('tleilaxu.order.mentat, card.amal.when: waiting spice, Amal, the swap, and then the victory check', () => {
  const strongholds = { ...at('carthag:11', 1), ...at('arrakeen:10', 1), ...at('sietch-tabr:14', 1) };
  const table = pausing({ emperor: { hand: ['amal'], spiceInFront: 4, forces: strongholds } });
  expect([table.waiting, table.spice('emperor')]).toEqual([['emperor amal'], 14]);
  expect(act(table, 'emperor', 'amal').waiting).toEqual(['tleilaxu swap-dancer']);
  expect([table.pass().view().result!.winners, table.spice('emperor')]).toEqual([['emperor'], 7]);
});

test('tleilaxu.order.battle: Karama, Voice, Prescience, calls, Tooth, losses, exchange, cards, token and Face Dancer', () => {
  const players = {
    ixians: { forces: { [FIELD]: { elite: 2, normal: 6 } }, hand: ['poison-tooth'], traitors: ['duncan-idaho'] },
    atreides: KARAMA,
    [SISTERS]: {},
    tleilaxu: { traitors: ['ctair-pilru'] },
  };
  const table = fighting(players, {
    ...allied('atreides', SISTERS),
    ...tokens({ heighliners: 'atreides', 'axlotl-tanks': 'atreides' }),
  });
  const asked: string[] = [];
  const plans = {
    ixians: { leader: 'ctair-pilru', weapon: 'poison-tooth', dial: 4 },
    atreides: { leader: 'duncan-idaho', dial: 0 },
  };
  while (!table.waiting[0].endsWith('pause')) {
    const [seat, kind] = table.waiting[0].split(' ');
    asked.push(kind);
    if (kind === 'battle-plan') table.play(seat, kind, plans[seat]);
    else table.pass();
  }
  expect([...new Set(asked)].join(' ')).toBe(
    'karama voice prescience battle-plan traitor poison-tooth battle-losses exchange-suboids battle-cards take-token face-dancer',
  );
});

test('tleilaxu.order.battle: the Harkonnen take their token, then their captive, and then comes the Face Dancer', () => {
  const table = fighting(
    { harkonnen: {}, guild: {}, tleilaxu: { traitors: ['feyd-rautha'] } },
    { ...ADVANCED, ...tokens({ heighliners: 'guild', 'axlotl-tanks': 'guild' }) },
  );
  seal(table, { harkonnen: { leader: 'feyd-rautha' }, guild: { leader: 'guild-rep' } });
  expect(askedUntilPause(table)).toEqual([
    'harkonnen take-token',
    'harkonnen capture',
    'harkonnen captive',
    'tleilaxu face-dancer',
  ]);
});

test('skill.tleilaxu.face-dance: the winner’s skill has worked, and its card then goes back to the deck', () => {
  const table = act(
    duel({}, { emperor: skilled('suk-graduate', 'caid') }, { modules: ['leader-skills'] }),
    'emperor',
    'posture',
    { posture: 'behind-shield' },
  );
  act(won(table, { dial: 2 }), 'tleilaxu', 'face-dancer');
  expect([table.forces('emperor'), table.view().skills]).toEqual([{ reserves: { normal: 20 } }, {}]);
});

test('skill.tleilaxu.rihani: the card kept is a Face Dancer, in place of an unrevealed one', () => {
  const both = { forces: { ...at('carthag:11', 3), ...at('arrakeen:10', 3) } };
  const players = {
    emperor: { forces: at('carthag:11', 3) },
    guild: both,
    tleilaxu: {
      forces: at('arrakeen:10', 3),
      traitors: ['caid', 'burseg'],
      ...skilled('rihani-decipherer', 'master-zaaf'),
    },
  };
  const table = danced(staged('battle', players, { modules: ['leader-skills'] }));
  act(table, 'tleilaxu', 'posture', { posture: 'behind-shield' });
  seal(table, { tleilaxu: { leader: 'master-zaaf', dial: 3 }, guild: { leader: 'esmar-tuek' } });
  const [keep] = act(table, 'tleilaxu', 'draw-traitors', { draw: true }).secrets('tleilaxu').seen.traitors!;
  expect(table.refusal('tleilaxu', 'exchange-traitor', { keep, giveUp: 'caid' }).rule).toBe('skill.rihani.exchange');
  act(table, 'tleilaxu', 'exchange-traitor', { keep, giveUp: 'burseg' }).skipTo('tleilaxu', 'swap-dancer');
  expect(table.prompt('tleilaxu', 'swap-dancer').form().fields[0]).toMatchObject({ options: [null, keep] });
});

const zoal = (enemy = {}, own = {}, staging = {}) => fighting({ tleilaxu: own, fremen: enemy }, staging);

test('tleilaxu.zoal.strength: he is as strong as the opposing disc, even a dying one, and 0 against a Cheap Hero', () => {
  expect(
    totals(
      fight(zoal({}, { hand: ['stunner'] }), {
        tleilaxu: { leader: 'zoal', weapon: 'stunner' },
        fremen: { leader: 'stilgar' },
      }),
    ),
  ).toEqual([7, 0]);
  expect(
    totals(
      fight(zoal({ hand: ['cheap-hero'] }), {
        tleilaxu: { leader: 'zoal', dial: 1 },
        fremen: { leader: 'cheap-hero' },
      }),
    ),
  ).toEqual([1, 0]);
});

test('tleilaxu.zoal.bounty: his bounty is the copied number, by a weapon or as a traitor', () => {
  const killed = fight(zoal({ hand: ['stunner'] }), {
    tleilaxu: { leader: 'zoal' },
    fremen: { leader: 'chani', weapon: 'stunner' },
  });
  const betrayed = act(
    seal(zoal({ traitors: ['zoal'] }), { tleilaxu: { leader: 'zoal' }, fremen: { leader: 'jamis' } }),
    'fremen',
    'traitor',
  );
  expect([killed.spice('fremen'), betrayed.spice('fremen')]).toEqual([3 + 6, 3 + 2]);
});

test('skill.tleilaxu.zoal-copy, skill.tleilaxu.zoal-skilled: he copies no bonus, and his own skill uses the copied number', () => {
  const table = zoal(skilled('mentat', 'chani'), skilled('smuggler', 'zoal'), {
    modules: ['leader-skills'],
    spice: { [FIELD]: 10 },
  });
  for (const seat of ['tleilaxu', 'fremen'] as const) act(table, seat, 'posture', { posture: 'behind-shield' });
  expect(totals(fight(table, { tleilaxu: { leader: 'zoal' }, fremen: { leader: 'chani' } }))).toEqual([6, 8]);
  expect(table.spice('tleilaxu')).toBe(5 + 6);
});
