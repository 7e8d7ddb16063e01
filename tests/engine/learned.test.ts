import { expect, test } from 'vitest';
import { discardsIn } from '../../src/engine/learned/discards.js';
import { pursesKnownTo } from '../../src/engine/learned/purses.js';
import { atPhase } from '../table.js';

test('a secret gift changes the count of the two who know of it, and nobody else’s', () => {
  const table = atPhase('bidding', { alliances: [['emperor', 'fremen']] });
  const counted = () => ['emperor', 'fremen', 'guild'].map((seat) => pursesKnownTo(table.view(seat), seat).fremen);
  const [before] = counted();
  const { learned } = table.view();
  table.play('emperor', 'gift', { amount: 4 });
  expect(counted()).toEqual([before + 4, before + 4, before]);
  expect(table.view().learned).toEqual(learned);
});

test('the discards that are remembered are those since the last reshuffle', () => {
  const discarded = (card) => ({ kind: 'discarded', seat: 'guild', cards: [card] });
  const clues = { ...[discarded('lasgun'), { kind: 'reshuffled' }, discarded('hajr')] };
  expect(discardsIn({ clues })).toEqual(['hajr']);
});
