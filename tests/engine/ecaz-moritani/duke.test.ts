import { expect, test } from 'vitest';
import {
  act,
  ADVANCED,
  allied,
  ARRAKEEN,
  askedUntilPause,
  at,
  cancel,
  CARTHAG,
  DUKE,
  FIELD,
  fight,
  fighting,
  fromTanks,
  holderOfDuke,
  isDead,
  KARAMA,
  optionsOf,
  SISTERS,
  skilled,
  SKILLS,
  staged,
  totals,
} from './scenes.js';

const ECAZ_LEADERS = ['sanya-ecaz', 'whitmore-bludd', 'ilesa-ecaz', 'rivvy-dinari', 'bindikk-narvi'];
const MORITANI_LEADERS = ['lupino-ord', 'grieu-kronos', 'hiih-resser', 'trin-kronos', 'vando-terboli'];
const TWO = { ...at(ARRAKEEN, 1), ...at(CARTHAG, 1) };

test('duke.leader, duke.one-battle: he fights at 6, is then set aside, and pays 6 dead', () => {
  const fought = (weapon) =>
    fight(fighting({ moritani: { guests: [DUKE] }, guild: { hand: ['stunner'] } }), {
      moritani: { leader: DUKE },
      guild: { leader: 'staban-tuek', weapon },
    }).finishPhase();
  expect([totals(fought(null)), fought(null).view().leaders[DUKE]]).toEqual([
    [6, 5],
    { holder: null, dead: false, deaths: 0 },
  ]);
  expect([fought('stunner').spice('guild'), isDead(fought('stunner'), DUKE)]).toEqual([11, true]);
});

test('duke.moritani.gain, duke.moritani.battles: two battles in strongholds, without Ecaz, advisors or the storm', () => {
  const holder = (players, staging = {}) =>
    holderOfDuke(
      staged('shipment', { moritani: { forces: TWO }, ecaz: { guests: [DUKE] }, ...players }, staging).finishPhase(),
    );
  const guild = { forces: TWO };
  expect(holder({ guild })).toBe('moritani');
  expect(holder({ guild }, { storm: 10 })).toBe('ecaz');
  expect(
    holder({ guild: { forces: at(ARRAKEEN, 1) }, [SISTERS]: { forces: { [CARTHAG]: { advisor: 1 } } } }, ADVANCED),
  ).toBe('ecaz');
  for (const ally of ['guild', 'moritani'] as const)
    expect(holder({ guild, ecaz: { forces: at(CARTHAG, 1) } }, allied('ecaz', ally))).toBeNull();
});

test('karama.moritani.duke: he stays where he is', () => {
  const table = staged('shipment', { moritani: { forces: TWO }, guild: { forces: TWO, ...KARAMA } });
  expect(holderOfDuke(cancel(table, 'guild', 'karama.moritani.duke').finishPhase())).toBeNull();
});

test('duke.captured, duke.public: a captive in plain view, who is set aside after his battle or executed', () => {
  const captured = () => {
    const moritani = { guests: [DUKE], deadLeaders: MORITANI_LEADERS };
    const table = fighting(
      { harkonnen: { forces: { ...at(FIELD, 6), ...at(CARTHAG, 1) } }, moritani, guild: { forces: at(CARTHAG, 1) } },
      ADVANCED,
    );
    return act(
      fight(table, { harkonnen: { leader: 'feyd-rautha' }, moritani: { leader: DUKE } }),
      'harkonnen',
      'capture',
      { capture: true },
    );
  };
  const table = act(captured(), 'harkonnen', 'captive', { fate: 'keep' });
  expect(holderOfDuke(table.finishPhase())).toBe('harkonnen');
  expect(act(captured(), 'harkonnen', 'captive', { fate: 'execute' }).view().leaders[DUKE]).toMatchObject({
    holder: null,
    dead: true,
  });
  const used = fight(fighting({ harkonnen: { captives: [DUKE] }, moritani: {} }, ADVANCED), {
    harkonnen: { leader: DUKE },
    moritani: { leader: 'lupino-ord', dial: 3 },
  });
  expect(holderOfDuke(used.finishPhase())).toBeNull();
});

test('duke.revival.price, duke.revival.set-aside, duke.no-skill, skill.ecaz.duke: Ecaz revives him for 5, with no skill', () => {
  const table = staged('revival', { ecaz: { deadLeaders: [DUKE], deaths: { [DUKE]: 3 } }, guild: {} }, SKILLS);
  expect(askedUntilPause(act(table, 'ecaz', 'revive', { leader: DUKE }))).toEqual(['ecaz place-ambassador']);
  expect([table.spice('ecaz'), table.view().leaders[DUKE]]).toEqual([7, { holder: null, dead: false, deaths: 3 }]);
  const trained = fighting(
    { ecaz: { guests: [DUKE], hand: ['kulon'], ...skilled('warmaster', 'sanya-ecaz') }, guild: {} },
    SKILLS,
  );
  expect(totals(fight(trained, { ecaz: { leader: DUKE, weapon: 'kulon' }, guild: { leader: 'guild-rep' } }))).toEqual([
    7, 1,
  ]);
});

test('duke.revival.only-ecaz: nobody else revives him, by card or as a ghola', () => {
  const ghola = { hand: ['tleilaxu-ghola'], tanks: { normal: 1 } };
  const table = staged(
    'revival',
    { tleilaxu: { deadLeaders: ['blin'] }, moritani: { ...ghola, deadLeaders: [DUKE] } },
    ADVANCED,
  );
  expect(table.refusal('moritani', 'tleilaxu-ghola', { leader: DUKE }).rule).toBe('revival.leader');
  expect(optionsOf(table.skipTo('tleilaxu', 'revive-leader'), 'tleilaxu', 'revive-leader', 'leader')).toEqual([
    null,
    'blin',
  ]);
  expect(
    isDead(
      staged('revival', { ecaz: { ...ghola, deadLeaders: [DUKE] }, guild: {} }).play('ecaz', 'tleilaxu-ghola', {
        leader: DUKE,
      }),
      DUKE,
    ),
  ).toBe(false);
});

test('ecaz.revival.five-dead: four and the Duke open the Tanks, for as long as those four lie there', () => {
  const four = ECAZ_LEADERS.slice(0, 4);
  const scene = (deadLeaders: string[]) =>
    staged('revival', { ecaz: { deadLeaders, tanks: { normal: 1 } }, guild: {} });
  expect(scene(four).refusal('ecaz', 'revive', { leader: 'sanya-ecaz' }).rule).toBe('revival.leader-first');
  const table = scene([...four, DUKE]).play('ecaz', 'revive', { leader: DUKE, ...fromTanks(1) });
  expect(optionsOf(table.skipTo('ecaz', 'revive'), 'ecaz', 'revive', 'leader')).toEqual([null, ...four]);
});
