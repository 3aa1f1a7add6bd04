import type { KeyboardEvent, ReactElement, ReactNode } from 'react';
import { Button } from '../../ui/Button.js';
import { Glyph } from '../../ui/Glyph.js';
import { MARK_NAMES } from './grid-keys.js';
import { MARKS, type Mark } from './own-notes.js';
import { Sign } from './Sign.js';

interface MarkBarProps {
  /** "Rope, Bo". */
  readonly subject: string;
  readonly words: string;
  readonly mark: Mark | undefined;
  readonly onMark: (mark: Mark | null) => void;
  /** Absent where there is nothing to explain. */
  readonly onWhy: (() => void) | undefined;
  /** The explanation, once asked for. */
  readonly why: ReactNode;
  readonly onClose: () => void;
}

/** Finger-sized buttons for the one cell that was picked. */
export function MarkBar({ subject, words, mark, onMark, onWhy, why, onClose }: MarkBarProps): ReactElement {
  const closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') onClose();
  };
  return (
    <fieldset className="mark-bar" aria-label={`Mark ${subject}`} onKeyDown={closeOnEscape}>
      <div className="mark-bar-head">
        <p>
          <b>{subject}:</b> {words}
        </p>
        {onWhy && (
          <Button variant={why ? 'plain' : 'primary'} aria-expanded={!!why} onClick={onWhy}>
            Why?
          </Button>
        )}
        <Button variant="quiet" aria-label="Close the marks" onClick={onClose}>
          <Glyph name="close" />
        </Button>
      </div>
      <div role="status">{why}</div>
      <div className="mark-bar-marks" hidden={!!why}>
        {MARKS.map((each) => (
          <Button
            key={each}
            aria-label={MARK_NAMES[each]}
            aria-pressed={each === mark}
            onClick={() => onMark(each === mark ? null : each)}
          >
            <Sign name={each} />
          </Button>
        ))}
        <Button aria-label="rub out" onClick={() => onMark(null)}>
          <Sign name="erase" />
        </Button>
      </div>
    </fieldset>
  );
}
