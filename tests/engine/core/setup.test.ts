import { expect, test } from 'vitest';
import { leadersOf } from '../../../src/engine/leaders/discs.js';
import { createGame, prompts } from '../../../src/headless.js';
import { at, atPhase } from '../../table.js';
import { newGame, SIX } from './staging.js';

const afterSetup = (options: Parameters<typeof newGame>[0]) =>
  newGame(options).passUntil((table) => table.view().phase === 'storm');

test('setup.options: a game is Basic and ten turns long unless agreed otherwise', () => {
  expect(newGame({ factions: ['emperor', 'guild'] }).view().options).toMatchObject({ rules: 'basic', lastTurn: 10 });
  const short = newGame({ factions: ['emperor', 'guild'], rules: 'advanced', lastTurn: 2 });
  short.passUntil(() => short.view().result !== null);
  expect(short.view()).toMatchObject({ turn: 2, options: { rules: 'advanced' } });
});

test.each([
  [{ factions: ['guild'] }, '2 to 6'],
  [{ factions: [...SIX, 'guild'] }, '2 to 6'],
  [{ factions: ['guild', 'guild'] }, 'only once'],
  [{ factions: SIX, rules: 'expert' }, 'rules'],
  [{ factions: SIX, lastTurn: 0 }, 'lastTurn'],
])('setup.options: %j is no game', (options, cause) => {
  expect(() => createGame(options as never)).toThrow(cause);
});

test('setup.factions: any two to six factions reach the first storm', () => {
  const rosters = Array.from({ length: 64 }, (_, bits) => SIX.filter((_, at) => bits & (1 << at)));
  for (const factions of rosters.filter(({ length }) => length >= 2))
    expect(Object.keys(afterSetup({ factions }).view().players)).toEqual(factions);
});

test.each([
  [2, [9, 9]],
  [3, [6, 6, 6]],
  [4, [6, 3, 6, 3]],
  [6, [3, 3, 3, 3, 3, 3]],
])('setup.seats: %i players are spread evenly over the circles', (count, gaps) => {
  const circles = Object.values(newGame({ factions: SIX.slice(0, count) }).view().players).map(({ circle }) => circle);
  circles.sort((a, b) => a - b);
  expect([2, 5, 8, 11, 14, 17]).toEqual(expect.arrayContaining(circles));
  expect(circles.map((circle, at) => (circles[(at + 1) % count] - circle + 18) % 18)).toEqual(gaps);
});

test('setup.seats: players may take any different circles, and stay there', () => {
  const seated = (emperor: number, guild: number) =>
    newGame({ factions: ['emperor', 'guild'], seats: { emperor, guild }, lastTurn: 2 });
  const table = seated(5, 8).passUntil((each) => each.view().result !== null);
  expect(table.view().players).toMatchObject({ emperor: { circle: 5 }, guild: { circle: 8 } });
  expect(() => seated(5, 5)).toThrow('share a circle');
  expect(() => seated(5, 6)).toThrow('seats.guild');
});

test('setup.order: prediction, traitors, Fremen, Bene Gesserit, then cards, with no bribe or card between', () => {
  const table = newGame({ factions: ['bene-gesserit', 'fremen'], rules: 'advanced' });
  expect(table.secrets('bene-gesserit').otherTraitors).toEqual([]);
  const kinds = [];
  for (; table.view().phase === 'setup'; table.pass()) {
    const open = prompts(table.game);
    kinds.push(open.find(({ required }) => required)!.kind);
    expect(open.filter(({ required, kind }) => !required && !['pauses', 'mute-offers'].includes(kind))).toEqual([]);
    expect(table.hand('fremen')).toEqual([]);
  }
  expect(kinds).toEqual(['prediction', 'choose-traitor', 'choose-traitor', 'place-fremen', 'place-advisor']);
  expect(table.has('fremen', 'bribe')).toBe(true);
});

test('setup.traitors: each keeps one of four, even their own leader, and the rest go under the deck', () => {
  const table = newGame({ factions: ['emperor', 'guild'] });
  const [dealt, guilds] = [table.secrets('emperor').otherTraitors, table.secrets('guild').otherTraitors];
  const undealt = table.game.position.state.hidden.traitorDeck;
  expect([dealt.length, guilds.length]).toEqual([4, 4]);
  expect([...dealt, ...guilds, ...undealt].sort()).toEqual([...leadersOf('emperor'), ...leadersOf('guild')].sort());
  expect(table.refusal('emperor', 'choose-traitor', { leader: guilds[0] }).rule).toBe('setup.traitors');

  const own = dealt.find((id) => leadersOf('emperor').includes(id));
  table.play('emperor', 'choose-traitor', { leader: own });
  expect(table.secrets('emperor').traitors).toEqual([own]);
  expect(table.game.position.state.hidden.traitorDeck).toEqual([...undealt, ...dealt.filter((id) => id !== own)]);
  for (const id of dealt) expect(JSON.stringify([table.log('guild'), table.secrets('guild')])).not.toContain(id);
});

test('setup.holdings: each faction starts with its printed spice, twenty forces and five leaders', () => {
  const table = afterSetup({ factions: SIX });
  expect(SIX.map((seat) => table.spice(seat))).toEqual([10, 5, 10, 3, 5, 10]);
  expect(SIX.map((seat) => table.forces(seat).reserves.normal)).toEqual([10, 19, 20, 10, 15, 10]);
  expect(table.view().players).toMatchObject({
    atreides: { forces: at('arrakeen:10', 10) },
    'bene-gesserit': { forces: at('polar-sink', 1) },
    guild: { forces: at('tueks-sietch:5', 5) },
    harkonnen: { forces: at('carthag:11', 10) },
  });
  for (const seat of SIX)
    expect(Object.values(table.view().leaders).filter(({ holder, dead }) => holder === seat && !dead)).toHaveLength(5);
});

test('setup.cards: each player draws one card, which the others do not see', () => {
  const table = afterSetup({ factions: ['emperor', 'guild'] });
  expect([table.hand('emperor').length, table.hand('guild').length]).toEqual([1, 1]);
  expect(table.log('guild', 'cards/received').map(({ facts }) => facts.seat)).toEqual(['guild']);
  expect(table.log(undefined, 'cards/received')).toEqual([]);
});

test('setup.phases: a turn has nine phases, in order', () => {
  const table = atPhase('storm').passUntil((each) => each.view().turn === 3);
  expect(table.log(undefined, 'turn/phase').map(({ facts }) => facts.phase)).toEqual(
    'storm blow charity bidding revival shipment battle collection mentat storm'.split(' '),
  );
});
