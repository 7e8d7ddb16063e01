import { collects, fightsNobody, shelters, standsIn, stopsTheWin, winsTheGame } from './goals.js';
import { ARRAKEEN, CARTHAG, HABBANYA, HMS, on, sending, type Staged, stagedAt, TABR, TUEKS } from './staged.js';

/** The first faction named is the last to ship and move. */
const lastToGo = (staging) => stagedAt('shipment', { done: Object.keys(staging.factions).slice(1), ...staging });
const ship = (count, to, from = 'reserves') => ({ ship: sending(count, from, to) });
const move = (count, from, to) => ({ move: sending(count, from, to) });

/** Rivals who hold these strongholds too well to be worth an attack, two each. */
const garrisons = (seats: string[], places: string[]) =>
  Object.fromEntries(
    seats.map((seat, at) => [
      seat,
      {
        forces: on(Object.fromEntries(places.slice(at * 2, at * 2 + 2).map((place) => [place, 7]))),
        hand: [
          ['chaumas', 'shield'],
          ['stunner', 'snooper'],
          ['slip-tip', 'shield'],
        ][at],
      },
    ]),
  );
const ALL = [ARRAKEEN, TUEKS, CARTHAG, HABBANYA, TABR];
const but = (...places: string[]) => ALL.filter((place) => !places.includes(place));

const BLOCKS: Staged[] = [
  {
    title: 'the Guild blocks an alliance at its weakest garrison',
    seat: 'guild',
    table: lastToGo({
      alliances: [['atreides', 'fremen']],
      factions: {
        guild: { forces: {}, tanks: { normal: 15 }, spice: 4 },
        atreides: { forces: on({ [ARRAKEEN]: 8, [HABBANYA]: 7 }) },
        fremen: { forces: on({ [TABR]: 13, [CARTHAG]: 1 }) },
      },
    }),
    goal: stopsTheWin,
    solution: ship(5, CARTHAG),
    blunder: ship(4, ARRAKEEN),
  },
  {
    title: 'the Fremen block where they can land',
    seat: 'fremen',
    table: lastToGo({
      spice: { 'great-flat:15': 10 },
      factions: {
        fremen: { forces: on({ [HABBANYA]: 3 }), tanks: { normal: 11 } },
        harkonnen: { forces: on({ [CARTHAG]: 9, [ARRAKEEN]: 8, [TABR]: 3 }) },
        guild: {},
      },
    }),
    goal: stopsTheWin,
    solution: ship(6, TABR),
    blunder: ship(5, 'great-flat:15'),
  },
  {
    title: 'the Emperor spends his last forces on a block in the last turn but one',
    seat: 'emperor',
    table: lastToGo({
      turn: 9,
      alliances: [['bene-gesserit', 'harkonnen']],
      factions: {
        emperor: { forces: on({ [CARTHAG]: 5 }), tanks: { normal: 10 }, spice: 8, deadLeaders: ['hasimir-fenring'] },
        'bene-gesserit': { forces: on({ [TUEKS]: 8, [HABBANYA]: 8 }) },
        harkonnen: { forces: on({ [TABR]: 12, [ARRAKEEN]: 1 }) },
      },
    }),
    goal: stopsTheWin,
    solution: ship(5, ARRAKEEN),
    blunder: {},
  },
  {
    title: 'the Bene Gesserit walk in next door',
    seat: 'bene-gesserit',
    table: lastToGo({
      spice: { 'old-gap:10': 6 },
      factions: {
        'bene-gesserit': { forces: on({ 'imperial-basin:10': 5 }), spice: 0 },
        harkonnen: { forces: on({ [CARTHAG]: 1, [HABBANYA]: 7, [ARRAKEEN]: 12 }) },
        guild: {},
      },
    }),
    goal: stopsTheWin,
    solution: move(5, 'imperial-basin:10', CARTHAG),
    blunder: move(5, 'imperial-basin:10', ARRAKEEN),
  },
  {
    title: 'CHOAM sends enough to be sure of its block',
    seat: 'choam',
    table: lastToGo({
      factions: {
        choam: { spice: 9 },
        emperor: { forces: on({ [CARTHAG]: 8, [ARRAKEEN]: 8, [TUEKS]: 4 }) },
        richese: { forces: on({ [TABR]: 6 }) },
      },
    }),
    goal: stopsTheWin,
    solution: ship(7, TUEKS),
    blunder: ship(2, TUEKS),
  },
  {
    title: 'Moritani join a shipment and a move in one block',
    seat: 'moritani',
    table: lastToGo({
      factions: {
        moritani: { forces: on({ 'pasty-mesa:5': 3 }), spice: 3 },
        atreides: { forces: on({ [CARTHAG]: 7, [ARRAKEEN]: 7, [TUEKS]: 6 }) },
        ecaz: { forces: on({ [TABR]: 6 }) },
      },
    }),
    goal: stopsTheWin,
    solution: { ...ship(3, TUEKS), ...move(3, 'pasty-mesa:5', TUEKS) },
    blunder: ship(3, TUEKS),
  },
  {
    title: 'the Tleilaxu count the Hidden Mobile Stronghold, and block the Ixians',
    seat: 'tleilaxu',
    table: lastToGo({
      turn: 1,
      annexes: { [HMS]: 'wind-pass-north:17' },
      factions: {
        tleilaxu: { spice: 5 },
        ixians: { forces: on({ [HMS]: [3, 3], [CARTHAG]: [4, 4], [HABBANYA]: 2 }) },
        choam: {},
      },
    }),
    goal: stopsTheWin,
    solution: ship(5, HABBANYA),
    blunder: ship(5, ARRAKEEN),
  },
  {
    title: 'Richese block with a No-Field token when they have one spice',
    seat: 'richese',
    table: lastToGo({
      factions: {
        richese: { spice: 1 },
        atreides: { forces: on({ [CARTHAG]: 8, [ARRAKEEN]: 8, [TABR]: 4 }) },
        guild: {},
      },
    }),
    goal: stopsTheWin,
    solution: { 'ship-no-field': { token: 5, to: TABR } },
    blunder: ship(1, TABR),
  },
  {
    title: 'the Atreides buy the Guild’s rate with a Karama to make their block big enough',
    seat: 'atreides',
    table: lastToGo({
      factions: {
        atreides: { forces: {}, spice: 4, hand: ['karama'] },
        emperor: { forces: on({ [CARTHAG]: 7, [ARRAKEEN]: 7, [TABR]: 6 }) },
        guild: {},
      },
    }),
    goal: stopsTheWin,
    solution: { 'karama-rate': { card: 'karama' }, ...ship(8, TABR) },
    blunder: ship(4, TABR),
  },
  {
    title: 'the Atreides leave spice lying to guard against a later player’s win',
    seat: 'atreides',
    table: stagedAt('shipment', {
      spice: { 'old-gap:10': 12 },
      factions: {
        atreides: { forces: on({ [ARRAKEEN]: 1, 'old-gap:10': 7 }), spice: 0 },
        guild: { forces: on({ [TUEKS]: 8, [HABBANYA]: 8 }) },
        harkonnen: { forces: on({ [CARTHAG]: 10, [TABR]: 10 }), spice: 0 },
      },
    }),
    goal: standsIn(ARRAKEEN, 4),
    solution: move(5, 'old-gap:10', ARRAKEEN),
    blunder: {},
  },
];

const WINS: Staged[] = [
  {
    title: 'the Emperor lands in a city for its ornithopters, and flies on to win',
    seat: 'emperor',
    table: lastToGo({
      factions: {
        emperor: { forces: on({ [HABBANYA]: 2, 'polar-sink': 4 }), spice: 1 },
        guild: {},
        fremen: { forces: on({ [TABR]: 10 }) },
      },
    }),
    goal: winsTheGame,
    solution: { ...ship(1, CARTHAG), ...move(4, 'polar-sink', ARRAKEEN) },
    blunder: ship(1, CARTHAG),
  },
  {
    title: 'the Fremen land at a distance and walk in for the game',
    seat: 'fremen',
    table: lastToGo({
      spice: { 'great-flat:15': 10 },
      factions: { fremen: { forces: on({ [TABR]: 6, [TUEKS]: 4 }) }, atreides: {}, harkonnen: {} },
    }),
    goal: winsTheGame,
    solution: { ...ship(5, 'false-wall-west:17'), ...move(5, 'false-wall-west:17', HABBANYA) },
    blunder: ship(5, 'great-flat:15'),
  },
  {
    title: 'the Guild, with nothing in reserves, ships across the planet for the game',
    seat: 'guild',
    table: lastToGo({
      factions: {
        guild: { forces: on({ [TUEKS]: 6, [HABBANYA]: 3 }), tanks: { normal: 11 }, spice: 1 },
        atreides: {},
        harkonnen: {},
      },
    }),
    goal: winsTheGame,
    solution: ship(2, TABR, TUEKS),
    blunder: {},
  },
  {
    title: 'the Atreides take two strongholds with a Hajr',
    seat: 'atreides',
    table: lastToGo({
      factions: {
        atreides: { spice: 0, hand: ['hajr'], forces: on({ [ARRAKEEN]: 9 }) },
        emperor: { forces: on({ [TUEKS]: 8 }) },
        fremen: { forces: on({ [HABBANYA]: 10 }) },
      },
    }),
    goal: winsTheGame,
    solution: { ...move(6, ARRAKEEN, CARTHAG), hajr: {}, 'move again': sending(3, CARTHAG, TABR) },
    blunder: move(3, ARRAKEEN, CARTHAG),
  },
  {
    title: 'Harkonnen leave the spice on the last turn, and take a second stronghold',
    seat: 'harkonnen',
    table: lastToGo({
      turn: 10,
      spice: { 'hagga-basin:13': 12 },
      factions: {
        harkonnen: { forces: on({ [CARTHAG]: 8 }), spice: 0 },
        emperor: { forces: on({ [TUEKS]: 8, [ARRAKEEN]: 1 }) },
        atreides: { forces: on({ [HABBANYA]: 8 }) },
      },
    }),
    goal: winsTheGame,
    solution: move(6, CARTHAG, ARRAKEEN),
    blunder: move(4, CARTHAG, 'hagga-basin:13'),
  },
  {
    title: 'Ecaz join their ally in a third stronghold',
    seat: 'ecaz',
    table: lastToGo({
      alliances: [['ecaz', 'choam']],
      factions: {
        ecaz: { forces: on({ [ARRAKEEN]: 3, [CARTHAG]: 3 }), spice: 1 },
        choam: { forces: on({ [ARRAKEEN]: 3, [CARTHAG]: 3, [HABBANYA]: 3 }) },
        guild: { forces: on({ [TUEKS]: 9, [TABR]: 9 }) },
      },
    }),
    goal: winsTheGame,
    solution: ship(1, HABBANYA),
    blunder: {},
  },
  {
    title: 'the Atreides fight for the last Tech Token, which counts as a third stronghold',
    seat: 'atreides',
    table: lastToGo({
      modules: ['tech-tokens'],
      packs: {
        'tech-tokens': {
          holders: { 'axlotl-tanks': 'atreides', heighliners: 'atreides', 'spice-production': 'guild' },
        },
      },
      factions: {
        atreides: { forces: on({ [ARRAKEEN]: 6, [CARTHAG]: 4 }), spice: 0 },
        guild: { forces: on({ [TUEKS]: 9, [HABBANYA]: 9, 'old-gap:10': 1 }) },
        fremen: { forces: on({ [TABR]: 14 }) },
      },
    }),
    goal: winsTheGame,
    solution: move(4, ARRAKEEN, 'old-gap:10'),
    blunder: {},
  },
  {
    title: 'the Ixians take a third stronghold from its one defender',
    seat: 'ixians',
    table: lastToGo({
      annexes: { [HMS]: 'polar-sink' },
      factions: {
        ixians: { forces: on({ [HMS]: [3, 3], [TABR]: 2 }), spice: 4 },
        guild: { forces: on({ [TUEKS]: 9, [HABBANYA]: 1 }) },
        harkonnen: { forces: on({ [CARTHAG]: 10, [ARRAKEEN]: 10 }) },
      },
    }),
    goal: winsTheGame,
    solution: ship([0, 4], HABBANYA),
    blunder: ship(4, TABR),
  },
];

const STORMS: Staged[] = [
  {
    title: 'Moritani step out of the storm’s way',
    seat: 'moritani',
    table: lastToGo({
      storm: 13,
      factions: {
        moritani: { forces: on({ [HABBANYA]: 6, 'rock-outcroppings:14': 6 }), spice: 2 },
        ...garrisons(['atreides', 'guild'], but(HABBANYA)),
      },
    }),
    goal: shelters,
    solution: move(6, 'rock-outcroppings:14', 'plastic-basin:14'),
    blunder: {},
  },
  {
    title: 'the Emperor leaves Arrakeen once the Shield Wall is down',
    seat: 'emperor',
    table: lastToGo({
      storm: 8,
      shieldWallDestroyed: true,
      factions: {
        emperor: { forces: on({ [ARRAKEEN]: 11 }), spice: 3 },
        ...garrisons(['atreides', 'guild'], [TABR, HABBANYA, TUEKS]),
      },
    }),
    goal: shelters,
    solution: move(11, ARRAKEEN, 'polar-sink'),
    blunder: move(4, ARRAKEEN, CARTHAG),
  },
  {
    title: 'the Guild ships no army into a city that the storm is about to strike',
    seat: 'guild',
    table: lastToGo({
      storm: 10,
      shieldWallDestroyed: true,
      factions: { guild: { spice: 6 }, ...garrisons(['emperor', 'harkonnen'], [TABR, HABBANYA, ARRAKEEN]) },
    }),
    goal: shelters,
    solution: {},
    blunder: ship(9, CARTHAG),
  },
  {
    title: 'Harkonnen leave Carthag once the Shield Wall is down',
    seat: 'harkonnen',
    table: lastToGo({
      storm: 9,
      shieldWallDestroyed: true,
      factions: { harkonnen: { spice: 2 }, ...garrisons(['emperor', 'guild'], [TABR, HABBANYA, TUEKS]) },
    }),
    goal: shelters,
    solution: move(10, CARTHAG, 'polar-sink'),
    blunder: {},
  },
];

const HARVESTS: Staged[] = [
  {
    title: 'the Fremen harvest on their own doorstep',
    seat: 'fremen',
    table: lastToGo({
      spice: { 'great-flat:15': 10 },
      factions: { fremen: { forces: on({ [TABR]: 10 }) }, ...garrisons(['atreides', 'harkonnen'], but(TABR)) },
    }),
    goal: collects(8),
    solution: ship(5, 'great-flat:15'),
    blunder: ship(10, TABR),
  },
  {
    title: 'the Atreides fly a few forces to the spice',
    seat: 'atreides',
    table: lastToGo({
      spice: { 'broken-land:12': 8 },
      factions: { atreides: { spice: 2 }, ...garrisons(['emperor', 'harkonnen'], but(ARRAKEEN)) },
    }),
    goal: collects(6),
    solution: move(3, ARRAKEEN, 'broken-land:12'),
    blunder: {},
  },
  {
    title: 'Moritani, with two spice, walk to the blow next door',
    seat: 'moritani',
    table: lastToGo({
      storm: 10,
      spice: { 'south-mesa:5': 10 },
      factions: {
        moritani: { forces: on({ 'pasty-mesa:5': 3 }), tanks: { normal: 10 }, spice: 2 },
        ...garrisons(['atreides', 'harkonnen', 'emperor'], ALL),
      },
    }),
    goal: collects(6),
    solution: move(3, 'pasty-mesa:5', 'south-mesa:5'),
    blunder: {},
  },
  {
    title: 'the Guild, with two spice, ships to a blow at half price',
    seat: 'guild',
    table: lastToGo({
      storm: 10,
      spice: { 'minor-erg:8': 8 },
      factions: {
        guild: { forces: {}, tanks: { normal: 10 }, spice: 2 },
        ...garrisons(['atreides', 'harkonnen', 'emperor'], ALL),
      },
    }),
    goal: collects(4),
    solution: ship(2, 'minor-erg:8'),
    blunder: {},
  },
];

const HOMES: Staged[] = [
  {
    title: 'the Emperor stands his ground against two invaders',
    seat: 'emperor',
    table: lastToGo({
      factions: {
        emperor: { forces: on({ [TABR]: 6, [CARTHAG]: 5 }), spice: 10, hand: ['cheap-hero', 'shield'] },
        harkonnen: { forces: on({ [TABR]: 2, [ARRAKEEN]: 9 }), spice: 0, hand: ['karama', 'ellaca-drug', 'baliset'] },
        ...garrisons(['guild'], [TUEKS, HABBANYA]),
      },
    }),
    goal: standsIn(TABR, 4),
    solution: {},
    blunder: move(6, TABR, CARTHAG),
  },
  {
    title: 'the Guild does not give up Tuek’s Sietch to one Bene Gesserit force',
    seat: 'guild',
    table: lastToGo({
      rules: 'advanced',
      turn: 1,
      factions: {
        guild: { hand: ['family-atomics'] },
        'bene-gesserit': { forces: on({ [TUEKS]: 1, [HABBANYA]: 1 }), spice: 6, hand: ['cheap-hero'] },
        atreides: {},
        harkonnen: {},
        fremen: { forces: on({ [TABR]: 10 }) },
      },
    }),
    goal: standsIn(TUEKS, 3),
    solution: {},
    blunder: move(5, TUEKS, 'false-wall-south:5'),
  },
  {
    title: 'the Fremen do not give up Sietch Tabr to one force',
    seat: 'fremen',
    table: lastToGo({
      rules: 'advanced',
      storm: 2,
      factions: {
        fremen: { forces: on({ [TABR]: 8 }), tanks: { normal: 7 }, hand: ['snooper'], deadLeaders: ['chani', 'jamis'] },
        'bene-gesserit': { forces: on({ [TABR]: 1, [HABBANYA]: 5 }), spice: 8, hand: ['chaumas'] },
        atreides: {},
        harkonnen: {},
        guild: {},
      },
    }),
    goal: standsIn(TABR, 4),
    solution: {},
    blunder: move(8, TABR, 'hagga-basin:13'),
  },
  {
    title: 'the Atreides do not run from an attack that has not come',
    seat: 'atreides',
    table: stagedAt('shipment', {
      rules: 'advanced',
      turn: 3,
      factions: {
        atreides: { hand: ['crysknife', 'shield'] },
        emperor: { forces: on({ [TUEKS]: [2, 5] }), spice: 20, hand: ['cheap-hero', 'snooper', 'maula-pistol'] },
        harkonnen: { forces: on({ [CARTHAG]: 9, [HABBANYA]: 3 }), spice: 22, hand: ['slip-tip', 'shield', 'kulon'] },
        fremen: { forces: on({ [TABR]: [9, 3] }) },
      },
    }),
    goal: standsIn(ARRAKEEN, 5),
    solution: {},
    blunder: move(10, ARRAKEEN, 'imperial-basin:10'),
  },
  {
    title: 'Ecaz throw no lone force at a garrison',
    seat: 'ecaz',
    table: lastToGo({
      turn: 2,
      factions: {
        ecaz: { forces: on({ [HABBANYA]: 3 }), spice: 2, hand: ['maula-pistol'] },
        ...garrisons(['atreides', 'harkonnen'], but(HABBANYA)),
      },
    }),
    goal: fightsNobody,
    solution: {},
    blunder: ship(1, CARTHAG),
  },
];

export const TURNS = [...BLOCKS, ...WINS, ...STORMS, ...HARVESTS, ...HOMES];
