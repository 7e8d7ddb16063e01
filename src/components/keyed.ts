import { type ChildPart, nothing } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import { clearPart, setCommittedValue } from 'lit/directive-helpers.js';

/**
 * Draws with new elements whenever the key changes. Lit's own `keyed` does not release an asynchronous directive among
 * the old ones, which then keeps them all in memory.
 */
class Keyed extends Directive {
  #key: unknown = nothing;

  render(_: unknown, content: unknown): unknown {
    return content;
  }

  override update(part: ChildPart, [key, content]: [unknown, unknown]): unknown {
    if (key !== this.#key) {
      clearPart(part);
      setCommittedValue(part);
    }
    this.#key = key;
    return content;
  }
}

export const keyed = directive(Keyed);
