// One seeded game between bots, checked after every move.
import assert from 'node:assert/strict';
import { clashIn, type HouseTerms, listedHouseRules } from '../../src/engine/packs/house-rules.js';
import { LIMITS } from '../../src/engine/setup/options.js';
import { FACTIONS, MODULES } from '../../src/engine/packs/box.js';
import '../../src/packs/at-hand.js';
import { decide } from '../../src/bots/bot.js';
import { LADDER } from '../../src/bots/levels.js';
import { mindAt } from '../../src/bots/mind.js';
import { ownBots } from '../../src/engine/prompts/heeding.js';
import { finished } from '../../src/bots/tactic.js';
import { type Chance, pickOne, roll, seeded, shuffled } from '../../src/engine/chance.js';
import { MOST_SEATS } from '../../src/engine/ids.js';
import { brokenInvariants } from '../../src/engine/invariants.js';
import { without } from '../../src/engine/lists.js';
import { askingFor, needsAdvanced } from '../../src/engine/packs/choosing.js';
import { ENGLISH } from '../../src/engine/words/catalogue.js';
import { byName, format } from '../../src/engine/words/format.js';
import { IN_ENGLISH } from '../../src/engine/words/message.js';
import {
  type Action,
  type Bot,
  type BotLevel,
  createGame,
  type FactionId,
  type Game,
  type GameOptions,
  load,
  nextMove,
  play,
  prompts,
  quote,
  save,
  view,
} from '../../src/headless.js';
import { auditedPlay } from './audit.js';
import { facesOnShow, withOtherSecrets } from './secrecy.js';

/** Far beyond any real game, so reaching it is a hang. */
const MOST_MOVES = 20_000;
const SECRECY_EVERY = 25;
const MOVES_AFTER_LOADING = 30;

export interface Soaked {
  game: Game;
  /** The kinds of prompt that were answered. */
  kinds: Set<string>;
  /** The move that took the most CPU time, with its bot's thought. */
  slowest: { milliseconds: number; move: number };
}

/** What a run fixes for all its games. The rest is drawn from each game's seed. */
export interface Fixed extends Pick<GameOptions, 'rules' | 'modules'> {
  /** Factions and modules that every game has, beside those drawn. */
  with?: string[];
  /** Every game draws house rules, where otherwise one in four does. */
  house?: boolean;
  /** The level of every bot. */
  bots?: BotLevel;
}

/** Any house rules that go together, and now and then a handicap or another number of strongholds. */
function houseTermsFor(factions: FactionId[], chance: Chance): HouseTerms {
  const oneIn = (count: number): boolean => roll(chance, 1, count) === 1;
  const number = (name: keyof typeof LIMITS): number | undefined =>
    oneIn(2) ? roll(chance, LIMITS[name][0], LIMITS[name][1]) : undefined;
  const rarity = roll(chance, 1, 4);
  let terms: HouseTerms = { strongholdsToWin: oneIn(3) ? number('strongholdsToWin') : undefined };
  const tryWith = (more: HouseTerms): void => {
    if (!clashIn({ ...terms, ...more, factions })) terms = { ...terms, ...more };
  };
  for (const { id } of shuffled(chance, listedHouseRules()))
    if (oneIn(rarity)) tryWith({ houseRules: [...(terms.houseRules ?? []), id] });
  for (const seat of factions.filter(() => oneIn(6))) {
    const handicap = { spice: number('spice'), forces: number('forces'), tanks: number('tanks') };
    tryWith({ handicaps: { ...terms.handicaps, [seat]: handicap } });
  }
  return terms;
}

function optionsFor(seed: number, fixed: Fixed): GameOptions {
  const chance = seeded(seed);
  const isWanted = (id: string): boolean => fixed.with?.includes(id) ?? false;
  const drawn = new Set([...FACTIONS.filter(isWanted), ...shuffled(chance, FACTIONS)]);
  const factions = [...drawn].slice(0, Math.min(MOST_SEATS, roll(chance, 2, 7)));
  const rules = pickOne(chance, ['basic', 'advanced'] as const);
  const sharedScreen = roll(chance, 0, 9) === 0 ? factions.slice(0, 2) : [];
  const modules = askingFor(
    factions,
    MODULES.filter((id) => roll(chance, 0, 1) === 1 || isWanted(id)).filter(
      (id) => (fixed.rules ?? rules) === 'advanced' || !needsAdvanced(id),
    ),
  );
  const terms = roll(chance, 1, 4) === 1 || fixed.house ? houseTermsFor(factions, chance) : {};
  return { ...terms, factions, seed, sharedScreen, rules: fixed.rules ?? rules, modules: fixed.modules ?? modules };
}

/** In play, a bot that fails gives the default answer. Here its fault must show. */
function strictBot(level: BotLevel, seed: number): Bot {
  const choose: Bot['choose'] = (view, prompt) => {
    const { action, fault } = finished(decide(level, seed, view, prompt));
    if (fault) throw fault;
    return action;
  };
  ownBots.set(choose, mindAt(level).heeds);
  return { choose };
}

/** A third of the tables are all random, a third all purposeful, and a third mixed. */
function botsFor(
  { factions }: GameOptions,
  seed: number,
  chance: Chance,
  only?: BotLevel,
): Partial<Record<FactionId, Bot>> {
  const levels = only ? [only] : pickOne(chance, [['random'], LADDER, ['random', pickOne(chance, LADDER)]] as const);
  return Object.fromEntries(factions.map((seat) => [seat, strictBot(pickOne(chance, levels), seed)]));
}

function played(game: Game, action: Action | null, how = play): Game {
  assert.ok(action, 'No bot has a move');
  const outcome = how(game, action);
  if (!outcome.ok) assert.fail(`${JSON.stringify(action)} was refused: ${outcome.refusal.message}`);
  return outcome.game;
}

function checkMove(game: Game): void {
  assert.deepEqual(brokenInvariants(game.position.state), []);
  for (const [witness, { notes }] of Object.entries(game.position.state.secrets)) {
    for (const [seat, { hand }] of Object.entries(game.position.state.secrets)) {
      const sure = notes.filter((note) => note.seat === seat && !note.left && !note.isUnsure).map(({ card }) => card);
      assert.deepEqual(without(sure, hand), [], `The record of ${witness} is wrong about ${seat}`);
    }
  }
  for (const { code, facts, audience } of game.history.move.log) {
    // A scenario's narration has every seat's lines side by side.
    if (audience) assert.doesNotMatch(format(code, { ...facts, text: '' }, byName(IN_ENGLISH)), /\byour?\b/i);
    assert.ok(code in ENGLISH && !/\{\w+\}/.test(format(code, facts)), `The log cannot say "${format(code, facts)}"`);
  }
  if (game.position.state.result) return;
  assert.deepEqual(facesOnShow(game), [], 'A face-down token is named in public');
  const required = prompts(game).filter((prompt) => prompt.required);
  assert.ok(required.length > 0, `The game waits for nobody in ${JSON.stringify(game.position.chart)}`);
  for (const { seat, id, default: answer } of required) {
    const quoted = quote(view(game, seat), { seat, prompt: id, answer: answer! });
    if (!quoted.ok) assert.fail(`The default answer to ${id} is refused: ${quoted.refusal.message}`);
  }
}

function checkSecrecy(game: Game, chance: Chance): void {
  const seat = pickOne(chance, game.position.state.options.factions);
  const seen = (each: Game): string => JSON.stringify([view(each, seat), prompts(each, seat), view(each)]);
  assert.ok(seen(withOtherSecrets(game, seat, chance)) === seen(game), `What ${seat} sees depends on another's secret`);
}

export function soakGame(seed: number, fixed: Fixed = {}): Soaked {
  const chance = seeded(-seed);
  const options = optionsFor(seed, fixed);
  const bots = botsFor(options, seed, chance, fixed.bots);
  const kinds = new Set<string>();
  const loadAt = roll(chance, 1, 300);
  let game = createGame(options);
  let loaded: { game: Game; until: number } | undefined;
  let moves = 0;
  let slowest = { milliseconds: 0, move: 0 };
  const audited = auditedPlay(game);
  try {
    for (checkMove(game); !game.position.state.result; checkMove(game)) {
      assert.ok(++moves < MOST_MOVES, 'The game does not end');
      if (roll(chance, 1, SECRECY_EVERY) === 1) checkSecrecy(game, chance);
      if (moves === loadAt) loaded = { game: load(save(game)), until: moves + MOVES_AFTER_LOADING };
      const before = process.cpuUsage();
      const action = nextMove(game, bots);
      game = played(game, action, audited);
      const milliseconds = process.cpuUsage(before).user / 1000;
      if (milliseconds > slowest.milliseconds) slowest = { milliseconds, move: moves };
      kinds.add(action!.prompt.split('/')[1]!);
      if (!loaded || moves > loaded.until) continue;
      loaded.game = played(loaded.game, nextMove(loaded.game, bots));
      const stored = ({ position, history }: Game): unknown =>
        JSON.parse(JSON.stringify([position, history.move.action, history.move.log]));
      assert.deepEqual(stored(loaded.game), stored(game), 'The loaded game plays on differently');
    }
    // Loading checks every position in the history, so a finished game tries the format on all of them.
    assert.deepEqual(load(save(game)).position, game.position, 'The finished game does not load as it was');
  } catch (cause) {
    throw new Error(
      `Seed ${seed} (${[options.rules, ...(options.modules ?? []), ...(options.houseRules ?? [])].join(', ')}) failed at move ${moves}: ${(cause as Error).message}`,
      { cause },
    );
  }
  return { game, kinds, slowest };
}
