// A class: one code, as many tables as its pupils need, and a teacher over them. No node holds any of it in memory.
import { randomUUID } from 'node:crypto';
import type {
  ClassAbout,
  ClassOptions,
  ClassOverview,
  TableOverview,
  TeacherRequest,
} from '../../../src/online/class-protocol.js';
import { CODE_LETTERS, codeIn, newToken } from '../../../src/online/links.js';
import type { Rooms } from '../rooms/rooms.js';
import { type Edit, linkOf, newPerson, newState, refuse } from '../rooms/state.js';
import { statusOf } from '../rooms/status.js';
import { type Terms, termsOf } from '../rooms/terms.js';
import { ClassStore } from '../storage/class-store.js';
import { makeDue } from '../storage/game-store.js';
import { Overtaken, type RoomStore, type StoredRoom } from '../storage/room-store.js';
import type { ClassRow } from '../storage/tables.js';
import { derived, hashOf } from '../tokens.js';
import { alignment, hasSpace, movePupil, pupilAt, removePupil, seatPupil } from './seating.js';

/** A whole class may join in one instant, and each pupil may overtake the others once. */
const TRIES = 200;

const flag = (isOn: boolean): 0 | 1 => (isOn ? 1 : 0);

/** It follows from the teacher's token, so the teacher can be shown it though only its hash is stored. */
const codeOf = (teacher: string): string =>
  Array.from(
    Buffer.from(derived('code', teacher), 'hex').subarray(0, 8),
    (byte) => CODE_LETTERS[byte % CODE_LETTERS.length],
  ).join('');

const aboutOf = (row: ClassRow): ClassAbout => ({
  game: (JSON.parse(row.terms) as Terms).game,
  hasOpenHands: Boolean(row.has_open_hands),
});

const numbered = (tables: StoredRoom[], number: number): StoredRoom =>
  tables.find(({ state }) => state.class!.number === number) ?? refuse('class-changed');

export class Classes {
  readonly store: ClassStore;
  readonly #tables: RoomStore;

  constructor(private readonly rooms: Rooms) {
    this.#tables = rooms.services.store;
    this.store = new ClassStore(this.#tables.database);
  }

  /** Gives the teacher's token. */
  async create({ game, hasOpenHands, ...seating }: ClassOptions, file?: string): Promise<{ token: string }> {
    const terms = file === undefined ? termsOf({ ...game, ...seating }) : termsOf(seating, file);
    if (terms.game.pace === 'slow' || terms.game.clock) refuse('room-invalid');
    await this.rooms.checkSpace();
    const token = newToken();
    const keys = { id: randomUUID(), code: hashOf(codeOf(token)), teacher: hashOf(token) };
    const flags = { has_open_hands: flag(hasOpenHands), is_open: 1, is_started: 0, is_paused: 0 } as const;
    await this.store.create({ ...keys, ...flags, terms: JSON.stringify(terms), changed_at: Date.now() });
    return { token };
  }

  async about(code: string): Promise<ClassAbout> {
    return aboutOf(await this.#byCode(code));
  }

  /** At the first table with a gap, or at a new one. A request that is sent again takes no second seat. */
  async join(code: string, name: string, token: string): Promise<object> {
    const row = await this.#byCode(code);
    await this.#edit(row, async (tables) => {
      if (await this.#tables.link(token)) return [];
      if (!row.is_open) refuse('class-closed');
      for (const table of tables.filter(({ state }) => hasSpace(state)))
        if ((await statusOf(this.#tables, table, null))?.phase !== 'end')
          return [[table, seatPupil(table.state, name, token)]];
      await this.#addTable(row, tables, name);
      throw new Overtaken();
    });
    // The teacher may have started or paused meanwhile.
    await this.#align(await this.#byCode(code));
    return {};
  }

  async teach(token: string, request: TeacherRequest): Promise<object> {
    const find = async (): Promise<ClassRow> => (await this.store.find('teacher', token)) ?? refuse('class-ended');
    const row = await find();
    switch (request.type) {
      case 'watch':
        return { token: await this.#linkFor(row, token, request) };
      case 'end':
        return this.#end(row, request.isDeleted);
      case 'set': {
        const { isOpen, isPaused, isStarted } = request.changes;
        const changes = Object.entries({ is_open: isOpen, is_paused: isPaused, is_started: isStarted });
        await this.store.update(
          row.id,
          Object.fromEntries(changes.flatMap(([name, isOn]) => (isOn === undefined ? [] : [[name, flag(isOn)]]))),
        );
        break;
      }
      case 'move':
      case 'remove':
        await this.#edit(row, async (tables) => {
          const from = numbered(tables, request.from.table);
          const pupil = pupilAt(from.state, request.from.seat, request.member);
          return request.type === 'move'
            ? movePupil(from, pupil, numbered(tables, request.to.table), request.to.seat)
            : [[from, removePupil(from.state, pupil)]];
        });
    }
    const latest = await find();
    // Each look also mends whatever a node that stopped half way has left.
    await this.#align(latest);
    return this.#overview(latest, token);
  }

  async #byCode(code: string): Promise<ClassRow> {
    return (await this.store.find('code', codeIn(code))) ?? refuse('class-unknown');
  }

  async #tablesOf({ id }: ClassRow): Promise<StoredRoom[]> {
    return (await this.#tables.roomsWhere('class', id)).sort((a, b) => a.state.class!.number - b.state.class!.number);
  }

  /** Its id follows from its number, so two pupils who both find no gap make one table. */
  async #addTable(row: ClassRow, tables: StoredRoom[], name: string): Promise<void> {
    const number = (tables.at(-1)?.state.class!.number ?? 0) + 1;
    const state = newState(JSON.parse(row.terms), {
      number,
      hasOpenHands: Boolean(row.has_open_hands),
      isPaused: Boolean(row.is_paused),
    });
    // A name that will be refused makes no table.
    newPerson(state, null, state.terms.offered[0]!, name);
    if (tables.length >= this.rooms.services.config.limits['tables-per-class']) refuse('class-closed');
    await this.rooms.checkSpace();
    await this.#tables.create(`${row.id}-${number}`, state, [], row.id);
  }

  async #edit(row: ClassRow, change: (tables: StoredRoom[]) => Promise<[StoredRoom, Edit][]>): Promise<void> {
    for (let tries = TRIES; ; tries--) {
      try {
        const edits = await change(await this.#tablesOf(row));
        if (edits.length > 0) await this.#tables.commit(edits);
        for (const [{ id, state }] of edits) {
          // Bots may have to go on, or to take a seat, at a table that nobody is connected to.
          if (state.isStarted) await makeDue(this.#tables.database, id);
          this.rooms.changed(id);
        }
        return;
      } catch (error) {
        if (!(error instanceof Overtaken) || tries === 1) throw error;
      }
    }
  }

  #align(row: ClassRow): Promise<void> {
    const terms = { hasOpenHands: Boolean(row.has_open_hands), isPaused: Boolean(row.is_paused) };
    return this.#edit(row, async (tables) =>
      tables.flatMap((table) => {
        const edit = alignment(table.state, terms, Boolean(row.is_started));
        return edit ? [[table, edit] as [StoredRoom, Edit]] : [];
      }),
    );
  }

  async #linkFor(
    row: ClassRow,
    teacher: string,
    { table, showsHands }: { table: number; showsHands: boolean },
  ): Promise<string> {
    if (showsHands && !row.has_open_hands) refuse('not-now');
    const role = showsHands ? 'hands' : 'watch';
    const token = derived(`${role} ${table}`, teacher);
    await this.#tables.addLink({ ...linkOf(role, token, null), room: numbered(await this.#tablesOf(row), table).id });
    return token;
  }

  /** Games that are kept go on as ordinary rooms. A table that never started goes either way. */
  async #end(row: ClassRow, isDeleted: boolean): Promise<object> {
    await this.store.update(row.id, { is_open: 0 });
    for (const { id, state } of await this.#tablesOf(row))
      if (isDeleted || !state.isStarted) await this.rooms.delete(id);
    await this.#edit(row, async (tables) => tables.map((table) => [table, { state: { ...table.state, class: null } }]));
    await this.store.delete(row.id);
    return {};
  }

  async #overview(row: ClassRow, token: string): Promise<ClassOverview> {
    const { cluster } = this.rooms.services;
    const overviewOf = async (table: StoredRoom): Promise<TableOverview> => ({
      number: table.state.class!.number,
      pupils: table.state.members.map(({ id, seat, name, nodes }) => ({
        member: id,
        seat,
        name,
        isConnected: nodes.some((node) => node === cluster.node || cluster.isAlive(node)),
      })),
      status: await statusOf(this.#tables, table, null),
    });
    return {
      ...aboutOf(row),
      code: codeOf(token),
      url: this.rooms.url,
      offered: (JSON.parse(row.terms) as Terms).offered,
      isOpen: Boolean(row.is_open),
      isStarted: Boolean(row.is_started),
      isPaused: Boolean(row.is_paused),
      tables: await Promise.all((await this.#tablesOf(row)).map(overviewOf)),
    };
  }
}
