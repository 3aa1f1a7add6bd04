import type { Generated } from 'kysely';

/** Text that came from a user is stored as JSON, since PostgreSQL takes neither NUL nor half a surrogate pair. */
type Json = string;

/** Milliseconds since 1970. */
type Time = number;

export interface Schema {
  editions: { id: string; edition: Json };
  tables: {
    id: string;
    revision: number;
    code: string | null;
    edition_id: string;
    stage: string;
    updated_at: Time;
    state: Json;
  };
  moves: { table_id: string; number: number; move: Json; move_key: Json | null };
  chat: { table_id: string; number: number; line: Json };
  notes: { table_id: string; player: number; notes: Json };
  alarms: { table_id: string; due_at: Time };
  outbox: { table_id: string; name: string; due_at: Time; tries: Generated<number>; notice: Json };
  secrets: { name: string; value: string };
  leases: { process: string; renewed_at: Time };
}
