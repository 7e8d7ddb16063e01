import type { Place } from '../ids.js';

/** A `token` stands for forces that are still in reserves, and counts as one fighter until it is revealed. */
export const FORCE_KINDS = ['normal', 'elite', 'advisor', 'token'] as const;
export type ForceKind = (typeof FORCE_KINDS)[number];

/** Tokens by kind. A kind with none is left out. */
export type Group = Partial<Record<ForceKind, number>>;

/** Groups by place. A place with none is left out. */
export type Forces = Record<Place, Group>;

export const sizeOf = (group: Group | undefined): number => fightersIn(group) + (group?.advisor ?? 0);

export const fightersIn = (group: Group | undefined): number =>
  (group?.normal ?? 0) + (group?.elite ?? 0) + (group?.token ?? 0);

export const kindsIn = (group: Group): ForceKind[] => FORCE_KINDS.filter((kind) => group[kind]);

function combine(a: Group, b: Group, sign: number): Group {
  const result: Group = {};
  const normal = (a.normal ?? 0) + sign * (b.normal ?? 0);
  const elite = (a.elite ?? 0) + sign * (b.elite ?? 0);
  const advisor = (a.advisor ?? 0) + sign * (b.advisor ?? 0);
  const token = (a.token ?? 0) + sign * (b.token ?? 0);
  if (normal !== 0) result.normal = normal;
  if (elite !== 0) result.elite = elite;
  if (advisor !== 0) result.advisor = advisor;
  if (token !== 0) result.token = token;
  return result;
}

export const plus = (a: Group = {}, b: Group = {}): Group => combine(a, b, 1);

export const minus = (a: Group = {}, b: Group = {}): Group => combine(a, b, -1);

export const contains = (whole: Group | undefined, part: Group): boolean =>
  FORCE_KINDS.every((kind) => (part[kind] ?? 0) <= (whole?.[kind] ?? 0));

export const isAmong = (part: Forces, whole: Forces): boolean =>
  Object.keys(part).every((place) => contains(whole[place], part[place]!));

export const isSameGroup = (a: Group, b: Group): boolean => contains(a, b) && contains(b, a);

export const totalOf = (forces: Forces): Group => Object.values(forces).reduce<Group>((a, b) => plus(a, b), {});

export const countOf = (forces: Forces): number => sizeOf(totalOf(forces));

/** Sorted, so that no result depends on the order of a stored object's keys. */
export const placesOf = (forces: Forces): Place[] => Object.keys(forces).sort();

/** The same tokens on their advisor or their fighter side. */
export const flipped = (group: Group, toAdvisors: boolean): Group =>
  toAdvisors ? plus({ advisor: sizeOf(group) }) : plus({ ...group, advisor: 0 }, { normal: group.advisor ?? 0 });

/** Up to `count` of the forces, the kinds listed first going first. */
export function take(forces: Forces, count: number, kinds: readonly ForceKind[] = FORCE_KINDS): Forces {
  const taken: Forces = {};
  let left = count;
  for (const kind of kinds) {
    for (const place of placesOf(forces)) {
      const some = Math.min(left, forces[place]?.[kind] ?? 0);
      if (some > 0) taken[place] = plus(taken[place], { [kind]: some });
      left -= some;
    }
  }
  return taken;
}

/** Exactly this group out of the forces, wherever its tokens are. */
export function takeGroup(forces: Forces, group: Group): Forces {
  const taken: Forces = {};
  for (const kind of kindsIn(group)) {
    for (const [place, some] of Object.entries(take(forces, group[kind] ?? 0, [kind]))) {
      taken[place] = plus(taken[place], some);
    }
  }
  return taken;
}
