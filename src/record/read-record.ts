import { accept, type Outcome, type Refusal, refuse } from '../core/refusal.js';
import { quoteValue } from '../formats/schema-faults.js';
import { isFields } from '../formats/values.js';
import type { Move } from '../games/registries/types.js';
import { readMove } from './read-move.js';
import { readSetup } from './read-setup.js';
import { recordFormWords } from './read-words.js';
import { type GameRecord, RECORD_FORMAT, recordOf, refuseMoveNumber } from './record.js';

export const MAX_RECORD_BYTES = 16 * 2 ** 20;
const MAX_RECORD_MOVES = 100_000;
// A move has at most one list and one object, bar the deal. Parsing millions of brackets would fill the heap.
const MAX_BRACKETS = 2 * MAX_RECORD_MOVES + 10_000;

function hasTooManyBrackets(text: string): boolean {
  const bracket = /[[{]/g;
  let count = 0;
  while (count <= MAX_BRACKETS && bracket.test(text)) count++;
  return count > MAX_BRACKETS;
}

function parseJson(text: string): Outcome<unknown> {
  if (text.trim() === '') return refuse('malformed', recordFormWords.empty());
  if (text.length > MAX_RECORD_BYTES || hasTooManyBrackets(text)) {
    return refuse(
      'too-large',
      recordFormWords.tooLarge({ megabytes: MAX_RECORD_BYTES / 2 ** 20, moves: MAX_RECORD_MOVES }),
    );
  }
  try {
    return accept(JSON.parse(text.replace(/^\uFEFF/, '')));
  } catch (error) {
    const message = error instanceof Error ? error.message : '';
    const offset = /position (\d+)/.exec(message)?.[1];
    if (message.includes('end of') || Number(offset) >= text.trimEnd().length) {
      return refuse('malformed', recordFormWords.cutOff());
    }
    if (offset === undefined) return refuse('malformed', recordFormWords.notJson());
    return refuse('malformed', recordFormWords.notJsonAt({ line: text.slice(0, Number(offset)).split('\n').length }));
  }
}

/** A record as far as its moves are well formed, with the reason if they are not all so. */
export interface PartialRecord {
  readonly record: GameRecord;
  readonly fault: Refusal | null;
}

export function readPartialRecord(text: string): Outcome<PartialRecord> {
  const json = parseJson(text);
  if (!json.ok) return json;
  const data = json.value;
  if (isFields(data) && typeof data.format === 'number' && data.format > RECORD_FORMAT) {
    return refuse('newer-format', recordFormWords.newer({ format: data.format }));
  }
  if (!isFields(data) || !isFields(data.edition) || !Array.isArray(data.moves)) {
    return refuse('malformed', recordFormWords.notARecord());
  }
  if (data.format === undefined) return refuse('malformed', recordFormWords.noFormat({ format: RECORD_FORMAT }));
  if (data.format !== RECORD_FORMAT) {
    return refuse('malformed', recordFormWords.badFormat({ format: RECORD_FORMAT, given: quoteValue(data.format) }));
  }
  if (data.moves.length > MAX_RECORD_MOVES)
    return refuse('too-large', recordFormWords.tooLong({ moves: MAX_RECORD_MOVES }));
  const setup = readSetup(data);
  if (!setup.ok) return setup;
  const moves: Move[] = [];
  const record = recordOf(setup.value, moves);
  for (const given of data.moves) {
    const move = readMove(given);
    if (!move.ok) return accept({ record, fault: refuseMoveNumber(moves.length, move.refusal).refusal });
    moves.push(move.value);
  }
  return accept({ record, fault: null });
}

/** Checks the form of a record's JSON. Whether its moves are legal is for `replay` to say. */
export function readRecord(text: string): Outcome<GameRecord> {
  const read = readPartialRecord(text);
  if (!read.ok) return read;
  return read.value.fault ? { ok: false, refusal: read.value.fault } : accept(read.value.record);
}
