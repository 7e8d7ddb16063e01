import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Contender } from '../../scripts/arena/contender.js';
import { playSeed } from '../../scripts/arena/match.js';
import { TABLES } from '../../scripts/arena/tables.js';
import { battleSamplesOf } from '../../scripts/fit/battles.js';
import { MeritFit } from '../../scripts/fit/merits.js';
import { recordsIn } from '../../scripts/fit/records.js';
import { BRUTAL } from '../../src/bots/expert/index.js';

test('the fit reads the arena’s games, and comes to foretell their winners better', () => {
  const record = mkdtempSync(join(tmpdir(), 'dune-fit-'));
  onTestFinished(() => rmSync(record, { recursive: true }));
  const contenders = [new Contender('medium'), new Contender('easy')];
  const played = playSeed({ contenders, terms: { ...TABLES.classic, players: 3 }, record }, 2);
  const records = [...recordsIn([record])];
  expect(records.map(({ result }) => result.winners)).toEqual(played.map(({ winners }) => winners));

  const battles = records.flatMap(({ moments }) => moments.flatMap((moment) => battleSamplesOf(moment, BRUTAL)));
  expect(battles.filter(({ isWon }) => isWon).length * 2).toBe(battles.length);
  expect(battles.length).toBeGreaterThan(2);

  const merits = new MeritFit(BRUTAL);
  for (const each of records) merits.add(each);
  const before = merits.surprise();
  merits.fit();
  expect(merits.surprise()).toBeLessThan(before);
});
