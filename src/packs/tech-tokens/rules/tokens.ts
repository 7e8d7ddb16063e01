import * as v from 'valibot';
import type { FactionId, Phase } from '../../../engine/ids.js';
import { defineStore } from '../../../engine/powers/store.js';
import { faction, whole } from '../../../engine/prompts/schemas.js';
import type { Table } from '../../../engine/state.js';
import { addTexts } from '../../../engine/words/catalogue.js';
import { type Token, TOKENS } from '../printed.js';

/** Who starts with each token, when it pays, and whose actions never count for it. */
export const PRINTED: Record<Token, { name: string; first: string; phase: Phase; ignores: string }> = {
  'spice-production': { name: 'Spice Production', first: 'fremen', phase: 'charity', ignores: 'bene-gesserit' },
  'axlotl-tanks': { name: 'Axlotl Tanks', first: 'tleilaxu', phase: 'revival', ignores: 'tleilaxu' },
  heighliners: { name: 'Heighliners', first: 'ixians', phase: 'shipment', ignores: 'guild' },
};

for (const token of TOKENS) addTexts('token', { [token]: PRINTED[token].name });

export const store = defineStore('tech-tokens', {
  table: v.strictObject({
    holders: v.optional(v.record(v.picklist(TOKENS), faction), {}),
    /** What waits on the token of this phase. The bank pays it when the phase ends. */
    spice: v.optional(whole, 0),
  }),
});

export const holderOf = (table: Table, token: Token): FactionId | undefined => store.table(table).holders[token];

export const tokensHeldBy = (table: Table, seat: FactionId): Token[] =>
  TOKENS.filter((token) => holderOf(table, token) === seat);

export const tokenOfPhase = (table: Table): Token | undefined =>
  TOKENS.find((token) => PRINTED[token].phase === table.phase);
