// Classes in the database. Their tables are rooms.
import { hashOf } from '../tokens.js';
import { purge } from './sqlite.js';
import type { ClassRow, Database } from './tables.js';

export class ClassStore {
  constructor(private readonly database: Database) {}

  async create(row: ClassRow): Promise<void> {
    await this.database.insertInto('classes').values(row).execute();
  }

  /** By its code, or by its teacher's token. */
  find(by: 'code' | 'teacher', key: string): Promise<ClassRow | undefined> {
    return this.database.selectFrom('classes').selectAll().where(by, '=', hashOf(key)).executeTakeFirst();
  }

  async update(id: string, changes: Partial<ClassRow>): Promise<void> {
    await this.database
      .updateTable('classes')
      .set({ ...changes, changed_at: Date.now() })
      .where('id', '=', id)
      .execute();
  }

  /** Its tables stay. */
  async delete(id: string): Promise<void> {
    await this.database.deleteFrom('classes').where('id', '=', id).execute();
    await purge(this.database);
  }

  /** Deletes the classes that have no tables, and have not changed since a time. */
  async expire(time: number): Promise<void> {
    const tables = this.database.selectFrom('rooms').select('class').where('class', 'is not', null);
    await this.database.deleteFrom('classes').where('changed_at', '<', time).where('id', 'not in', tables).execute();
  }
}
