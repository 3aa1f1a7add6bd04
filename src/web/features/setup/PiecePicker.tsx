import { type ReactElement, useId } from 'react';
import type { Edition } from '../../../edition/edition.js';
import { Piece } from '../../ui/art/Piece.js';
import './setup.css';

interface PiecePickerProps {
  readonly edition: Edition;
  readonly value: string;
  readonly taken?: readonly string[];
  readonly onChange: (piece: string) => void;
}

export function PiecePicker({ edition, value, taken = [], onChange }: PiecePickerProps): ReactElement {
  const name = useId();
  const chosen = edition.suspects.find((card) => card.name === value);
  return (
    <fieldset className="field">
      <legend className="field-label">Play as</legend>
      <div className="piece-picker">
        {edition.suspects.map((card) => (
          <label key={card.name} className="piece-picker-option" title={card.name}>
            <Piece card={card} />
            <input
              type="radio"
              name={name}
              aria-label={taken.includes(card.name) ? `${card.name}, taken` : card.name}
              checked={card === chosen}
              disabled={taken.includes(card.name)}
              onChange={() => onChange(card.name)}
            />
          </label>
        ))}
      </div>
      <p className="piece-picker-caption">
        <b>{chosen?.name}</b> {chosen?.text && <span className="soft">· {chosen.text}</span>}
      </p>
    </fieldset>
  );
}
