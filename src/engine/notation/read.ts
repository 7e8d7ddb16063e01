// From the notation to a situation. It checks the words and the numbers, and leaves the rules to the engine.
import type { Group } from '../board/groups.js';
import { allWorlds } from '../board/worlds.js';
import { type FactionId, PHASES } from '../ids.js';
import { distinct, without } from '../lists.js';
import { FACTIONS, SHEETS } from '../packs/box.js';
import { type Head, headIn, nameOf, refuseHead } from './heads.js';
import { readItem, rowIn } from './items.js';
import { Mistake, quoted } from './mistake.js';
import { idNamed } from './names.js';
import { type Piece, piecesIn, within } from './pieces.js';
import { type Reserves, withReserves } from './reserves.js';
import { pathOf, type Situation, withValue } from './situation.js';
import { eliteWordOf, faction, group, refuse, writePlace } from './slots.js';
import { AT, isPerFaction, type Row, type Term } from './term.js';
import { allTerms, FACTION_LIST, FORCES, PHASE } from './terms.js';

const PATH = 'position';
const NOTHING = /^(none|nothing|no forces|-)\.?$/i;

/** All that has been said of one term, for one faction if it has one. */
interface Clause extends Head {
  rows: Row[];
  piece: Piece;
}

class Reader {
  readonly #clauses: Clause[] = [];
  readonly #reserves: (Reserves & { piece: Piece })[] = [];
  #open?: Clause;

  take(piece: Piece): void {
    const { text, after } = piece;
    const phase = idNamed(text.replace(/ phase\.?$/i, ''), PHASES);
    const head = phase && !/:$/.test(text) ? { term: PHASE, name: 'phase', rest: phase, hasColon: true } : headIn(text);
    const open = this.#open;
    const takesMore = open && !(open.term.isSingle && open.rows.length > 0);
    // After a comma, a faction's name may well be an item, unless a colon or a number follows it.
    const opens = head && (after !== ',' || !takesMore || (head.hasColon && !phase) || this.#isStray(head));
    const goesOn = after === ',' || (after === '\n' && (/^[\d?]/.test(text) || open?.rows.length === 0));
    if (opens) this.#begin(head, piece);
    else if (takesMore && (goesOn || (after === '\n' && isItemOf(text, open.term)))) this.#add(text, piece);
    else refuseHead(text);
  }

  /** Whether it is a clause of its own that stands after a comma, as in `Fremen: 3 Sietch Tabr, storm 7`. */
  #isStray({ term, rest }: Head & { rest: string }): boolean {
    return /^\d/.test(rest) && (this.#open!.term === FORCES || (term.isSingle === true && !term.pack));
  }

  #begin({ rest, ...head }: Head & { rest: string }, piece: Piece): void {
    const last = piece.after === ',' ? this.#open?.seat : undefined;
    // Within a faction's clause, `spice 12` is its purse.
    const purse = last && !head.seat && /^\d+$/.test(rest) && headIn(`${last} ${head.name}`);
    const { term, name } = purse && purse.term.isInline ? purse : head;
    const seat = isPerFaction(term) ? (head.seat ?? last) : undefined;
    if (isPerFaction(term) && !seat)
      refuse(`Say whose it is, as in "${faction.write(this.#open?.seat ?? FACTIONS[0]!)} ${name}".`);
    this.#open = this.#clauseOf(term, seat, piece);
    if (rest || term.parts.length === 0) this.#add(rest, piece);
    if (term.isInline)
      this.#open = this.#clauses.find((each) => each.term === FORCES && each.seat === seat) ?? this.#open;
  }

  #clauseOf(term: Term, seat: FactionId | undefined, piece: Piece): Clause {
    const known = this.#clauses.find((each) => each.seat === seat && String(each.term.path) === String(term.path));
    if (known && term.isSingle) refuse(`${quoted(known.name)} has been given already.`);
    const clause = known ?? { term, seat, name: nameOf(term, seat), rows: [], piece };
    if (!known) this.#clauses.push(clause);
    return clause;
  }

  #add(item: string, piece: Piece): void {
    const { term, seat, rows, name } = this.#open!;
    if (term.parts.length === 0 && item) refuse(`Nothing can follow ${quoted(name)} without a semicolon.`);
    if (NOTHING.test(item) && !term.isSingle) return;
    if (seat) checkElites(item, seat);
    if (term === FORCES && this.#addBeside(item, seat!, piece)) return;
    rows.push(...readItem(item, term));
  }

  /** What a faction's clause holds besides its forces on the board. */
  #addBeside(item: string, seat: FactionId, piece: Piece): boolean {
    const ending = (words: string[]): Term['parts'] => [AT, ['', 'the'], words];
    for (const term of allTerms().filter(({ isInline }) => isInline)) {
      const row = rowIn(item, [...term.parts, ...ending(term.words)]);
      if (row) return Boolean(this.#clauseOf(term, seat, piece).rows.push(row));
    }
    const homes = allWorlds().filter(({ native, forElites }) => native === seat && !forElites);
    const atHome = homes.length > 0 && rowIn(item, [group, ...ending(homes.map(({ id }) => writePlace(id)))]);
    const row = atHome || rowIn(item, [group, ...ending(['reserves', 'reserve'])]);
    return Boolean(row && this.#reserves.push({ seat, some: row[0] as Group, isOnWorld: Boolean(atHome), piece }));
  }

  finish(): Situation {
    let situation: Situation = { factions: [], position: {} };
    for (const { term, seat, rows, piece } of this.#clauses) {
      const value = within(piece, PATH, () => {
        if (rows.length === 0 && term.isSingle) readItem('', term);
        return rows.length > 0 || term.mayBeEmpty ? term.valueOf(rows) : undefined;
      });
      if (value !== undefined) situation = withValue(situation, pathOf(term.path, seat), value);
    }
    for (const reserves of this.#reserves)
      situation = within(reserves.piece, PATH, () => withReserves(situation, reserves));
    return { ...situation, factions: this.#factions(situation.factions) };
  }

  #factions(listed: FactionId[]): FactionId[] {
    const list = this.#clauses.find(({ term }) => term === FACTION_LIST);
    const named = distinct(this.#clauses.flatMap(({ seat }) => seat ?? []));
    if (!list) return named;
    const [twice] = without(listed, distinct(listed));
    const [absent] = without(named, listed);
    return within(list.piece, PATH, () => {
      if (twice) refuse(`${quoted(faction.write(twice))} is given twice.`);
      return absent ? refuse(`${quoted(faction.write(absent))} is missing from this list.`) : listed;
    });
  }
}

/** Whether a line is one more item of the list above it. */
function isItemOf(text: string, term: Term): boolean {
  try {
    return readItem(text, term).length > 0;
  } catch (error) {
    if (error instanceof Mistake) return false;
    throw error;
  }
}

function checkElites(item: string, seat: FactionId): void {
  const owner = without(FACTIONS, [seat]).find(
    (other) => eliteWordOf(other) && new RegExp(`\\d\\s*${eliteWordOf(other)}`, 'i').test(item),
  );
  if (owner) refuse(`Only ${quoted(faction.write(owner))} has ${SHEETS[owner].elites!.name}.`);
}

/** Throws a `Mistake` that has the place, the cause and the nearest word. */
export function readNotation(text: string): Situation {
  const reader = new Reader();
  for (const piece of piecesIn(text, PATH)) within(piece, PATH, () => reader.take(piece));
  return reader.finish();
}
