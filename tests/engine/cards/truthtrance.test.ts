import { expect, test } from 'vitest';
import { atPhase, shipment } from '../../table.js';
import { battle, statesReached } from '../karama/windows.js';
import { and, answers, ask, ASKER, holds, or, plays, promise, repliesOf, ships } from './questions.js';

const SISTERS = 'bene-gesserit';

function asking(hand = ['truthtrance']) {
  const sisters = { hand: ['lasgun'], traitors: ['caid'], prediction: { faction: 'emperor' as const, turn: 4 } };
  return atPhase('bidding', { factions: { emperor: {}, [SISTERS]: sisters, harkonnen: { hand } } });
}

test('card.truthtrance: one open question to one other player, and play stops for the answer', () => {
  const table = asking();
  for (const answer of [
    { of: 'harkonnen', claim: ships(1) },
    { of: 'guild', claim: ships(1) },
    { of: SISTERS },
    { of: SISTERS, claim: ships(1), text: 'And?' },
  ])
    expect(table.refusal('harkonnen', 'truthtrance', answer).rule).toBe('card.truthtrance');
  expect(ask(table, SISTERS, ships(1)).waiting).toEqual([`${SISTERS} truthtrance-answer`]);
  expect(table.log(undefined, 'truthtrance/asked')).toMatchObject([{ facts: { other: SISTERS, claim: ships(1) } }]);
  table.play(SISTERS, 'truthtrance-answer', { answer: 'no' });
  expect([answers(table), table.waiting, table.hand('harkonnen')]).toEqual([['no'], ['emperor bid'], []]);
});

test.each([
  [holds('lasgun'), holds('shield')],
  [
    { is: 'card-kind', kind: 'lasgun' },
    { is: 'card-kind', kind: 'poison-weapon' },
  ],
  [
    { is: 'traitor', leader: 'caid' },
    { is: 'traitor', leader: 'burseg' },
  ],
  [
    { is: 'traitor-of', faction: 'emperor' },
    { is: 'traitor-of', faction: 'harkonnen' },
  ],
  [
    { is: 'spice', atLeast: 5 },
    { is: 'spice', atLeast: 6 },
  ],
  [
    { is: 'predicted-faction', faction: 'emperor' },
    { is: 'predicted-faction', faction: 'harkonnen' },
  ],
  [
    { is: 'predicted-turn', atLeast: 4 },
    { is: 'predicted-turn', atLeast: 5 },
  ],
])('card.truthtrance-fact, card.truthtrance-judging: the game says yes to %j and no to %j', (truth, untruth) => {
  expect([truth, untruth].flatMap((claim) => answers(ask(asking(), SISTERS, claim)))).toEqual(['yes', 'no']);
});

test('card.truthtrance-fact: a fact promises nothing, and a shipment already made is a fact', () => {
  const table = ask(asking(), SISTERS, { is: 'spice', atLeast: 5 });
  expect(table.play(SISTERS, 'bribe', { to: 'emperor', amount: 5 }).spice(SISTERS)).toBe(0);
  const shipped = atPhase('shipment', { factions: { emperor: {}, harkonnen: ASKER } });
  shipped.play('emperor', 'ship', shipment(2, 'carthag:11'));
  expect(answers(ask(shipped, 'emperor', ships(2, 'carthag')))).toEqual(['yes']);
});

test('card.truthtrance-compound: only the answer to the whole is given', () => {
  const [lasgun, shield] = [holds('lasgun'), holds('shield')];
  const claims = [and(lasgun, shield), or(shield, lasgun), and(lasgun, or(shield, lasgun)), or(shield, shield)];
  expect(claims.map((claim) => answers(ask(asking(), SISTERS, claim)))).toEqual([['no'], ['yes'], ['yes'], ['no']]);
  const seenWith = (card: string) => {
    const table = atPhase('bidding', { factions: { emperor: { hand: [card] }, harkonnen: ASKER } });
    return ask(table, 'emperor', or(lasgun, shield)).view('harkonnen');
  };
  expect(seenWith('lasgun')).toEqual(seenWith('shield'));
});

test('card.truthtrance-judging: free words are recorded with their answer, and bind nothing', () => {
  const text = 'Will you <b>ship</b> at all?';
  const table = asking().play('harkonnen', 'truthtrance', { of: 'emperor', text });
  expect(repliesOf(table, 'emperor')).toEqual(['yes', 'no', 'unknown']);
  table.play('emperor', 'truthtrance-answer', { answer: 'yes' });
  expect(table.log(undefined, 'truthtrance/asked-freely')).toMatchObject([{ facts: { text } }]);
  expect(answers(table)).toEqual(['yes']);
  expect(table.skipTo('emperor', 'ship').quote('emperor', 'ship').ok).toBe(true);
});

test('card.truthtrance-unknown: after "cannot know" the holder may ask one other question', () => {
  const table = asking();
  expect(statesReached(() => ask(table, SISTERS, plays('lasgun')))).toContain('interrupt.truthtrance.unknown');
  expect(table.waiting).toEqual(['harkonnen truthtrance-again']);
  table.play('harkonnen', 'truthtrance-again', { claim: holds('lasgun') });
  expect([answers(table), table.hand('harkonnen'), table.waiting]).toEqual([['unknown', 'yes'], [], ['emperor bid']]);
});

test.each([
  ['no second question', {}],
  ['a second "cannot know"', { claim: plays('shield') }],
])('card.truthtrance-unknown: after %s the card goes back, and rests until the next phase', (_, again) => {
  const table = ask(asking(), SISTERS, plays('lasgun'));
  const reached = statesReached(() => table.play('harkonnen', 'truthtrance-again', again));
  expect(reached).toContain('interrupt.truthtrance.returned');
  expect([table.hand('harkonnen'), table.waiting]).toEqual([['truthtrance'], ['emperor bid']]);
  expect(table.finishPhase().has('harkonnen', 'truthtrance')).toBe(false);
  expect(table.pass().has('harkonnen', 'truthtrance')).toBe(true);
});

test('card.truthtrance-unknown: only the card that went back rests, and not a second one', () => {
  const table = ask(asking(['truthtrance', 'truthtrance']), SISTERS, plays('lasgun')).pass();
  ask(table, SISTERS, holds('lasgun'));
  expect([table.hand('harkonnen'), table.has('harkonnen', 'truthtrance')]).toEqual([['truthtrance'], false]);
});

test('card.truthtrance-unknown: it is no reply where the player knows or can decide', () => {
  expect(repliesOf(ask(asking(), 'emperor', ships(1)), 'emperor')).toEqual(['yes', 'no']);
  expect(answers(ask(asking(), SISTERS, or(plays('shield'), holds('lasgun'))))).toEqual(['yes']);
  expect(repliesOf(ask(asking(), 'emperor', and(plays('shield'), ships(11))), 'emperor')).toEqual(['no']);
});

test('card.truthtrance-unknown: joining a deed to the unknowable forces no promise', () => {
  expect(repliesOf(ask(asking(), 'emperor', or(plays('shield'), ships(10))), 'emperor')).toEqual(['yes', 'unknown']);
  expect(repliesOf(ask(asking(), 'emperor', and(plays('shield'), ships(1))), 'emperor')).toEqual(['no', 'unknown']);
});

const fighting = () =>
  battle(
    { atreides: {}, emperor: { hand: ['crysknife', 'shield'] }, [SISTERS]: {}, harkonnen: ASKER },
    { alliances: [['atreides', SISTERS]] },
  );

test('card.truthtrance-battle: an answer must fit the Voice and Prescience that came before it', () => {
  const voiced = fighting().play(SISTERS, 'voice', { order: 'must', kind: 'projectile-weapon' });
  expect(repliesOf(ask(voiced, 'emperor', plays('crysknife')), 'emperor')).toEqual(['yes']);
  const foreseen = fighting().pass().play('atreides', 'prescience', { element: 'defense' });
  foreseen.play('emperor', 'prescience-answer', { value: null });
  expect(repliesOf(ask(foreseen, 'emperor', plays('shield')), 'emperor')).toEqual(['no']);
});

test('card.truthtrance-battle: an earlier answer binds Prescience and the plan, and leaves the rest free', () => {
  const table = promise(fighting(), 'emperor', plays('shield')).pass();
  table.play('atreides', 'prescience', { element: 'defense' });
  expect(table.quote('emperor', 'prescience-answer', { value: null }).ok).toBe(false);
  table.play('emperor', 'prescience-answer', { value: 'shield' });
  const plan = { leader: 'caid', dial: 0, defense: 'shield' };
  expect(table.refusal('emperor', 'battle-plan', { ...plan, defense: null }).rule).toBe('card.truthtrance-promise');
  for (const free of [{}, { weapon: 'crysknife' }, { leader: 'bashar', dial: 5 }])
    expect(table.quote('emperor', 'battle-plan', { ...plan, ...free }).ok).toBe(true);
});

test('card.truthtrance-battle: an answer about a sealed plan is a fact', () => {
  const sealed = () => fighting().pass().pass().play('emperor', 'battle-plan', { leader: 'caid', dial: 3 });
  const claims = [{ is: 'plan-dial', atLeast: 3 }, { is: 'plan-leader', leader: 'caid' }, plays('shield')];
  expect(claims.flatMap((claim) => answers(ask(sealed(), 'emperor', claim)))).toEqual(['yes', 'yes', 'no']);
});

test('card.truthtrance: a question cannot name a card that is not in the game', () => {
  const table = atPhase('bidding', { factions: { emperor: { hand: ['truthtrance'] }, guild: {} } });
  const asking = (card: string) => ({ of: 'guild', claim: { join: 'or', of: [{ is: 'card', card }] } });
  expect(table.refusal('emperor', 'truthtrance', asking('amal')).message).toBe('That card is not in this game.');
  expect(table.quote('emperor', 'truthtrance', asking('hajr')).ok).toBe(true);
});
