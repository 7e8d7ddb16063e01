import * as v from 'valibot';
import { BadSave, parsed } from './bad-save.js';
import { count } from './schema/parts.js';
import { type Release, versionOf } from './release.js';

export function checkVersion(value: unknown, release: Release): number {
  const version = parsed(v.pipe(count, v.minValue(1)), value, 'version');
  if (version <= versionOf(release)) return version;
  throw new BadSave('newer', 'version', `It is ${version}, and this release reads up to ${versionOf(release)}.`);
}
