import { accept, type Outcome, problem, reasonOf, refuse, refuseAll } from '../core/refusal.js';
import { readDocument } from '../formats/document.js';
import { asWholeNumber, isFields, type Path } from '../formats/values.js';
import { fileWords } from '../formats/words.js';
import type { Message } from '../i18n/message.js';
import type { Notes } from './notes.js';
import { MAX_NOTES_BYTES, readFields, readSoundJson } from './read/fields.js';
import { MAX_FAULTS, Reader } from './read/reader.js';
import { notesFileWords } from './read/words.js';

export { MAX_NOTES_BYTES };

function placeOf([field, index]: Path, line: number): Message {
  if (typeof index !== 'number' || (field !== 'turns' && field !== 'facts')) return fileWords.line({ line });
  return (field === 'turns' ? notesFileWords.inTurn : notesFileWords.inFact)({ number: index + 1, line });
}

/** Reads notes from YAML or JSON. Whether any deal fits them is for `solve` or `findConflict` to say. */
export function readNotes(text: string): Outcome<Notes> {
  const sound = readSoundJson(text);
  if (sound) return accept(sound);
  const document = readDocument(text, MAX_NOTES_BYTES);
  if (!document.ok) return document;
  const { data, lineOf } = document.value;
  if (!isFields(data)) return refuse('malformed', notesFileWords.notNotes());
  const format = asWholeNumber(data.format ?? 1) ?? 0;
  if (format > 1) return refuse('newer-format', notesFileWords.newer({ format }));
  if ('moves' in data || 'game' in data)
    return refuse('malformed', 'moves' in data ? notesFileWords.aRecord() : notesFileWords.anEdition());
  const reader = new Reader();
  if (format < 1) reader.fault(['format'], notesFileWords.format());
  const notes = readFields(reader, data);
  if (notes && reader.faults.length === 0) return accept(notes);
  const problems = reader.faults
    .slice(0, MAX_FAULTS)
    .map((fault) => problem(reasonOf(fault), placeOf(fault.path, lineOf(fault.path))));
  return refuseAll('malformed', problems);
}
