import { accept, type Outcome, reasonOf, refuse } from '../../../core/refusal.js';
import type { Message } from '../../../i18n/message.js';
import type { Position } from '../../../record/position.js';
import { MAX_RECORD_BYTES, readPartialRecord } from '../../../record/read-record.js';
import { type GameRecord, positionsOf } from '../../../record/record.js';
import type { GameReview } from '../../features/review/game-review.js';
import { reviews } from '../../features/review/games.js';
import { recordOfTable } from '../../transport/records.js';
import { unpack } from '../../ui/packed.js';
import { readFile } from '../../ui/read-file.js';
import { reviewWords } from './words.js';

/** A record that holds at least a deal. */
export interface OpenRecord {
  readonly record: GameRecord;
  readonly positions: readonly Position[];
  readonly review: GameReview;
  /** Why it stops short of its last move. */
  readonly fault: Message | null;
}

export async function openText(text: string): Promise<Outcome<OpenRecord>> {
  const read = readPartialRecord(text);
  if (!read.ok) return read;
  const { record } = read.value;
  const { positions, fault: illegal } = positionsOf(record);
  const refusal = illegal ?? read.value.fault;
  const fault = refusal ? reasonOf(refusal) : null;
  if (positions.length === 0) return refuse('malformed', fault ?? reviewWords.noMoves());
  return accept({ record, positions, review: await reviews.load(record.edition.game), fault });
}

export function openFile(file: File): Promise<Outcome<OpenRecord>> {
  return readFile(file, MAX_RECORD_BYTES, openText);
}

export async function openTable(id: string): Promise<Outcome<OpenRecord>> {
  const record = await recordOfTable(id);
  return record.ok ? openText(JSON.stringify(record.value)) : record;
}

export async function openLink(packed: string): Promise<Outcome<OpenRecord>> {
  const text = unpack(packed);
  return text.ok ? openText(text.value) : text;
}
