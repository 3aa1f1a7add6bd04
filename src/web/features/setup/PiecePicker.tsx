import { type ReactElement, useId } from 'react';
import type { Edition } from '../../../edition/edition.js';
import { t } from '../../../i18n/format.js';
import { card } from '../../../i18n/message.js';
import { Biography } from '../../ui/art/Biography.js';
import { Piece } from '../../ui/art/Piece.js';
import styles from './PiecePicker.module.css';
import { setupWords } from './words.js';

interface PiecePickerProps {
  readonly edition: Edition;
  readonly value: string;
  readonly taken?: readonly string[];
  readonly onChange: (piece: string) => void;
}

export function PiecePicker({ edition, value, taken = [], onChange }: PiecePickerProps): ReactElement {
  const name = useId();
  const chosen = edition.suspects.find((piece) => piece.name === value);
  return (
    <fieldset className="field">
      <legend className="field-label">{t(setupWords.playAs())}</legend>
      <div className={styles.pieces}>
        {edition.suspects.map((piece) => (
          <label
            key={piece.name}
            className={styles.option}
            data-taken={taken.includes(piece.name) || undefined}
            title={t(card(piece.name))}
          >
            <Piece card={piece} />
            <input
              type="radio"
              name={name}
              aria-label={t(
                taken.includes(piece.name) ? setupWords.taken({ piece: card(piece.name) }) : card(piece.name),
              )}
              checked={piece === chosen}
              disabled={taken.includes(piece.name)}
              onChange={() => onChange(piece.name)}
            />
          </label>
        ))}
      </div>
      {chosen && <Biography game={edition.game} card={chosen} />}
    </fieldset>
  );
}
