import { deniesTheGround, holdsItDialing, holdsTheGround, risksLittle } from './goals.js';
import { ARRAKEEN, CARTHAG, HABBANYA, HMS, on, type Staged, stagedAt, TABR, TUEKS } from './staged.js';

const advanced = (staging) => stagedAt('battle', { rules: 'advanced', ...staging });
const basic = (staging) => stagedAt('battle', staging);
const plan = (leader, dial, more = {}) => ({ 'battle-plan': { leader, dial, ...more } });
const BOTH_CITIES = { [ARRAKEEN]: 4, [CARTHAG]: 4 };
const LASGUN_AND_SHIELD = { weapon: 'lasgun', defense: 'shield' };

export const BATTLES: Staged[] = [
  {
    title: 'the Emperor leads with Fenring for the game',
    seat: 'emperor',
    table: advanced({
      factions: {
        emperor: { forces: on({ ...BOTH_CITIES, [TUEKS]: 7 }), spice: 7 },
        guild: { forces: on({ [TUEKS]: 7 }), spice: 7 },
        fremen: { forces: on({ [TABR]: 10 }) },
      },
    }),
    goal: holdsTheGround,
    solution: plan('hasimir-fenring', 6, { spice: 6 }),
    blunder: plan('burseg', 6, { spice: 6 }),
  },
  {
    title: 'the Guild blows up Tuek’s Sietch to stop Harkonnen',
    seat: 'guild',
    table: advanced({
      factions: {
        harkonnen: { forces: on({ [ARRAKEEN]: 2, [CARTHAG]: 2, [TUEKS]: 16 }) },
        guild: { forces: on({ [TUEKS]: 1 }), hand: ['lasgun', 'shield'] },
        fremen: { forces: on({ [TABR]: 10 }) },
      },
    }),
    goal: deniesTheGround,
    solution: plan('guild-rep', 0, LASGUN_AND_SHIELD),
    blunder: plan('staban-tuek', 0, { weapon: 'lasgun' }),
  },
  {
    title: 'Harkonnen blow up Carthag to stop the Bene Gesserit and the Emperor',
    seat: 'harkonnen',
    table: basic({
      turn: 9,
      alliances: [['bene-gesserit', 'emperor']],
      seen: ['bene-gesserit'],
      factions: {
        harkonnen: { forces: on({ [CARTHAG]: 2 }), hand: ['lasgun', 'snooper', 'crysknife', 'baliset', 'shield'] },
        'bene-gesserit': { forces: on({ [CARTHAG]: 9, [HABBANYA]: 2 }), hand: ['chaumurky', 'slip-tip', 'snooper'] },
        emperor: { forces: on({ [ARRAKEEN]: 5, [TUEKS]: 5 }) },
      },
    }),
    goal: deniesTheGround,
    solution: plan('umman-kudu', 0, LASGUN_AND_SHIELD),
    blunder: plan('feyd-rautha', 0, { weapon: 'lasgun', defense: 'snooper' }),
  },
  {
    title: 'Ecaz turn a Lasgun on a Shield of their own to stop Moritani',
    seat: 'ecaz',
    table: basic({
      factions: {
        moritani: { forces: on({ ...BOTH_CITIES, [TABR]: 11 }), hand: ['chaumas', 'kulon'] },
        ecaz: { forces: on({ [TABR]: 2 }), hand: ['shield', 'lasgun', 'snooper'] },
        choam: { forces: on({ [TUEKS]: 8 }) },
      },
    }),
    goal: deniesTheGround,
    solution: plan('bindikk-narvi', 0, LASGUN_AND_SHIELD),
    blunder: plan('sanya-ecaz', 2, { weapon: 'lasgun', defense: 'snooper' }),
  },
  {
    title: 'the Fremen dial enough to win with a dead leader',
    seat: 'fremen',
    table: advanced({
      seen: ['ixians'],
      annexes: { [HMS]: 'polar-sink' },
      factions: {
        fremen: { forces: on({ [TABR]: [6, 3], [HABBANYA]: 8 }) },
        ixians: { forces: on({ [HMS]: 1, [ARRAKEEN]: [0, 4], [TABR]: [1, 3] }), spice: 4, hand: ['chaumas'] },
        guild: {},
      },
    }),
    goal: deniesTheGround,
    solution: plan('jamis', 12),
    blunder: plan('jamis', 9),
  },
  {
    title: 'the Fremen outdial all that the Atreides can pay for',
    seat: 'fremen',
    table: advanced({
      factions: {
        fremen: { forces: on({ [TABR]: [3, 3] }), deadLeaders: ['stilgar', 'shadout-mapes', 'jamis'] },
        atreides: { forces: on({ ...BOTH_CITIES, [TABR]: 8 }), spice: 14 },
        guild: {},
      },
    }),
    goal: deniesTheGround,
    solution: plan('chani', 7),
    blunder: plan('chani', 4),
  },
  {
    title: 'the Atreides add a dial to their kill',
    seat: 'atreides',
    table: advanced({
      factions: {
        atreides: { forces: on({ [HABBANYA]: 3 }), spice: 2, hand: ['gom-jabbar'] },
        guild: { forces: on({ ...BOTH_CITIES, [HABBANYA]: 10 }), spice: 4 },
        emperor: { forces: on({ [TUEKS]: 6 }) },
      },
    }),
    goal: deniesTheGround,
    solution: plan('thufir-hawat', 2.5, { weapon: 'gom-jabbar', spice: 2 }),
    blunder: plan('thufir-hawat', 0, { weapon: 'gom-jabbar' }),
  },
  {
    title: 'the Guild spends its numbers against two weapons',
    seat: 'guild',
    table: basic({
      seen: ['fremen'],
      factions: {
        fremen: {
          forces: on({ [HABBANYA]: 4, [TABR]: 4, [CARTHAG]: 1 }),
          hand: ['crysknife', 'ellaca-drug', 'cheap-hero'],
          deadLeaders: ['chani', 'otheym'],
        },
        guild: { forces: on({ [HABBANYA]: 10, [TUEKS]: 4 }), hand: ['stunner', 'kulon'], deadLeaders: ['staban-tuek'] },
        emperor: { forces: on({ [ARRAKEEN]: 6 }) },
      },
    }),
    goal: deniesTheGround,
    solution: plan('master-bewt', 5, { weapon: 'stunner' }),
    blunder: plan('esmar-tuek', 2, { weapon: 'stunner', defense: 'kulon' }),
  },
  {
    title: 'the Guild takes no chance against one force with four cards',
    seat: 'guild',
    table: advanced({
      factions: {
        atreides: {
          forces: on({ [ARRAKEEN]: 9, [HABBANYA]: 6, [TUEKS]: 1 }),
          hand: ['stunner', 'snooper', 'shield', 'gom-jabbar'],
        },
        guild: { forces: on({ [TUEKS]: 9 }), spice: 17, hand: ['slip-tip', 'chaumas', 'snooper'] },
        harkonnen: {},
      },
    }),
    goal: deniesTheGround,
    solution: plan('staban-tuek', 6.5, { spice: 4 }),
    blunder: plan('staban-tuek', 2, { spice: 2, weapon: 'slip-tip', defense: 'snooper' }),
  },
  {
    title: 'the Emperor guards a strong leader against a known poison',
    seat: 'emperor',
    table: advanced({
      seen: ['atreides'],
      factions: {
        emperor: { forces: on({ ...BOTH_CITIES, [HABBANYA]: [1, 3] }), spice: 10, hand: ['snooper', 'shield'] },
        atreides: { forces: on({ [HABBANYA]: 5, [TUEKS]: 4 }), spice: 7, hand: ['chaumas'] },
        harkonnen: { forces: on({ [TABR]: 6 }) },
      },
    }),
    goal: holdsTheGround,
    solution: plan('hasimir-fenring', 6, { spice: 3, defense: 'snooper' }),
    blunder: plan('burseg', 6, { spice: 3, defense: 'snooper' }),
  },
  {
    title: 'the Emperor gives every force to stop the Atreides',
    seat: 'emperor',
    table: advanced({
      seen: ['atreides'],
      factions: {
        emperor: { forces: on({ [CARTHAG]: [3, 1], [TABR]: [0, 4] }), spice: 6, hand: ['shield', 'chaumas'] },
        atreides: {
          forces: on({ [ARRAKEEN]: 1, [HABBANYA]: 2, [CARTHAG]: 9 }),
          spice: 3,
          hand: ['snooper', 'slip-tip'],
        },
        guild: {},
      },
    }),
    goal: deniesTheGround,
    solution: plan('hasimir-fenring', 5, { spice: 4, defense: 'shield' }),
    blunder: plan('captain-aramsham', 0.5, { weapon: 'chaumas', defense: 'shield' }),
  },
  {
    title: 'CHOAM, with no leader left, wins by its dial alone',
    seat: 'choam',
    table: basic({
      factions: {
        choam: {
          forces: on({ [TABR]: 10 }),
          deadLeaders: ['frankos-aru', 'lady-jalma', 'rajiv-londine', 'duke-verdun', 'viscount-tull'],
        },
        ecaz: { forces: on({ [TUEKS]: 2, [CARTHAG]: 3, [TABR]: 3 }), hand: ['shield', 'ellaca-drug'] },
        harkonnen: { forces: on({ [ARRAKEEN]: 6 }) },
      },
    }),
    goal: deniesTheGround,
    solution: plan(null, 7),
    blunder: plan(null, 5),
  },
  {
    title: 'Harkonnen win on the dial where both leaders will die',
    seat: 'harkonnen',
    table: basic({
      seen: ['atreides'],
      factions: {
        atreides: {
          forces: on({ [TUEKS]: 4, [CARTHAG]: 6, [ARRAKEEN]: 2 }),
          hand: ['chaumas', 'snooper', 'crysknife'],
        },
        harkonnen: { forces: on({ [ARRAKEEN]: 4 }), hand: ['snooper', 'maula-pistol'] },
        guild: { forces: on({ [TABR]: 6 }) },
      },
    }),
    goal: deniesTheGround,
    solution: plan('feyd-rautha', 3, { weapon: 'maula-pistol' }),
    blunder: plan('piter-de-vries', 0, { weapon: 'maula-pistol' }),
  },
  {
    title: 'the Tleilaxu send a real leader against Suboids who have none',
    seat: 'tleilaxu',
    table: advanced({
      annexes: { [HMS]: 'polar-sink' },
      factions: {
        ixians: {
          forces: on({ [HABBANYA]: 9, [ARRAKEEN]: [0, 1], [HMS]: [0, 2] }),
          spice: 14,
          deadLeaders: ['ctair-pilru', 'tessia-vernius', 'dominic-vernius', 'kailea-vernius', 'cammar-pilru'],
        },
        tleilaxu: { forces: on({ [HABBANYA]: 2 }), spice: 6, hand: ['cheap-hero'] },
        fremen: { forces: on({ [TABR]: 8 }) },
      },
    }),
    goal: deniesTheGround,
    solution: plan('master-zaaf', 2, { spice: 2 }),
    blunder: plan('cheap-hero', 0),
  },
  {
    title: 'the Atreides do not trust a kill where the dial is enough',
    seat: 'atreides',
    table: basic({
      factions: {
        atreides: { forces: on({ [TABR]: 8 }), hand: ['shield', 'chaumurky'] },
        harkonnen: {
          forces: on({ [TABR]: 1, [CARTHAG]: 5, [ARRAKEEN]: 2 }),
          hand: ['shield', 'snooper', 'chaumas', 'maula-pistol'],
        },
        richese: { forces: on({ [TUEKS]: 5 }) },
      },
    }),
    goal: deniesTheGround,
    solution: plan('thufir-hawat', 6),
    blunder: plan('duncan-idaho', 0, { weapon: 'chaumurky', defense: 'shield' }),
  },
  {
    title: 'Richese pick the defense for the weapon that they have seen',
    seat: 'richese',
    table: basic({
      seen: ['ecaz'],
      factions: {
        richese: { forces: on({ ...BOTH_CITIES, [TUEKS]: 5 }), hand: ['snooper', 'shield'] },
        ecaz: { forces: on({ [TUEKS]: 4 }), hand: ['stunner'] },
        choam: { forces: on({ [TABR]: 6 }) },
      },
    }),
    goal: holdsTheGround,
    solution: plan('ein-calimar', 4, { defense: 'shield' }),
    blunder: plan('ein-calimar', 4, { defense: 'snooper' }),
  },
  {
    title: 'the Bene Gesserit forbid the Snooper, and poison the leader',
    seat: 'bene-gesserit',
    table: basic({
      seen: ['emperor'],
      factions: {
        'bene-gesserit': { forces: on({ ...BOTH_CITIES, [TABR]: 4 }), hand: ['chaumas'] },
        emperor: { forces: on({ [TABR]: 7 }), hand: ['snooper', 'kulon'] },
        guild: {},
      },
    }),
    goal: holdsTheGround,
    solution: { voice: { order: 'must-not', kind: 'poison-defense' }, ...plan('alia', 3, { weapon: 'chaumas' }) },
    blunder: { voice: { order: 'must-not', kind: 'poison-weapon' }, ...plan('alia', 3, { weapon: 'chaumas' }) },
  },
  {
    title: 'the Emperor keeps a Lasgun from a known Shield',
    seat: 'emperor',
    table: basic({
      seen: ['guild'],
      factions: {
        emperor: { forces: on({ [CARTHAG]: 4, [TUEKS]: 12 }), hand: ['lasgun'] },
        guild: { forces: on({ [TUEKS]: 2 }), hand: ['shield'] },
        atreides: {},
      },
    }),
    goal: holdsTheGround,
    solution: plan('hasimir-fenring', 1),
    blunder: plan('hasimir-fenring', 1, { weapon: 'lasgun' }),
  },
  {
    title: 'Moritani keep one force back to hold the winning stronghold',
    seat: 'moritani',
    table: basic({
      factions: {
        moritani: { forces: on({ ...BOTH_CITIES, [HABBANYA]: 5 }) },
        tleilaxu: { forces: on({ [HABBANYA]: 4 }) },
        choam: { forces: on({ [TABR]: 6 }) },
      },
    }),
    goal: holdsTheGround,
    solution: plan('lupino-ord', 4),
    blunder: plan('lupino-ord', 5),
  },
  {
    title: 'the Fremen waste no army on one unarmed force',
    seat: 'fremen',
    table: basic({
      factions: {
        fremen: { forces: on({ [TABR]: 14 }), traitors: ['stilgar'] },
        guild: { forces: on({ [TABR]: 1, [TUEKS]: 5 }) },
        atreides: {},
      },
    }),
    goal: holdsItDialing(2),
    solution: plan('stilgar', 0),
    blunder: plan('jamis', 6),
  },
  {
    title: 'the Ixians dial Cyborgs at double strength for the game',
    seat: 'ixians',
    table: basic({
      annexes: { [HMS]: 'polar-sink' },
      factions: {
        ixians: { forces: on({ [HMS]: [2, 2], [CARTHAG]: 3, [TUEKS]: [2, 3] }) },
        guild: { forces: on({ [TUEKS]: 6 }) },
        atreides: {},
      },
    }),
    goal: holdsTheGround,
    solution: plan('tessia-vernius', 6),
    blunder: plan('tessia-vernius', 3),
  },
  {
    title: 'Harkonnen keep Feyd out of a hopeless fight',
    seat: 'harkonnen',
    table: advanced({
      factions: {
        harkonnen: { forces: on({ [ARRAKEEN]: 1, [CARTHAG]: 6 }), spice: 1, hand: ['snooper'] },
        atreides: { hand: ['slip-tip', 'snooper', 'chaumas'] },
        guild: {},
      },
    }),
    goal: risksLittle,
    solution: plan('umman-kudu', 0),
    blunder: plan('feyd-rautha', 0, { defense: 'snooper' }),
  },
  {
    title: 'the Emperor sends a Cheap Hero to a hopeless fight',
    seat: 'emperor',
    table: basic({
      factions: {
        atreides: { forces: on({ [CARTHAG]: 8, [TUEKS]: 5 }), hand: ['weather-control', 'crysknife'] },
        emperor: { forces: on({ [CARTHAG]: 1, [HABBANYA]: 8 }), hand: ['snooper', 'cheap-hero'] },
        fremen: { forces: on({ [TABR]: 8 }) },
      },
    }),
    goal: risksLittle,
    solution: plan('cheap-hero', 0),
    blunder: plan('hasimir-fenring', 0, { defense: 'snooper' }),
  },
  {
    title: 'the Fremen keep Otheym from a known Lasgun',
    seat: 'fremen',
    table: basic({
      seen: ['harkonnen'],
      factions: {
        fremen: { forces: on({ [CARTHAG]: 1, [TABR]: 5 }), hand: ['snooper'], deadLeaders: ['stilgar', 'chani'] },
        harkonnen: { forces: on({ [CARTHAG]: 12 }), hand: ['lasgun', 'chaumurky'] },
        moritani: { forces: on({ [ARRAKEEN]: 6 }) },
      },
    }),
    goal: risksLittle,
    solution: plan('jamis', 0),
    blunder: plan('otheym', 1),
  },
  {
    title: 'the Atreides keep Thufir from thirteen Fremen',
    seat: 'atreides',
    table: advanced({
      factions: {
        atreides: { forces: on({ [TABR]: 1, [ARRAKEEN]: 6 }), spice: 4, hand: ['shield'] },
        fremen: { forces: on({ [TABR]: [10, 3] }), hand: ['chaumas', 'stunner'] },
        harkonnen: {},
      },
    }),
    goal: risksLittle,
    solution: plan('dr-wellington-yueh', 0),
    blunder: plan('thufir-hawat', 0, { defense: 'shield' }),
  },
];
