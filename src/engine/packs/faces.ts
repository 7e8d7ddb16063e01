// The faces that have been loaded. A game gets those of its own packs alone, whatever else has come and whenever.
import type { ModuleId } from '../ids.js';
import type { Rules } from '../powers/power.js';
import type { Options } from '../state.js';
import { PACKS, packsOf } from './box.js';
import type { Face, Faces, Loader, Manifest } from './manifest.js';

/** `key` is a pack's id, or two ids for what needs both. */
export interface Part<Some extends Face> {
  key: string;
  face: Some;
  load: Loader<Some>;
}

const withBoth = (owner: Manifest, { id }: Manifest): [string, unknown] => [
  `${owner.id}+${id}`,
  owner.with?.[id as ModuleId],
];

/** What needs two packs follows the later of them. */
export function loadersOf<Some extends Face>(packs: Manifest[], face: Some): Part<Some>[] {
  return packs.flatMap((last, at) => {
    const loaders: [string, unknown][] = [[last.id, last[face]]];
    for (const other of face === 'rules' ? packs.slice(0, at) : [])
      loaders.push(withBoth(other, last), withBoth(last, other));
    return loaders.flatMap(([key, load]) => (load ? { key, face, load: load as Loader<Some> } : []));
  });
}

const loaded = new Map<string, unknown>();
let lists: Partial<Record<Face, unknown[]>> = {};

export function keepFace<Some extends Face>({ key, face }: Part<Some>, module: Pick<Faces, Some>): void {
  loaded.set(`${key}/${face}`, module[face]);
  lists = {};
}

export const faceWith = <Some extends Face>(key: string, face: Some): Faces[Some] | undefined =>
  loaded.get(`${key}/${face}`) as Faces[Some] | undefined;

/** Of all packs, in their order, for questions about an id that only one of them knows. */
export const loadedFaces = <Some extends Face>(face: Some): Faces[Some][] =>
  (lists[face] ??= loadersOf(PACKS, face).flatMap(({ key }) => faceWith(key, face) ?? [])) as Faces[Some][];

export const rulesOf = (options: Options): Rules[] =>
  loadersOf(packsOf(options), 'rules').map(({ key }) => {
    const rules = faceWith(key, 'rules');
    if (!rules) throw new Error(`The pack "${key}" has not been loaded.`);
    return rules;
  });
