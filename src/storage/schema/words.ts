// Claims, facts and log entries.
import * as v from 'valibot';
import { dealTerm } from '../../engine/deals/terms.js';
import { PHASES } from '../../engine/ids.js';
import { skill } from '../../engine/prompts/schemas.js';
import type { Commitment } from '../../engine/state.js';
import { condition } from '../../engine/truthtrance/claim-schema.js';
import type { Claim, OpenClaim } from '../../engine/truthtrance/claims.js';
import type { Facts, LogEntry, Sentence } from '../../engine/words/facts.js';
import { partOfPlan, plan, report } from './battle.js';
import { count, faction, factions, flag, number, phase, type Schema, shape, text } from './parts.js';
import { oneOf } from './unions.js';
import { card, group, leader, placeOrSpiceCard, placeOrTerritory, territory } from './things.js';

const joined = <Part>(part: Schema<Part>): Schema<{ join: 'and' | 'or'; of: Part[] }> =>
  v.strictObject({ join: v.picklist(['and', 'or']), of: v.array(part) });

export const claim: Schema<Claim> = oneOf<Claim>((fields) => ('join' in fields ? joined(claim) : condition));

const openClaim: Schema<OpenClaim> = oneOf<OpenClaim>((fields) =>
  'join' in fields ? joined(openClaim) : 'is' in fields ? condition : v.nullable(flag),
);

export const facts = shape<Facts>()({
  seat: v.optional(faction),
  other: v.optional(faction),
  factions: v.optional(factions),
  territory: v.optional(territory),
  place: v.optional(placeOrSpiceCard),
  from: v.optional(placeOrTerritory),
  to: v.optional(placeOrTerritory),
  card: v.optional(card),
  cards: v.optional(v.array(card)),
  skill: v.optional(skill),
  leader: v.optional(leader),
  leaders: v.optional(v.array(leader)),
  forces: v.optional(group),
  owner: v.optional(faction),
  amount: v.optional(number),
  count: v.optional(number),
  limit: v.optional(number),
  sector: v.optional(count),
  turn: v.optional(count),
  phase: v.optional(v.picklist(PHASES)),
  term: v.optional(text),
  text: v.optional(text),
  claim: v.optional(claim),
  deal: v.optional(count),
  terms: v.optional(v.array(dealTerm)),
  plan: v.optional(plan),
  report: v.optional(report),
});

export const logEntry = shape<LogEntry>()({
  code: text,
  rule: text,
  facts,
  turn: count,
  phase,
  audience: v.optional(factions),
});

const sentence = shape<Sentence>()({ code: text, rule: text, facts });

const bound = { rule: text, on: v.picklist(['plan', 'shipment']) };
const fixed = shape<Extract<Commitment, { fixed: unknown }>>()({ ...bound, fixed: partOfPlan });
const promised = shape<Exclude<Commitment, { fixed: unknown }>>()({
  ...bound,
  claim: openClaim,
  said: sentence,
  holds: flag,
});
export const commitment = oneOf<Commitment>((fields) => ('fixed' in fields ? fixed : promised));
