// From the notation to a situation. It checks the words and the numbers, and leaves the rules to the engine.
import { countOf, type Group, sizeOf } from '../board/groups.js';
import { allWorlds } from '../board/worlds.js';
import { FORCES_PER_FACTION } from '../factions/sheets.js';
import { type FactionId, PHASES } from '../ids.js';
import { distinct, without } from '../lists.js';
import { type Head, headIn, nameOf, refuseHead } from './heads.js';
import { readItem, rowIn } from './items.js';
import { quoted } from './mistake.js';
import { idNamed } from './names.js';
import { type Piece, piecesIn, within } from './pieces.js';
import { pathOf, type Situation, valueAt, withValue } from './situation.js';
import { faction, group, refuse, writePlace } from './slots.js';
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
  readonly #reserves: [FactionId, Group, Piece][] = [];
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
    else if (takesMore && goesOn) this.#add(text, piece);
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
    if (isPerFaction(term) && !seat) refuse(`Say whose it is, as in "${faction.write(faction.ids!()[0]!)} ${name}".`);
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
    const row = rowIn(item, [group, ...ending(['reserves', 'reserve', ...homes.map(({ id }) => writePlace(id))])]);
    return Boolean(row && this.#reserves.push([seat, row[0] as Group, piece]));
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
    for (const [seat, reserves, piece] of this.#reserves)
      within(piece, PATH, () => checkReserves(situation, seat, reserves));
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

/** Reserves are what is left, so a number that is given for them only checks the others. */
function checkReserves(situation: Situation, seat: FactionId, reserves: Group): void {
  const { forces = {}, tanks = {} } = (valueAt(situation, ['position', 'factions', seat]) ?? {}) as {
    forces?: Record<string, Group>;
    tanks?: Group;
  };
  const tokens = Object.values(forces).filter(({ token }) => token).length;
  const total = countOf(forces) - tokens + sizeOf(tanks) + sizeOf(reserves);
  if (total !== FORCES_PER_FACTION)
    refuse(`With those on the board and in the Tanks, that makes ${total} forces and not ${FORCES_PER_FACTION}.`);
}

/** Throws a `Mistake` that has the place, the cause and the nearest word. */
export function readNotation(text: string): Situation {
  const reader = new Reader();
  for (const piece of piecesIn(text, PATH)) within(piece, PATH, () => reader.take(piece));
  return reader.finish();
}
