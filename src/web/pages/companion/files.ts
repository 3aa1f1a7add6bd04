import { accept, type Outcome, reasonOf, refuse } from '../../../core/refusal.js';
import { type Deck, deckOf } from '../../../edition/edition.js';
import { MAX_EDITION_BYTES } from '../../../edition/limits.js';
import { TRAITS } from '../../../games/registries/traits.js';
import { list, verbatim } from '../../../i18n/message.js';
import type { Notes } from '../../../solver/notes.js';
import { download } from '../../ui/files.js';
import { readFile } from '../../ui/read-file.js';
import { companionWords } from './words.js';

export const FILE_TYPES = '.yaml,.yml,.json';

/** Each reader is fetched when first used, and has limits of its own; this only spares loading a huge file. */
async function readNamed<T>(file: File, read: (text: string) => Promise<Outcome<T>>): Promise<Outcome<T>> {
  const result = await readFile(file, MAX_EDITION_BYTES, read);
  if (result.ok) return result;
  const lines = [companionWords.fileNotUsed({ file: file.name }), reasonOf(result.refusal)];
  return refuse(result.refusal.code, verbatim(list(lines, 'lines')));
}

export function notesInFile(file: File): Promise<Outcome<Notes>> {
  return readNamed(file, async (text) => (await import('../../../solver/read-notes.js')).readNotes(text));
}

export function deckInFile(file: File): Promise<Outcome<Deck>> {
  return readNamed(file, async (text) => {
    const edition = (await import('../../../edition/read.js')).readEdition(text);
    if (!edition.ok) return edition;
    const { hasSuggestions, title } = TRAITS[edition.value.game];
    if (hasSuggestions) return accept(deckOf(edition.value));
    return refuse('malformed', companionWords.noSuggestions({ game: title }));
  });
}

export async function exportNotes(notes: Notes, format: 'yaml' | 'json'): Promise<void> {
  const { writeNotes } = await import('../../../solver/write-notes.js');
  download(`notes.${format}`, writeNotes(notes, format), `application/${format}`);
}
