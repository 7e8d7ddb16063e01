import { html, type TemplateResult } from 'lit';
import type { LeaderId } from '../../engine/ids.js';
import { discOf } from '../../engine/leaders/discs.js';
import type { Words } from '../words/words.js';
import { emblemAt } from './emblems.js';

/** "Lady Jessica" gives LJ, and "Chani" Ch. */
function monogram(name: string): string {
  const parts = name.split(/[\s-]+/);
  return parts.length > 1 ? parts[0]!.charAt(0) + parts.at(-1)!.charAt(0) : name.slice(0, 2);
}

/** A leader's disc: emblem, monogram and strength. It is decoration: put the leader's name beside it. */
export function leaderDisc(leader: LeaderId, words: Words, isDead = false): TemplateResult {
  const { faction, strength, copies } = discOf(leader);
  return html`<svg
    class="disc ${isDead ? 'dead' : ''}"
    data-faction=${faction}
    viewBox="-24 -24 48 48"
    aria-hidden="true"
  >
    <circle class="face" r="22.5" />
    <circle class="rim" r="19.5" />
    ${emblemAt(faction, 0, -11, 12)}
    <text class="monogram" x="-2" y="8">${monogram(words.leader(leader))}</text>
    <circle class="badge" cx="14.5" cy="14.5" r="9" />
    <text class="strength" x="14.5" y="19.3">${copies ? 'X' : strength}</text>
    <path class="cross" d="M-16 16 16-16" />
  </svg>`;
}
