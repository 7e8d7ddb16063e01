import type { Group } from '../../engine/board/groups.js';
import { digestOf } from '../../engine/digest.js';
import type { CardId, FactionId, LeaderId, Place } from '../../engine/ids.js';
import type { Claim } from '../../engine/truthtrance/claims.js';
import { addTexts, ENGLISH } from '../../engine/words/catalogue.js';
import type { Facts, Sentence } from '../../engine/words/facts.js';
import { byName, format, formatClaim, formatGroup, formatList, formatPlace } from '../../engine/words/format.js';
import { capitalised, IN_ENGLISH } from '../../engine/words/message.js';
import type { MessageKey } from './messages.js';

/** For the messages of code that is fetched on demand. It gives that code's own `words.ui`. */
export function defineMessages<Key extends string>(
  messages: Record<Key, string>,
): (words: Words, key: Key, facts?: Facts) => string {
  addTexts('ui', messages);
  return (words, key, facts) => words.text(`ui/${key}`, facts);
}

/** A text that changes gets another key, so an old translation cannot outlive it. */
export const keyOf = (subject: string, english: string): string =>
  `${subject}/${(digestOf(english, 1) >>> 0).toString(36)}`;

/** Dials and totals go in halves. */
export const inHalves = (value: number): string =>
  `${value < 0 ? '−' : ''}${Number.isInteger(value) ? Math.abs(value) : `${Math.floor(Math.abs(value)) || ''}½`}`;

/** The message catalogue in one language, with whatever texts the host has replaced. */
export class Words {
  /** `isLoading` while the language that is wanted has yet to come. */
  constructor(
    private readonly language = IN_ENGLISH,
    readonly isLoading = false,
  ) {}

  get locale(): string {
    return this.language.locale;
  }

  get isEnglish(): boolean {
    return /^en\b/.test(this.locale);
  }

  has = (key: string): boolean => key in this.language.texts || key in ENGLISH;
  text = (key: string, facts?: Facts): string => format(key, facts, this.language);
  /** The text if the catalogue has one, and otherwise nothing. */
  optional = (key: string, facts?: Facts): string => (this.has(key) ? this.text(key, facts) : '');
  /** For a text that comes in English from elsewhere, such as a lesson's. It is no template. */
  translated = (subject: string, english: string): string => this.language.texts[keyOf(subject, english)] ?? english;
  ui = (key: MessageKey, facts?: Facts): string => this.text(`ui/${key}`, facts);
  /** A faction may have its own word for a thing, under `key.faction`. */
  uiOf = (seat: FactionId, key: string, facts?: Facts): string =>
    this.optional(`ui/${key}.${seat}`, facts) || this.text(`ui/${key}`, facts);
  sentence = ({ code, facts }: Sentence): string => capitalised(this.text(code, facts));
  /** A sentence that was said to one seat, for another reader. */
  byName = ({ code, facts }: Sentence): string => capitalised(format(code, facts, byName(this.language)));

  faction = (id: FactionId): string => this.text(`faction/${id}`);
  card = (id: CardId): string => this.text(`card/${id}`);
  leader = (id: LeaderId): string => this.text(`leader/${id}`);
  phase = (id: string): string => this.text(`phase/${id}`);
  place = (id: Place): string => capitalised(formatPlace(id, this.language));
  group = (group: Group, owner: FactionId): string => formatGroup(group, owner, this.language);
  claim = (claim: Claim): string => formatClaim(claim, this.language);
  list = (items: string[]): string => formatList(items, this.language);
}
