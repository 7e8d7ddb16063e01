import { loadPacks } from '../../loading/load.js';
import { onDemand } from '../on-demand.js';

/** The list and the form of the house rules, with the rules themselves, which know their own names. */
export const withHouseRules = onDemand(async () => {
  const [code] = await Promise.all([import('./index.js'), loadPacks({ houseRules: [] })]);
  return code;
});
