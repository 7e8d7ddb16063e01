import type { Group } from '../../engine/board/groups.js';
import type { CardId, FactionId, LeaderId, Place } from '../../engine/ids.js';
import type { Claim } from '../../engine/truthtrance/claims.js';
import { addTexts, type Catalogue, ENGLISH } from '../../engine/words/catalogue.js';
import type { Facts, Sentence } from '../../engine/words/facts.js';
import { BY_NAME, format, formatClaim, formatGroup, formatList, formatPlace } from '../../engine/words/format.js';
import type { MessageKey } from './messages.js';

/** For the messages of code that is fetched on demand. It gives that code's own `words.ui`. */
export function defineMessages<Key extends string>(
  messages: Record<Key, string>,
): (words: Words, key: Key, facts?: Facts) => string {
  addTexts('ui', messages);
  return (words, key, facts) => words.text(`ui/${key}`, facts);
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Dials and totals go in halves. */
export const inHalves = (value: number): string =>
  `${value < 0 ? '−' : ''}${Number.isInteger(value) ? Math.abs(value) : `${Math.floor(Math.abs(value)) || ''}½`}`;

/** The message catalogue, with whatever texts the host has replaced. */
export class Words {
  readonly #texts: Catalogue;

  constructor(replaced: Catalogue = {}) {
    this.#texts = { ...replaced };
  }

  has = (key: string): boolean => key in this.#texts || key in ENGLISH;
  text = (key: string, facts?: Facts): string => format(key, facts, this.#texts);
  /** The text if the catalogue has one, and otherwise nothing. */
  optional = (key: string, facts?: Facts): string => (this.has(key) ? this.text(key, facts) : '');
  ui = (key: MessageKey, facts?: Facts): string => this.text(`ui/${key}`, facts);
  /** A faction may have its own word for a thing, under `key.faction`. */
  uiOf = (seat: FactionId, key: string, facts?: Facts): string =>
    this.optional(`ui/${key}.${seat}`, facts) || this.text(`ui/${key}`, facts);
  sentence = ({ code, facts }: Sentence): string => capitalised(this.text(code, facts));
  /** A sentence that was said to one seat, for another reader. */
  byName = ({ code, facts }: Sentence): string => capitalised(format(code, facts, { ...this.#texts, ...BY_NAME }));

  faction = (id: FactionId): string => this.text(`faction/${id}`);
  card = (id: CardId): string => this.text(`card/${id}`);
  leader = (id: LeaderId): string => this.text(`leader/${id}`);
  phase = (id: string): string => this.text(`phase/${id}`);
  place = (id: Place): string => capitalised(formatPlace(id, this.#texts));
  group = (group: Group, owner: FactionId): string => formatGroup(group, owner, this.#texts);
  claim = (claim: Claim): string => formatClaim(claim, this.#texts);
  list = (items: string[]): string => formatList(items, this.#texts);
}
