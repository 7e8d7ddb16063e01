export type Fields = Record<string, unknown>;

const isRecord = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A case leaves out whatever is zero, false or empty. */
const isNothing = (value: unknown): boolean =>
  value === undefined || value === 0 || value === false || (Array.isArray(value) && value.length === 0);

const show = (value: unknown): string => (isNothing(value) ? 'nothing' : JSON.stringify(value));

/** A line for each field that differs, whichever of the two has it. */
export function differences(expected: Fields = {}, actual: Fields = {}, path = ''): string[] {
  return [...new Set([...Object.keys(expected), ...Object.keys(actual)])].flatMap((key) => {
    const [wanted, found] = [expected[key], actual[key]];
    if ([wanted, found].every((each) => each === undefined || isRecord(each)))
      return differences(wanted as Fields, found as Fields, `${path}${key}.`);
    return show(wanted) === show(found) ? [] : [`${path}${key}: expected ${show(wanted)}, got ${show(found)}`];
  });
}
