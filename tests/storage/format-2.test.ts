import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CLASSIC_FACTIONS } from '../../src/engine/ids.js';
import { checkChart } from '../../src/machines/play.js';
import { toFormat2 } from '../../src/storage/format-2.js';
import { openFile, save } from '../../src/storage/format.js';
import { migrated } from '../../src/storage/migrate.js';
import { MIGRATIONS } from '../../src/storage/migrations.js';
import { VERSION } from '../../src/storage/release.js';
import { gameAfter } from './games.js';

function opened(name: string, edit: (file) => unknown = () => {}) {
  const file = JSON.parse(readFileSync(`tests/samples/1/games/${name}.json`, 'utf8'));
  edit(file);
  return { file, ...openFile(JSON.stringify(file), { migrations: MIGRATIONS, checkChart }) };
}

test('there is a migration from each earlier version', () => {
  expect(MIGRATIONS).toHaveLength(VERSION - 1);
});

test('a turn’s one shipment becomes the first of a list', () => {
  const { file, game } = opened('turn.battle.planning');
  const before = Object.values<{ shipment }>(file.position.state.players).map(({ shipment }) => shipment);
  expect(before.some(Boolean)).toBe(true);
  expect(Object.values(game.position.state.players).map(({ shipments }) => shipments)).toEqual(
    before.map((shipment) => (shipment ? [shipment] : [])),
  );
});

test('a game with a name past the limit still opens, under the start of that name', () => {
  const { label } = opened('turn.battle.planning', (file) => {
    file.table = { name: 'Dune '.repeat(999), people: file.position.state.options.factions, bots: {}, botSeed: 1 };
  });
  expect(label!.name).toBe(`${'Dune '.repeat(40).trimEnd()}…`);
});

test.each<[RegExp, (file) => unknown]>([
  [/position\.state: /, (file) => delete file.position.state && (file.moves = [{ ...file.moves[0], difference: [] }])],
  [/moves\.2\.difference: It leaves/, (file) => (file.moves[2].difference[0].to = 'forged')],
])('a damaged file of format 1 is refused by its field: %s', (message, edit) => {
  expect(() => opened('turn.battle.planning', edit)).toThrow(message);
});

test('a tie that a defender won names the card that gave it', () => {
  const facts = { seat: 'guild', other: 'emperor', territory: 'habbanya-sietch', count: 3, limit: 3 };
  const { game } = opened('turn.battle.planning', (file) =>
    file.moves.at(-1).log.push({ code: 'battle/tie-held', rule: 'battle.tie', facts, turn: 1, phase: 'battle' }),
  );
  expect(game.history.move.log.at(-1)!.facts.term).toBe('tie-breaker/habbanya-sietch');
});

test('a cache card that is up for auction is marked as one', () => {
  const marksWith = (card: string | null) =>
    toFormat2.position!({ state: { marks: {}, packs: { richese: { lot: { card } } } } }, {}).state.marks;
  expect([marksWith('distrans'), marksWith(null)]).toEqual([{ 'cache-sale/richese': 'auction' }, {}]);
});

test('what the seats had learned is gathered from the log, as a new game would have noted it', () => {
  const game = gameAfter(250, { factions: [...CLASSIC_FACTIONS] });
  const notesIn = ({ state }) => [state.learned, Object.values(state.secrets).map((own) => own.spiceCorrections)];
  function forget(position) {
    delete position.state.learned;
    for (const own of Object.values(position.state.secrets)) delete own.spiceCorrections;
    return position;
  }
  const { position } = migrated(JSON.parse(save(game)), [{ position: forget }, toFormat2]);
  expect(Object.keys(game.position.state.learned.clues).length).toBeGreaterThan(10);
  expect(notesIn(position)).toEqual(notesIn(game.position));
});
