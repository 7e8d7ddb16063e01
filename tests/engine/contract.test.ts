// What `dune-table/engine` promises to those who build on it.
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CLASSIC_FACTIONS } from '../../src/engine/ids.js';
import { advantageIds } from '../../src/engine/interrupts/advantage.js';
import { questionKinds, questionOf } from '../../src/engine/prompts/question.js';
import {
  type Action,
  createBot,
  createGame,
  type Game,
  type GameOptions,
  load,
  nextMove,
  play,
  type Prompt,
  prompts,
  quote,
  save,
  view,
} from '../../src/headless.js';
import { at, atPhase, freeze } from '../table.js';

function after(game: Game, action: Action) {
  const outcome = play(game, action);
  if (!outcome.ok) throw new Error(outcome.refusal.message);
  return outcome.game;
}

/** Every position of a game between random bots. All is frozen, so that any change to it throws. */
function playOut(options: GameOptions) {
  const bot = createBot({ level: 'random', seed: options.seed });
  const bots = Object.fromEntries(options.factions.map((seat) => [seat, bot]));
  const games = [freeze(createGame(freeze(options)))];
  for (let game = games[0]; !view(game).result; games.push(game))
    game = freeze(after(game, freeze(nextMove(game, bots)!)));
  return games;
}

const optionsFor = (seed: number): GameOptions => ({
  factions: [...CLASSIC_FACTIONS],
  rules: seed === 1 ? 'basic' : 'advanced',
  seed,
  lastTurn: 5,
});
const played = [1, 2, 3].map((seed) => playOut(optionsFor(seed)));
const moveInto = (game: Game) => game.history.move.action!;
const idsOf = (game: Game) => prompts(game).map(({ id }) => id);

const RULES = new Set(
  readdirSync('docs/rules').flatMap(
    (file) => readFileSync(`docs/rules/${file}`, 'utf8').match(/(?<=^- `)[a-z.-]+(?=`)/gm) ?? [],
  ),
);

test('two bots play a game to its end, which saves and loads', () => {
  let game = createGame({ factions: ['atreides', 'guild'], rules: 'advanced', seed: 7 });
  const bot = createBot({ level: 'medium', seed: 1 });
  while (!view(game).result) {
    const outcome = play(game, nextMove(game, { atreides: bot, guild: bot })!);
    if (!outcome.ok) throw new Error(outcome.refusal.message);
    game = outcome.game;
  }
  expect([['atreides'], ['guild']]).toContainEqual(view(game).result?.winners);
  expect(load(save(game))).toEqual(game);
  expect([prompts(game), nextMove(game, { atreides: bot, guild: bot })]).toEqual([[], null]);
});

test('nextMove gives null when only people are awaited', () => {
  const { game } = atPhase('shipment', { factions: { emperor: {}, guild: { spice: 0 } } });
  expect(nextMove(game, { guild: createBot() })).toBeNull();
  expect(nextMove(game, { emperor: createBot() })?.seat).toBe('emperor');
});

describe('a game is a value', () => {
  test('the same options give the same game, and another seed another', () => {
    expect(save(playOut(optionsFor(2)).at(-1)!)).toBe(save(played[1].at(-1)!));
    expect(played[1][0].position.state.hidden.treacheryDeck).not.toEqual(
      played[2][0].position.state.hidden.treacheryDeck,
    );
  });

  test('an old position, or a loaded copy of it, can be played from again with the same result', () => {
    const [, games] = played;
    for (let at = 1; at < games.length; at += 25) {
      for (const earlier of [games[at - 1], load(save(games[at - 1]))]) {
        expect(after(earlier, moveInto(games[at])).position).toEqual(games[at].position);
      }
    }
  });

  test('it keeps no part of the options or actions that it was given', () => {
    const objectsIn = (value: unknown): unknown[] =>
      typeof value === 'object' && value !== null ? [value, ...Object.values(value).flatMap(objectsIn)] : [];
    const guild = { forces: at('basin:9', 2), hand: ['karama'], pauses: ['phase' as const] };
    const options: GameOptions = {
      factions: ['guild', 'emperor'],
      sharedScreen: ['guild'],
      position: { phase: 'shipment', factions: { guild } },
    };
    const game = createGame(options);
    const action = {
      seat: 'guild',
      prompt: idsOf(game)[0],
      answer: { forces: at('reserves', 1), to: 'basin:9' },
    } as const;
    const kept = new Set(objectsIn(after(game, action)));
    expect(objectsIn([options, action]).filter((each) => kept.has(each))).toEqual([]);
  });
});

describe('createGame names the field and the cause', () => {
  const factions = ['atreides', 'bene-gesserit', 'harkonnen'];
  const errorOf = (options: unknown) => () => createGame(options as GameOptions);

  test.each([undefined, null, 'atreides'])('for options that are %s', (options) => {
    expect(errorOf(options)).toThrow(/^options: .*Object/);
  });

  test.each([
    [{ factions: undefined }, /^factions: It is missing/],
    [{ factions: ['guild'] }, /^factions: .*2 to 6/],
    [{ factions: ['guild', 'guild'] }, /^factions: .*only once/],
    [{ factions: ['guild', 'corrino'] }, /^factions\.1: .*"corrino"/],
    [{ rules: 'expert' }, /^rules: .*"expert"/],
    [{ modules: ['dice'] }, /^modules\.0: .*no module "dice"/],
    [{ seed: 1.5 }, /^seed: .*integer/],
    [{ lastTurn: 0 }, /^lastTurn: .*>=1/],
    [{ players: 3 }, /^players: There is no such field/],
    [{ seats: { atreides: 2 } }, /^seats\.bene-gesserit: It is missing/],
    [{ seats: { atreides: 2, 'bene-gesserit': 2, harkonnen: 5 } }, /^seats: .*share a circle/],
    [{ seats: { atreides: 2, 'bene-gesserit': 5, harkonnen: 8, guild: 11 } }, /^seats: "guild" is not among/],
    [{ sharedScreen: ['guild'] }, /^sharedScreen: "guild" is not among/],
  ])('for %j', (options, error) => {
    expect(errorOf({ factions, ...options })).toThrow(error);
  });

  const inCarthag = { forces: at('carthag:11', 1) };
  const battle = { territory: 'carthag', aggressor: 'atreides', defender: 'harkonnen' };

  test.each([
    [{ turn: 11 }, 'turn', 'last turn is 10'],
    [{ phase: 'nexus' }, 'phase', '"nexus"'],
    [{ storm: 19 }, 'storm', '<=18'],
    [{ spice: { nowhere: 3 } }, 'spice.nowhere', 'no location "nowhere"'],
    [{ dialers: ['atreides', 'atreides'] }, 'dialers', 'two different players'],
    [{ done: ['guild'] }, 'done', '"guild" is not among'],
    [{ alliances: [['atreides', 'atreides']] }, 'alliances', 'two players'],
    [{ fought: { stilgar: 'basin' } }, 'fought', '"stilgar" is not a leader in this game'],
    [{ treacheryDeck: ['lasgun', 'lasgun'] }, 'treacheryDeck', 'no further "lasgun"'],
    [{ spiceDeck: ['old-gap'], lastBlows: ['old-gap'] }, 'spiceDeck', 'no further "old-gap"'],
    [{ battle }, 'battle', 'no battle with harkonnen in carthag'],
    [{ battle, phase: 'storm', factions: { atreides: inCarthag } }, 'battle', 'the phase "battle"'],
    [{ factions: { guild: {} } }, 'factions', '"guild" is not among'],
    [
      { factions: { atreides: inCarthag, 'bene-gesserit': inCarthag } },
      'factions',
      'More than two factions occupy carthag',
    ],
  ])('for the position %j', (position, field, cause) => {
    expect(errorOf({ factions, position })).toThrow(new RegExp(`^position\\.${field}: .*${cause}`));
  });

  test.each([
    ['atreides', { spice: -1 }, 'spice', '>=0'],
    ['atreides', { forces: at('basin:9', 21) }, 'forces', 'more than atreides has'],
    ['atreides', { forces: at('reserves', 2) }, 'forces', 'board locations only'],
    ['atreides', { forces: { 'basin:9': { advisor: 1 } } }, 'forces', 'cannot have advisors'],
    ['bene-gesserit', { forces: { 'basin:9': { advisor: 1, normal: 1 } } }, 'forces', 'advisors'],
    ['bene-gesserit', { tanks: { advisor: 1 } }, 'tanks', 'no advisors'],
    ['atreides', { hand: ['spoon'] }, 'hand\\[0\\]', 'no card "spoon"'],
    ['atreides', { hand: ['kulon', 'baliset', 'hajr', 'shield', 'snooper'] }, 'hand', 'at most 4'],
    ['atreides', { traitors: ['stilgar'] }, 'traitors', 'no further "stilgar"'],
    ['atreides', { deadLeaders: ['alia'] }, 'deadLeaders', 'not a leader of atreides'],
    ['atreides', { deadLeaders: ['duncan-idaho'], deaths: { 'duncan-idaho': 0 } }, 'deaths', 'at least once'],
    ['atreides', { captives: ['alia'] }, 'captives', 'takes no captives'],
    ['harkonnen', { captives: ['feyd-rautha'] }, 'captives', 'cannot be a captive'],
    ['harkonnen', { captives: ['alia', 'alia'] }, 'captives', 'cannot be a captive'],
    ['atreides', { prediction: { faction: 'harkonnen', turn: 1 } }, 'prediction', 'makes no prediction'],
    ['bene-gesserit', { prediction: { faction: 'guild', turn: 1 } }, 'prediction', 'another faction in this game'],
    ['bene-gesserit', { prediction: { faction: 'atreides', turn: 11 } }, 'prediction', 'from 1 to 10'],
  ])('for %s staged with %j', (seat, player, field, cause) => {
    const position = { factions: { [seat]: player } };
    expect(errorOf({ factions, rules: 'advanced', position })).toThrow(
      new RegExp(`^position\\.factions\\.${seat}\\.${field}: .*${cause}`),
    );
  });
});

describe('play and quote', () => {
  /** A few examples of each kind of prompt that the games reached. */
  const byKind = new Map<string, { game: Game; prompt: Prompt }[]>();
  for (const game of played.flat()) {
    for (const prompt of prompts(game)) {
      const examples = byKind.get(prompt.kind) ?? [];
      if (examples.at(-1)?.prompt.id !== prompt.id) examples.push({ game, prompt });
      byKind.set(prompt.kind, examples);
    }
  }
  const somePrompt = fc.constantFrom(...byKind.values()).chain((examples) => fc.constantFrom(...examples));

  const answers = played.flatMap((games) => games.slice(1).map((game) => moveInto(game).answer));
  const seenFor = (name: string) => [null, ...answers.filter((answer) => name in answer).map((answer) => answer[name])];
  const names = [...new Set(answers.flatMap(Object.keys))];
  const word = fc.constantFrom(
    ...CLASSIC_FACTIONS,
    '',
    'constructor',
    '__proto__',
    'reserves',
    'tanks',
    'polar-sink',
    'carthag',
    'carthag:11',
    'karama',
    'cheap-hero',
    'kwisatz-haderach',
  );
  const number = fc.oneof(fc.integer({ min: -1, max: 21 }), fc.constantFrom(-0, 0.5, NaN, Infinity, 2 ** 53 - 1));
  const forces = fc.dictionary(word, fc.dictionary(fc.constantFrom('normal', 'elite', 'advisor'), number), {
    maxKeys: 2,
  });
  const junk = fc.oneof(
    word,
    number,
    forces,
    fc.array(word),
    fc.constant(Symbol()),
    fc.anything({ withBigInt: true, withNullPrototype: true, withMap: true, withDate: true }),
  );

  /** Gives whether the action was accepted. */
  function expectAgreement(game: Game, seat: Action['seat'], action: unknown) {
    const [outcome, quoted] = [play(game, action as Action), quote(view(game, seat), action as Action)];
    expect(quoted.ok).toBe(outcome.ok);
    if (outcome.ok) {
      expect(JSON.parse(JSON.stringify(outcome.game.position))).toEqual(outcome.game.position);
      return true;
    }
    expect(quoted).toEqual(outcome);
    expect(RULES.has(outcome.refusal.rule)).toBe(true);
    expect(outcome.refusal.message).toMatch(/^\S/);
    return false;
  }

  test('play.actions: they refuse whatever is no action, and an action with any part replaced by junk', () => {
    const part = fc.constantFrom('all', 'seat', 'prompt', 'answer');
    const property = fc.property(somePrompt, part, junk, ({ game, prompt }, name, value) => {
      const action = { seat: prompt.seat, prompt: prompt.id, answer: prompt.default };
      const seat = name === 'seat' ? (CLASSIC_FACTIONS.find((each) => each === value) ?? prompt.seat) : prompt.seat;
      const accepted = expectAgreement(game, seat, name === 'all' ? value : { ...action, [name]: value });
      if (name !== 'answer' && value !== prompt.seat) expect(accepted).toBe(false);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

  test('they accept the same answers, throw on none, and leave the frozen game as it is', () => {
    const changed = somePrompt.chain(({ game, prompt }) => {
      const answer =
        createBot({ level: 'random' }).choose(view(game, prompt.seat), prompt)?.answer ?? prompt.form().answer;
      const field = fc.oneof(
        { weight: 5, arbitrary: fc.constantFrom('reply', ...Object.keys(answer)) },
        fc.constantFrom(...names),
      );
      const change = field.chain((name) =>
        fc.tuple(fc.constant(name), fc.oneof(junk, fc.constantFrom(...seenFor(name)))),
      );
      return fc
        .array(change, { maxLength: 2 })
        .map((changes) => ({ game, prompt, answer: { ...answer, ...Object.fromEntries(changes) } }));
    });
    const verdicts: boolean[] = [];
    const property = fc.property(changed, ({ game, prompt: { seat, id }, answer }) => {
      verdicts.push(expectAgreement(game, seat, { seat, prompt: id, answer }));
    });
    fc.assert(property, { seed: 1, numRuns: 4000, endOnFailure: true });
    expect(byKind.size).toBeGreaterThan(30);
    for (const verdict of [true, false])
      expect(verdicts.filter((each) => each === verdict).length).toBeGreaterThan(1000);
  });

  test('every required prompt has a default that they accept, and no optional one has any', () => {
    for (const { game, prompt } of [...byKind.values()].flat()) {
      const { seat, id, default: answer } = prompt;
      expect(answer && quote(view(game, seat), { seat, prompt: id, answer }).ok, id).toBe(
        prompt.required ? true : null,
      );
    }
  });
});

describe('prompt ids', () => {
  test('play.actions: an id is one prompt’s alone, and never comes back once it is answered', () => {
    for (const games of played) {
      const answered = new Set<string>();
      for (const game of games.slice(1)) {
        const ids = idsOf(game);
        answered.add(moveInto(game).prompt);
        expect(new Set(ids).size).toBe(ids.length);
        expect(ids.filter((id) => answered.has(id))).toEqual([]);
        expect(play(game, moveInto(game)).ok).toBe(false);
      }
    }
  });

  test('an id outlasts another seat’s answer, a bribe, a card with its interruption, and a reload', () => {
    const guild = { forces: at('arrakeen:10', 3), tanks: { normal: 1 }, hand: ['tleilaxu-ghola'] };
    const table = atPhase('battle', { factions: { harkonnen: { forces: guild.forces }, guild } });
    const waiting = () => ['battle-plan', 'bribe'].map((kind) => table.prompt('harkonnen', kind).id);
    const before = waiting();
    table
      .play('guild', 'bribe', { to: 'harkonnen', amount: 1 })
      .play('guild', 'tleilaxu-ghola', { forces: at('tanks', 1) });
    table.play('guild', 'battle-plan', { leader: 'guild-rep', dial: 1 }).reload();
    expect(waiting()).toEqual(before);
  });

  test('the referee’s prompts are those of all the seats', () => {
    for (const game of played[1]) {
      const ofSeats = CLASSIC_FACTIONS.flatMap((seat) => prompts(game, seat).map(({ id }) => id));
      expect(ofSeats.toSorted()).toEqual(idsOf(game).toSorted());
    }
  });
});

test('every rule that the engine names is in the manual', () => {
  const source = readdirSync('src/engine', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => readFileSync(`src/engine/${file}`, 'utf8'))
    .join();
  // A quoted `subject.rule` that is neither the key of a label nor a field of a staged position.
  const written = source.match(/(?<=')(?!position\.)[a-z-]+\.[a-z-]+(?='[^:])/g) ?? [];
  const logged = played.flat().flatMap((game) => game.history.move.log.map(({ rule }) => rule));
  const named = [...written, ...logged, ...advantageIds(), ...questionKinds().map((kind) => questionOf(kind).rule)];
  expect(new Set(written).size).toBeGreaterThan(150);
  expect(named.filter((rule) => !RULES.has(rule))).toEqual([]);
});
