import * as v from 'valibot';
import { shortened } from '../engine/prompts/reading.js';
import type { Schema } from './schema/parts.js';

export type Flaw = 'too-large' | 'too-deep' | 'not-json' | 'not-a-game' | 'newer' | 'invalid';

/** Why a file or a stored record is no game that this release can open. */
export class BadSave extends Error {
  override readonly name = 'BadSave';
  readonly field: string;
  readonly detail: string;

  constructor(
    readonly flaw: Flaw,
    field: string,
    detail: string,
  ) {
    super(
      `The game cannot be loaded. ${shortened(field || 'The file')}: ${flaw === 'not-json' ? 'It is not JSON. ' : ''}${shortened(detail)}`,
    );
    this.field = shortened(field);
    this.detail = shortened(detail);
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The value as its schema gives it back. `field` is where the value sits in the file. */
export function parsed<Value>(schema: Schema<Value>, value: unknown, field: string): Value {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new BadSave('invalid', [field, v.getDotPath(issue)].filter(Boolean).join('.'), issue.message);
}

/** Runs code that takes its data on trust, and blames this field for whatever it throws. */
export function blaming<Value>(field: string, run: () => Value): Value {
  try {
    return run();
  } catch (error) {
    throw error instanceof BadSave ? error : new BadSave('invalid', field, messageOf(error));
  }
}
