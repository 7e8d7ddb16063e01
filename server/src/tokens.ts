// The database holds only the hash of each link's token, so a copy of it opens no room.
import { createHash } from 'node:crypto';

const digestOf = (purpose: string, token: string): Buffer =>
  createHash('sha256').update(`${purpose} ${token}`).digest();

export const hashOf = (token: string): string => digestOf('link', token).toString('hex');

/** A token that follows from another, and does not give that one away. */
export const derived = (
  purpose: 'watch' | 'rematch' | 'seal' | 'code' | `${'watch' | 'hands'} ${number}`,
  token: string,
): string => digestOf(purpose, token).toString('hex', 0, token.length / 2);

/** The invitation as it is stored beside a link, for that link's holder alone. Sealing it again opens it. */
export function sealed(invite: string, token: string): string {
  const key = Buffer.from(derived('seal', token), 'hex');
  return Buffer.from(Buffer.from(invite, 'hex').map((byte, at) => byte ^ key[at]!)).toString('hex');
}
