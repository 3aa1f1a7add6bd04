import { accept, type Outcome, type Refusal, refuse } from '../../core/refusal.js';
import type { Setup } from '../../engine/setup.js';
import { isLocalTable } from '../../protocol/table.js';
import type { GameRecord } from '../../record/record.js';
import { download, fileName, stamp } from '../ui/files.js';
import { askLibrary } from './local.js';
import { OFFLINE } from './transport.js';
import { transportWords } from './words.js';

const REFUSALS = new Map([
  [403, transportWords.stillPlaying()],
  [404, transportWords.noSuchGame()],
]);

/** The record of a finished table, wherever its host runs. */
export async function recordOfTable(table: string): Promise<Outcome<GameRecord>> {
  if (isLocalTable(table)) return askLibrary((library) => library.record(table));
  try {
    const reply = await fetch(`/api/tables/${encodeURIComponent(table)}/record`);
    if (reply.ok) return accept(await reply.json());
    return refuse('unavailable', REFUSALS.get(reply.status) ?? transportWords.serverBusy());
  } catch {
    return OFFLINE;
  }
}

/** As in `clou-2026-03-14-2105-ann-bo.json`: the edition, the time, and the people who played. */
function recordName({ edition, seats }: Setup, at: number = Date.now()): string {
  const people = seats.filter(({ bot }) => !bot).map(({ name }) => name);
  return fileName([edition.title, stamp(at), ...people.slice(0, 3)].join(' '), 'json');
}

export function saveRecord(record: GameRecord, at?: number): void {
  download(recordName(record, at), JSON.stringify(record), 'application/json');
}

export async function downloadRecord(table: string, at?: number): Promise<Refusal | null> {
  const record = await recordOfTable(table);
  if (!record.ok) return record.refusal;
  saveRecord(record.value, at);
  return null;
}
