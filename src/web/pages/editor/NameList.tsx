import type { ClipboardEvent, ReactElement } from 'react';
import type { Fault } from '../../../edition/check/faults.js';
import { PACK_SIZES, type Pack } from '../../../edition/limits.js';
import { TextArea } from '../../ui/fields.js';
import { cardsOf, type Draft } from './draft.js';
import { EXAMPLES } from './ideas.js';
import { type Import, importText } from './import.js';
import { namesIn } from './pasted.js';
import { retype } from './retype.js';
import { labelOf, wordFault } from './review.js';
import type { Change } from './use-draft.js';

interface NameListProps {
  readonly draft: Draft;
  readonly pack: Pack;
  readonly faults: readonly Fault[];
  readonly change: Change;
  readonly onImport: (pasted: Import) => void;
}

/** A pack's names, one to a line. */
export function NameList({ draft, pack, faults, change, onImport }: NameListProps): ReactElement {
  const count = cardsOf(draft, pack).length;
  const { min, max } = PACK_SIZES[pack];
  // A list that is merely unfinished is no cause for red ink.
  const own = faults.filter(({ path }) => path[0] === pack && (path.length > 1 || count >= min));
  const type = (text: string, run?: string): void => change((before) => retype(before, pack, text), run);

  const paste = (event: ClipboardEvent<HTMLTextAreaElement>): void => {
    const text = event.clipboardData.getData('text/plain');
    const sorted = importText(text);
    const names = sorted ? [] : namesIn(text.slice(0, 2 ** 15));
    if (!sorted && names.length < 2) return;
    event.preventDefault();
    if (sorted) {
      onImport(sorted);
      return;
    }
    const field = event.currentTarget;
    const [before, after] = [field.value.slice(0, field.selectionStart), field.value.slice(field.selectionEnd)];
    const lines = `${/[^\n]$/.test(before) ? '\n' : ''}${names.join('\n')}${/^[^\n]/.test(after) ? '\n' : ''}`;
    field.setRangeText(lines, field.selectionStart, field.selectionEnd, 'end');
    type(field.value);
  };

  return (
    <TextArea
      className="editor-names"
      name={pack}
      label={`${labelOf(draft.game, pack)}s`}
      hint={
        count === 0
          ? `${min} to ${max}, one a line`
          : `${count} of ${count < min ? `at least ${min}` : `at most ${max}`}`
      }
      error={own
        .slice(0, 6)
        .map((fault) => wordFault(draft, fault))
        .join('\n')}
      placeholder={EXAMPLES[draft.game][pack]}
      rows={Math.min(14, Math.max(5, draft[pack].length + 1))}
      wrap="off"
      spellCheck={false}
      autoCapitalize="words"
      value={draft[pack].map((line) => line.name).join('\n')}
      onChange={(text) => type(text, pack)}
      onPaste={paste}
    />
  );
}
