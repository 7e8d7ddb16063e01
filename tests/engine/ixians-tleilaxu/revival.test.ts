import { expect, test } from 'vitest';
import {
  act,
  ADVANCED,
  allied,
  askedUntilPause,
  cancel,
  codes,
  fight,
  fighting,
  fromTanks,
  isDead,
  KARAMA,
  optionsOf,
  purses,
  report,
  seal,
  skilled,
  staged,
  tokens,
} from './scenes.js';

const reviving = (players, staging = {}) => staged('revival', players, staging);
const dead = (normal: number, ...deadLeaders: string[]) => ({ tanks: { normal }, deadLeaders });
const leader = (table, id: string) => act(table, 'tleilaxu', 'revive-leader', { leader: id });
const offered = (table) =>
  optionsOf(table.skipTo('tleilaxu', 'revive-leader'), 'tleilaxu', 'revive-leader', 'leader')!.slice(1);
const SKILLS = { modules: ['leader-skills'] };

function bargain(table, seat, id: string, price: number) {
  act(act(table, seat, 'ask-leader', { leader: id }), 'tleilaxu', 'name-price', { price });
  return act(table, seat, 'pay-for-leader', { pay: true });
}

test('tleilaxu.revival.raise-limit, tleilaxu.revival.no-limit, tleilaxu.revival.half-price, tleilaxu.revival.income.paid, tleilaxu.revival.income.free: example 4', () => {
  const table = reviving(
    { atreides: dead(6), tleilaxu: dead(6, 'master-zaaf') },
    tokens({ 'axlotl-tanks': 'tleilaxu' }),
  );
  act(table, 'tleilaxu', 'raise-limit', { grant: true });
  expect(table.refusal('atreides', 'revive', fromTanks(6)).rule).toBe('revival.limit');
  expect(purses(act(table, 'atreides', 'revive', fromTanks(5)))).toEqual([4, 5 + 6 + 1]);
  leader(act(table, 'tleilaxu', 'revive', fromTanks(6)), 'master-zaaf');
  expect([table.spice('tleilaxu'), table.forces('tleilaxu').tanks, isDead(table, 'master-zaaf')]).toEqual([
    5 + 8 - 6 + 1,
    undefined,
    false,
  ]);
});

test('tleilaxu.revival.raise-limit: without it the limit is 3, and with it even the Fremen pay for the rest', () => {
  const start = () => reviving({ fremen: { ...dead(6), spice: 9 }, tleilaxu: {} });
  expect(act(start(), 'tleilaxu', 'raise-limit', { grant: false }).refusal('fremen', 'revive', fromTanks(4)).rule).toBe(
    'revival.limit',
  );
  expect(
    act(start(), 'tleilaxu', 'raise-limit', { grant: true }).quote('fremen', 'revive', fromTanks(5)),
  ).toMatchObject({ cost: 4 });
});

test('tleilaxu.alliance.discount: example 5', () => {
  const table = reviving(
    { ixians: { tanks: { normal: 1, elite: 2 } }, tleilaxu: {}, guild: {} },
    allied('ixians', 'tleilaxu'),
  );
  act(act(table, 'tleilaxu', 'grant-discount', { grant: true }), 'ixians', 'revive', fromTanks(1, 2));
  expect(purses(table)).toEqual([7, 9, 5]);
});

const GUILD_LEADERS = ['staban-tuek', 'master-bewt', 'esmar-tuek', 'soo-soo-sook', 'guild-rep'];

test('tleilaxu.alliance.discount, tleilaxu.revival.income.paid: the ally’s leader is halved only if they grant it', () => {
  const cost = (grant) => {
    const table = reviving(
      { guild: dead(0, ...GUILD_LEADERS), tleilaxu: {}, emperor: {} },
      allied('guild', 'tleilaxu'),
    );
    return (
      act(act(table, 'tleilaxu', 'grant-discount', { grant }), 'guild', 'revive', { leader: 'staban-tuek' }).spice(
        'tleilaxu',
      ) - 5
    );
  };
  expect([cost(true), cost(false)]).toEqual([3, 5]);
});

test('tleilaxu.revival.income.paid, tleilaxu.revival.income.free: the Emperor’s payment goes to them, and one reward for each faction', () => {
  const table = reviving({ guild: dead(6), emperor: {}, tleilaxu: {} }, allied('guild', 'emperor'));
  act(act(table, 'guild', 'revive', fromTanks(1)), 'emperor', 'ally-revival', fromTanks(3));
  expect(purses(table)).toEqual([5, 4, 5 + 1 + 6]);
});

test('tleilaxu.revival.own-leaders, tleilaxu.zoal.value: any number come back, face down or not, each at its own half price, and Zoal for 3', () => {
  const table = reviving({
    tleilaxu: { spice: 9, deadLeaders: ['zoal', 'master-zaaf', 'blin'], deaths: { blin: 2 } },
    guild: {},
  });
  expect(['master-zaaf', 'blin', 'zoal'].map((id) => leader(table, id).spice('tleilaxu'))).toEqual([7, 6, 3]);
  expect(askedUntilPause(table)).toEqual([]);
});

test('tleilaxu.revival.income.ghola-card: the card earns them 1, and the Emperor’s Karama nothing', () => {
  const table = reviving({ emperor: { ...dead(9), hand: ['tleilaxu-ghola', 'karama'] }, tleilaxu: {} }, ADVANCED);
  expect(act(table, 'emperor', 'karama-revival', fromTanks(3)).spice('tleilaxu')).toBe(5);
  expect(act(table, 'emperor', 'tleilaxu-ghola', fromTanks(5)).spice('tleilaxu')).toBe(6);
});

test('tleilaxu.revival.early.request, tleilaxu.revival.early.allowance: the named price is paid whole, and is the turn’s one leader', () => {
  const table = reviving(
    { guild: { ...dead(1, ...GUILD_LEADERS), deaths: { 'staban-tuek': 2 }, spice: 12 }, tleilaxu: {}, emperor: {} },
    allied('guild', 'tleilaxu'),
  );
  expect(optionsOf(table.skipTo('guild', 'ask-leader'), 'guild', 'ask-leader', 'leader', { reply: 'play' })).toEqual([
    'staban-tuek',
  ]);
  bargain(table, 'guild', 'staban-tuek', 7);
  expect([isDead(table, 'staban-tuek'), purses(table)]).toEqual([false, [5, 12, 10]]);
  expect(table.refusal('guild', 'revive', { leader: 'guild-rep' }).rule).toBe('tleilaxu.revival.early.allowance');
});

test('tleilaxu.revival.early.request: each leader is asked for once, the Kwisatz Haderach too, at a price from 0 to 100', () => {
  const table = reviving({ atreides: dead(0, 'lady-jessica', 'kwisatz-haderach'), tleilaxu: {} }, ADVANCED);
  act(table, 'atreides', 'ask-leader', { leader: 'lady-jessica' });
  expect(table.refusal('tleilaxu', 'name-price', { price: 101 }).code).toBe('early-return/too-dear');
  expect(table.refusal('tleilaxu', 'name-price', { reply: 'pass' }).code).toBe('early-return/unanswered');
  act(table, 'tleilaxu', 'name-price', { price: 100 });
  expect(table.refusal('atreides', 'pay-for-leader', { pay: true }).rule).toBe('play.spending');
  expect(table.pass().refusal('atreides', 'ask-leader', { leader: 'lady-jessica' }).code).toBe('early-return/not-open');
  expect(isDead(bargain(table, 'atreides', 'kwisatz-haderach', 0), 'kwisatz-haderach')).toBe(false);
});

test('tleilaxu.revival.early.secret: others cannot tell a refused request from none, and see a completed one', () => {
  const start = () => reviving({ guild: dead(1, 'staban-tuek'), tleilaxu: {}, emperor: {} });
  const refused = act(act(start(), 'guild', 'ask-leader', { leader: 'staban-tuek' }), 'tleilaxu', 'name-price', {
    sell: false,
  });
  expect(codes(refused, /^early/, 'guild')).toEqual(['early-return/asked', 'early-return/refused']);
  expect(refused.game.history.move.audience).toEqual(['guild', 'tleilaxu']);
  expect(refused.view('emperor')).toEqual(start().skipTo('guild', 'revive').view('emperor'));
  expect(bargain(start(), 'guild', 'staban-tuek', 4).log('emperor', 'early-return/returned')[0].facts).toMatchObject({
    leader: 'staban-tuek',
    amount: 4,
  });
});

function executed(tleilaxu = {}) {
  const table = fighting(
    { harkonnen: {}, guild: { deadLeaders: GUILD_LEADERS.slice(1, 4) }, tleilaxu, emperor: {} },
    ADVANCED,
  );
  seal(table, { harkonnen: { leader: 'feyd-rautha' }, guild: { leader: 'guild-rep' } });
  const { captive } = table.skipTo('harkonnen', 'captive').secrets('harkonnen').seen;
  return { table: act(table, 'harkonnen', 'captive', { fate: 'execute' }), captive: captive! };
}

test('tleilaxu.tanks.see: they see an executed leader, whom the table learns of only when it is revived', () => {
  const { table, captive } = executed({ deadLeaders: ['blin'], spice: 20 });
  expect(table.secrets('tleilaxu').leaders[captive]).toMatchObject({ dead: true });
  expect([isDead(table, captive), table.secrets('emperor').leaders]).toEqual([false, {}]);
  expect(leader(table, captive).view().leaders[captive]).toMatchObject({ holder: 'tleilaxu', dead: false, deaths: 2 });
});

test('tleilaxu.ghola.revive, tleilaxu.ghola.cap: short of five leaders they take another’s at half its strength, up to five', () => {
  const start = (staging) =>
    reviving(
      { tleilaxu: { deadLeaders: ['blin'], hand: ['tleilaxu-ghola'] }, fremen: dead(0, 'stilgar', 'chani') },
      staging,
    );
  expect(offered(start({}))).toEqual(['blin']);
  const table = leader(start(ADVANCED), 'stilgar');
  expect([table.view().leaders.stilgar, purses(table)]).toEqual([
    { holder: 'tleilaxu', dead: false, deaths: 1 },
    [1, 3],
  ]);
  expect([table.has('tleilaxu', 'revive-leader'), table.has('tleilaxu', 'tleilaxu-ghola')]).toEqual([false, false]);
  expect(table.skipTo('tleilaxu', 'ship').has('tleilaxu', 'tleilaxu-ghola')).toBe(true);
});

test('tleilaxu.ghola.cap: a leader held captive counts', () => {
  const table = reviving({ tleilaxu: {}, harkonnen: { captives: ['zoal'], ...dead(0, 'feyd-rautha') } }, ADVANCED);
  expect(askedUntilPause(table)).not.toContain('tleilaxu revive-leader');
});

test('tleilaxu.ghola.excluded: the Kwisatz Haderach is never one', () => {
  expect(
    offered(reviving({ tleilaxu: dead(0, 'blin'), atreides: dead(0, 'kwisatz-haderach', 'duncan-idaho') }, ADVANCED)),
  ).toEqual(['duncan-idaho', 'blin']);
});

test('tleilaxu.ghola.identity: it fights for them, can be betrayed, and is left out of its first faction’s cycle', () => {
  const table = fighting({ tleilaxu: { gholas: ['staban-tuek'] }, guild: { traitors: ['staban-tuek'] } }, ADVANCED);
  act(seal(table, { tleilaxu: { leader: 'staban-tuek' }, guild: { leader: 'guild-rep' } }), 'guild', 'traitor');
  expect([report(table).winner, table.view().leaders['staban-tuek']]).toEqual([
    'guild',
    { holder: 'tleilaxu', dead: true, deaths: 2 },
  ]);
  const cycle = reviving(
    {
      guild: {
        deadLeaders: GUILD_LEADERS.slice(1),
        deaths: Object.fromEntries(GUILD_LEADERS.slice(1).map((id) => [id, 2])),
      },
      tleilaxu: { gholas: ['staban-tuek'] },
    },
    ADVANCED,
  );
  expect(cycle.quote('guild', 'revive', { leader: 'guild-rep' }).ok).toBe(true);
});

test('tleilaxu.ghola.identity: a captured ghola goes home to the Tleilaxu', () => {
  const table = fighting(
    { harkonnen: { captives: ['staban-tuek'] }, guild: {}, tleilaxu: { gholas: ['staban-tuek'] } },
    ADVANCED,
  );
  fight(table, { harkonnen: { leader: 'staban-tuek' }, guild: { leader: 'guild-rep' } }).finishPhase();
  expect(table.view().leaders['staban-tuek'].holder).toBe('tleilaxu');
});

test('tleilaxu.ghola.dead: they can revive it again, and its first faction can only buy it back', () => {
  const start = () =>
    reviving(
      {
        guild: { hand: ['tleilaxu-ghola'] },
        tleilaxu: { gholas: ['staban-tuek'], deadLeaders: ['staban-tuek', 'blin'] },
      },
      ADVANCED,
    );
  expect([start().has('guild', 'tleilaxu-ghola'), offered(start())]).toEqual([false, ['staban-tuek', 'blin']]);
  const table = bargain(start(), 'guild', 'staban-tuek', 2);
  expect([table.view().leaders['staban-tuek'], table.view().owners]).toEqual([
    { holder: 'guild', dead: false, deaths: 1 },
    {},
  ]);
  const byCard = staged(
    'shipment',
    { tleilaxu: { gholas: ['staban-tuek'], deadLeaders: ['staban-tuek'], hand: ['tleilaxu-ghola'] }, guild: {} },
    ADVANCED,
  );
  expect(
    act(byCard, 'tleilaxu', 'tleilaxu-ghola', { leader: 'staban-tuek' }).view().leaders['staban-tuek'],
  ).toMatchObject({ holder: 'tleilaxu', dead: false });
});

test('karama.tleilaxu.limit: the faction has a limit of 3 and chooses again, and the next is not touched', () => {
  const table = reviving({ guild: { ...dead(6), spice: 10 }, tleilaxu: { ...dead(6), spice: 10 }, emperor: KARAMA });
  act(act(table, 'tleilaxu', 'raise-limit', { grant: true }), 'guild', 'revive', fromTanks(4));
  cancel(table, 'emperor', 'karama.tleilaxu.limit');
  expect([table.spice('guild'), table.refusal('guild', 'revive', fromTanks(4)).rule]).toEqual([10, 'revival.limit']);
  expect(act(table, 'tleilaxu', 'revive', fromTanks(6)).forces('tleilaxu').tanks).toBeUndefined();
});

test('karama.tleilaxu.discount: they choose again at full price, for leaders too', () => {
  const table = act(
    reviving({ tleilaxu: { ...dead(3, 'hidar-fen-ajidica'), spice: 10 }, emperor: KARAMA }),
    'tleilaxu',
    'revive',
    fromTanks(3),
  );
  cancel(table, 'emperor', 'karama.tleilaxu.discount');
  expect(leader(act(table, 'tleilaxu', 'revive', fromTanks(3)), 'hidar-fen-ajidica').spice('tleilaxu')).toBe(
    10 - 2 + 1 - 4,
  );
  const onLeader = cancel(
    leader(reviving({ tleilaxu: dead(0, 'hidar-fen-ajidica'), emperor: KARAMA }), 'hidar-fen-ajidica'),
    'emperor',
    'karama.tleilaxu.discount',
  );
  expect([
    isDead(onLeader, 'hidar-fen-ajidica'),
    onLeader.quote('tleilaxu', 'revive-leader', { leader: 'hidar-fen-ajidica' }).cost,
  ]).toEqual([true, 4]);
});

test('karama.tleilaxu.income: the revival stands, and they get neither its price nor the reward', () => {
  const table = cancel(
    act(reviving({ guild: { ...dead(3), ...KARAMA }, tleilaxu: {} }), 'guild', 'revive', fromTanks(3)),
    'guild',
    'karama.tleilaxu.income',
  );
  expect([purses(table), table.forces('guild').tanks]).toEqual([[1, 5], undefined]);
  const ghola = act(
    reviving({ guild: { ...dead(3), hand: ['karama', 'tleilaxu-ghola'] }, tleilaxu: {} }),
    'guild',
    'tleilaxu-ghola',
    fromTanks(3),
  );
  expect(cancel(ghola, 'guild', 'karama.tleilaxu.income').spice('tleilaxu')).toBe(5);
});

test('karama.tleilaxu.early: nothing is paid, and that leader stays dead this turn', () => {
  const sold = cancel(
    bargain(reviving({ guild: dead(1, 'staban-tuek'), tleilaxu: {}, emperor: KARAMA }), 'guild', 'staban-tuek', 4),
    'emperor',
    'karama.tleilaxu.early',
  );
  expect([isDead(sold, 'staban-tuek'), purses(sold), sold.waiting]).toEqual([true, [5, 5, 10], ['guild revive']]);
  const own = cancel(
    leader(reviving({ tleilaxu: dead(0, 'blin', 'wykk'), emperor: KARAMA }), 'blin'),
    'emperor',
    'karama.tleilaxu.early',
  );
  expect([offered(own), own.spice('tleilaxu')]).toEqual([['wykk'], 5]);
});

test('karama.tleilaxu.early: a revival that the base rules allow has no such window', () => {
  const table = reviving({
    tleilaxu: dead(0, 'zoal', 'hidar-fen-ajidica', 'master-zaaf', 'wykk', 'blin'),
    emperor: {},
  });
  expect(codes(leader(table, 'blin'), /early/)).toEqual([]);
  expect(codes(leader(table, 'wykk'), /early/)).toEqual(['declared/karama.tleilaxu.early']);
});

test('karama.tleilaxu.ghola: that leader cannot be taken, and another can', () => {
  const table = reviving(
    { tleilaxu: dead(0, 'blin'), fremen: { ...dead(0, 'stilgar', 'chani'), ...KARAMA } },
    ADVANCED,
  );
  cancel(leader(table, 'stilgar'), 'fremen', 'karama.tleilaxu.ghola');
  expect([offered(table), table.spice('tleilaxu')]).toEqual([['chani', 'blin'], 5]);
});

test('karama.tleilaxu.special: the faction pays and revives nothing, even through the Emperor, but a card still works', () => {
  const table = reviving(
    { guild: { ...dead(9), hand: ['tleilaxu-ghola'] }, emperor: {}, tleilaxu: KARAMA },
    { ...ADVANCED, ...allied('guild', 'emperor') },
  );
  act(act(table, 'guild', 'revive', fromTanks(3)), 'tleilaxu', 'stop-revival');
  expect([askedUntilPause(table), table.spice('guild'), table.forces('guild').tanks]).toEqual([[], 5, { normal: 9 }]);
  expect(act(table, 'guild', 'tleilaxu-ghola', fromTanks(5)).forces('guild').tanks).toEqual({ normal: 4 });
});

test('karama.tleilaxu.special: it can wait for what the Emperor declares', () => {
  const table = reviving(
    { guild: dead(9), emperor: {}, tleilaxu: KARAMA },
    { ...ADVANCED, ...allied('guild', 'emperor') },
  );
  act(act(act(table, 'guild', 'revive', {}), 'emperor', 'ally-revival', fromTanks(3)), 'tleilaxu', 'stop-revival');
  expect([table.secrets('emperor'), table.forces('guild').tanks]).toEqual([
    expect.objectContaining({ spice: 10, reserved: {} }),
    { normal: 9 },
  ]);
});

test('tleilaxu.order.revival: grants, declaration, special Karama, ordinary Karama, return, and then income', () => {
  const table = reviving(
    { guild: { ...dead(9), spice: 10 }, tleilaxu: KARAMA, emperor: KARAMA },
    { ...ADVANCED, ...allied('guild', 'tleilaxu') },
  );
  act(act(table, 'tleilaxu', 'raise-limit', { grant: true }), 'tleilaxu', 'grant-discount', { grant: true });
  expect(askedUntilPause(act(table, 'guild', 'revive', fromTanks(5))).slice(0, 3)).toEqual([
    'tleilaxu stop-revival',
    'emperor karama',
    'emperor karama',
  ]);
  expect(codes(table, /^(declared|revival|tleilaxu)\//)).toEqual([
    'tleilaxu/raised',
    'tleilaxu/halved',
    'declared/karama.tleilaxu.limit',
    'declared/karama.tleilaxu.discount',
    'revival/forces',
    'declared/karama.tleilaxu.income',
    'tleilaxu/income',
  ]);
});

test('skill.tleilaxu.foreign-ghola, skill.tleilaxu.early-revival: a ghola brings no skill, and an early return does', () => {
  const start = () =>
    reviving({ guild: dead(0, 'staban-tuek'), tleilaxu: dead(0, 'blin') }, { ...ADVANCED, ...SKILLS });
  expect(bargain(start(), 'guild', 'staban-tuek', 1).waiting).toEqual(['guild draw-skills']);
  expect(askedUntilPause(leader(start(), 'staban-tuek')).join()).not.toContain('draw-skills');
});

test('skill.tleilaxu.payments: the Bureaucrat can divert a price paid to them, and the Banker earns only from the bank’s', () => {
  const paid = (skill, more = {}) =>
    act(
      act(
        reviving(
          {
            guild: { ...dead(9), spice: 10, ...more },
            tleilaxu: { ...dead(9), spice: 10 },
            emperor: skilled(skill, 'caid'),
          },
          SKILLS,
        ),
        'tleilaxu',
        'raise-limit',
        { grant: true },
      ),
      'guild',
      'revive',
      fromTanks(4),
    );
  const earned = (table) => table.view().players.emperor.spiceInFront;
  expect(act(paid('bureaucrat'), 'emperor', 'divert', { divert: true }).spice('tleilaxu')).toBe(10 + 6 - 2 + 1);
  expect([earned(paid('spice-banker')), earned(act(paid('spice-banker'), 'tleilaxu', 'revive', fromTanks(6)))]).toEqual(
    [0, 1],
  );
  expect(earned(cancel(paid('spice-banker', KARAMA), 'guild', 'karama.tleilaxu.income'))).toBe(1);
});

test('skill.tleilaxu.reward: a price of 4 and the reward do not make a payment of 5', () => {
  const table = act(
    reviving({ guild: dead(3), tleilaxu: {}, emperor: skilled('bureaucrat', 'caid') }, SKILLS),
    'guild',
    'revive',
    fromTanks(3),
  );
  expect([askedUntilPause(table), table.spice('tleilaxu')]).toEqual([[], 10]);
});
