// Duke Prad Vidal, whom both Ecaz and Moritani bring into a game. His disc shows Ecaz, seated or not.
import type { FactionId } from '../../engine/ids.js';
import { printedDiscs } from '../../engine/leaders/discs.js';
import type { PartPack } from '../../engine/packs/manifest.js';

export const duke: PartPack = {
  kind: 'part',
  id: 'duke',
  number: 15,
  discs: printedDiscs('ecaz' as string as FactionId, { 'Duke Prad Vidal': 6 }, { isShared: true, price: 5 }),
  rules: () => import('./rules/index.js'),
  ui: () => import('./ui/index.js'),
};
