// Reading what a caller hands in, such as an answer or a game's options, and saying briefly what is wrong with it.
import * as v from 'valibot';

const MOST_VALUES = 2000;
const LONGEST_TEXT = 2000;
const LONGEST_QUOTE = 300;

/** A message never repeats more than the start of what it was given. */
export const shortened = (text: string, most = LONGEST_QUOTE): string =>
  text.length > most ? `${text.slice(0, most - 1)}…` : text;

/** Where a fault is, and what it is. */
export interface Fault {
  path: string[];
  cause: string;
}

export const describeFault = ({ path, cause }: Fault, root: string): string =>
  `${shortened([root, ...path].filter(Boolean).join('.'), 100)}: ${shortened(cause)}`;

const kindOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);

/** The first value for which `causeOf` finds a fault. It is told what lies at the same path in `twin`. */
function faultIn(
  value: unknown,
  twin: unknown,
  causeOf: (value: unknown, twin: unknown) => string | null,
): Fault | null {
  const cause = causeOf(value, twin);
  if (cause) return { path: [], cause };
  if (typeof value !== 'object' || value === null) return null;
  for (const [key, part] of Object.entries(value)) {
    const fault = faultIn(part, (twin as Record<string, unknown> | undefined)?.[key], causeOf);
    if (fault) return { ...fault, path: [key, ...fault.path] };
  }
  return null;
}

function bulkIn(given: unknown): Fault | null {
  let values = 0;
  return faultIn(given, null, (value) => {
    values += Array.isArray(value) ? value.length + 1 : 1;
    if (values > MOST_VALUES) return `It holds over ${MOST_VALUES} values`;
    return typeof value === 'string' && value.length > LONGEST_TEXT ? `It is over ${LONGEST_TEXT} characters` : null;
  });
}

/** Valibot takes a list, a Map or a Date for an object with no fields, which as an answer is often a pass. */
const mistakenForFields = (given: unknown, output: unknown): Fault | null =>
  faultIn(given, output, (value, read) =>
    typeof value === 'object' && value !== null && kindOf(value) !== 'Object' && kindOf(value) !== kindOf(read)
      ? `Expected a plain object but received ${kindOf(value)}`
      : null,
  );

export function faultOf(issue: v.BaseIssue<unknown>): Fault {
  const path = issue.path?.map(({ key }) => String(key)) ?? [];
  if (issue.type === 'strict_object' && issue.expected === 'never') return { path, cause: 'There is no such field' };
  return { path, cause: issue.path && issue.received === 'undefined' ? 'It is missing' : issue.message };
}

/** The value as its schema gives it back, or its first fault. */
export function read<Value>(schema: v.GenericSchema<unknown, Value>, given: unknown): { output: Value } | Fault {
  const bulk = bulkIn(given);
  if (bulk) return bulk;
  const parsed = v.safeParse(schema, given);
  if (!parsed.success) return faultOf(parsed.issues[0]);
  return mistakenForFields(given, parsed.output) ?? { output: parsed.output };
}
