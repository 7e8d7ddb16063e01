// The shapes that answers, options and staged positions are made of.
import * as v from 'valibot';
import { type Forces, plus, sizeOf } from '../board/groups.js';
import { isLocation, isTerritory } from '../board/map.js';
import { isWorld } from '../board/worlds.js';
import { CHEAP_HERO, isCard } from '../cards/faces.js';
import { RESERVES, TANKS } from '../ids.js';
import { isLeader } from '../leaders/discs.js';
import { FACTIONS } from '../packs/box.js';
import { ENGLISH } from '../words/catalogue.js';

const named = (noun: string, exists: (id: string) => boolean): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.check(exists, (issue) => `There is no ${noun} "${issue.input}"`),
    v.title(noun),
  );

export const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** For a list that grows as packs are added. A plain picklist would word its refusal from the list as it first was. */
export const among = <Id extends string>(ids: Id[]): v.PicklistSchema<Id[], v.ErrorMessage<v.PicklistIssue>> =>
  v.picklist(ids, (issue) => v.safeParse(v.picklist(ids), issue.input).issues![0].message);

export const faction = v.pipe(among(FACTIONS), v.title('faction'));
export const territory = named('territory', isTerritory);
/** Where a battle can be: a territory or a world. */
export const arena = named('territory', (id) => isTerritory(id) || isWorld(id));
export const location = named('location', isLocation);
export const place = named('place', (id) => isLocation(id) || isWorld(id) || id === RESERVES || id === TANKS);
export const card = named('card', isCard);
export const leader = named('leader', isLeader);
export const skill = named('skill', (id) => `skill/${id}` in ENGLISH);
export const leaderOrHero = named('leader', (id) => isLeader(id) || id === CHEAP_HERO);

/** A value that may be left out, and is then `null`. */
export const maybe = <Value>(schema: v.GenericSchema<unknown, Value>): v.GenericSchema<unknown, Value | null> =>
  v.nullish(schema, null);

export const group = v.pipe(
  v.strictObject({
    normal: v.optional(whole),
    elite: v.optional(whole),
    advisor: v.optional(whole),
    token: v.optional(whole),
  }),
  v.title('group'),
  v.transform((counts) => plus(counts)),
);

export const forces = v.pipe(
  v.record(place, group),
  v.transform((groups): Forces => Object.fromEntries(Object.entries(groups).filter(([, some]) => sizeOf(some) > 0))),
);

export const nothing = v.strictObject({});
