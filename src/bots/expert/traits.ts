// What the rules' hooks cannot tell about a faction.
import type { FactionId } from '../../engine/ids.js';
import { type Traits, valueFrom } from '../values.js';

const ORDINARY: Traits = { strength: 0, insight: 0, seesAuctions: false };

const CLASSIC: Partial<Record<FactionId, Partial<Traits>>> = {
  atreides: { strength: 2, insight: 0.4, seesAuctions: true },
  'bene-gesserit': { strength: 4, insight: 0.6 },
  emperor: { strength: 8 },
  fremen: { strength: 4 },
  guild: { strength: 8 },
  harkonnen: { strength: 2 },
};

export const traitsOf = (faction: FactionId): Traits => ({
  ...ORDINARY,
  ...(CLASSIC[faction] ?? valueFrom((values) => values.traits?.(faction))),
});
