import { expect, test } from 'vitest';
import { at, atPhase } from '../../table.js';
import { askedInPhase, duel, FIELD, fight } from './staging.js';

const isFought = (emperor: string, guild: string, storm: number) =>
  duel({ forces: at(emperor, 1) }, { forces: at(guild, 1) }, { storm }).view().battle !== null;

test('battle.where: enemies fight wherever both are, except in the Polar Sink', () => {
  expect(isFought('pasty-mesa:5', 'pasty-mesa:8', 1)).toBe(true);
  expect(isFought('pasty-mesa:5', 'south-mesa:5', 1)).toBe(false);
  expect(isFought('polar-sink', 'polar-sink', 1)).toBe(false);
});

test('battle.storm: the storm between two forces, or over either, keeps the peace', () => {
  expect([5, 6, 7, 8].map((storm) => isFought('pasty-mesa:5', 'pasty-mesa:7', storm))).toEqual([
    false,
    false,
    false,
    true,
  ]);
  expect(isFought('carthag:11', 'carthag:11', 11)).toBe(false);
});

test('battle.whole-territory: forces in and beyond the storm are dialed and lost with the rest', () => {
  const forces = { ...at('pasty-mesa:5', 1), ...at('pasty-mesa:6', 2), ...at('pasty-mesa:8', 3) };
  const table = fight(duel({ forces }, { forces }, { storm: 6 }), { dial: 6 });
  for (const seat of ['emperor', 'guild'] as const) expect(table.forces(seat).tanks).toEqual({ normal: 6 });
});

test('battle.aggressor: the first in storm order picks and fights all their battles before the next', () => {
  const [basin, chasm, gap] = [at('basin:9', 1), at('red-chasm:7', 1), at('old-gap:9', 1)];
  const table = atPhase('battle', {
    storm: 3,
    factions: {
      fremen: { forces: { ...chasm, ...gap } },
      guild: { forces: { ...basin, ...chasm } },
      emperor: { forces: { ...basin, ...gap } },
    },
  });
  expect(table.waiting).toEqual(['guild choose-battle']);
  expect(table.refusal('guild', 'choose-battle', { territory: 'basin', opponent: 'fremen' }).rule).toBe('battle.where');
  table.play('guild', 'choose-battle', { territory: 'red-chasm', opponent: 'fremen' }).finishPhase();
  expect(table.log(undefined, 'battle/opened').map(({ facts }) => facts)).toEqual([
    { seat: 'guild', other: 'fremen', territory: 'red-chasm' },
    { seat: 'guild', other: 'emperor', territory: 'basin' },
    { seat: 'emperor', other: 'fremen', territory: 'old-gap' },
  ]);
});

test('battle.several: three factions fight two at a time, with the survivors', () => {
  const table = duel({}, {}, { factions: { fremen: { forces: at(FIELD, 3) } } });
  fight(table.play('emperor', 'choose-battle', { territory: 'pasty-mesa', opponent: 'guild' }), { dial: 4 });
  expect(table.view().battle).toMatchObject({ aggressor: 'emperor', defender: 'fremen' });
  expect(table.forces('fremen')).toMatchObject(at(FIELD, 3));
  expect(table.refusal('emperor', 'battle-plan', { leader: 'caid', dial: 3 }).facts.limit).toBe(2);
  expect(askedInPhase(table)).toEqual(['emperor battle-plan', 'fremen battle-plan']);
});

test('battle.sequence: Karama, Voice, Prescience, the look, plans, traitors, losses, cards, capture', () => {
  const table = atPhase('battle', {
    rules: 'advanced',
    alliances: [['harkonnen', 'bene-gesserit']],
    factions: {
      harkonnen: { forces: at(FIELD, 4), hand: ['shield'], traitors: ['duncan-idaho'] },
      atreides: { forces: at(FIELD, 1), hand: ['karama'], battleLosses: 7 },
      'bene-gesserit': {},
      guild: { hand: ['karama'] },
    },
  });
  const asked: string[] = [];
  const answers = {
    'harkonnen battle-plan': { leader: 'feyd-rautha', defense: 'shield', dial: 0.5 },
    'atreides battle-plan': { leader: 'duncan-idaho', dial: 0 },
  };
  while (!table.has('harkonnen', 'pause')) {
    const next = table.waiting[0] as keyof typeof answers;
    const [seat, kind] = next.split(' ');
    if (asked.at(-1) !== kind) asked.push(kind);
    if (kind === 'battle-cards') expect(table.forces('harkonnen').tanks).toEqual({ normal: 1 });
    if (next in answers) table.play(seat as never, kind, answers[next]);
    else table.pass();
  }
  expect(asked.slice(0, 8)).toEqual(
    'karama voice prescience see-plan battle-plan traitor battle-cards capture'.split(' '),
  );
});
