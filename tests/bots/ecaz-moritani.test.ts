import { describe, expect, test } from 'vitest';
import {
  ARRAKEEN,
  at,
  CARTHAG,
  faceDown,
  holding,
  lurking,
  meeting,
  MESA,
  shipTo,
  staged,
  TABR,
} from '../engine/nexus-discoveries/scenes.js';
import { answerOf } from './ask.js';

describe.each(['medium', 'hard', 'brutal'] as const)('a %s bot', (level) => {
  const answer = (table, seat, kind) => answerOf(level, table.skipTo(seat, kind), seat, kind);

  test('posts an Ambassador when it can pay, and triggers it', () => {
    const table = staged('revival', { ecaz: { spice: 12 }, guild: {} });
    expect(answer(table, 'ecaz', 'place-ambassador')!.token).toBeTruthy();
    expect(answer(meeting('emperor', { guild: {} }), 'ecaz', 'trigger-ambassador')).toEqual({ for: 'ecaz' });
  });

  test('lets the ally with living leaders lead', () => {
    const deadLeaders = ['sanya-ecaz', 'whitmore-bludd', 'ilesa-ecaz', 'rivvy-dinari'];
    const here = { forces: at(CARTHAG, 4) };
    const table = staged(
      'battle',
      { ecaz: { ...here, deadLeaders }, emperor: here, guild: here },
      { alliances: [['ecaz', 'emperor']] },
    );
    expect(answer(table, 'ecaz', 'name-lead')).toEqual({ lead: 'emperor' });
  });

  test('hides a Terror token, and spares its own army the Atomics', () => {
    expect(answer(staged('mentat', { moritani: {}, guild: {} }), 'moritani', 'place-terror')!.token).toBeTruthy();
    const deed = (own: number, entering: number) => {
      const players = {
        ecaz: { spice: 20, forces: at(ARRAKEEN, 1) },
        moritani: { forces: at(own ? CARTHAG : TABR, own || 1) },
      };
      const table = staged('shipment', players, { packs: lurking({ atomics: 'carthag' }) });
      return answer(shipTo(table, 'ecaz', entering, CARTHAG), 'moritani', 'trigger-terror')!.do;
    };
    expect([deed(12, 1), deed(0, 12)]).toEqual(['wait', 'reveal']);
  });

  test('reveals a stash, and takes a large fare with the Guild’s Nexus card', () => {
    const found = staged(
      'collection',
      { emperor: { forces: at(MESA, 2) }, guild: {} },
      faceDown({ [MESA]: 'spice-stash' }),
    );
    expect(answer(found, 'emperor', 'reveal-discovery')).toEqual({ reveal: true });
    const reply = (count: number) => {
      const table = staged('shipment', { emperor: { spice: 20 }, fremen: {}, guild: {} }, holding({ fremen: 'guild' }));
      return answer(shipTo(table, 'emperor', count, CARTHAG), 'fremen', 'nexus-guild-betrayal')!.reply;
    };
    expect([reply(1), reply(9)]).toEqual(['pass', 'play']);
  });
});
