// Keeping count of the others' spice from the payments that one is told of.
import type { FactionId } from '../ids.js';
import { modified } from '../powers/power.js';
import { isSeated, type Known, publicly, secretsOf, type Table } from '../state.js';
import { isMarkedAs } from '../words/catalogue.js';
import type { LogEntry } from '../words/facts.js';
import type { Learned } from './learned.js';

type Purses = Learned['spice'];

const FROM_ORBIT = { ok: true, note: { code: '', rule: '', facts: {} }, offPlanet: true } as const;

/** The player whom a buyer pays for an ordinary shipment, if that is not the bank. */
function farePayee(table: Table, buyer: FactionId): FactionId | undefined {
  const bill = { reason: 'shipment', buyer, payer: buyer, route: FROM_ORBIT } as const;
  const payee = modified(publicly(table), 'payee', 'bank', bill) as FactionId;
  return isSeated(table, payee) ? payee : undefined;
}

export function pursesAfter(before: Purses, { code, facts: { seat, other, amount } }: LogEntry, table: Table): Purses {
  const purses = { ...before };
  if (isMarkedAs(code, 'halved')) for (const each of table.options.factions) purses[each] >>= 1;
  if (other && amount && isMarkedAs(code, 'withheld')) purses[other] = Math.max(0, purses[other] - amount);
  if (!seat || !amount) return purses;
  const { ally } = table.players[seat];
  const isGiven = isMarkedAs(code, 'given');
  if (code === 'bid/made' && !ally) purses[seat] = Math.max(purses[seat], amount);
  if (isMarkedAs(code, 'gained')) purses[seat] += amount;
  if (isGiven || isMarkedAs(code, 'spent')) purses[seat] -= amount;
  // Only the payer and the payee read of a fare's arrival.
  const receiver = isGiven ? other : code === 'shipment/made' ? farePayee(table, seat) : undefined;
  if (receiver) purses[receiver] += amount;
  // What a player could not have paid, the ally did.
  if (purses[seat] < 0 && ally) purses[ally] = Math.max(0, purses[ally] + purses[seat]);
  purses[seat] = Math.max(0, purses[seat]);
  return purses;
}

/** Each player's spice as one seat counts it: the open count, corrected by the payments that it alone was told of. */
export function pursesKnownTo(known: Known, seat: FactionId): Purses {
  const purses = { ...known.learned.spice };
  const { spiceCorrections } = secretsOf(known, seat);
  for (const each of known.options.factions) purses[each] += spiceCorrections[each] ?? 0;
  return purses;
}
