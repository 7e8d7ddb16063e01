// Shipping between worlds, which is open to all. The Guild's own routes and Junction's have their own files.
import { isLocation } from '../../../engine/board/map.js';
import { groupAt } from '../../../engine/board/presence.js';
import { FORCE_KINDS } from '../../../engine/board/groups.js';
import { isHome, isWorld, worldAt, worldsIn } from '../../../engine/board/worlds.js';
import { RESERVES } from '../../../engine/ids.js';
import type { Power } from '../../../engine/powers/power.js';
import { allyOf } from '../../../engine/seating.js';
import { defineWords } from '../../../engine/words/catalogue.js';

const words = defineWords('worlds', {
  between: ['homeworld.ship.price', 'From world to world: 1 spice a force.'],
  'not-home': [
    'homeworld.ship.not-home',
    'Only the Guild, or a Junction offer, can take forces back to their own world.',
  ],
  'not-from-arrakis': [
    'homeworld.ship.not-from-arrakis',
    'Only the Guild, or a Junction offer, can take forces from Arrakis to a world.',
  ],
  'garrison-to-arrakis': [
    'homeworld.ship.garrison-to-arrakis',
    'Only the Guild, or a Junction offer, can bring a garrison to Arrakis.',
  ],
  'ally-world': ['homeworld.ship.not-ally', '{to} is your ally’s world.'],
  'no-advisors': ['homeworld.ship.no-advisors', 'Advisors cannot be sent to a world.'],
});

/** It acts before the factions' advantages, so that the Guild can open what it closes. */
export const routes: Power = {
  modifiers: {
    shipmentRoute(route, known, { seat, from, to }) {
      if (isLocation(to)) return isWorld(from) ? words.refuse('garrison-to-arrakis') : route;
      if (isHome(known.options, seat, to)) return words.refuse('not-home');
      return from === RESERVES || isWorld(from)
        ? { ok: true, note: words.say('between') }
        : words.refuse('not-from-arrakis');
    },
    entryRefusal(refusal, known, { seat, to, group }) {
      if (refusal || isLocation(to)) return refusal;
      if (isWorld(to) && worldAt(to).native === allyOf(known, seat)) return words.refuse('ally-world', { to });
      return group.advisor ? words.refuse('no-advisors') : null;
    },
    // homeworld.guild-transport.frozen
    frozenTerms(terms, known, { from, to }) {
      if (isLocation(to) && (!isWorld(from) || isHome(known.options, known.shipping!.seat, from))) return terms;
      const seats = known.options.factions.map((seat) => {
        const counts = worldsIn(known.options).flatMap(({ id }) =>
          FORCE_KINDS.map((kind) => groupAt(known, seat, id)[kind] ?? ''),
        );
        return `${allyOf(known, seat) ?? ''}:${counts.join()}`;
      });
      return [terms, known.turn, known.storm, ...seats].join(' ');
    },
  },
};
