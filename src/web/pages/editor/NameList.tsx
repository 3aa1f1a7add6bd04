import type { ClipboardEvent, ReactElement } from 'react';
import { type Fault, nounOf } from '../../../edition/check/faults.js';
import { PACK_SIZES, type Pack } from '../../../edition/limits.js';
import { nounWords } from '../../../edition/nouns.js';
import { EDITION_STYLES } from '../../../games/registries/edition-styles.js';
import { t } from '../../../i18n/format.js';
import { list } from '../../../i18n/message.js';
import { TextArea } from '../../ui/fields.js';
import { placedReason } from './check-draft.js';
import { cardsOf, type Draft } from './draft.js';
import { type Import, importText, longList, type SheetToReview } from './import.js';
import styles from './NameList.module.css';
import { namesIn } from './pasted-names.js';
import { type How, retype, withArtRecalled } from './retype.js';
import type { Change } from './use-draft.js';
import { editorWords } from './words.js';

interface NameListProps {
  readonly draft: Draft;
  readonly pack: Pack;
  readonly faults: readonly Fault[];
  readonly change: Change;
  readonly onImport: (pasted: Import | SheetToReview) => void;
}

/** A pack's names, one to a line. */
export function NameList({ draft, pack, faults, change, onImport }: NameListProps): ReactElement {
  const count = cardsOf(draft, pack).length;
  const { min, max } = PACK_SIZES[pack];
  // A list that is merely unfinished is no cause for red ink.
  const own = faults.filter(({ path }) => path[0] === pack && (path.length > 1 || count >= min));
  const reasons = own.slice(0, 6).map((fault) => placedReason(draft, fault));
  const put = (text: string, how: How, run?: string): void => change((before) => retype(before, pack, text, how), run);

  const paste = (event: ClipboardEvent<HTMLTextAreaElement>): void => {
    const text = event.clipboardData.getData('text/plain');
    const sorted = importText(text);
    const names = sorted ? [] : namesIn(text.slice(0, 2 ** 15));
    if (!sorted && names.length < 2) return;
    event.preventDefault();
    const field = event.currentTarget;
    const [before, after] = [field.value.slice(0, field.selectionStart), field.value.slice(field.selectionEnd)];
    const into = { pack, kept: `${before}\n${after}`.split('\n').filter((name) => name.trim() !== '') };
    if (sorted) onImport({ ...sorted, into });
    else if (into.kept.length + names.length > max) onImport(longList(names, into));
    else {
      const lines = `${/[^\n]$/.test(before) ? '\n' : ''}${names.join('\n')}${/^[^\n]/.test(after) ? '\n' : ''}`;
      field.setRangeText(lines, field.selectionStart, field.selectionEnd, 'end');
      put(field.value, 'pasted');
    }
  };
  // What is typed in one line is undone together.
  const type = (text: string): void => {
    const lines = text.split('\n');
    put(
      text,
      'typed',
      `${pack} ${lines.length} ${lines.findIndex((name, index) => name !== draft[pack][index]?.name)}`,
    );
  };
  const recall = (): void => {
    if (withArtRecalled(draft, pack) !== draft) change((before) => withArtRecalled(before, pack));
  };

  return (
    <TextArea
      className={styles.names}
      name={pack}
      label={t(nounWords.heading({ noun: nounOf(draft.game, pack) }))}
      hint={t(
        count > 0 && count < min ? editorWords.tooFewNames({ count, min }) : editorWords.nameCount({ count, min, max }),
      )}
      error={t(list(reasons, 'lines'))}
      placeholder={t(EDITION_STYLES[draft.game].examples[pack])}
      rows={Math.min(14, Math.max(5, draft[pack].length + 1))}
      wrap="off"
      spellCheck={false}
      autoCapitalize="words"
      value={draft[pack].map((line) => line.name).join('\n')}
      onChange={type}
      onBlur={recall}
      onPaste={paste}
    />
  );
}
