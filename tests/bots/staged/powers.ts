import { livingLeaders } from '../../../src/engine/leaders/leaders.js';
import { lurking } from '../../engine/nexus-discoveries/scenes.js';
import { after, dead, deniesTheGround, goesOn } from './goals.js';
import { ARRAKEEN, CARTHAG, HABBANYA, HMS, on, sending, type Staged, stagedAt, TABR, TUEKS } from './staged.js';

const keeps = (phase, card) => after(phase, (table, seat) => table.hand(seat).includes(card));
const TWO_CITIES = { [ARRAKEEN]: 5, [CARTHAG]: 5 };

export const POWERS: Staged[] = [
  {
    title: 'the Fremen spend no Karama to deny the Emperor one payment',
    seat: 'fremen',
    table: () =>
      stagedAt('bidding', { factions: { guild: { spice: 9 }, emperor: {}, fremen: { hand: ['karama'], spice: 0 } } })()
        .play('guild', 'bid', { do: 'bid', amount: 7 })
        .skipTo('fremen', 'bid')
        .pass()
        .skipTo('fremen', 'karama'),
    goal: { isDue: (table) => !table.has('fremen', 'karama'), isMet: (table) => table.hand('fremen').length > 0 },
    solution: {},
    blunder: { karama: { advantage: 'karama.emperor-income', card: 'karama' } },
  },
  {
    title: 'the Emperor cancels the Voice that would lose him the game',
    seat: 'emperor',
    table: () =>
      stagedAt('battle', {
        seen: ['bene-gesserit'],
        factions: {
          'bene-gesserit': { forces: on({ ...TWO_CITIES, [TABR]: 5 }), hand: ['chaumas'] },
          emperor: { forces: on({ [TABR]: 6 }), hand: ['karama', 'snooper'] },
          guild: {},
        },
      })().play('bene-gesserit', 'voice', { order: 'must-not', kind: 'poison-defense' }),
    goal: deniesTheGround,
    solution: {
      karama: { advantage: 'karama.voice', card: 'karama' },
      'battle-plan': { leader: 'hasimir-fenring', dial: 6, defense: 'snooper' },
    },
    blunder: { 'battle-plan': { leader: 'hasimir-fenring', dial: 6 } },
  },
  {
    title: 'the Guild does not send the storm over its ally',
    seat: 'guild',
    table: stagedAt('storm', {
      storm: 3,
      turn: 5,
      alliances: [['guild', 'bene-gesserit']],
      factions: {
        guild: { hand: ['weather-control'] },
        'bene-gesserit': { forces: on({ 'broken-land:12': 2 }) },
        harkonnen: { forces: on({ [CARTHAG]: 9, 'hagga-basin:13': 1 }) },
        atreides: {},
      },
    }),
    goal: after('storm', (table) => dead(table, 'bene-gesserit') === 0),
    solution: {},
    blunder: { 'weather-control': { distance: 10 } },
  },
  {
    title: 'CHOAM sends the storm over an army in the open, and stops short of its own',
    seat: 'choam',
    table: stagedAt('storm', {
      storm: 7,
      factions: {
        choam: { hand: ['weather-control'], forces: on({ 'habbanya-erg:16': 6 }) },
        emperor: { forces: on({ [TUEKS]: 5, 'great-flat:15': 11 }) },
        atreides: {},
      },
    }),
    goal: after('storm', (table) => dead(table, 'emperor') === 11 && dead(table, 'choam') === 0),
    solution: { 'weather-control': { distance: 8 } },
    blunder: { 'weather-control': { distance: 10 } },
  },
  {
    title: 'Harkonnen hold the storm back from their own army',
    seat: 'harkonnen',
    table: stagedAt('storm', {
      storm: 12,
      factions: {
        harkonnen: { hand: ['weather-control'], forces: on({ [CARTHAG]: 3, 'hagga-basin:13': 9 }) },
        atreides: {},
        guild: {},
      },
    }),
    goal: after('storm', (table, seat) => dead(table, seat) === 0),
    solution: { 'weather-control': { distance: 0 } },
    blunder: {},
  },
  {
    title: 'the Fremen blow the Shield Wall as the storm comes to both cities',
    seat: 'fremen',
    table: stagedAt('storm', {
      storm: 9,
      factions: {
        fremen: { hand: ['family-atomics'], forces: on({ [TABR]: 8, 'false-wall-east:8': 1 }) },
        atreides: {},
        harkonnen: {},
      },
    }),
    goal: after('storm', (table) => dead(table, 'atreides') === 10),
    solution: { 'family-atomics': {} },
    blunder: {},
  },
  {
    title: 'the Guild stops the shipment that would win the game',
    seat: 'guild',
    table: () =>
      stagedAt('shipment', {
        rules: 'advanced',
        done: ['guild', 'fremen'],
        factions: {
          emperor: { forces: on(TWO_CITIES) },
          guild: { hand: ['karama'] },
          fremen: { forces: on({ [TABR]: 10 }) },
        },
      })().play('emperor', 'ship', sending(5, 'reserves', HABBANYA)),
    goal: goesOn,
    solution: { 'guild-stop': {} },
    blunder: {},
  },
  {
    title: 'the Bene Gesserit stay fighters where advisors would let a rival win',
    seat: 'bene-gesserit',
    table: () =>
      stagedAt('shipment', {
        rules: 'advanced',
        done: ['bene-gesserit', 'fremen'],
        factions: {
          harkonnen: { forces: on(TWO_CITIES), spice: 5 },
          'bene-gesserit': { forces: on({ [HABBANYA]: 4 }), spice: 4 },
          fremen: { forces: on({ [TABR]: 10 }) },
        },
      })().play('harkonnen', 'ship', sending(5, 'reserves', HABBANYA)),
    goal: after('shipment', (table, seat) => !table.forces(seat)[HABBANYA].advisor),
    solution: { intrusion: { flip: false } },
    blunder: { intrusion: { flip: true } },
  },
  {
    title: 'CHOAM sends the lone force of a winning rival to Gamont',
    seat: 'choam',
    table: stagedAt('mentat', {
      factions: {
        choam: { spice: 9, hand: ['trip-to-gamont'] },
        emperor: { forces: on({ [ARRAKEEN]: 4, [CARTHAG]: 1, [TUEKS]: 3 }) },
        fremen: { forces: on({ [TABR]: 6 }) },
      },
    }),
    goal: goesOn,
    solution: { 'trip-to-gamont': { faction: 'emperor', place: CARTHAG } },
    blunder: {},
  },
  {
    title: 'the Tleilaxu reveal a Face Dancer in the winning stronghold',
    seat: 'tleilaxu',
    table: () =>
      stagedAt('battle', {
        factions: {
          emperor: { forces: on({ ...TWO_CITIES, [TUEKS]: 6 }) },
          guild: { forces: on({ [TUEKS]: 1 }) },
          tleilaxu: { traitors: ['caid'] },
        },
      })()
        .play('emperor', 'battle-plan', { leader: 'caid', dial: 1 })
        .play('guild', 'battle-plan', { leader: 'guild-rep', dial: 0 }),
    goal: goesOn,
    solution: { 'face-dancer': {} },
    blunder: {},
  },
  {
    title: 'the Ixians take their stronghold over the spice',
    seat: 'ixians',
    table: stagedAt('storm', {
      storm: 3,
      spice: { 'great-flat:15': 10 },
      annexes: { [HMS]: 'funeral-plain:15' },
      factions: { ixians: { forces: on({ [HMS]: [2, 2] }), spice: 0 }, guild: {}, atreides: {} },
    }),
    goal: after('storm', (table, seat) => table.spice(seat) >= 8),
    solution: { 'move-stronghold': { to: 'great-flat:15' } },
    blunder: {},
  },
  {
    title: 'Moritani set off the Atomics under twelve invaders',
    seat: 'moritani',
    table: () =>
      stagedAt('shipment', {
        packs: lurking({ atomics: 'carthag' }),
        done: ['moritani', 'guild'],
        factions: {
          emperor: { spice: 20, forces: on({ [TUEKS]: 4, [HABBANYA]: 4 }) },
          moritani: { forces: on({ [TABR]: 6 }) },
          guild: {},
        },
      })().play('emperor', 'ship', sending(12, 'reserves', CARTHAG)),
    goal: goesOn,
    solution: { 'trigger-terror': { do: 'reveal' } },
    blunder: {},
  },
  {
    title: 'the Atreides call a leader back with a Ghola before the deciding battle',
    seat: 'atreides',
    table: stagedAt('battle', {
      factions: {
        atreides: {
          forces: on({ [TABR]: 5 }),
          hand: ['tleilaxu-ghola'],
          deadLeaders: ['thufir-hawat', 'lady-jessica', 'gurney-halleck', 'duncan-idaho', 'dr-wellington-yueh'],
        },
        guild: { forces: on({ ...TWO_CITIES, [TABR]: 5 }) },
        emperor: { forces: on({ [TUEKS]: 6 }) },
      },
    }),
    goal: deniesTheGround,
    solution: { 'tleilaxu-ghola': { leader: 'thufir-hawat' }, 'battle-plan': { leader: 'thufir-hawat', dial: 5 } },
    blunder: { 'battle-plan': { leader: null, dial: 5 } },
  },
  {
    title: 'the Emperor buys a leader back when he has none',
    seat: 'emperor',
    table: stagedAt('revival', {
      factions: {
        emperor: { spice: 16, deadLeaders: ['hasimir-fenring', 'captain-aramsham', 'caid', 'burseg', 'bashar'] },
        atreides: {},
        guild: {},
      },
    }),
    goal: after('revival', (table, seat) => livingLeaders(table.view(seat), seat).length > 0),
    solution: { revive: { leader: 'hasimir-fenring' } },
    blunder: {},
  },
  {
    title: 'Richese keep a Truthtrance from a battle that they cannot lose',
    seat: 'richese',
    table: stagedAt('battle', {
      factions: {
        richese: { forces: on({ [CARTHAG]: 10 }), hand: ['truthtrance'] },
        ecaz: { forces: on({ [CARTHAG]: 1 }) },
        guild: {},
      },
    }),
    goal: keeps('battle', 'truthtrance'),
    solution: {},
    blunder: { truthtrance: { of: 'ecaz', claim: { is: 'plan-dial', atLeast: 1 } } },
  },
];
