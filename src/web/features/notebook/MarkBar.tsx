import type { KeyboardEvent, ReactElement, ReactNode } from 'react';
import { t } from '../../../i18n/format.js';
import type { Value } from '../../../i18n/message.js';
import { Button } from '../../ui/Button.js';
import { Glyph } from '../../ui/Glyph.js';
import { rich } from '../../ui/rich.js';
import styles from './MarkBar.module.css';
import { MARKS, type Mark } from './own-notes.js';
import { Sign } from './Sign.js';
import { gridWords, markWords, padWords } from './words.js';

interface MarkBarProps {
  /** The cell's row, its column, and what the notebook says of it. */
  readonly subject: Readonly<Record<'card' | 'owner' | 'state', Value>>;
  readonly mark: Mark | undefined;
  readonly onMark: (mark: Mark | null) => void;
  /** Absent where there is nothing to explain. */
  readonly onWhy: (() => void) | undefined;
  /** The explanation, once asked for. */
  readonly why: ReactNode;
  readonly onClose: () => void;
}

/** Finger-sized buttons for the one cell that was picked. */
export function MarkBar({ subject, mark, onMark, onWhy, why, onClose }: MarkBarProps): ReactElement {
  const closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') onClose();
  };
  return (
    <fieldset className={styles.bar} aria-label={t(gridWords.markBar(subject))} onKeyDown={closeOnEscape}>
      <div className={styles.head}>
        <p>{rich(gridWords.picked(subject))}</p>
        {onWhy && (
          <Button variant={why ? 'plain' : 'primary'} aria-expanded={!!why} onClick={onWhy}>
            {t(padWords.why())}
          </Button>
        )}
        <Button variant="quiet" aria-label={t(gridWords.closeMarks())} onClick={onClose}>
          <Glyph name="close" />
        </Button>
      </div>
      <div role="status">{why}</div>
      <div className={styles.marks} hidden={!!why}>
        {MARKS.map((each) => (
          <Button
            key={each}
            aria-label={t(markWords[each]())}
            aria-pressed={each === mark}
            onClick={() => onMark(each === mark ? null : each)}
          >
            <Sign name={each} />
          </Button>
        ))}
        <Button aria-label={t(gridWords.rubOut())} onClick={() => onMark(null)}>
          <Sign name="erase" />
        </Button>
      </div>
    </fieldset>
  );
}
