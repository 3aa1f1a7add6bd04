import { type ReactElement, useId } from 'react';
import { t } from '../../../i18n/format.js';
import { Emblem } from '../../ui/art/Emblem.js';
import styles from './PresetPicker.module.css';
import type { Preset } from './presets.js';
import { setupWords } from './words.js';

interface PresetPickerProps {
  readonly presets: readonly Preset[];
  readonly value: Preset | undefined;
  readonly onChange: (preset: Preset) => void;
}

/** A picture, a name and a length for each. Only the chosen one explains itself. */
export function PresetPicker({ presets, value, onChange }: PresetPickerProps): ReactElement {
  const name = useId();
  return (
    <fieldset className="field" aria-describedby={`${name}-text`}>
      <legend className="field-label">{t(setupWords.wayToPlay())}</legend>
      <div className={styles.presets}>
        {presets.map((preset) => (
          <label key={preset.id} className={styles.preset} data-chosen={preset === value || undefined}>
            <Emblem icon={preset.icon} />
            <b>{t(preset.name)}</b>{' '}
            {preset.minutes && <small>{t(setupWords.usualLength({ minutes: preset.minutes }))}</small>}
            <input type="radio" name={name} checked={preset === value} onChange={() => onChange(preset)} />
          </label>
        ))}
      </div>
      <p id={`${name}-text`} className={styles.text} aria-live="polite">
        {t(value?.text ?? setupWords.mixture())}
      </p>
    </fieldset>
  );
}
