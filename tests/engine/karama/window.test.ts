import { expect, test } from 'vitest';
import { advantageIds } from '../../../src/engine/interrupts/advantage.js';
import { format } from '../../../src/engine/words/format.js';
import { atPhase, type Staging } from '../../table.js';
import { battle, cancel, decline, KARAMA, offered } from './windows.js';

const SISTERS = 'bene-gesserit';
const LOOK = 'karama.atreides-bidding';

const looking = (factions: Staging['factions'], staging: Staging = {}) =>
  atPhase('bidding', { treacheryDeck: ['lasgun'], factions: { atreides: {}, ...factions }, ...staging });

const seen = (table: ReturnType<typeof looking>) => table.secrets('atreides').seen.auctionCard;

test('karama.window: an ally or a bystander may cancel, but not the user, and not afterwards', () => {
  const table = looking({ emperor: KARAMA, guild: KARAMA }, { alliances: [['atreides', 'emperor']] });
  expect([table.waiting, seen(table)]).toEqual([['emperor karama', 'guild karama'], undefined]);
  const own = looking({ atreides: KARAMA, guild: {} });
  expect([own.waiting, seen(own)]).toEqual([['atreides bid'], 'lasgun']);
  table.pass().pass();
  expect([seen(table), offered(table, 'emperor'), offered(table, 'guild')]).toEqual(['lasgun', [], []]);
});

test('karama.window: the prompt says what is about to happen, and what cancelling would do', () => {
  const { notes } = looking({ guild: KARAMA }).prompt('guild', 'karama');
  expect(notes.map(({ code, facts }) => format(code, facts))).toEqual([
    expect.stringMatching(/Atreides.*see the card at auction/),
    expect.stringMatching(/do not see this card/),
  ]);
});

test('karama.window-closes: with the first Karama, after the last pass, or by itself', () => {
  const held = () => looking({ emperor: KARAMA, guild: KARAMA });
  expect(cancel(held(), 'guild', LOOK).waiting).toEqual(['atreides bid']);
  const passing = decline(held(), 'guild');
  expect([passing.waiting, seen(passing)]).toEqual([['emperor karama'], undefined]);
  expect(decline(passing, 'emperor').waiting).toEqual(['atreides bid']);
  expect(looking({ guild: { hand: ['kulon'] } }).waiting).toEqual(['atreides bid']);
});

test('karama.one-use: the faction’s other advantages are untouched', () => {
  const table = cancel(
    battle({ atreides: { battleLosses: 7 }, guild: KARAMA }, { rules: 'advanced' }),
    'guild',
    'karama.kwisatz',
  );
  expect(table.play('atreides', 'prescience', { element: 'dial' }).waiting).toEqual(['guild prescience-answer']);
});

test('karama.worthless: cancelled, the card is lost, and the window that it answered opens again for all', () => {
  const factions = { [SISTERS]: { hand: ['kulon', 'baliset'] }, emperor: KARAMA, guild: KARAMA };
  const table = decline(looking(factions, { rules: 'advanced' }), 'guild').play(SISTERS, 'karama', { card: 'kulon' });
  expect([table.waiting, offered(table, 'guild')]).toEqual([['emperor karama', 'guild karama'], ['karama.worthless']]);
  cancel(table, 'emperor', 'karama.worthless');
  expect([table.hand(SISTERS), offered(table, SISTERS), offered(table, 'guild')]).toEqual([
    ['baliset'],
    [LOOK],
    [LOOK],
  ]);
  decline(table.play(SISTERS, 'karama', { card: 'baliset' }), 'guild');
  expect([table.waiting, seen(table)]).toEqual([['atreides bid'], undefined]);
});

test('karama.worthless: a cancelled card buys no rate and takes no card, and the player goes on', () => {
  const staging = { rules: 'advanced' as const, factions: { [SISTERS]: { hand: ['kulon'] }, emperor: KARAMA } };
  const bidding = atPhase('bidding', staging).play(SISTERS, 'bid', { do: 'karama', card: 'kulon' });
  expect([cancel(bidding, 'emperor', 'karama.worthless').waiting, bidding.hand(SISTERS)]).toEqual([
    [`${SISTERS} bid`],
    [],
  ]);
  const shipping = atPhase('shipment', staging).play(SISTERS, 'karama-rate', { card: 'kulon' });
  expect(cancel(shipping, 'emperor', 'karama.worthless').view().shipping?.karamaRate).toBeNull();
});

test('karama.immune: only the advantages in the table have a window', () => {
  const inTable = `atreides-bidding atreides-spice prescience kwisatz accompany voice charity worthless flip emperor-income
    emperor-gift emperor-revival elites fremen-movement fremen-worm fremen-ally-worm fremen-ally-revival storm-foresight
    storm-losses place-worms free-support guild-income guild-rate guild-route guild-timing bonus-card ally-traitor capture
    ixians.inspect ixians.technology ixians.ally-replace ixians.hms-move ixians.cyborg-move ixians.cyborg-strength
    ixians.suboid-exchange tleilaxu.limit tleilaxu.discount tleilaxu.income tleilaxu.early tleilaxu.ghola tleilaxu.swap
    choam.charity choam.discard choam.kull-wahad choam.revival choam.inflation choam.forces choam.audit choam.alliance
    richese.cache richese.black-market richese.no-field richese.gift
    ecaz.ambassadors ecaz.occupy ecaz.income ecaz.alliance moritani.terror moritani.duke moritani.enemy moritani.alliance`;
  expect(advantageIds().toSorted()).toEqual(
    [...inTable.split(/\s+/).map((name) => `karama.${name}`), 'choam.alliance.support'].toSorted(),
  );
});
