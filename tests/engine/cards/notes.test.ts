import { expect, test } from 'vitest';
import { at, atPhase, type Table } from '../../table.js';

const notesOn = (table: Table, witness, seat) => table.secrets(witness).notes.filter((note) => note.seat === seat);

/** The Atreides have seen the Guild buy a card. */
function afterSale(card: string, others = {}) {
  const factions = { guild: { hand: ['baliset'], forces: at('tueks-sietch:5', 5) }, atreides: {}, ...others };
  const table = atPhase('bidding', { treacheryDeck: [card], factions });
  return table.skipTo('guild', 'bid').play('guild', 'bid', { do: 'bid', amount: 1 }).finishPhase();
}

test('secrecy.notes: a card that is played is struck from the record, which never held the rest of the hand', () => {
  const table = afterSale('hajr', { emperor: {} });
  expect(notesOn(table, 'atreides', 'guild')).toEqual([{ turn: 2, card: 'hajr', seat: 'guild' }]);
  table.skipTo('guild', 'hajr').play('guild', 'hajr').reload();
  expect(notesOn(table, 'atreides', 'guild')).toEqual([{ turn: 2, card: 'hajr', seat: 'guild', left: 2 }]);
  expect(table.secrets('emperor').notes).toEqual([]);
});

test('secrecy.notes: after an exchange, its two parties know what went where, and an onlooker is unsure', () => {
  const records = (seed: number) => {
    const factions = { guild: { hand: ['baliset'] }, atreides: {}, harkonnen: { hand: ['karama', 'kulon'] } };
    const table = atPhase('bidding', { rules: 'advanced', seed, treacheryDeck: ['lasgun'], factions });
    table.skipTo('guild', 'bid').play('guild', 'bid', { do: 'bid', amount: 1 });
    table.passUntil(() => table.hand('guild').length === 2).skipTo('harkonnen', 'exchange-cards');
    table.play('harkonnen', 'exchange-cards', { with: 'guild', count: 1 }).skipTo('harkonnen', 'give-back');
    table.play('harkonnen', 'give-back', { cards: ['kulon'] });
    return table;
  };
  const tables = [1, 2, 3, 4, 5, 6].map(records);
  expect(new Set(tables.map((table) => table.hand('guild').join())).size).toBe(2);
  for (const table of tables) {
    expect(notesOn(table, 'atreides', 'guild')).toEqual([{ turn: 2, card: 'lasgun', seat: 'guild', isUnsure: true }]);
    expect(notesOn(table, 'harkonnen', 'guild')).toEqual([{ turn: 2, card: 'kulon', seat: 'guild' }]);
    expect(notesOn(table, 'guild', 'harkonnen').map(({ card }) => card)).toEqual(table.hand('harkonnen'));
  }
});
