// Revivals, each at the price that the rules quote.
import { countOf, totalOf } from '../../../engine/board/groups.js';
import { livingLeaders } from '../../../engine/leaders/leaders.js';
import { range } from '../../../engine/lists.js';
import { quoteRevival } from '../../../engine/revival/revival.js';
import { revivable } from '../../../engine/revival/tanks.js';
import { freeRevivalsOf, leadersToRevive, revivalLimitOf } from '../../../engine/revival/terms.js';
import { pick } from '../../medium/manoeuvres.js';
import { setting, shifting, together } from '../forecast/changes.js';
import { leaderFeatures, leaderPoints } from '../forecast/goods.js';
import { boardOf } from '../forecast/reading.js';
import { choicesBy } from '../reasons/explain.js';
import type { Adviser } from '../search.js';
import { distinctAnswers } from '../trials/answers.js';

export const adviseRevival: Adviser = (search) => {
  const { view, seat } = search;
  const board = boardOf(search);
  const { me } = board;
  const limit = revivalLimitOf(view, seat);
  const parties = range(Math.min(freeRevivalsOf(view, seat), limit), limit).map((count) =>
    pick(revivable(view, seat), count),
  );
  const living = livingLeaders(view, seat);

  const changes = [null, ...leadersToRevive(view, seat)].flatMap((leader) =>
    distinctAnswers([...parties, {}]).flatMap((forces) => {
      const terms = quoteRevival(view, seat, { forces, leader });
      if (!terms.ok) return [];
      const [count, elites = 0] = [countOf(forces), totalOf(forces).elite];
      const leaders = leader ? [...living, leader] : living;
      const change = together(
        setting(me, {
          spice: me.spice - (terms.cost ?? 0),
          tanks: me.tanks - count,
          goods: { ...me.goods, ...leaderFeatures(leaders) },
          fixed: me.fixed + leaderPoints(view, seat, leaders) - leaderPoints(view, seat, living),
        }),
        shifting(board, me.reserves, count, elites),
      );
      return [{ answer: { forces, leader }, change }];
    }),
  );
  return choicesBy(board, changes);
};
