import { expect, test } from 'vitest';
import {
  act,
  at,
  bids,
  FIELD,
  fighting,
  march,
  report,
  richeseHas,
  seal,
  sellFirst,
  shipment,
  skilled,
  staged,
  token,
  totals,
} from './scenes.js';

const SKILLS = { modules: ['leader-skills'] };
const withSkills = (phase, players, staging = {}) => staged(phase, players, { ...SKILLS, ...staging });
const hiding = (table, seat) => act(table, seat, 'posture', { posture: 'behind-shield' });
const duel = (richese, plan, guild = {}, theirs = {}) =>
  seal(hiding(fighting({ richese, guild }, SKILLS), 'richese'), {
    richese: { leader: 'talis-balt', ...plan },
    guild: { leader: 'guild-rep', ...theirs },
  });
const trained = (card: string, ...hand: string[]) => ({ ...skilled(card, 'talis-balt'), hand });

test('skill.richese.sales: the Bureaucrat can divert a price paid to Richese, and the Banker earns from one paid to the bank', () => {
  const start = () =>
    sellFirst(
      withSkills('bidding', {
        richese: {},
        atreides: skilled('spice-banker', 'duncan-idaho'),
        guild: skilled('bureaucrat', 'guild-rep'),
      }),
      'distrans',
      'silent',
    );
  expect(
    act(bids(start(), 'silent-bid', { richese: 0, atreides: 5, guild: 0 }), 'guild', 'divert', { divert: true }).spice(
      'richese',
    ),
  ).toBe(8);
  expect(bids(start(), 'silent-bid', { richese: 4, atreides: 0, guild: 0 }).view().players.atreides.spiceInFront).toBe(
    1,
  );
});

test('skill.richese.smuggler, skill.richese.token-present: one force goes free beside a token into an empty territory, which the token then fills', () => {
  const table = withSkills('shipment', { richese: trained('smuggler'), guild: { forces: at('carthag:11', 1) } });
  const quote = (beside, to) => table.quote('richese', 'ship-no-field', { token: 0, beside, to });
  expect([quote(1, FIELD), quote(2, FIELD), quote(1, 'carthag:11')]).toMatchObject([
    { cost: 2 },
    { ok: false },
    { ok: false },
  ]);
  const filled = withSkills(
    'shipment',
    { emperor: skilled('smuggler', 'caid'), richese: { forces: token(FIELD) } },
    richeseHas({ hidden: 0 }),
  );
  expect(filled.quote('emperor', 'ship', shipment(2, FIELD))).toMatchObject({ cost: 4 });
  const players = {
    richese: { forces: { ...at(FIELD, 1), ...token('carthag:11') } },
    guild: skilled('bureaucrat', 'guild-rep'),
  };
  expect(
    totals(
      seal(hiding(fighting(players, { ...SKILLS, ...richeseHas({ hidden: 0 }) }), 'guild'), {
        richese: { leader: 'talis-balt' },
        guild: { leader: 'guild-rep' },
      }),
    ),
  ).toEqual([1, 1]);
});

test('skill.richese.token-moves: a token goes further with the Planetologist, and picks up spice with the Sandmaster', () => {
  const moved = (skill, to) =>
    act(
      withSkills(
        'shipment',
        { richese: { ...trained(skill), forces: token('polar-sink') }, guild: {} },
        { ...richeseHas({ hidden: 5 }), spice: { [FIELD]: 3 } },
      ),
      'richese',
      'move',
      { forces: token('polar-sink'), to },
    );
  expect([
    moved('planetologist', 'carthag:11').forces('richese')['carthag:11'],
    moved('sandmaster', FIELD).finishPhase().spice('richese'),
  ]).toEqual([{ token: 1 }, 6]);
});

test('skill.richese.ornithopter: its moves use the Planetologist, up to a range of 3', () => {
  const reaches = (use, to) =>
    withSkills('shipment', {
      richese: { ...trained('planetologist', 'ornithopter'), forces: at('tueks-sietch:5', 1) },
      guild: {},
    })
      .skipTo('richese', 'move')
      .play('richese', 'ornithopter', { use })
      .quote('richese', 'move', march('tueks-sietch:5', 1, to)).ok;
  expect([reaches('two', 'shield-wall:8'), reaches('far', 'imperial-basin:9'), reaches('far', 'carthag:11')]).toEqual([
    true,
    true,
    false,
  ]);
});

test('skill.richese.green: the seven special cards add 2, and the three battle cards do not', () => {
  const bonus = (weapon) =>
    report(duel(trained('planetologist', weapon), { weapon })).sides[0].lines.some(
      ({ skill }) => skill === 'planetologist',
    );
  const green = [
    'distrans',
    'juice-of-sapho',
    'nullentropy-box',
    'ornithopter',
    'residual-poison',
    'semuta-drug',
    'richese-karama',
  ];
  expect([...green, 'mirror-weapon', 'stone-burner'].filter(bonus)).toEqual(green);
});

test('skill.richese.mirror, skill.richese.stone-burner: a mirror counts as what it copies, and no skill counts under the Burner', () => {
  const mirrored = duel(
    trained('master-of-assassins', 'mirror-weapon', 'snooper'),
    { weapon: 'mirror-weapon', defense: 'snooper' },
    { hand: ['chaumas'] },
    { weapon: 'chaumas' },
  );
  const burnt = duel(trained('killer-medic', 'stone-burner', 'snooper'), {
    weapon: 'stone-burner',
    defense: 'snooper',
  });
  expect([totals(mirrored), totals(burnt)]).toEqual([
    [5, 0],
    [6, 6],
  ]);
});

test('skill.richese.portable-snooper: added late it counts for the Killer Medic, and cannot follow a Diplomat’s copy', () => {
  expect(totals(act(duel(trained('killer-medic', 'portable-snooper'), {}), 'richese', 'portable-snooper'))).toEqual([
    5, 1,
  ]);
  const copied = duel(
    trained('diplomat', 'portable-snooper', 'kulon'),
    { weapon: 'kulon' },
    { hand: ['shield'] },
    { defense: 'shield' },
  );
  expect(act(copied, 'richese', 'copy-defense', { card: 'kulon' }).has('richese', 'portable-snooper')).toBe(false);
});

test('skill.richese.residual-poison: it can kill a skilled leader, whose card goes back', () => {
  const guild = {
    ...skilled('warmaster', 'guild-rep'),
    deadLeaders: ['staban-tuek', 'master-bewt', 'esmar-tuek', 'soo-soo-sook'],
  };
  expect(
    act(fighting({ richese: { hand: ['residual-poison'] }, guild }, SKILLS), 'richese', 'residual-poison').view()
      .skills,
  ).toEqual({});
});

function besieged(territory: string, place: string, guild, emperor = {}) {
  const players = { guild: { forces: at(place, 6), ...guild }, emperor: { forces: at(place, 6), ...emperor } };
  const packs = { 'stronghold-cards': { holders: { [territory]: 'guild' } } };
  return staged('battle', players, { rules: 'advanced', modules: ['leader-skills', 'stronghold-cards'], packs });
}

test('skill.stronghold.no-banker-aid, skill.stronghold.not-paid: the Arrakeen card pays no Banker spice, and makes no payment', () => {
  const banker = hiding(
    besieged('arrakeen', 'arrakeen:10', { spice: 0, ...skilled('spice-banker', 'guild-rep') }),
    'guild',
  );
  expect(banker.refusal('guild', 'battle-plan', { leader: 'guild-rep', dial: 0, bankerSpice: 1 }).rule).toBe(
    'play.spending',
  );
  const earned = (spice) =>
    seal(besieged('arrakeen', 'arrakeen:10', {}, skilled('spice-banker', 'caid')), {
      guild: { leader: 'guild-rep', dial: spice, spice },
      emperor: { leader: 'bashar' },
    })
      .finishPhase()
      .view().players.emperor.spiceInFront;
  expect([earned(5), earned(6)]).toEqual([0, 1]);
});

test('skill.stronghold.carthag: its protection gives no Killer Medic bonus, and is not copied', () => {
  const guild = { ...skilled('killer-medic', 'staban-tuek'), hand: ['shield'] };
  const plans = { guild: { leader: 'guild-rep', defense: 'shield' }, emperor: { leader: 'bashar', weapon: 'chaumas' } };
  expect(totals(seal(besieged('carthag', 'carthag:11', guild, { hand: ['chaumas'] }), plans))).toEqual([1, 2]);
  const copier = besieged(
    'carthag',
    'carthag:11',
    { hand: ['shield', 'chaumas'] },
    { ...skilled('diplomat', 'caid'), hand: ['kulon'] },
  );
  seal(copier, { guild: { ...plans.guild, weapon: 'chaumas' }, emperor: { leader: 'bashar', defense: 'kulon' } });
  expect(report(act(copier, 'emperor', 'copy-defense', { card: 'kulon' })).sides[1].killedBy).toBe('weapon');
});
