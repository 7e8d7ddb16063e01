import { expect, test } from 'vitest';
import {
  act,
  ADVANCED,
  askedUntilPause,
  FIELD,
  fight,
  fighting,
  isDead,
  optionsOf,
  report,
  seal,
  SISTERS,
  skilled,
  totals,
} from './scenes.js';

const DECK = { modules: ['ix-treachery'] };
const SKILLS = { modules: ['ix-treachery', 'leader-skills'] };
const handOf = ({ weapon, defense }: { weapon?: string | null; defense?: string | null }) =>
  [weapon, defense].filter(Boolean);

/** Caid against Esmar Tuek, both of strength 3, each holding the cards of the plan. */
function clash(emperor = {}, guild = {}, players: { emperor?: object; guild?: object } = {}, staging: object = DECK) {
  const table = fighting(
    { emperor: { hand: handOf(emperor), ...players.emperor }, guild: { hand: handOf(guild), ...players.guild } },
    staging,
  );
  if (players.emperor && 'skill' in players.emperor && players.emperor.skill.leader === 'caid')
    act(table, 'emperor', 'posture', { posture: 'behind-shield' });
  return seal(table, { emperor: { leader: 'caid', ...emperor }, guild: { leader: 'esmar-tuek', ...guild } });
}
const setOff = (table) =>
  table.has('emperor', 'poison-tooth') ? act(table, 'emperor', 'poison-tooth', { use: true }) : table;

const DEFENSES = [null, 'shield', 'snooper', 'shield-snooper', 'weirding-way', 'chemistry'];

test.each([
  ['hunter-seeker', 'dies lives dies lives lives dies'],
  ['weirding-way', 'dies lives dies lives - dies'],
  ['basilia-weapon', 'dies dies lives lives dies lives'],
  ['chemistry', 'dies dies lives lives dies -'],
  ['poison-blade', 'dies dies dies lives dies dies'],
  ['lasgun', 'dies explosion dies explosion dies dies'],
  ['poison-tooth', 'dies dies dies dies dies lives'],
  ['artillery-strike', 'dies lives dies lives dies dies'],
  ['kull-wahad', 'lives lives lives lives lives lives'],
])(
  'card.ix-set.matrix, card.ix-set.plain, card.poison-blade, card.shield-snooper, card.weirding-way, card.chemistry: %s against each defense',
  (weapon, row) => {
    const fates = DEFENSES.map((defense) => {
      if (defense === weapon) return '-';
      const own = { weapon, defense: weapon === 'chemistry' ? 'snooper' : null };
      const { outcome, sides } = report(
        setOff(clash(own, { defense, weapon: defense === 'weirding-way' ? 'stunner' : null })),
      );
      return outcome === 'explosion' ? outcome : sides[1].killedBy ? 'dies' : 'lives';
    });
    expect(fates.join(' ')).toBe(row);
  },
);

test('card.ix-set.matrix: a leader hit by two weapons must survive both', () => {
  const table = clash({ weapon: 'artillery-strike', defense: 'shield' }, { weapon: 'chaumas' });
  expect(report(table).sides[0].killedBy).toBe('weapon');
});

test('card.other-role.partner, card.weirding-way, card.chemistry: the other role needs a real card in the other slot', () => {
  const table = fighting(
    { harkonnen: { hand: ['weirding-way', 'chemistry', 'kulon', 'stunner', 'shield'] }, guild: {} },
    DECK,
  );
  const isLegal = ([weapon, defense]) =>
    table.quote('harkonnen', 'battle-plan', { leader: 'feyd-rautha', dial: 0, weapon, defense }).ok;
  const legal = [
    ['stunner', 'weirding-way'],
    ['chemistry', 'shield'],
    ['weirding-way', 'chemistry'],
    ['weirding-way', null],
    [null, 'chemistry'],
  ];
  const illegal = [
    [null, 'weirding-way'],
    ['kulon', 'weirding-way'],
    ['chemistry', null],
    ['chemistry', 'kulon'],
    ['chemistry', 'weirding-way'],
  ];
  expect([legal.filter(isLegal), illegal.filter(isLegal)]).toEqual([legal, []]);
});

test('card.poison-tooth.choice, card.poison-tooth.effect, tleilaxu.zoal.bounty: example 7', () => {
  const start = () =>
    seal(fighting({ tleilaxu: { hand: ['poison-tooth'] }, fremen: { hand: ['snooper'] } }), {
      tleilaxu: { leader: 'zoal', dial: 4, weapon: 'poison-tooth' },
      fremen: { leader: 'stilgar', dial: 3, defense: 'snooper' },
    });
  const [unused, used] = [false, true].map((use) => act(start(), 'tleilaxu', 'poison-tooth', { use }));
  expect([totals(unused), unused.hand('tleilaxu')]).toEqual([[11, 10], ['poison-tooth']]);
  expect([totals(used), used.hand('tleilaxu'), used.spice('tleilaxu')]).toEqual([[4, 3], [], 5 + 14]);
});

test('card.poison-tooth.effect: Chemistry saves its own player too', () => {
  expect(
    report(setOff(clash({ weapon: 'poison-tooth', defense: 'chemistry' }))).sides.map(({ killedBy }) => killedBy),
  ).toEqual([null, 'weapon']);
});

test('card.artillery-strike.effect, card.artillery-strike.total, card.artillery-strike.bounty: example 8', () => {
  const table = fight(
    fighting(
      { emperor: { hand: ['artillery-strike', 'shield'] }, fremen: { hand: ['crysknife', 'weirding-way'] } },
      DECK,
    ),
    {
      emperor: { leader: 'bashar', dial: 3, weapon: 'artillery-strike', defense: 'shield' },
      fremen: { leader: 'chani', dial: 3, weapon: 'crysknife', defense: 'weirding-way' },
    },
  );
  expect([isDead(table, 'chani'), isDead(table, 'bashar'), totals(table), report(table).winner]).toEqual([
    true,
    false,
    [3, 3],
    'emperor',
  ]);
  expect([table.spice('emperor'), table.hand('emperor')]).toEqual([10, ['shield']]);
});

test('card.artillery-strike.total: the Kwisatz Haderach adds nothing and is unharmed, and an unshielded player is warned', () => {
  const table = fighting(
    { atreides: { battleLosses: 7, hand: ['artillery-strike'] }, guild: {} },
    { ...ADVANCED, ...DECK },
  ).skipTo('atreides', 'battle-plan');
  const plan = { leader: 'duncan-idaho', companion: 'kwisatz-haderach', weapon: 'artillery-strike', dial: 0 };
  expect(table.quote('atreides', 'battle-plan', plan).warnings).toMatchObject([
    { rule: 'card.artillery-strike.effect' },
  ]);
  fight(table, { atreides: plan, guild: { leader: 'guild-rep' } });
  expect([totals(table), isDead(table, 'duncan-idaho'), isDead(table, 'kwisatz-haderach')]).toEqual([
    [0, 0],
    true,
    false,
  ]);
});

test.each(['poison-tooth', 'artillery-strike'])(
  'card.special-weapon.overridden: a traitor or an explosion overrides %s',
  (weapon) => {
    const called = act(clash({ weapon }, {}, { emperor: { traitors: ['esmar-tuek'] } }), 'emperor', 'traitor');
    expect(askedUntilPause(called)).toEqual(['emperor battle-cards']);
    expect([isDead(called, 'caid'), called.hand('emperor'), called.spice('emperor')]).toEqual([false, [weapon], 13]);
    const blast = clash({ weapon, defense: 'shield' }, { weapon: 'lasgun' });
    expect([askedUntilPause(blast), report(blast).outcome]).toEqual([[], 'explosion']);
  },
);

/** Which of these plans, each `[weapon, defense]`, the Voice leaves to a player with just their cards. */
function obeys(order: string, kind: string, ...plans: (string | null)[][]) {
  const hand = [...new Set(plans.flat().filter(Boolean))];
  const table = act(fighting({ harkonnen: { hand }, [SISTERS]: {} }, DECK), SISTERS, 'voice', { order, kind });
  return plans.map(
    ([weapon, defense]) =>
      table.quote('harkonnen', 'battle-plan', { leader: 'feyd-rautha', dial: 0, weapon, defense }).ok,
  );
}

test('card.voice.kinds: the double cards are both their kinds, the Tooth is poison, and the Strike is of no kind', () => {
  const weapons = [
    ['poison-blade', null],
    ['poison-tooth', null],
    ['artillery-strike', null],
  ];
  expect(obeys('must-not', 'poison-weapon', ...weapons)).toEqual([false, false, true]);
  expect(obeys('must', 'projectile-weapon', ...weapons)).toEqual([true, false, false]);
  for (const kind of ['poison-defense', 'projectile-defense'])
    expect(obeys('must', kind, [null, 'shield-snooper'], [null, null])).toEqual([true, false]);
});

test('card.voice.names: a card can be named, for any of its roles, but only where it is in the game', () => {
  const plans = [
    ['chemistry', 'shield'],
    [null, 'chemistry'],
    [null, 'shield'],
  ];
  expect([obeys('must', 'chemistry', ...plans), obeys('must-not', 'chemistry', ...plans)]).toEqual([
    [true, true, false],
    [false, false, true],
  ]);
  const named = (staging) =>
    optionsOf(fighting({ harkonnen: {}, [SISTERS]: {} }, staging), SISTERS, 'voice', 'kind', { order: 'must' })!.slice(
      7,
    );
  expect(named(DECK)).toEqual([
    'poison-blade',
    'weirding-way',
    'poison-tooth',
    'artillery-strike',
    'shield-snooper',
    'chemistry',
  ]);
  expect(named({})).toEqual([]);
});

test('card.voice.other-role: a ban follows the role, and a demand forces only the first', () => {
  expect(obeys('must-not', 'projectile-weapon', ['weirding-way', null], ['chaumas', 'weirding-way'])).toEqual([
    false,
    true,
  ]);
  expect(obeys('must', 'poison-weapon', [null, 'shield'], ['chemistry', 'shield'])).toEqual([true, true]);
  expect(obeys('must', 'poison-weapon', [null, 'shield'], ['chemistry', 'shield'], ['chaumas', null])).toEqual([
    false,
    true,
    true,
  ]);
  expect(obeys('must', 'poison-defense', ['chemistry', 'shield'], [null, 'chemistry'])).toEqual([false, true]);
});

test('card.prescience.other-role: the answer fixes the role, and shows nothing of the other card', () => {
  const table = act(
    fighting({ atreides: {}, guild: { hand: ['chemistry', 'shield'] } }, DECK),
    'atreides',
    'prescience',
    { element: 'weapon' },
  );
  act(table, 'guild', 'prescience-answer', { value: 'chemistry' });
  expect(optionsOf(table, 'guild', 'battle-plan', 'defense', { weapon: 'chemistry' })).toEqual(['shield']);
  expect(table.refusal('guild', 'battle-plan', { leader: 'guild-rep', dial: 0, defense: 'chemistry' }).rule).toBe(
    'atreides.prescience-binds',
  );
  expect(JSON.stringify(table.view('atreides'))).not.toContain('"shield"');
});

test('card.cheap-hero-traitor.match: it can be called on every Cheap Hero, for no bounty, unless the Kwisatz Haderach is there', () => {
  const both = { 'carthag:11': { normal: 2 }, [FIELD]: { normal: 2 } };
  const table = fighting(
    {
      emperor: { forces: both, traitors: ['cheap-hero'] },
      guild: { forces: both, hand: ['cheap-hero', 'cheap-hero'] },
    },
    DECK,
  );
  for (const leader of ['caid', 'burseg'])
    act(seal(table, { emperor: { leader }, guild: { leader: 'cheap-hero', dial: 2 } }), 'emperor', 'traitor');
  expect([table.forces('guild').tanks, table.spice('emperor')]).toEqual([{ normal: 4 }, 10]);
  const joined = fighting(
    { emperor: { traitors: ['cheap-hero'] }, atreides: { battleLosses: 7, hand: ['cheap-hero'] } },
    { ...ADVANCED, ...DECK },
  );
  seal(joined, { emperor: { leader: 'caid' }, atreides: { leader: 'cheap-hero', companion: 'kwisatz-haderach' } });
  expect(askedUntilPause(joined)).not.toContain('emperor traitor');
});

const bonus = (skill: string, plan: object) =>
  totals(clash(plan, {}, { emperor: skilled(skill, 'caid') }, SKILLS))[0] - 3;

test('skill.ix.weapons: each weapon counts as what it is played as', () => {
  const plans = [
    { weapon: 'basilia-weapon' },
    { weapon: 'hunter-seeker' },
    { weapon: 'poison-blade' },
    { weapon: 'chemistry', defense: 'shield' },
    { weapon: 'weirding-way', defense: 'chemistry' },
  ];
  expect(plans.map((plan) => bonus('master-of-assassins', plan))).toEqual([3, 0, 3, 3, 0]);
  expect(plans.map((plan) => bonus('swordmaster-of-ginaz', plan))).toEqual([0, 3, 3, 0, 3]);
});

test('skill.ix.defenses: each defense counts as what it is played as', () => {
  const plans = [
    { defense: 'shield-snooper' },
    { defense: 'chemistry' },
    { weapon: 'chaumas', defense: 'weirding-way' },
    { weapon: 'weirding-way' },
  ];
  expect(plans.map((plan) => bonus('killer-medic', plan))).toEqual([3, 3, 0, 0]);
  expect(plans.map((plan) => bonus('prana-bindu-adept', plan))).toEqual([3, 0, 3, 0]);
});

test('skill.ix.poison-tooth: the Master of Assassins gains only from a Tooth that is set off', () => {
  const start = () =>
    clash(
      { weapon: 'poison-tooth', defense: 'chemistry' },
      {},
      { emperor: skilled('master-of-assassins', 'caid') },
      SKILLS,
    );
  expect([totals(start())[0], totals(setOff(start()))[0]]).toEqual([3, 6]);
});

test('skill.ix.artillery: bonuses and the Smuggler count for nothing, Banker spice is paid, and the Bureaucrat still works', () => {
  const struck = (skill, plan = {}, guild = {}) =>
    clash(
      { weapon: 'artillery-strike', defense: 'shield', ...plan },
      {},
      { emperor: skilled(skill, 'caid'), guild },
      { ...SKILLS, spice: { [FIELD]: 6 } },
    );
  const [banker, smuggler] = [struck('spice-banker', { bankerSpice: 2 }), struck('smuggler')];
  expect([totals(banker), banker.spice('emperor'), totals(smuggler), smuggler.spice('emperor')]).toEqual([
    [0, 0],
    8,
    [0, 0],
    10,
  ]);
  expect(totals(struck('bureaucrat', {}, { forces: { [FIELD]: { normal: 2 }, 'carthag:11': { normal: 1 } } }))).toEqual(
    [0, -1],
  );
});

test('skill.ix.mentat-names: the Mentat may name Weirding Way, and not Chemistry', () => {
  const table = fighting({ emperor: skilled('mentat', 'caid'), guild: { hand: ['chemistry'] } }, SKILLS);
  expect(['weirding-way', 'chemistry'].map((card) => table.quote('emperor', 'mentat-ask', { card }).ok)).toEqual([
    true,
    false,
  ]);
});

test('skill.ix.diplomat: a copy has the quirks of its original, and needs no partner', () => {
  const survives = (guild) => {
    const table = act(
      clash({ defense: 'kulon' }, guild, { emperor: skilled('diplomat', 'bashar') }, SKILLS),
      'emperor',
      'copy-defense',
      { card: 'kulon' },
    );
    return (
      report(table.has('guild', 'poison-tooth') ? act(table, 'guild', 'poison-tooth', { use: true }) : table).sides[0]
        .killedBy === null
    );
  };
  expect([
    survives({ weapon: 'poison-tooth', defense: 'chemistry' }),
    survives({ weapon: 'stunner', defense: 'weirding-way' }),
  ]).toEqual([true, true]);
  expect(survives({ weapon: 'artillery-strike', defense: 'weirding-way' })).toBe(false);
});

test('skill.ix.green: the Planetologist can use Amal, Harvester and Thumper', () => {
  expect(['amal', 'harvester', 'thumper'].map((weapon) => bonus('planetologist', { weapon }))).toEqual([2, 2, 2]);
});
