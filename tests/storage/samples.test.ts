// What each version of the format stored must open in this one, and play on.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { movesOf } from '../../src/engine/game.js';
import { PHASES } from '../../src/engine/ids.js';
import { brokenInvariants } from '../../src/engine/invariants.js';
import { FACTIONS, MODULES } from '../../src/engine/packs/box.js';
import { load, save } from '../../src/headless.js';
import { MIGRATIONS } from '../../src/storage/migrations.js';
import { versionOf } from '../../src/storage/release.js';
import { lessonOf, pagesOf } from '../lessons/lessons.js';
import { playedOn } from './games.js';

const VERSIONS = readdirSync('tests/samples').map(Number);
const CURRENT = versionOf({ migrations: MIGRATIONS });
const namesOf = (version: number) => readdirSync(`tests/samples/${version}/games`);
const fileOf = (version: number, name: string) => readFileSync(`tests/samples/${version}/${name}`, 'utf8');

test('the current version has samples of every phase, interruption, faction and module', () => {
  const states = namesOf(CURRENT).map((name) => JSON.parse(fileOf(CURRENT, `games/${name}`)).position.state);
  const shown = states.flatMap(({ phase, stack, options }) => [
    phase,
    ...stack.map(({ kind }) => kind),
    ...options.factions,
    ...options.modules,
  ]);
  const interruptions = ['choice', 'window', 'karama', 'guildStop', 'card', 'effect', 'worm', 'truthtrance'];
  expect(
    ['setup', ...PHASES, 'end', ...interruptions, ...FACTIONS, ...MODULES].filter((each) => !shown.includes(each)),
  ).toEqual([]);
});

describe.each(VERSIONS)('version %i', (version) => {
  test.each(namesOf(version))('%s opens whole, and plays on', (name) => {
    const file = fileOf(version, `games/${name}`);
    const game = load(file);
    expect(movesOf(game)).toHaveLength(JSON.parse(file).moves.length);
    if (version === CURRENT) expect(JSON.parse(save(game))).toEqual(JSON.parse(file));
    const later = playedOn(game, 10);
    expect(brokenInvariants(later.position.state)).toEqual([]);
    expect(later.position.state.result !== null || later.history.move.number === game.history.move.number + 10).toBe(
      true,
    );
  });

  test('its scenario plays to the end', async () => {
    const file = fileOf(version, 'scenario.json');
    expect(pagesOf(await lessonOf(file))).toHaveLength(JSON.parse(file).steps.length);
  });
});
