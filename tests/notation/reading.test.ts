// The notation as people type it, and what it says of their mistakes.
import { describe, expect, test } from 'vitest';
import { situationIn } from '../../src/engine/notation/options.js';
import { readNotation } from '../../src/engine/notation/read.js';
import { writeNotation } from '../../src/engine/notation/write.js';
import { createGame, view } from '../../src/headless.js';
import { readScenario } from '../../src/lessons/scenario.js';

const PLAIN = 'storm 7; Fremen: 6 The Great Flat, 4+1* Sietch Tabr; Harkonnen: 10 Carthag; spice: 10 The Great Flat';

const printed = (text) => writeNotation(readNotation(text));
const stateOf = (options) => createGame({ seed: 1, ...options }).position.state;

test('a position is read into the fields of a staged one', () => {
  expect(readNotation(PLAIN)).toEqual({
    factions: ['fremen', 'harkonnen'],
    position: {
      storm: 7,
      spice: { 'great-flat:15': 10 },
      factions: {
        fremen: { forces: { 'great-flat:15': { normal: 6 }, 'sietch-tabr:14': { normal: 4, elite: 1 } } },
        harkonnen: { forces: { 'carthag:11': { normal: 10 } } },
      },
    },
  });
});

describe('it prints back in one form', () => {
  test.each([
    PLAIN,
    PLAIN.toUpperCase(),
    `${PLAIN};`,
    `${PLAIN}.`,
    `\uFEFF  ${PLAIN.replaceAll(' ', '\u00a0')}\r\n\r\n`,
    PLAIN.replaceAll('; ', '\r\n'),
    PLAIN.replaceAll('; ', ', '),
    PLAIN.replaceAll(', ', ',\n    '),
    PLAIN.replaceAll(' ', ' \t').replaceAll(';', ' ; '),
    PLAIN.replace('*', '\\*'),
    '- Storm: sector 7\n- The Fremen:\n  6 great flat\n  4 + 1★ sietch tabr\n- House Harkonnen - 10 Carthag\n- Spice: 10 Great Flat',
    'spice 10 in the Great Flat; storm in sector 7; Fremen 4 forces and 1 Fedaykin in Sietch Tabr, 6 on The Great Flat; Harkonnens: 10x Carthag',
    'storm=７；fremen: 6 great-flat:15, 4 sietch-tabr, 1* Sietch Tabr (sector 14), 9 reserves; harkonnen: 10 Carthag, 0 Tanks; spice: 10 great-flat',
  ])('%j', (text) => expect(printed(text)).toBe(PLAIN));

  test.each([
    ['Turn 3, Bidding', 'turn 3; phase Bidding'],
    ['battle phase; turn: 2', 'turn 2; phase Battle'],
    ['storm; storm 4', 'phase Storm; storm 4'],
    [
      'BG: 2 advisors Tuek’s Sietch, 1 advisor in Carthag',
      "Bene Gesserit: 1 advisor Carthag, 2 advisors Tuek's Sietch",
    ],
    ['Emperor', 'Emperor: none'],
    ['Guild: 3 Habbanya Ridge Sietch', 'Guild: 3 Habbanya Sietch'],
    ['Guild\nGuild hand:\nKarama\nShield\nturn 3', 'turn 3; Guild: none; Guild hand: Karama, Shield'],
    ['Atreides: 5 Carthag, 15 Caladan', 'modules: Homeworlds; Atreides: 5 Carthag'],
    ['Emperor: 15+5* reserves', 'advanced; Emperor: none'],
    ['Emperor: 3 Sardaukar Hagga Basin 13, 2 in the Tanks, spice 9', 'Emperor: 3* Hagga Basin 13, 2 Tanks, 9 spice'],
    ['Guild: 5 spice, hand: La, La, La, 2 Shield, ?', 'Guild: 5 spice; Guild hand: La La La, Shield, Shield, ?'],
    ["Emperor's hand: 2 unknown", 'factions: Emperor; Emperor hand: ?, ?'],
    ['spice: 6 Hagga Basin, 3 Hagga Basin 12', 'spice: 3 Hagga Basin 12, 6 Hagga Basin 13'],
    ['allies: Atreides and Fremen, Emperor & Guild', 'allies: Atreides + Fremen, Emperor + Guild'],
    ['done: Atreides, Guild, turn 4', 'turn 4; done: Atreides, Guild'],
    ['battle: Fremen vs Guild in Hole in the Rock', 'battle: Fremen v Guild in Hole in the Rock'],
    [
      'Ixians: 3+3* HMS; HMS: Meridian 1',
      'Ixians: 3+3* Hidden Mobile Stronghold; Hidden Mobile Stronghold at Meridian 1',
    ],
    ['Richese: 2+? Arrakeen, ? Ecaz; No-Field 3', 'Richese: 2+? Arrakeen, ? Ecaz; No-Field 3'],
    ['tech: heighliners held by the Guild', 'tech tokens: Heighliners with Guild'],
    [
      'modules: homeworlds, no-ix-treachery; house rules: No Bribes',
      'modules: Homeworlds, no Ixian cards; house rules: no-bribes',
    ],
  ])('%j', (text, form) => expect([printed(text), printed(form)]).toEqual([form, form]));
});

test.each([
  [
    'storm 7; Fremen: 6 Grate Flat',
    'position, at "Fremen: 6 Grate Flat": There is no place "Grate Flat". Did you mean "The Great Flat"?',
  ],
  ['turn 2\nstrom 7', 'position, line 2, at "strom 7": There is no faction or word "strom". Did you mean "storm"?'],
  ['Harkonen: 10 Carthag', 'Did you mean "Harkonnen"?'],
  ['Fremen: 6 Hagga Basin', '"Hagga Basin" could mean "Hagga Basin 12" or "Hagga Basin 13". Name one.'],
  ['Atreides: Arrakeen 10', 'Write it as <number of forces> <place>.'],
  ['Atreides: -3 Arrakeen', 'Write it as'],
  ['Atreides: 3.5 Arrakeen', 'There is no place'],
  ['Atreides: 3 Arrakeen 4 Carthag', 'There is no place'],
  ['Fremen: 3 Sietch Tabr*', '"*" is out of place'],
  ['Fremen: 4+ Sietch Tabr', '"+" is out of place'],
  ['Fremen: 15 Sietch Tabr, 6 Sietch Tabr', 'A faction has only 20 forces.'],
  ['Fremen: 5 Sietch Tabr, 10 reserves', 'that makes 15 forces and not 20'],
  ['Guild: 5 Junction', 'A faction’s own world holds all its reserves.'],
  ['Emperor: 13+7* reserves', 'that makes 7 elite forces and not 5'],
  ['Fremen: 3 Sardaukar Carthag', 'Only "Emperor" has Sardaukar.'],
  ['Fremen hand: 4', 'write "4 ?"'],
  ['Fremen: 5 Sietch Tabr; hand: Karama', 'as in "Fremen hand"'],
  ['Fremen: 4+1 Sietch Tabr', 'Is a "*" missing?'],
  ['storm 19', 'The sector must be from 1 to 18.'],
  ['storm 7 turn 3', 'Write it as <sector>.'],
  ['storm 7; storm 8', '"storm" has been given already.'],
  ['basic; advanced', '"basic" has been given already.'],
  ['turn', 'Write it as <turn>.'],
  ['10 Carthag', 'A faction, or a word such as "spice", must come before it.'],
  ['dead: Stilgar', 'Say whose it is, as in "Atreides dead".'],
  ['Atreides hand: Karma', 'Did you mean "Karama"?'],
  ['Atreides dead: Duncan', 'Did you mean "Duncan Idaho"?'],
  ['spice: 6 Old Gap, 4 Old Gap', '"Old Gap 10" is given twice.'],
  ['factions: Atreides, Guild; Fremen: 3 Sietch Tabr', '"Fremen" is missing from this list.'],
  ['Shield Wall destroyed 3', 'Nothing can follow'],
  ['x'.repeat(10_001), 'It is over 10000 characters long.'],
])('a mistake is named, with its place: %.40s', (text, message) => expect(() => readNotation(text)).toThrow(message));

describe('a game', () => {
  test('takes its factions, rules and modules from the notation', () => {
    const { options, storm, players } = stateOf({ position: `${PLAIN}; tech tokens: Heighliners with Fremen` });
    expect(options).toMatchObject({ factions: ['fremen', 'harkonnen'], rules: 'advanced', modules: ['tech-tokens'] });
    expect([storm, players.fremen.forces['sietch-tabr:14']]).toEqual([7, { normal: 4, elite: 1 }]);
    expect(stateOf({ position: 'Emperor: 3 Caladan; Atreides hand: Poison Blade' }).options).toMatchObject({
      rules: 'basic',
      modules: ['homeworlds', 'ix-treachery'],
    });
  });

  test('leaves a faction that has no clause of its own as printed', () => {
    const { players } = stateOf({ factions: ['atreides', 'guild'], position: 'Guild: 3 spice; Atreides hand: Karama' });
    expect([players.atreides.forces['arrakeen:10'], players.guild.forces]).toEqual([
      { normal: 10 },
      { reserves: { normal: 20 } },
    ]);
  });

  test('refuses a position that its options contradict, or that has too few factions', () => {
    expect(() => stateOf({ rules: 'basic', position: `advanced; ${PLAIN}` })).toThrow(
      'rules: The position says "advanced".',
    );
    expect(() => stateOf({ rules: 'basic', position: PLAIN })).toThrow('more than fremen has in the basic game');
    expect(() => stateOf({ factions: ['fremen', 'guild'], position: PLAIN })).toThrow(
      '"harkonnen" is not among the factions',
    );
    expect(() => stateOf({ position: 'Fremen: 3 Sietch Tabr' })).toThrow('A game needs at least two factions.');
  });

  test('draws what is unknown by its seed, and leaves the named top of the deck', () => {
    const position = 'Guild hand: Karama, ?, ?; Harkonnen traitors: 4 unknown; treachery deck: Lasgun';
    const [one, other] = [1, 2].map((seed) => stateOf({ seed, position }));
    expect([one.secrets.guild.hand[0], one.players.guild.handSize, one.secrets.harkonnen.traitors.length]).toEqual([
      'karama',
      3,
      4,
    ]);
    expect([one.hidden.treacheryDeck[0], one.secrets.guild.hand.includes(null)]).toEqual(['lasgun', false]);
    expect(one.secrets.guild.hand).not.toEqual(other.secrets.guild.hand);
  });

  test('is the same from the notation, from names and from ids, in createGame and in a scenario', async () => {
    const factions = ['atreides', 'guild'];
    const named = { turn: 2, factions: { Atreides: { forces: { Arrakeen: 3 } } } };
    const ids = { turn: 2, factions: { atreides: { forces: { 'arrakeen:10': { normal: 3 } } } } };
    const wanted = view(createGame({ factions, seed: 1, position: ids }));
    for (const position of ['turn 2; Atreides: 3 Arrakeen', named, JSON.stringify(named)]) {
      expect(view(createGame({ factions, seed: 1, position }))).toEqual(wanted);
      expect(
        view((await readScenario(JSON.stringify({ Factions: ['Atreides', 'Guild'], Position: position }))).game),
      ).toEqual(wanted);
      expect(situationIn(position)).toEqual({ factions: ['atreides'], position: ids });
    }
  });

  test('in a scenario has the classic six where the notation names nobody', async () => {
    const { game } = await readScenario('{ "position": "turn 2; Bidding", "learner": "Fremen" }');
    expect([game.position.state.options.factions.length, game.position.state.turn]).toEqual([6, 2]);
  });
});
