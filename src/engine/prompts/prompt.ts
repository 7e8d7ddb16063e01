import { faithfulDefault } from '../commitments/way-out.js';
import { copyOf } from '../copy.js';
import type { KnownPosition } from '../game.js';
import type { FactionId, RuleId } from '../ids.js';
import type { Facts, Sentence } from '../words/facts.js';
import { type Answer, type Field, fit, walk } from './fields.js';
import { fieldsOf, type OpenPrompt } from './open.js';

/** A question put to one seat. It holds only what that seat may know, and gives out only copies. */
export class Prompt {
  /** It stays the same until the prompt is answered or its occasion has passed. */
  readonly id: string;
  readonly seat: FactionId;
  readonly kind: string;
  /** Whether the game waits for the answer. */
  readonly required: boolean;
  /** Whether it is asked in a secret window. Its first field is then `reply`: `play` or a way to pass. */
  readonly secret: boolean;
  readonly rule: RuleId;
  readonly #known: KnownPosition;
  readonly #open: OpenPrompt;

  /** @internal */
  constructor(known: KnownPosition, open: OpenPrompt) {
    this.id = open.id;
    this.seat = open.seat;
    this.kind = open.question.kind;
    this.required = open.source !== 'standing';
    this.secret = open.source === 'window';
    this.rule = open.question.rule;
    this.#known = known;
    this.#open = open;
  }

  /** What fills in its texts, whose keys begin with `prompt/<kind>/`. */
  get facts(): Facts {
    const { question, seat, about } = this.#open;
    return copyOf({ seat, ...about, ...question.facts?.(this.#known, seat, about) });
  }

  /** What to know before answering: in a Karama window, what is about to happen and what cancelling would do. */
  get notes(): Sentence[] {
    const { question, seat, about } = this.#open;
    return copyOf(question.notes?.(this.#known, seat, about) ?? []);
  }

  /** A legal answer to a required prompt; `null` for an optional one. */
  get default(): Answer | null {
    return this.required ? copyOf(faithfulDefault(this.#known, this.#open)) : null;
  }

  /** The fields with their legal values, and the draft fitted to them. Later fields depend on earlier values. */
  form(draft: Answer = {}): { fields: Field[]; answer: Answer } {
    return copyOf(this.fill((field) => fit(field, draft[field.name])));
  }

  /** @internal Goes through the fields in order, and gives each the value that `pick` chooses. */
  fill(pick: (field: Field) => unknown): { fields: Field[]; answer: Answer } {
    return walk(fieldsOf(this.#known, this.#open), pick);
  }

  toJSON(): object {
    return {
      ...this,
      facts: this.facts,
      notes: this.notes,
      default: this.default,
      fields: this.form(this.default ?? {}).fields,
    };
  }
}
