import { accept, type Outcome, type Problem, refuseAll } from '../core/refusal.js';
import { type Document, readDocument } from '../formats/document.js';
import { isFields } from '../formats/values.js';
import { fileWords } from '../formats/words.js';
import { inspectEdition, placeOf, problemsOf } from './check/check.js';
import type { Fault } from './check/faults.js';
import { editionWords } from './check/words.js';
import type { Edition } from './edition.js';
import { MAX_EDITION_BYTES } from './limits.js';

export interface CheckedEdition {
  readonly edition: Edition;
  /** What does not stop it from being played, but its author would want to know. */
  readonly warnings: readonly Problem[];
}

/** A board's rows have lines of their own only where it is written as a block. */
function lineOfFault({ path, cell }: Fault, document: Document, text: string): number {
  const line = document.lineOf(path);
  const map = isFields(document.data) ? document.data.board : undefined;
  if (!cell || typeof map !== 'string' || !/:\s*\|/.test(text.split(/\r\n?|\n/, line).at(-1) ?? '')) return line;
  const rowLines = map.split('\n', 1000).flatMap((row, index) => (row.trim() === '' ? [] : index));
  return line + 1 + (rowLines[cell.row] ?? 0);
}

/** Checks a document that was read from `text`, giving each problem its line. `known` is faults found on the way. */
export function checkDocument(document: Document, text: string, known: readonly Fault[] = []): Outcome<CheckedEdition> {
  const { edition, faults, warnings } = inspectEdition(document.data);
  const inOrder = (found: readonly Fault[]): Problem[] => {
    const lines = new Map(found.map((fault) => [fault, lineOfFault(fault, document, text)]));
    return problemsOf(
      [...found].sort((a, b) => (lines.get(a) ?? 0) - (lines.get(b) ?? 0)),
      (fault) => {
        const [line, cell] = [lines.get(fault) ?? 1, fault.cell && placeOf(fault)];
        return cell ? editionWords.lineAndCell({ line, cell }) : fileWords.line({ line });
      },
    );
  };
  if (edition && known.length === 0) return accept({ edition, warnings: inOrder(warnings) });
  return refuseAll('malformed', inOrder([...known, ...faults]));
}

/** An edition from the text of its YAML or JSON file. */
export function readEdition(text: string): Outcome<Edition> {
  const document = readDocument(text, MAX_EDITION_BYTES);
  const checked = document.ok ? checkDocument(document.value, text) : document;
  return checked.ok ? accept(checked.value.edition) : checked;
}
