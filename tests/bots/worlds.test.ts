import { expect, test } from 'vitest';
import { withOtherSecrets } from '../../scripts/soak/secrecy.js';
import { seeded } from '../../src/engine/chance.js';
import { createBot, nextMove, play } from '../../src/headless.js';
import { at, atPhase, Table } from '../table.js';

const medium = createBot({ level: 'medium', seed: 1 });
const answerOf = (table, seat, kind) => medium.choose(table.view(seat), table.prompt(seat, kind))?.answer;
const shipping = (staging) => atPhase('shipment', { modules: ['homeworlds'], ...staging });

/** Every stronghold is shut or too well held to be worth a shipment. */
const walls = {
  harkonnen: {
    forces: {
      ...at('carthag:11', 1),
      ...at('arrakeen:10', 1),
      ...at('sietch-tabr:14', 1),
      ...at('habbanya-sietch:17', 1),
    },
  },
  atreides: {
    forces: {
      ...at('carthag:11', 1),
      ...at('arrakeen:10', 1),
      ...at('sietch-tabr:14', 1),
      ...at('habbanya-sietch:17', 1),
    },
  },
};
const guildAgainstKaitain = (defenders, more = {}) =>
  shipping({
    ...more,
    factions: {
      guild: { spice: 10, forces: at('tueks-sietch:5', 8) },
      emperor: { tanks: { normal: 20 - defenders } },
      ...walls,
    },
  });

test('homeworld.guild-transport.bots: the Guild invades a world left open and not one well held, and keeps its stronghold', () => {
  const { to, forces } = answerOf(guildAgainstKaitain(0), 'guild', 'ship');
  expect(to).toBe('kaitain');
  expect(forces['tueks-sietch:5']?.normal ?? 0).toBeLessThan(8);
  expect(answerOf(guildAgainstKaitain(20), 'guild', 'ship').to).not.toBe('kaitain');
});

test('homeworld.guild-transport.bots: after a transport the Guild still makes an ordinary move', () => {
  const table = guildAgainstKaitain(0, { spice: { 'south-mesa:5': 10 }, storm: 1 });
  table.play('guild', 'ship', { forces: at('tueks-sietch:5', 1), to: 'kaitain' });
  expect(answerOf(table, 'guild', 'move').to).toBe('south-mesa:5');
});

test('homeworld.guild-transport.private: the quote and the bot are the same whatever rivals hide', () => {
  const table = guildAgainstKaitain(3);
  const twin = new Table(withOtherSecrets(table.game, 'guild', seeded(5)));
  const order = { forces: at('tueks-sietch:5', 5), to: 'kaitain' };
  expect(twin.spice('emperor')).not.toBe(table.spice('emperor'));
  expect(twin.quote('guild', 'ship', order)).toEqual({ ...table.quote('guild', 'ship', order), ok: true });
  expect(answerOf(twin, 'guild', 'ship')).toEqual(answerOf(table, 'guild', 'ship'));
});

test('homeworld.junction.bots: the Guild offers before its ally ships, and the ally takes a route that only Junction has', () => {
  const table = shipping({
    alliances: [['fremen', 'guild']],
    factions: {
      fremen: { spice: 10, forces: at('giedi-prime', 12), tanks: { normal: 5, elite: 3 } },
      guild: {},
      harkonnen: { tanks: { normal: 10 } },
    },
  });
  const bots = { fremen: medium, guild: medium };
  const offer = nextMove(table.game, bots);
  expect(offer).toEqual(table.action('guild', 'junction-offer', { rate: 'half' }));
  const offered = new Table(play(table.game, offer).game);
  const acceptance = nextMove(offered.game, bots);
  expect(acceptance.prompt).toBe(offered.prompt('fremen', 'junction-shipment').id);
  expect(acceptance.answer.forces['giedi-prime'].normal).toBeLessThan(12);
});

test('a native keeps forces at home to fight an invader', () => {
  const shipped = (invaders) => {
    const table = shipping({
      factions: { emperor: { spice: 30, tanks: { normal: 12 } }, guild: { forces: invaders } },
    });
    return answerOf(table, 'emperor', 'ship').forces.reserves.normal;
  };
  expect(shipped(at('kaitain', 5))).toBeLessThan(shipped({}));
});
