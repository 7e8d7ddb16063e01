import { describe, expect, test } from 'vitest';
import {
  act,
  ADVANCED,
  allied,
  askedUntilPause,
  at,
  cancel,
  CARTHAG,
  DUKE,
  fight,
  fromTanks,
  holderOfDuke,
  isDead,
  KARAMA,
  march,
  meeting,
  optionsOf,
  packOf,
  posted,
  purses,
  shownTo,
  SISTERS,
  skilled,
  SKILLS,
  staged,
  triggered,
  WORLDS,
} from './scenes.js';

const BATCH = ['atreides', SISTERS, 'emperor', 'fremen', 'guild'];
const placing = (players = {}, staging = {}) =>
  staged('revival', { ecaz: {}, guild: {}, ...players }, { packs: posted({}, { batch: BATCH }), ...staging });
const place = (table, token: string, territory: string) => act(table, 'ecaz', 'place-ambassador', { token, territory });
const isOffered = (table) => askedUntilPause(table).includes('ecaz trigger-ambassador');

describe('placing', () => {
  test('ecaz.ambassador.placement, ecaz.ambassador.cost, ecaz.ambassador.stays: example 1', () => {
    const table = place(placing({ guild: { forces: at(CARTHAG, 1) } }, { storm: 5 }), 'emperor', 'carthag');
    for (const [token, territory] of [
      ['guild', 'carthag'],
      ['guild', 'tueks-sietch'],
      ['guild', 'basin'],
      ['choam', 'arrakeen'],
    ])
      expect(table.refusal('ecaz', 'place-ambassador', { token, territory }).rule).toBe('ecaz.ambassador.placement');
    place(place(table, 'ecaz', 'arrakeen'), 'guild', 'sietch-tabr');
    expect(table.spice('ecaz')).toBe(6);
    table.passUntil(() => table.view().turn === 3).skipTo('ecaz', 'place-ambassador');
    expect(table.prompt('ecaz', 'place-ambassador').facts.amount).toBe(1);
    expect(packOf(table, 'ecaz').posts).toEqual({ carthag: 'emperor', arrakeen: 'ecaz', 'sietch-tabr': 'guild' });
  });

  test('karama.ecaz.ambassadors: the token stays unpaid, and no more are placed', () => {
    const table = place(place(placing({ guild: KARAMA }), 'emperor', 'carthag'), 'guild', 'arrakeen');
    expect(askedUntilPause(cancel(table, 'guild', 'karama.ecaz.ambassadors'))).toEqual([]);
    expect([table.spice('ecaz'), packOf(table, 'ecaz').posts]).toEqual([11, { carthag: 'emperor' }]);
  });

  test('skill.ecaz.ambassador-fee: the Banker earns from the fourth, and not from the first three together', () => {
    const table = placing({ guild: skilled('spice-banker', 'master-bewt') }, SKILLS);
    place(place(place(table, 'emperor', 'carthag'), 'guild', 'arrakeen'), 'fremen', 'sietch-tabr');
    expect(table.view().players.guild.spiceInFront).toBe(0);
    expect(place(table, 'ecaz', 'tueks-sietch').view().players.guild.spiceInFront).toBe(1);
  });

  test('ecaz.ambassador.destroyed: by a deadly storm or an explosion, but not behind the Shield Wall', () => {
    const stormed = (shieldWallDestroyed: boolean) =>
      packOf(
        staged(
          'storm',
          { ecaz: {}, fremen: {} },
          { ...ADVANCED, storm: 10, stormCard: 2, shieldWallDestroyed, packs: posted({ carthag: 'guild' }) },
        ).finishPhase(),
        'ecaz',
      ).posts;
    expect([stormed(false), stormed(true)]).toEqual([{ carthag: 'guild' }, {}]);
    const table = staged(
      'battle',
      { emperor: { forces: at(CARTHAG, 1), hand: ['lasgun', 'shield'] }, ecaz: { forces: at(CARTHAG, 1) } },
      { packs: posted({ carthag: 'guild' }) },
    );
    fight(table, { emperor: { leader: 'caid', weapon: 'lasgun', defense: 'shield' }, ecaz: { leader: 'sanya-ecaz' } });
    expect(packOf(table, 'ecaz')).toMatchObject({ used: [], batch: expect.arrayContaining(['guild']) });
    expect(packOf(table, 'ecaz').posts).toEqual({});
  });
});

describe('triggering', () => {
  test('ecaz.ambassador.trigger, ecaz.ambassador.emperor, ecaz.ambassador.used, karama.ecaz.immune', () => {
    const declined = meeting('emperor', { guild: {} }).play('ecaz', 'trigger-ambassador', { for: null });
    expect(packOf(declined, 'ecaz').posts).toEqual({ carthag: 'emperor' });
    const table = triggered('emperor', { atreides: KARAMA });
    expect([table.waiting, table.spice('ecaz'), packOf(table, 'ecaz').used]).toEqual([
      ['atreides move'],
      17,
      ['emperor'],
    ]);
  });

  test('ecaz.ambassador.exempt: not by Ecaz, its ally, the faction shown, or advisors', () => {
    expect(isOffered(meeting('guild', { emperor: {} }))).toBe(true);
    expect(isOffered(meeting('guild', { ecaz: {}, emperor: {} }))).toBe(false);
    expect(isOffered(meeting('emperor', { emperor: {} }))).toBe(false);
    expect(isOffered(meeting('guild', { emperor: {}, fremen: {} }, allied('ecaz', 'emperor')))).toBe(false);
    expect(
      isOffered(
        meeting(
          'guild',
          { [SISTERS]: { forces: { [CARTHAG]: { advisor: 1 } } }, emperor: { forces: at(CARTHAG, 1) } },
          ADVANCED,
        ),
      ),
    ).toBe(false);
  });

  test('ecaz.alliance.ambassador, karama.ecaz.alliance: the ally can have the effect, unless a Karama stops that', () => {
    const offered = (atreides = {}) =>
      act(meeting('emperor', { atreides, fremen: {} }, allied('ecaz', 'fremen')), 'ecaz', 'trigger-ambassador', {
        for: 'fremen',
      });
    expect(purses(offered())).toEqual([7, 8, 12]);
    const table = cancel(offered(KARAMA), 'atreides', 'karama.ecaz.alliance');
    expect(table.refusal('ecaz', 'trigger-ambassador', { for: 'fremen' }).rule).toBe('ecaz.alliance.ambassador');
    expect(purses(table.play('ecaz', 'trigger-ambassador', { for: 'ecaz' }))).toEqual([7, 3, 17]);
  });

  test('ecaz.ambassador.bene-gesserit, ecaz.ambassador.new-batch, ecaz.ambassador.no-effect: example 3', () => {
    const table = triggered(
      SISTERS,
      { harkonnen: {} },
      { packs: posted({ carthag: SISTERS }, { used: ['atreides', 'emperor', 'fremen', 'guild'] }) },
    );
    expect(optionsOf(table, 'ecaz', 'copy-ambassador', 'token')).toEqual([
      'harkonnen',
      'ixians',
      'tleilaxu',
      'choam',
      'richese',
    ]);
    expect(table.refusal('ecaz', 'copy-ambassador', { token: 'emperor' }).rule).toBe('ecaz.ambassador.bene-gesserit');
    // With an empty hand this does nothing.
    const { batch, used, gone } = packOf(table.play('ecaz', 'copy-ambassador', { token: 'ixians' }), 'ecaz');
    expect([used, gone, table.hand('ecaz')]).toEqual([[], [SISTERS], []]);
    expect(batch).toHaveLength(5);
    expect(batch).not.toContain(SISTERS);
  });
});

describe('effects', () => {
  test('ecaz.ambassador.ecaz, duke.ecaz.gain: the Duke comes from any holder and stays, and the token goes back to the supply', () => {
    const table = triggered('ecaz', { moritani: { guests: [DUKE] } }).play('ecaz', 'ambassador-favour', {
      favour: 'duke',
    });
    table.passUntil(() => table.view().turn === 3).skipTo('ecaz', 'place-ambassador');
    expect([holderOfDuke(table), packOf(table, 'ecaz').used]).toEqual(['ecaz', []]);
    expect(optionsOf(table, 'ecaz', 'place-ambassador', 'token')).toContain('ecaz');
    const held = triggered('ecaz', { harkonnen: { captives: [DUKE] }, guild: {} }, ADVANCED);
    expect(held.refusal('ecaz', 'ambassador-favour', { favour: 'duke' }).rule).toBe('duke.ecaz.gain');
  });

  test('ecaz.ambassador.ecaz.alliance, duke.loan, duke.end-of-turn: an entrant who accepts may have the Duke for the turn', () => {
    const offered = () =>
      triggered('ecaz', { emperor: {}, guild: {} }).play('ecaz', 'ambassador-favour', { favour: 'alliance' });
    const refused = offered().play('emperor', 'ecaz-offer', { accept: false });
    expect([refused.view().players.ecaz.ally, holderOfDuke(refused)]).toEqual([null, null]);
    const table = act(offered(), 'emperor', 'ecaz-offer', { accept: true }).play('ecaz', 'lend-duke', { lend: true });
    expect([table.view().players.ecaz.ally, holderOfDuke(table.finishPhase('collection'))]).toEqual([
      'emperor',
      'emperor',
    ]);
    expect(holderOfDuke(table.finishPhase('mentat'))).toBeNull();
    const taken = triggered('ecaz', { emperor: {}, guild: {} }, allied('emperor', 'guild'));
    expect(optionsOf(taken, 'ecaz', 'ambassador-favour', 'favour')).toEqual(['duke']);
  });

  test('ecaz.ambassador.atreides, ecaz.ambassador.harkonnen: only the two see the hand or the traitor', () => {
    const seen = triggered('atreides', { emperor: { hand: ['lasgun', 'hajr'] }, guild: {} });
    expect(seen.log('ecaz', 'envoy/hand')[0].facts.cards).toEqual(['hajr', 'lasgun']);
    expect(shownTo(seen, 'guild')).not.toContain('lasgun');
    const table = triggered('harkonnen', { tleilaxu: { traitors: ['staban-tuek'] }, guild: {} });
    expect(
      ['ecaz', 'tleilaxu', 'guild'].map((seat) => table.log(seat as never, 'envoy/traitor')[0]?.facts.leader),
    ).toEqual(['staban-tuek', 'staban-tuek', undefined]);
  });

  test('secrecy.notes, ecaz.ambassador.atreides: the hand that was shown goes on record, copy by copy', () => {
    const table = triggered('atreides', { emperor: { hand: ['shield', 'hajr', 'shield'] }, guild: {} });
    const cards = table.secrets('ecaz').notes.map(({ seat, card }) => `${seat} ${card}`);
    expect(cards).toEqual(['emperor hajr', 'emperor shield', 'emperor shield']);
    expect(table.secrets('guild').notes).toEqual([]);
  });

  test('play.figures, homeworld.ecaz.poison: a sale’s quote counts what a high Ecaz gets for poison', () => {
    const players = { emperor: {}, ecaz: { hand: ['chaumas', 'shield'] } };
    const table = triggered('choam', players, { modules: ['homeworlds'] }).skipTo('ecaz', 'ambassador-sale');
    const [before, sale] = [table.spice('ecaz'), { cards: ['chaumas', 'shield'] }];
    expect(table.quote('ecaz', 'ambassador-sale', sale)).toMatchObject({ gain: 9 });
    expect(table.play('ecaz', 'ambassador-sale', sale).spice('ecaz')).toBe(before + 9);
  });

  test('ecaz.ambassador.choam, ecaz.ambassador.ixians, ecaz.ambassador.richese: cards are sold, swapped and bought', () => {
    const scene = (token: string) =>
      triggered(token, { emperor: {}, ecaz: { hand: ['kulon', 'shield'] } }, { treacheryDeck: ['lasgun'] });
    const after = (table) => [table.hand('ecaz'), ...purses(table)];
    expect(after(act(scene('choam'), 'ecaz', 'ambassador-sale', { cards: ['kulon', 'shield'] }))).toEqual([[], 7, 18]);
    expect(after(act(scene('ixians'), 'ecaz', 'ambassador-swap', { card: 'kulon' }))).toEqual([
      ['lasgun', 'shield'],
      7,
      12,
    ]);
    expect(after(act(scene('richese'), 'ecaz', 'ambassador-purchase', { buy: true }))).toEqual([
      ['kulon', 'lasgun', 'shield'],
      7,
      9,
    ]);
  });

  test('homeworld.tupile.high: CHOAM cannot sell a worthless card to the Ambassador either', () => {
    const table = meeting(
      'choam',
      { emperor: {}, choam: { hand: ['kulon', 'shield'] } },
      { ...WORLDS, ...allied('ecaz', 'choam') },
    );
    expect(
      optionsOf(act(table, 'ecaz', 'trigger-ambassador', { for: 'choam' }), 'choam', 'ambassador-sale', 'cards'),
    ).toEqual(['shield']);
  });

  test('ecaz.ambassador.fremen, skill.ecaz.sandmaster: forces go any distance, and pick up spice only where they end', () => {
    const ecaz = { forces: at('basin:9', 4), ...skilled('sandmaster', 'sanya-ecaz') };
    const table = triggered(
      'fremen',
      { emperor: {}, ecaz },
      { ...SKILLS, spice: { 'great-flat:15': 5, 'old-gap:10': 5 } },
    );
    expect(table.refusal('ecaz', 'ambassador-move', march('basin:9', 3, 'meridian:1')).rule).toBe('storm.blocks');
    act(table, 'ecaz', 'ambassador-move', march('basin:9', 3, 'great-flat:15'));
    expect(optionsOf(table, 'ecaz', 'pick-up-spice', 'first')).toEqual(['great-flat:15', null]);
    expect(table.forces('ecaz')['great-flat:15']).toEqual({ normal: 3 });
  });

  test('ecaz.ambassador.tleilaxu, ecaz.ambassador.tleilaxu.limits: a leader or four forces, with one elite and no income', () => {
    const scene = () =>
      meeting(
        'tleilaxu',
        { guild: {}, emperor: { tanks: { normal: 4, elite: 2 }, deadLeaders: ['caid'] }, tleilaxu: {} },
        { ...ADVANCED, ...allied('ecaz', 'emperor') },
      );
    const table = act(scene(), 'ecaz', 'trigger-ambassador', { for: 'emperor' });
    for (const answer of [fromTanks(2, 2), fromTanks(4, 1)])
      expect(table.quote('emperor', 'ambassador-revival', answer).ok).toBe(false);
    act(table, 'emperor', 'ambassador-revival', fromTanks(3, 1));
    expect([table.forces('emperor').tanks, table.spice('emperor'), table.spice('tleilaxu')]).toEqual([
      { normal: 1, elite: 1 },
      10,
      5,
    ]);
    const other = act(scene(), 'ecaz', 'trigger-ambassador', { for: 'emperor' }).play('emperor', 'ambassador-revival', {
      leader: 'caid',
    });
    expect(isDead(other, 'caid')).toBe(false);
  });
});
