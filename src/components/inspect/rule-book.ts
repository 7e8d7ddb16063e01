// The rules as the inspector shows them, read from the manual itself. This file is fetched on demand.
import core from '../../../docs/rules/core.md';
import factions from '../../../docs/rules/factions.md';
import homeworlds from '../../../docs/rules/homeworlds.md';
import karama from '../../../docs/rules/karama.md';
import leaderSkills from '../../../docs/rules/leader-skills.md';
import treachery from '../../../docs/rules/treachery.md';
import type { RuleId } from '../../engine/ids.js';

const RULE_LINE = /^- `([a-z-]+(?:\.[a-z-]+)+)` (.+)$/gm;

export const RULES: ReadonlyMap<RuleId, string> = new Map(
  [...[core, factions, treachery, karama, leaderSkills, homeworlds].join('\n').matchAll(RULE_LINE)].map(
    ([, id, text]) => [id!, text!],
  ),
);

/** The rules whose ids begin so, in the manual's order. */
export const rulesUnder = (...prefixes: string[]): RuleId[] =>
  [...RULES.keys()].filter((id) => prefixes.some((prefix) => id.startsWith(prefix)));
