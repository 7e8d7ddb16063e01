// The soak's checks of losses and payments pass true play, and notice each fault that they are for.
import { expect, test } from 'vitest';
import { auditedPlay } from '../../scripts/soak/audit.js';
import { LossCheck } from '../../scripts/soak/losses.js';
import { PaymentCheck } from '../../scripts/soak/payments.js';
import type { Answer, FactionId } from '../../src/headless.js';
import { ADVANCED, fight, SISTERS, staged } from '../engine/expansions.js';
import { at, shipment, type Table } from '../table.js';

const SALUSA = 'salusa-secundus';
const PLANS = { emperor: { leader: 'hasimir-fenring', dial: 0.5 }, [SISTERS]: { leader: 'alia', dial: 0 } };

const occupiedSalusa = () =>
  staged(
    'battle',
    { emperor: { tanks: { elite: 4 } }, [SISTERS]: { forces: at(SALUSA, 1) } },
    { ...ADVANCED, modules: ['homeworlds'], occupiers: { [SALUSA]: SISTERS } },
  ).skipTo('emperor', 'battle-plan');
const lowJunction = () =>
  staged('shipment', { atreides: {}, guild: { tanks: { normal: 16 } } }, { modules: ['homeworlds'] });

function audit(table: Table, kind: string, answers: Partial<Record<FactionId, Answer>>) {
  const play = auditedPlay(table.game);
  for (const [seat, answer] of Object.entries(answers))
    table.game = play(table.game, table.action(seat as FactionId, kind, answer)).game;
  return table;
}

test('a battle that ends an occupation passes', () => {
  expect(audit(occupiedSalusa(), 'battle-plan', PLANS).log(undefined, 'battle/over')).toHaveLength(1);
});

test('a fare to a low Junction passes', () => {
  expect(audit(lowJunction(), 'ship', { atreides: shipment(5, 'carthag:11') }).spice('guild')).toBe(8);
});

test('a winner that loses less than it dialed is noticed', () => {
  const [table, check] = [occupiedSalusa(), new LossCheck()];
  check.sealing(table.game.position.state, 'emperor');
  const entries = fight(table, PLANS)
    .log()
    .filter(({ code }) => code !== 'battle/spent');
  expect(() => entries.forEach((entry) => check.follow(entry))).toThrow('emperor dialed 0.5 with 0 spice, and lost {}');
});

test.each([
  [{ price: 4 }, 3, 'atreides was quoted 4, and shipment/made says otherwise'],
  [{ cost: 4 }, 3, 'atreides was quoted 4 of its own spice, and paid 5'],
  [{}, 5, 'The log gave guild 5 spice, and it received 3'],
  [{ legs: [{ from: 'atreides', to: 'guild', amount: 5 }] }, 3, 'The quote gave guild 5 spice, and it received 3'],
])('a wrong figure is noticed: %j, with %i in the log', (wrong, amount, fault) => {
  const [table, order] = [lowJunction(), shipment(5, 'carthag:11')];
  const state = structuredClone(table.game.position.state);
  const check = new PaymentCheck(state);
  check.quoted('atreides', 'ship', { ...table.quote('atreides', 'ship', order), ...wrong });
  expect(() => {
    state.secrets.atreides.spice -= 5;
    state.hidden.held = [{ from: 'atreides', to: 'guild', amount: 5, reason: 'shipment' }];
    check.step(state, [{ code: 'shipment/made', facts: { seat: 'atreides', amount: 5 } }]);
    state.secrets.guild.spice += 3;
    state.hidden.held = [];
    check.step(state, [{ code: 'guild/income', facts: { seat: 'guild', amount } }]);
  }).toThrow(fault);
});
