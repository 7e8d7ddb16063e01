// What a plan or a payment rests on is fixed when it is made.
import { expect, test } from 'vitest';
import {
  act,
  ADVANCED,
  fight,
  fighting,
  fromTanks,
  type Players,
  report,
  SISTERS,
  skilled,
  staged,
  totals,
} from './expansions.js';
import { FIELD, seal } from './factions/scenes.js';
import { at, shipment, type Staging } from '../table.js';

const SALUSA = 'salusa-secundus';
const WORLDS: Staging = { ...ADVANCED, modules: ['homeworlds', 'ecaz-treachery'] };
const GHOLA = ['tleilaxu-ghola'];
const onWorlds = (players: Players, staging: Staging = {}) => staged('battle', players, { ...WORLDS, ...staging });
const lostBy = (table, seat: string) => report(table).sides.find((side) => side.seat === seat)!.lost;

/** Two Sardaukar are dialed without spice, while Salusa Secundus is one short of high. */
function sealedWhileLow() {
  const emperor = { forces: { [FIELD]: { elite: 2 } }, tanks: { elite: 2 }, hand: GHOLA };
  return seal(fighting({ emperor, guild: {} }, WORLDS), { emperor: { leader: 'caid', dial: 2 } });
}

test('battle.plan-fixed, homeworld.salusa-secundus.occupied: a Sardaukar dialed under occupation is lost, though the win ends it', () => {
  const table = onWorlds(
    { emperor: { tanks: { elite: 4 } }, [SISTERS]: { forces: at(SALUSA, 1) } },
    { occupiers: { [SALUSA]: SISTERS } },
  );
  fight(table, { emperor: { leader: 'hasimir-fenring', dial: 0.5 }, [SISTERS]: { leader: 'alia' } });
  expect([report(table).winner, table.forces('emperor').tanks]).toEqual(['emperor', { elite: 5 }]);
});

test('battle.plan-fixed, homeworld.salusa-secundus.high: a Ghola that turns the world high leaves a sealed plan its losses', () => {
  const table = sealedWhileLow();
  act(table, 'emperor', 'tleilaxu-ghola', { forces: { tanks: { elite: 1 } } });
  expect(lostBy(seal(table, { guild: { leader: 'guild-rep' } }), 'emperor')).toEqual({ elite: 2 });
});

test('battle.plan-fixed, card.reinforcements.price: Sardaukar sent as Reinforcements do not weaken those dialed', () => {
  const emperor = { forces: { [FIELD]: { elite: 2 } }, tanks: { normal: 15 }, hand: ['reinforcements'] };
  const table = seal(fighting({ emperor, guild: {} }, WORLDS), {
    emperor: { leader: 'caid', dial: 2, weapon: 'reinforcements' },
    guild: { leader: 'guild-rep' },
  });
  expect(lostBy(table, 'emperor')).toEqual({ elite: 1 });
});

test('battle.plan-fixed, card.ghola-battle: forces revived onto the world after the seal cannot be lost for those dialed', () => {
  const table = onWorlds({ ixians: { tanks: { normal: 13, elite: 6 }, hand: GHOLA }, guild: { forces: at('ix', 1) } });
  act(seal(table, { ixians: { leader: 'ctair-pilru', dial: 1 } }), 'ixians', 'tleilaxu-ghola', fromTanks(2));
  seal(table, { guild: { leader: 'guild-rep' } }).passUntil(() => table.log(undefined, 'battle/spent').length > 0);
  expect(table.log(undefined, 'battle/spent')[0].facts.forces).toEqual({ elite: 1 });
});

test('homeworld.battle.strength-face, homeworld.cards.reinforcements: the price of Reinforcements does not turn the world’s strength', () => {
  const table = onWorlds({
    [SISTERS]: { tanks: { normal: 9 }, hand: ['reinforcements'] },
    guild: { forces: at('wallach-ix', 1) },
  });
  seal(table, { [SISTERS]: { leader: 'alia', weapon: 'reinforcements' }, guild: { leader: 'guild-rep' } });
  expect(totals(table)).toEqual([5 + 2 + 3, 1]);
});

test('homeworld.battle.strength-face, homeworld.battle.explosion-native: an occupier that withdraws leaves the explosion its low losses', () => {
  const table = onWorlds(
    {
      [SISTERS]: { hand: ['shield'] },
      guild: { forces: at('wallach-ix', 1), hand: ['lasgun', 'harass-and-withdraw'] },
    },
    { occupiers: { 'wallach-ix': 'guild' } },
  );
  seal(table, {
    [SISTERS]: { leader: 'alia', defense: 'shield' },
    guild: { leader: 'guild-rep', weapon: 'lasgun', defense: 'harass-and-withdraw' },
  });
  expect(lostBy(table, SISTERS)).toEqual({ normal: 2 });
});

test('skill.battle.gained-late: a skill drawn after the seal adds nothing to that plan', () => {
  const emperor = { deadLeaders: ['caid'], hand: [...GHOLA, 'kulon'] };
  const table = fighting({ emperor, guild: {} }, { modules: ['leader-skills'], skillDeck: ['warmaster', 'diplomat'] });
  act(seal(table, { emperor: { leader: 'burseg', weapon: 'kulon' } }), 'emperor', 'tleilaxu-ghola', { leader: 'caid' });
  act(act(table, 'emperor', 'draw-skills', { draw: true }), 'emperor', 'choose-skill', {
    skill: 'warmaster',
    leader: 'caid',
  });
  expect(totals(seal(table, { guild: { leader: 'guild-rep' } }))).toEqual([3, 1]);
});

test('skill.bureaucrat.occupied: the stronghold fought over counts, though its holder withdraws', () => {
  const table = staged(
    'battle',
    {
      emperor: { forces: at('carthag:11', 2), ...skilled('bureaucrat', 'caid') },
      guild: { forces: at('carthag:11', 2), hand: ['harass-and-withdraw'] },
    },
    { modules: ['leader-skills', 'ecaz-treachery'] },
  );
  act(table, 'emperor', 'posture', { posture: 'behind-shield' });
  expect(
    totals(
      seal(table, { emperor: { leader: 'caid' }, guild: { leader: 'master-bewt', weapon: 'harass-and-withdraw' } }),
    ),
  ).toEqual([3, 2]);
});

test('battle.plan-fixed, homeworld.place.intrusion: a Fedaykin placed in a battle under way lets nobody flip out of it', () => {
  const table = fighting({ [SISTERS]: {}, fremen: { tanks: { elite: 1 }, hand: GHOLA } }, WORLDS);
  act(seal(table, { [SISTERS]: { leader: 'alia', dial: 1 } }), 'fremen', 'tleilaxu-ghola', {
    forces: { tanks: { elite: 1 } },
  });
  expect(act(table, 'fremen', 'place-fedaykin', { to: FIELD }).waiting).toEqual(['fremen battle-plan']);
});

test('homeworld.pay.fixed: a Ghola played while the fare is on its way does not undo the halving', () => {
  const players = { atreides: { hand: ['karama'] }, guild: { tanks: { normal: 16 }, hand: GHOLA } };
  const table = act(
    staged('shipment', players, { modules: ['homeworlds'] }),
    'atreides',
    'ship',
    shipment(5, 'carthag:11'),
  );
  expect(table.waiting).toEqual(['atreides karama']);
  expect(act(table, 'guild', 'tleilaxu-ghola', fromTanks(5)).finishPhase().spice('guild')).toBe(5 + 3);
});

test('play.spending, battle.plan: spice in a sealed plan pays for nothing else, and the rest still can', () => {
  const table = seal(fighting({ emperor: { spice: 5 }, guild: {} }, ADVANCED), {
    emperor: { leader: 'caid', dial: 3, spice: 3 },
  });
  expect(table.refusal('emperor', 'bribe', { to: 'guild', amount: 3 })).toMatchObject({
    rule: 'play.spending',
    facts: { amount: 3, limit: 2 },
  });
  table.play('emperor', 'bribe', { to: 'guild', amount: 2 });
  expect(fight(table, { guild: { leader: 'master-bewt' } }).spice('emperor')).toBe(0);
});

test('battle.plan-fixed: a plan that was stored without its groups gets them before a card can change its worth', () => {
  const table = sealedWhileLow();
  const position = structuredClone(table.game.position);
  delete position.state.secrets.emperor.dialed;
  table.game = { ...table.game, position };
  table.play('emperor', 'tleilaxu-ghola', { forces: { tanks: { elite: 1 } } });
  expect(lostBy(seal(table, { guild: { leader: 'guild-rep' } }), 'emperor')).toEqual({ elite: 2 });
});
