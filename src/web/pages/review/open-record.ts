import { accept, type Outcome, refuse } from '../../../core/refusal.js';
import type { Position } from '../../../record/position.js';
import { MAX_RECORD_BYTES, readPartialRecord } from '../../../record/read-record.js';
import { type GameRecord, positionsOf } from '../../../record/record.js';
import { readFile } from '../../ui/read-file.js';

/** A record that holds at least a deal. */
export interface OpenRecord {
  readonly record: GameRecord;
  readonly positions: readonly Position[];
  /** Why it stops short of its last move. */
  readonly fault: string | null;
}

function openText(text: string): Outcome<OpenRecord> {
  const read = readPartialRecord(text);
  if (!read.ok) return read;
  const { record } = read.value;
  const played = positionsOf(record);
  const fault = (played.fault ?? read.value.fault)?.message ?? null;
  if (played.positions.length === 0) return refuse('malformed', fault ?? 'The record has no moves to review.');
  return accept({ record, positions: played.positions, fault });
}

export function openFile(file: File): Promise<Outcome<OpenRecord>> {
  return readFile(file, MAX_RECORD_BYTES, openText);
}

const REFUSALS = new Map([
  [403, 'This game is still being played. Its review opens when it ends.'],
  [404, 'There is no such game on this server. Old games are deleted in time, but a downloaded record keeps for ever.'],
]);

export async function openTable(id: string): Promise<Outcome<OpenRecord>> {
  try {
    const reply = await fetch(`/api/tables/${encodeURIComponent(id)}/record`);
    if (reply.ok) return openText(await reply.text());
    return refuse(
      'unavailable',
      REFUSALS.get(reply.status) ?? 'The server cannot give the record just now. Try again soon.',
    );
  } catch {
    return refuse('unavailable', 'The server cannot be reached. Check your connection, then reload.');
  }
}
