// A choice that can do nothing warns first, and a result names the card that decided it.
import { expect, test } from 'vitest';
import { format } from '../../src/engine/words/format.js';
import type { Answer, FactionId } from '../../src/headless.js';
import { at, type Staging, type Table } from '../table.js';
import {
  act,
  ADVANCED,
  ambush,
  fighting,
  holding,
  KARAMA,
  meeting,
  report,
  seal,
  SISTERS,
  skilled,
  staged,
} from './nexus-discoveries/scenes.js';

const SAPHO = { hand: ['juice-of-sapho'] };
const TIED = { emperor: { leader: 'caid' }, guild: { leader: 'master-bewt' } };
const only = <Value>(isSo: boolean, value: Value) => (isSo ? value : undefined);
const cards = (...hand: (string | undefined)[]) => ({ hand: hand.filter((card) => card !== undefined) });
const dead = (normal: number) => ({ tanks: { normal } });

function inHabbanya(holder?: string) {
  const forces = at('habbanya-sietch:17', 3);
  const packs = { 'stronghold-cards': { holders: holder ? { 'habbanya-sietch': holder } : {} } };
  return staged(
    'battle',
    { emperor: { forces }, guild: { forces, ...SAPHO }, richese: {} },
    { ...ADVANCED, modules: ['stronghold-cards'], packs },
  );
}

const lastTurnIf = (isLast: boolean): Staging => ({ lastTurn: isLast ? 2 : 10 });

/** Each scene is staged twice: where the choice can do nothing, and where it can. */
const SCENES: [string, FactionId, string, (isFutile: boolean) => Table, (Answer | ((isFutile: boolean) => Answer))?][] =
  [
    ['card.juice-of-sapho.aggressor', 'guild', 'sapho-aggressor', (no) => inHabbanya(only(no, 'emperor'))],
    [
      'card.juice-of-sapho.aggressor',
      'guild',
      'sapho-aggressor',
      (no) => seal(inHabbanya(), { ...TIED, emperor: { leader: no ? 'hasimir-fenring' : 'caid' } }),
    ],
    [
      'card.juice-of-sapho.first',
      'guild',
      'juice-of-sapho',
      (no) => staged('revival', no ? { guild: SAPHO, richese: {} } : { richese: {}, guild: SAPHO }),
      { place: 'first' },
    ],
    [
      'moritani.assassinate.dead-target',
      'moritani',
      'assassinate',
      (no) =>
        seal(
          fighting({ emperor: { deadLeaders: no ? ['burseg'] : [] }, moritani: { traitors: ['burseg'] } }, ADVANCED),
          { emperor: TIED.emperor, moritani: { leader: 'vando-terboli' } },
        ),
      { leader: 'burseg' },
    ],
    [
      'card.portable-snooper.late',
      'guild',
      'portable-snooper',
      (no) =>
        seal(fighting({ emperor: cards('chaumas'), guild: cards('portable-snooper'), richese: {} }), {
          ...TIED,
          emperor: { leader: 'caid', weapon: only(!no, 'chaumas') ?? null },
        }),
    ],
    [
      'skill.diplomat.copy',
      'guild',
      'copy-defense',
      (no) =>
        seal(
          fighting(
            {
              emperor: cards('chaumas', 'shield', 'snooper'),
              guild: { ...cards('kulon'), ...skilled('diplomat', 'guild-rep') },
            },
            { modules: ['leader-skills'] },
          ),
          {
            emperor: { leader: 'caid', weapon: 'chaumas', defense: no ? 'shield' : 'snooper' },
            guild: { ...TIED.guild, weapon: 'kulon' },
          },
        ),
      { card: 'kulon' },
    ],
    [
      'karama.ecaz.special',
      'ecaz',
      'karama-gap',
      (no) =>
        seal(fighting({ ecaz: KARAMA, emperor: {} }, ADVANCED), {
          ecaz: { leader: 'sanya-ecaz' },
          emperor: { leader: 'hasimir-fenring', dial: no ? 3 : 0 },
        }),
    ],
    [
      'karama.shipment-limits',
      'emperor',
      'karama-rate',
      (no) => staged('shipment', no ? { guild: {}, emperor: KARAMA } : { emperor: KARAMA, guild: {} }),
    ],
    [
      'nexus-card.emperor.cunning',
      'emperor',
      'nexus-emperor-cunning',
      (no) => fighting({ emperor: {}, [no ? 'fremen' : 'guild']: {} }, holding({ emperor: 'emperor' }, ADVANCED)),
    ],
    [
      'nexus-card.choam.betrayal',
      'guild',
      'nexus-choam-betrayal',
      (no) => staged('shipment', { guild: {}, choam: cards(only(!no, 'shield')) }, holding({ guild: 'choam' })),
    ],
    [
      'nexus-card.ecaz.secret-ally',
      'guild',
      'nexus-ecaz-secret-ally',
      () => staged('shipment', { guild: {}, tleilaxu: {}, emperor: {} }, holding({ guild: 'ecaz' })),
      (no) => ({ of: no ? 'tleilaxu' : 'emperor' }),
    ],
    [
      'nexus-card.guild.secret-ally',
      'emperor',
      'nexus-guild-secret-ally',
      (no) => staged('shipment', { emperor: { spice: no ? 0 : 1 }, fremen: {} }, holding({ emperor: 'guild' })),
    ],
    [
      'nexus-card.harkonnen.secret-ally',
      'guild',
      'nexus-harkonnen-secret-ally',
      (no) => staged('mentat', { guild: {}, emperor: {} }, holding({ guild: 'harkonnen' }, lastTurnIf(no))),
    ],
    [
      'nexus-card.tleilaxu.secret-ally.forces',
      'guild',
      'nexus-tleilaxu-secret-ally-forces',
      (no) => staged('revival', { guild: dead(no ? 1 : 2), emperor: {} }, holding({ guild: 'tleilaxu' })),
    ],
    [
      'choam.inflation.place',
      'choam',
      'inflation',
      (no) => staged('mentat', { choam: {}, guild: {} }, lastTurnIf(no)),
      { side: 'double' },
    ],
    [
      'choam.worthless.la-la-la',
      'choam',
      'la-la-la',
      (no) => staged('revival', { choam: { ...cards('la-la-la'), ...dead(1) }, guild: dead(no ? 0 : 1) }),
      { faction: 'guild' },
    ],
    [
      'card.recruits.free',
      'guild',
      'recruits',
      (no) => staged('revival', { guild: { ...cards('recruits'), ...dead(no ? 1 : 2) }, ecaz: {} }),
    ],
    [
      'card.ornithopter',
      'guild',
      'ornithopter',
      (no) =>
        staged('shipment', {
          guild: { ...cards('ornithopter'), forces: at(no ? 'carthag:11' : 'polar-sink', 2) },
          richese: {},
        }),
      { use: 'far' },
    ],
    [
      'card.harass-and-withdraw.retreat',
      'guild',
      'battle-plan',
      () => fighting({ guild: cards('harass-and-withdraw'), ecaz: {} }),
      (no) => ({ ...TIED.guild, weapon: 'harass-and-withdraw', dial: no ? 6 : 5 }),
    ],
    [
      'atreides.prescience',
      'atreides',
      'prescience',
      (no) => fighting({ atreides: {}, guild: cards(only(!no, 'shield')) }),
      { element: 'weapon' },
    ],
    [
      'card.poison-tooth.choice',
      'guild',
      'poison-tooth',
      (no) =>
        seal(
          fighting({ emperor: cards('chaumas', 'chemistry'), guild: cards('poison-tooth'), choam: {}, ixians: {} }),
          {
            emperor: { leader: 'caid', weapon: 'chaumas', defense: no ? 'chemistry' : null },
            guild: { ...TIED.guild, weapon: 'poison-tooth' },
          },
        ),
      { use: true },
    ],
    [
      'card.stone-burner.winner',
      'guild',
      'battle-plan',
      () => fighting({ guild: cards('stone-burner', 'reinforcements'), richese: {}, ecaz: {} }),
      (no) => ({ ...TIED.guild, dial: 0, weapon: no ? 'stone-burner' : null, defense: 'reinforcements' }),
    ],
    [
      'karama.moritani.special',
      'moritani',
      'karama-cards',
      () =>
        seal(fighting({ emperor: cards('shield'), moritani: KARAMA }, ADVANCED), {
          emperor: { leader: 'caid', defense: 'shield' },
          moritani: { leader: 'vando-terboli' },
        }),
      (no) => ({ discard: no ? [] : ['shield'] }),
    ],

    [
      'nexus-card.richese.secret-ally',
      'guild',
      'nexus-richese-secret-ally',
      (no) => staged('shipment', { guild: { spice: no ? 0 : 1 }, emperor: {} }, holding({ guild: 'richese' })),
    ],
    [
      'moritani.terror.extortion.buy-off',
      'guild',
      'extortion',
      (no) => act(ambush('extortion', { guild: {} }, lastTurnIf(no)), 'moritani', 'trigger-terror', { do: 'reveal' }),
      { pay: true },
    ],
    [
      'bene-gesserit.voice',
      SISTERS,
      'voice',
      (no) => fighting({ [SISTERS]: {}, guild: cards(only(!no, 'shield')) }),
      { order: 'must', kind: 'worthless' },
    ],
    [
      'ecaz.ambassador.tleilaxu',
      'ecaz',
      'trigger-ambassador',
      (no) => meeting('tleilaxu', { guild: {}, ecaz: dead(no ? 0 : 1) }),
      { for: 'ecaz' },
    ],
    [
      'ecaz.ambassador.richese',
      'ecaz',
      'trigger-ambassador',
      (no) => meeting('richese', { guild: {}, ecaz: { spice: no ? 2 : 3 } }),
      { for: 'ecaz' },
    ],
    [
      'moritani.terror.sabotage',
      'moritani',
      'trigger-terror',
      (no) => ambush('sabotage', { guild: cards(only(!no, 'shield')) }),
      { do: 'reveal' },
    ],
  ];

test.each(SCENES)(
  'play.futile, %s: %s is warned at %s only where it can do nothing',
  (_, seat, kind, scene, answer = {}) => {
    const counts = [true, false].map((isFutile) => {
      const terms = scene(isFutile)
        .skipTo(seat, kind)
        .quote(seat, kind, typeof answer === 'function' ? answer(isFutile) : answer);
      if (!terms.ok) throw new Error(terms.refusal.message);
      for (const { code, facts } of terms.warnings) expect(format(code, facts)).toMatch(/^[^{/]+$/);
      return terms.warnings.length;
    });
    expect(counts).toEqual([1, 0]);
  },
);

test.each([
  ['stronghold-card.habbanya-sietch', 'emperor', 'the Stronghold Card of Habbanya Sietch gave Emperor the tie'],
  ['card.juice-of-sapho.aggressor', undefined, 'Juice of Sapho gave Guild the tie'],
])('play.futile, %s: the result names the card that decided the tie', (rule, holder, text) => {
  const table = seal(act(inHabbanya(holder), 'guild', 'sapho-aggressor'), TIED);
  expect(report(table).tieBreaker?.rule).toBe(rule);
  const [result] = table.log().filter(({ code }) => code.startsWith('battle/tie'));
  expect([result.rule, format(result.code, result.facts)]).toEqual([rule, expect.stringContaining(text)]);
});

test('play.futile, card.weather-control: the distance that the storm has already is warned of', () => {
  const table = staged('storm', { guild: cards('weather-control'), emperor: {} }).skipTo('guild', 'weather-control');
  const warningsAt = (change: number) =>
    table.quote('guild', 'weather-control', { distance: table.view().stormDistance! + change });
  expect([warningsAt(0), warningsAt(1)]).toMatchObject([
    { warnings: [{ code: 'weather-control/same' }] },
    { warnings: [] },
  ]);
});

test('play.futile, card.stone-burner.winner: the result says that the Stone Burner decided it', () => {
  const table = seal(fighting({ emperor: {}, guild: cards('stone-burner'), richese: {} }), {
    ...TIED,
    guild: { ...TIED.guild, weapon: 'stone-burner' },
  });
  expect(table.finishPhase().log(undefined, 'stone-burner/decided')).toHaveLength(1);
});
