import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { spawnSync } from 'node:child_process';
import { afterAll, expect, test } from 'vitest';
import { runCases } from '../../scripts/conformance/run.js';

const folder = mkdtempSync(join(tmpdir(), 'dune-cases-'));
const file = join(folder, 'cases.jsonl');
afterAll(() => rmSync(folder, { recursive: true }));

function run(...cases: unknown[]) {
  writeFileSync(file, cases.map((each) => (typeof each === 'string' ? each : JSON.stringify(each))).join('\n'));
  const lines: string[] = [];
  runCases([folder], (line) => lines.push(line));
  return lines;
}

const position = {
  turn: 3,
  lastTurn: 10,
  storm: 6,
  seats: { emperor: 8, guild: 14 },
  spice: { 'red-chasm:7': 8 },
  factions: {
    emperor: {
      spice: 6,
      reserves: { normal: 13 },
      tanks: { normal: 4 },
      forces: { 'red-chasm:7': { normal: 3 } },
      hand: ['stunner'],
    },
    guild: {
      reserves: { normal: 15 },
      forces: { 'red-chasm:7': { normal: 2 }, 'habbanya-sietch:17': { normal: 3 } },
      hand: ['snooper'],
    },
  },
};

const caseOf = (kind: string, action: object, expected: object) => ({
  id: kind,
  kind,
  rules: { advanced: false, modules: [] },
  position,
  action,
  expect: expected,
});

const plans = [
  { faction: 'emperor', leader: 'caid', weapon: 'stunner', dial: 1, forces: { normal: 1 } },
  { faction: 'guild', leader: 'staban-tuek', defense: 'snooper', dial: 2, forces: { normal: 2 } },
];
const battle = caseOf(
  'battle',
  { territory: 'red-chasm', plans },
  {
    outcome: 'strength',
    winner: 'emperor',
    totals: { emperor: 4, guild: 2 },
    leadersKilled: ['staban-tuek'],
    forcesLost: { emperor: { normal: 1 }, guild: { normal: 2 } },
    discarded: { guild: ['snooper'] },
    spice: { emperor: 5 },
  },
);
const shipment = caseOf(
  'shipment',
  { faction: 'emperor', from: 'reserves', to: 'polar-sink', forces: { normal: 2 } },
  { cost: 4, spice: { emperor: -4, guild: 4 }, forces: { reserves: { normal: -2 }, 'polar-sink': { normal: 2 } } },
);
const cases = [
  battle,
  shipment,
  caseOf(
    'reach',
    { faction: 'guild', from: 'habbanya-sietch:17', forces: { normal: 3 } },
    { destinations: ['habbanya-ridge-flat:17', 'habbanya-ridge-flat:18'] },
  ),
  caseOf(
    'storm',
    { sectors: 3 },
    {
      storm: 9,
      boardSpice: { 'red-chasm:7': -8 },
      forcesLost: { emperor: { 'red-chasm:7': { normal: 3 } }, guild: { 'red-chasm:7': { normal: 2 } } },
    },
  ),
  caseOf('collection', {}, { spice: { emperor: 6, guild: 2 }, boardSpice: { 'red-chasm:7': -8 } }),
  { ...caseOf('victory', {}, { winners: ['guild'], by: 'guild-special' }), position: { ...position, turn: 10 } },
  caseOf(
    'revival',
    { faction: 'emperor', forces: { normal: 3 } },
    { cost: 4, spice: { emperor: -4 }, forces: { tanks: { normal: -3 }, reserves: { normal: 3 } } },
  ),
];

const expecting = (recorded: typeof battle, fields: object) => ({
  ...recorded,
  expect: { ...recorded.expect, ...fields },
});

test('a right case of every kind passes', () => {
  expect(run(...cases)).toEqual(['7 passed, 0 failed']);
});

test('a case fails when any one field of its result is left out', () => {
  for (const recorded of cases) {
    for (const field of Object.keys(recorded.expect)) {
      const lines = run(expecting(recorded, { [field]: undefined }));
      expect(lines[0]).toMatch(new RegExp(`^${recorded.id}: ${field}\\b.*expected nothing`));
      expect(lines.at(-1)).toBe('0 passed, 1 failed');
    }
  }
});

test('each wrong or unknown expectation is listed', () => {
  expect(run(expecting(battle, { winner: null, spice: { emperor: 4, guild: 1 }, glory: 2 }), shipment)).toEqual([
    'battle: winner: expected null, got "emperor"',
    'battle: spice.emperor: expected 4, got 5',
    'battle: spice.guild: expected 1, got nothing',
    'battle: glory: expected 2, got nothing',
    '1 passed, 1 failed',
  ]);
});

test('a shipment whose spice is left open is still held to its cost', () => {
  expect(run(expecting(shipment, { spice: null }), expecting(shipment, { spice: null, cost: 3 }))).toEqual([
    'shipment: cost: expected 3, got 4',
    '1 passed, 1 failed',
  ]);
});

test('a case that cannot be read or played fails, and says why', () => {
  const withAction = (recorded: typeof battle, more: object) => ({
    ...recorded,
    action: { ...recorded.action, ...more },
  });
  expect(
    run(
      '{',
      withAction(battle, { parley: {} }),
      withAction(battle, { traitorCalls: ['guild'] }),
      withAction(shipment, { forces: { normal: 4 } }),
    ),
  ).toEqual([
    expect.stringContaining('cases.jsonl:1: '),
    'battle: case.action.parley: There is no such field',
    'battle: guild cannot call a traitor.',
    expect.stringContaining('emperor was refused (shipment.funds)'),
    '0 passed, 4 failed',
  ]);
});

test('a case with a skill is played with its posture and choices, and fails if one is never offered', () => {
  const withDiplomat = (behindShield: boolean, leader: string) => ({
    ...battle,
    rules: { modules: ['leader-skills'] },
    position: {
      ...position,
      factions: {
        ...position.factions,
        guild: { ...position.factions.guild, skills: [{ skill: 'diplomat', trainer: 'master-bewt', behindShield }] },
      },
    },
    action: {
      territory: 'red-chasm',
      plans: [
        { faction: 'emperor', leader: 'caid' },
        { faction: 'guild', leader },
      ],
      retreat: { faction: 'guild', to: 'pasty-mesa:7', forces: { normal: 1 } },
    },
    expect: {
      outcome: 'strength',
      winner: 'emperor',
      totals: { emperor: 3, guild: 3 },
      forcesLost: { guild: { normal: 1 } },
    },
  });
  expect(
    run(withDiplomat(true, 'master-bewt'), withDiplomat(false, 'master-bewt'), withDiplomat(true, 'esmar-tuek')),
  ).toEqual([expect.stringContaining('guild was refused'), 'battle: guild cannot retreat.', '1 passed, 2 failed']);
});

test('a case with Homeworlds names each world in place of reserves', () => {
  const invasion = {
    ...shipment,
    rules: { advanced: true, modules: ['homeworlds'] },
    position: {
      ...position,
      occupiers: { 'salusa-secundus': 'guild' },
      factions: {
        emperor: { spice: 4, homeworlds: { kaitain: { normal: 15, elite: 5 } } },
        guild: { homeworlds: { junction: { normal: 19 }, 'salusa-secundus': { normal: 1 } } },
      },
    },
    action: { faction: 'emperor', from: 'reserves', to: 'junction', forces: { elite: 2 } },
    expect: { cost: 2, spice: { emperor: -2 }, forces: { kaitain: { elite: -2 }, junction: { elite: 2 } } },
  };
  expect(run(invasion, expecting(invasion, { forces: { junction: { elite: 2 } } }))).toEqual([
    'shipment: forces.kaitain.elite: expected nothing, got -2',
    '1 passed, 1 failed',
  ]);
});

test('a case with an unknown module or faction fails, and is not skipped', () => {
  const withModule = (module: string) => ({ ...battle, rules: { advanced: true, modules: [module] } });
  const withStranger = { ...battle, position: { ...position, seats: { ...position.seats, corrino: 2 } } };
  expect(run(withStranger, withModule('homewolds')).at(-1)).toBe('0 passed, 2 failed');
});

test('finding no cases is an error', () => {
  expect(() => run()).toThrow('There are no cases');
  expect(() => runCases([join(folder, 'nowhere')], () => {})).toThrow('There is no file or folder');
});

test('the command fails when a case does', () => {
  // Bundled, since tsx takes seconds to start.
  const outfile = `${file}.mjs`;
  buildSync({ entryPoints: ['scripts/conformance.ts'], outfile, bundle: true, platform: 'node', format: 'esm' });
  const status = () => spawnSync(process.execPath, [outfile, file]).status;
  run(battle);
  expect(status()).toBe(0);
  run(expecting(battle, { winner: 'guild' }));
  expect(status()).toBe(1);
});
