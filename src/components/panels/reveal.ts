// A battle's two plans side by side, with each total, death, loss and payment.
import { html, nothing, type TemplateResult } from 'lit';
import { type BattleReport, type Line, type Plan, type SideReport, spiceOf } from '../../engine/battle/battle.js';
import { sizeOf } from '../../engine/board/groups.js';
import { isWorld } from '../../engine/board/worlds.js';
import type { CardId, LeaderId } from '../../engine/ids.js';
import { isLeader } from '../../engine/leaders/discs.js';
import { cardFace, emptySlot } from '../art/cards.js';
import { leaderDisc } from '../art/discs.js';
import { factionName } from '../look/widgets.js';
import type { Scene } from '../scene.js';
import { say } from '../words/turn-messages.js';
import { inHalves, type Words } from '../words/words.js';

export const spiceTotal = (plan: Plan, words: Words): string =>
  say(words, 'plan.spice-total', { count: plan.spice, limit: plan.bankerSpice ?? 0, amount: spiceOf(plan) });

export function planPicture(plan: Plan, words: Words, isKilled = false): TemplateResult {
  const slot = (card: CardId | null, empty: string): TemplateResult =>
    card ? cardFace(card, words) : emptySlot(empty);
  const disc = (leader: LeaderId | null): unknown =>
    leader && isLeader(leader) ? leaderDisc(leader, words, isKilled) : nothing;
  return html`<p class="played row">
      ${disc(plan.leader)}${disc(plan.companion)}${plan.leader === 'cheap-hero' ? cardFace(plan.leader, words) : nothing}
      ${slot(plan.weapon, say(words, 'plan.no-weapon'))}${slot(plan.defense, say(words, 'plan.no-defense'))}
    </p>
    <p class="small">
      ${say(words, plan.leader ? 'reveal.plan' : 'reveal.leaderless', { leader: plan.leader ?? undefined, text: inHalves(plan.dial) })}
      ${plan.bankerSpice ? spiceTotal(plan, words) : nothing}
    </p>`;
}

export function labelOf({ rule, leader, skill, place }: Line, words: Words): string {
  if (rule === 'card.stone-burner.winner') return say(words, 'reveal.undialed');
  if (words.has(`line/${rule}`)) return words.text(`line/${rule}`);
  if (place) return say(words, 'world.line', { place });
  return skill ? words.text(`skill/${skill}`) : leader ? words.leader(leader) : say(words, 'plan.dial');
}

function sum({ words }: Scene, { lines, total }: SideReport): unknown {
  if (lines.length === 0) return nothing;
  const line = (each: Line): TemplateResult =>
    html`<div>
      <dt>${labelOf(each, words)}</dt>
      <dd>${inHalves(each.amount)}</dd>
    </div>`;
  return html`<dl class="small">
    ${lines.map(line)}
    <div class="total">
      <dt>${say(words, 'plan.total')}</dt>
      <dd>${inHalves(total)}</dd>
    </div>
  </dl>`;
}

function consequences({ words }: Scene, side: SideReport): string[] {
  const { seat, plan, killedBy, lost, paid, bounty, bankSupport = 0, discarded, partner } = side;
  const { spice, allySpice = 0 } = plan;
  return [
    killedBy && say(words, `reveal.killed-by-${killedBy}`, { leader: plan.leader ?? undefined }),
    sizeOf(lost) && say(words, 'reveal.lost', { seat, forces: lost }),
    partner && sizeOf(partner.lost) && say(words, 'reveal.partner-lost', { seat: partner.seat, forces: partner.lost }),
    paid && spice - bankSupport - allySpice && say(words, 'reveal.paid', { amount: spice - bankSupport - allySpice }),
    paid && allySpice && say(words, 'reveal.ally-paid', { amount: allySpice }),
    bankSupport && say(words, 'reveal.bank-paid', { amount: bankSupport }),
    paid && plan.bankerSpice && say(words, 'reveal.paid-banker', { amount: plan.bankerSpice }),
    bounty && say(words, 'reveal.bounty', { amount: bounty }),
    discarded.length && say(words, 'reveal.discarded', { cards: discarded }),
  ].filter((line) => typeof line === 'string');
}

function verdictOf({ outcome, winner, sides, territory, tieBreaker }: BattleReport, words: Words): string {
  if (outcome === 'explosion' && isWorld(territory)) return say(words, 'world.explosion');
  if (tieBreaker) return say(words, 'reveal.tie-card', { seat: winner ?? undefined, term: tieBreaker.term });
  const isTie = outcome === 'strength' && sides[0].total === sides[1].total;
  return say(words, isTie ? 'reveal.tie' : `reveal.${outcome}`, { seat: winner ?? undefined });
}

export function reveal(scene: Scene, report: BattleReport): TemplateResult {
  const { words } = scene;
  const side = (each: SideReport): TemplateResult =>
    html`<div class="side stack ${each.seat === report.winner ? 'won' : ''}" data-faction=${each.seat}>
      <h3 class="row">${factionName(each.seat, words)}</h3>
      ${planPicture(each.plan, words, each.killedBy !== null)} ${sum(scene, each)}
      <ul class="small">
        ${consequences(scene, each).map((line) => html`<li>${line}</li>`)}
      </ul>
    </div>`;
  return html`<p><b>${verdictOf(report, words)}</b></p>
    <div class="sides">${report.sides.map(side)}</div>`;
}
