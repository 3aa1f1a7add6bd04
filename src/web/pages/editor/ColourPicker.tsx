import type { ReactElement } from 'react';
import { at } from '../../../core/lists.js';
import { longColour } from '../../../edition/looks/colour.js';
import { COLOURS } from '../../../edition/looks/supply-art.js';
import { t } from '../../../i18n/format.js';
import styles from './ColourPicker.module.css';
import { cardEditorWords, colourWords } from './words.js';

interface ColourPickerProps {
  readonly colour: string;
  readonly onChange: (colour: string) => void;
}

const NAMES = [
  'red',
  'blue',
  'yellow',
  'green',
  'purple',
  'orange',
  'teal',
  'pink',
  'brown',
  'lime',
  'navy',
  'grey',
] as const;

export function ColourPicker({ colour, onChange }: ColourPickerProps): ReactElement {
  return (
    <fieldset className="field">
      <legend className="field-label">{t(cardEditorWords.colour())}</legend>
      <div className={styles.colours}>
        {COLOURS.suspects.slice(0, NAMES.length).map((swatch, index) => (
          <input
            key={swatch}
            type="radio"
            name="colour"
            aria-label={t(colourWords[at(NAMES, index)]())}
            style={{ background: swatch }}
            checked={swatch === colour}
            onChange={() => onChange(swatch)}
          />
        ))}
        <input
          type="color"
          aria-label={t(cardEditorWords.otherColour())}
          value={longColour(colour)}
          onChange={({ target }) => onChange(target.value)}
        />
      </div>
    </fieldset>
  );
}
