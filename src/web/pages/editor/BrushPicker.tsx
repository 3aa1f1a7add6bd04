import type { ReactElement } from 'react';
import { inkOn } from '../../../art/colour.js';
import { t } from '../../../i18n/format.js';
import { classes } from '../../ui/classes.js';
import styles from './BrushPicker.module.css';
import type { Brush } from './brushes.js';
import { DOOR } from './paint.js';
import { painterWords } from './words.js';

interface BrushPickerProps {
  readonly brushes: readonly Brush[];
  readonly chosen: string;
  readonly onChoose: (symbol: string) => void;
}

export function BrushPicker({ brushes, chosen, onChoose }: BrushPickerProps): ReactElement {
  return (
    <div className={classes('choices-compact', styles.brushes)} role="radiogroup" aria-label={t(painterWords.brush())}>
      {brushes.map(({ symbol, label, colour }) => (
        <label key={symbol} className="choice" data-checked={symbol === chosen || undefined}>
          <input type="radio" name="brush" checked={symbol === chosen} onChange={() => onChoose(symbol)} />
          <span className={styles.dab} style={{ background: colour, color: inkOn(colour) }} aria-hidden="true">
            {symbol === DOOR ? '∩' : symbol}
          </span>
          <span>{label}</span>
        </label>
      ))}
    </div>
  );
}
