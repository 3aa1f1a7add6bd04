import { join } from 'node:path';
import Database from 'libsql';

/** Every row of one of SQLite's tables, read without the server's help. */
export function storedRows(folder: string, table: string) {
  const database = new Database(join(folder, 'foulplay.db'));
  try {
    database.exec('pragma busy_timeout = 5000');
    return database.prepare(`select * from ${table}`).all();
  } finally {
    database.close();
  }
}
