import { expect, test } from 'vitest';
import { RULES } from '../../src/components/guide/book.js';
import { searcher } from '../../src/components/guide/search.js';
import { Words } from '../../src/components/words/words.js';

const search = searcher(new Words());
const idsFor = (query: string, find = search) => find(query).hits.map(({ shown }) => 'id' in shown && shown.id);

test('each rule is the first hit for its own id, in any case', () => {
  for (const id of RULES.keys()) expect(idsFor(` ${id.toUpperCase()} `)[0]).toBe(id);
});

test.each([
  ['lasgun shield', 'battle.explosion'],
  ['Traitors call', 'battle.traitor-call'],
  ['explos', 'battle.explosion'],
  ['presience', 'atreides.prescience'],
  ['Hájr', 'card.hajr'],
  ['battle.trai', 'battle.traitor-call'],
])('"%s" finds %s among the first five', (query, id) => {
  expect(idsFor(query).slice(0, 5)).toContain(id);
});

test('a table is found by the row', () => {
  const { shown } = search('Baliset Kulon').hits.find(({ shown }) => shown.kind === 'table')!;
  expect(shown).toMatchObject({ rows: [[['Worthless'], expect.anything(), ['5']]] });
});

test('signs and nonsense find nothing', () => {
  for (const query of ['(*[\\', '.', 'qqqqzzzz', '😀']) expect(search(query).hits).toEqual([]);
});

test('it searches the texts that a host has put in place', () => {
  expect(
    idsFor('zweiter', searcher(new Words({ locale: 'de', texts: { 'rule/card.hajr': 'Ein zweiter Zug.' } }))),
  ).toEqual(['card.hajr']);
});
