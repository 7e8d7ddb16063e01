// Every term of the notation, in the order in which they are printed. docs/positions.md explains them.
import { type Forces, type Group, plus, sizeOf } from '../board/groups.js';
import { CIRCLES, SECTORS } from '../board/map.js';
import { addedSpiceCards, SPICE_BLOWS } from '../board/territories.js';
import { type FactionId, idFromName, PHASES } from '../ids.js';
import { fromOptions, PACKS } from '../packs/box.js';
import { moduleChoices } from '../packs/choosing.js';
import { faceWith, loadedFaces } from '../packs/faces.js';
import { listedHouseRules } from '../packs/house-rules.js';
import { LIMITS, LONGEST_GAME } from '../setup/options.js';
import { ENGLISH } from '../words/catalogue.js';
import { SEAT } from './situation.js';
import { arena, card, faction, group, leader, location, named, number, orUnknown, type Slot } from './slots.js';
import { AT, fields, flag, IN, inPosition, isPerFaction, list, ofPlayer, ON, one, table, type Term } from './term.js';
import * as slots from './slots.js';

const MOST_SPICE = 999;

const turn = number('turn', 1, LONGEST_GAME);
const spice = number('amount of spice', 0, MOST_SPICE);
const AND = ['+', 'and', '&', 'with'];

const moduleNames = (id: string): string[] =>
  id.startsWith('no-') ? moduleNames(id.slice(3)).map((name) => `no ${name}`) : [ENGLISH[`ui/module.${id}`]!, id];

/** Which house rules there are is known only to their pack's rules, which check the ids later. */
const houseRule: Slot<string> = {
  noun: 'house rule',
  ids: () => listedHouseRules().map(({ id }) => id),
  pattern: () => '\\p{L}[\\p{L}\\d -]*',
  read: idFromName,
  write: String,
};

export const FACTION_LIST = list('factions|players', ['factions'], faction);
export const MODULE_LIST = list('modules|module', ['modules'], named('module', moduleChoices, moduleNames));
const HOUSE_RULES = list('house rules|house rule', ['houseRules'], houseRule);
export const TURN = one('turn', inPosition('turn'), turn);
export const PHASE = one(
  'phase',
  inPosition('phase'),
  named('phase', () => PHASES),
);
export const STORM = one(
  'storm',
  inPosition('storm'),
  ['', 'in sector', 'at sector', 'sector', 'in', 'at'],
  number('sector', 1, SECTORS),
);

const GAME: Term[] = [
  flag('basic|basic rules|basic game|rules basic', ['rules'], 'basic'),
  flag('advanced|advanced rules|advanced game|rules advanced', ['rules'], 'advanced'),
  MODULE_LIST,
  HOUSE_RULES,
  one('strongholds to win', ['strongholdsToWin'], number('number', ...LIMITS.strongholdsToWin)),
  one('last turn', ['lastTurn'], turn),
  FACTION_LIST,
  TURN,
  PHASE,
  STORM,
];

/** A faction's own clause, which has no word. Forces that are given twice for one place are added up. */
export const FORCES: Term = {
  ...table('', ofPlayer('forces'), [group, AT, slots.place], 1),
  mayBeEmpty: true,
  valueOf(rows) {
    const forces: Forces = {};
    for (const [some, place] of rows as [Group, string][])
      if (sizeOf(some) > 0) forces[place] = slots.withinArmy(plus(forces[place], some));
    return forces;
  },
};

const inline = (words: string, field: string, slot: Slot): Term => ({
  ...one(words, ofPlayer(field), slot),
  isInline: true,
});

export const TANKS_TERM: Term = {
  ...inline('Tanks|Tleilaxu Tanks', 'tanks', group),
  valueOf: ([row]) => (sizeOf(row![0] as Group) > 0 ? row![0] : undefined),
};

const cards = (words: string, path: Term['path'], slot: Slot): Term => ({ ...list(words, path, slot), repeats: true });

const circle: Slot<number> = {
  ...number('circle', 1, SECTORS),
  ids: () => CIRCLES.map(String),
  read: (written) =>
    CIRCLES.includes(Number(written)) ? Number(written) : slots.refuse(`The circles are ${CIRCLES.join(', ')}.`),
};

export const PURSE = inline('spice', 'spice', spice);
export const HAND = cards('hand|cards', ofPlayer('hand'), orUnknown(card));
export const TRAITORS = cards('traitors|traitor|face dancers', ofPlayer('traitors'), orUnknown(slots.traitor));
export const DEAD = list('dead|dead leaders', ofPlayer('deadLeaders'), leader);

const PLAYER: Term[] = [
  FORCES,
  TANKS_TERM,
  PURSE,
  inline('spice in front', 'spiceInFront', spice),
  HAND,
  TRAITORS,
  DEAD,
  table('deaths', ofPlayer('deaths'), [number('number of deaths', 1, 99), [''], leader], 1),
  list('captives|captive', ofPlayer('captives'), leader),
  list('gholas|ghola', ofPlayer('gholas'), leader),
  list('guests|guest', ofPlayer('guests'), leader),
  fields(
    'prediction|predicts',
    ofPlayer('prediction'),
    ['faction', 'turn'],
    [faction, ['in turn', 'on turn', 'turn'], turn],
  ),
  one('battle losses', ofPlayer('battleLosses'), number('number of forces', 0, 999)),
  flag('special Karama used', ofPlayer('specialKaramaUsed')),
  one('circle', ['seats', SEAT], circle),
];

export const SPICE = table(
  'spice',
  inPosition('spice'),
  [number('amount of spice', 1, MOST_SPICE), [...AT, 'spice in', 'spice on', 'spice at', 'spice'], slots.spiceSite],
  1,
);

const blowSite = named('territory with a spice blow', () => Object.keys(SPICE_BLOWS));
const spiceCard = named('spice card', () => ['worm', ...blowSite.ids!(), ...addedSpiceCards().map(({ id }) => id)]);

export const WALL = flag('Shield Wall destroyed|Shield Wall down', inPosition('shieldWallDestroyed'));

export const ALLIES: Term = {
  ...list('allies|alliances|alliance|allied', inPosition('alliances'), faction),
  parts: [faction, AND, faction],
  rowsOf: (pairs: string[][]) => pairs,
  valueOf: (rows) => rows,
};

const TABLE: Term[] = [
  SPICE,
  WALL,
  ALLIES,
  {
    ...one('dialers', inPosition('dialers'), faction, AND, faction),
    rowsOf: (pair: string[]) => [pair],
    valueOf: ([row]) => row,
  },
  list('done', inPosition('done'), faction),
  fields(
    'battle',
    inPosition('battle'),
    ['aggressor', 'defender', 'territory'],
    [faction, ['v', 'vs', 'v.', 'vs.', 'against'], faction, IN, arena],
  ),
  table('fought', inPosition('fought'), [leader, IN, arena], 0),
  list('last blows|last blow', inPosition('lastBlows'), blowSite),
  cards('treachery deck', inPosition('treacheryDeck'), card),
  cards('spice deck', inPosition('spiceDeck'), spiceCard),
  one('storm card', inPosition('stormCard'), number('storm card', 1, 6)),
];

/** Each annex has a term, which says where it is entered. */
const termsOfPacks = (): Term[] =>
  PACKS.flatMap(({ id: pack, annexes = [] }) =>
    [
      ...annexes.map(({ id, name }) => one(name, inPosition('annexes', id), ['at', '', ...ON], location)),
      ...(faceWith(pack, 'notation')?.terms ?? []),
    ].map((term) => ({ ...term, pack })),
  );

const termsWith = fromOptions<Term[], object>(() => [...GAME, ...PLAYER, ...TABLE, ...termsOfPacks()]);

/** The same list, until another face is loaded. */
export const allTerms = (): Term[] => termsWith(loadedFaces('notation'));

/** Each term of the notation, and for each faction where a term is a faction's. */
export const eachTerm = (factions: FactionId[]): [Term, FactionId | undefined][] =>
  allTerms().flatMap((term) =>
    (isPerFaction(term) ? factions : [undefined]).map((seat): [Term, FactionId | undefined] => [term, seat]),
  );
