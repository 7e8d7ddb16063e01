import { PACKS } from './packs/box.js';
import type { View } from './view.js';

/** A pack's manifest adds its fields of a `PublicView` here. */
export interface Shown {}

/** A view as the package hands it out. */
export interface PublicView extends View, Shown {}

/** Adds the packs' fields to a view that is a copy. */
export const published = (copy: View): PublicView => Object.assign(copy, ...PACKS.map(({ shows }) => shows?.(copy)));
