import { HOUSE_OPTIONS } from '../../engine/packs/house-rules.js';
import type { PartPack } from '../../engine/packs/manifest.js';

export const houseRules: PartPack = {
  kind: 'part',
  id: 'house-rules',
  number: 40,
  options: HOUSE_OPTIONS,
  rules: () => import('./rules/index.js'),
  ui: () => import('./ui/index.js'),
  notation: () => import('./notation.js'),
};
