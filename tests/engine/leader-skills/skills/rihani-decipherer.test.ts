import { expect, test } from 'vitest';
import { leadersOf } from '../../../../src/engine/leaders/discs.js';
import type { Table } from '../../../table.js';
import { deadLeaders, EMPEROR_LEADERS, lastReport } from '../../core/staging.js';
import { inBattle, optionsOf, seal, shownTo } from '../../factions/scenes.js';
import { bluff, caidAs, callTraitor, faceUp, hide, isAsked, skilled, SKILLS, used } from './scenes.js';

const deckOf = (table: Table) => table.game.position.state.hidden.traitorDeck.toSorted();
const looks = (table: Table, seat: 'emperor' | 'guild' = 'emperor') =>
  table.log(seat, 'rihani-decipherer/saw').map(({ facts }) => facts.leaders!.toSorted());

/** A duel in which the Guild holds every traitor card that is neither the Emperor's nor left in the deck. */
function withDeck(deck: string[], traitors = ['guild-rep']) {
  const rest = [...EMPEROR_LEADERS, ...leadersOf('guild')].filter((id) => ![...deck, ...traitors].includes(id));
  return caidAs('rihani-decipherer', { traitors }, { traitors: rest });
}

const drawn = (table: Table) =>
  table.skipTo('emperor', 'draw-traitors').play('emperor', 'draw-traitors', { draw: true });

test('skill.rihani.both-bands, skill.rihani.draw, skill.rihani.exchange, skill.rihani.shown, skill.rihani.shuffle: example 19', () => {
  const others = (['guild', 'emperor', 'fremen', 'harkonnen'] as const)
    .flatMap(leadersOf)
    .filter((id) => !['jamis', 'feyd-rautha', 'caid'].includes(id));
  const guild = { traitors: ['jamis'], ...skilled('rihani-decipherer', 'staban-tuek') };
  const table = inBattle({ guild, emperor: {}, fremen: {}, harkonnen: { traitors: others } }, SKILLS);
  seal(hide(table, 'guild'), { guild: { leader: 'staban-tuek' }, emperor: { leader: 'bashar' } });
  expect(looks(table.skipTo('guild', 'draw-traitors'), 'guild')).toEqual([['caid', 'feyd-rautha']]);
  table.reload().play('guild', 'draw-traitors', { draw: true }).reload();
  table.play('guild', 'exchange-traitor', { keep: 'feyd-rautha', giveUp: 'jamis' });
  expect(table.secrets('guild').traitors).toEqual(['feyd-rautha']);
  expect(table.log(undefined, 'rihani-decipherer/gave-up')).toMatchObject([{ facts: { leader: 'jamis' } }]);
  expect(deckOf(table)).toEqual(['caid', 'jamis']);
});

test('skill.rihani.look: the winning owner alone sees 2 cards, which stay in the deck', () => {
  const deck = ['bashar', 'esmar-tuek', 'soo-soo-sook', 'staban-tuek'];
  const table = faceUp(withDeck(deck));
  expect(isAsked(table, 'draw-traitors')).toBe(false);
  const [seen, ...more] = looks(table);
  expect([new Set(seen).size, more]).toEqual([2, []]);
  expect(deck).toEqual(expect.arrayContaining(seen));
  expect(looks(table, 'guild')).toEqual([]);
  expect(deckOf(table)).toEqual(deck);
});

test('skill.rihani.look, skill.rihani.draw: nothing after a defeat, a bluff or the Decipherer’s death', () => {
  const table = () => caidAs('rihani-decipherer', { traitors: ['guild-rep'] }, { hand: ['stunner'] });
  for (const fought of [
    used(table(), {}, { dial: 1 }),
    bluff(table()),
    used(table(), { dial: 5 }, { weapon: 'stunner' }),
  ]) {
    expect(isAsked(fought, 'draw-traitors')).toBe(false);
    expect(looks(fought)).toEqual([]);
  }
});

test('skill.rihani.both-bands: the draw is apart from the look, and may be declined', () => {
  const won = (seed: number) => used(caidAs('rihani-decipherer', { traitors: ['guild-rep'] }, {}, { seed }));
  const isSame = (table: Table) =>
    `${looks(table)[0]}` === `${optionsOf(table, 'emperor', 'exchange-traitor', 'keep')!.toSorted()}`;
  expect([1, 2, 3].map((seed) => isSame(drawn(won(seed))))).toContain(false);
  const table = won(1).skipTo('emperor', 'draw-traitors').play('emperor', 'draw-traitors', { draw: false });
  expect(table.finishPhase().secrets('emperor').traitors).toEqual(['guild-rep']);
});

test('skill.rihani.exchange, skill.rihani.unused: keep a card drawn, and give up an old one never called', () => {
  const table = drawn(callTraitor(used(withDeck(['bashar', 'burseg'], ['master-bewt', 'guild-rep'])), 'emperor'));
  for (const [keep, giveUp] of [
    ['bashar', 'master-bewt'],
    ['bashar', 'burseg'],
    ['guild-rep', 'guild-rep'],
  ])
    expect(table.refusal('emperor', 'exchange-traitor', { keep, giveUp }).rule).toBe('skill.rihani.exchange');
  expect(table.refusal('emperor', 'exchange-traitor', {}).rule).toBe('play.actions');
  table.play('emperor', 'exchange-traitor', { keep: 'bashar', giveUp: 'guild-rep' });
  expect(table.secrets('emperor').traitors).toEqual(['master-bewt', 'bashar']);
});

test('skill.rihani.shown: onlookers cannot tell what was drawn or kept', () => {
  const [one, other] = [
    ['bashar', 'burseg'],
    ['esmar-tuek', 'staban-tuek'],
  ].map((deck) => drawn(used(withDeck(deck))));
  expect(shownTo(one)).toBe(shownTo(other));
  one.play('emperor', 'exchange-traitor', { keep: 'bashar', giveUp: 'guild-rep' });
  other.play('emperor', 'exchange-traitor', { keep: 'esmar-tuek', giveUp: 'guild-rep' });
  expect(shownTo(one)).toBe(shownTo(other));
});

test('skill.rihani.unavailable: no draw without an unused card or from a deck of 1, whose card the look shows', () => {
  expect(isAsked(callTraitor(used(withDeck(['bashar', 'burseg'], ['master-bewt'])), 'emperor'), 'draw-traitors')).toBe(
    false,
  );
  const table = used(withDeck(['bashar']));
  expect(isAsked(table, 'draw-traitors')).toBe(false);
  expect(looks(table)).toEqual([['bashar']]);
});

test('skill.rihani.not-this-battle: the leader just beaten cannot be called', () => {
  const table = drawn(used(withDeck(['master-bewt', 'bashar']), { dial: 2 }));
  table.play('emperor', 'exchange-traitor', { keep: 'master-bewt', giveUp: 'guild-rep' });
  expect(isAsked(table, 'traitor')).toBe(false);
  expect([lastReport(table).outcome, deadLeaders(table)]).toEqual(['strength', []]);
});
