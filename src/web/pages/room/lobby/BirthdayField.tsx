import type { ReactElement } from 'react';
import { range } from '../../../../core/lists.js';
import { t } from '../../../../i18n/format.js';
import { locale } from '../../../../i18n/language.js';
import type { DayOfYear } from '../../../../protocol/table.js';
import { SelectField } from '../../../ui/fields.js';
import styles from './BirthdayField.module.css';
import { lobbyWords } from './words.js';

const LEAP_YEAR = 2000;

function daysIn(month: number): number {
  return new Date(LEAP_YEAR, month, 0).getDate();
}

interface BirthdayFieldProps {
  readonly value: DayOfYear | null;
  /** The table has one that this page does not know. */
  readonly given: boolean;
  readonly onChange: (birthday: DayOfYear | null) => void;
}

export function BirthdayField({ value, given, onChange }: BirthdayFieldProps): ReactElement {
  const months = range(12).map((month) => ({
    value: month + 1,
    label: new Date(LEAP_YEAR, month).toLocaleString(locale(), { month: 'long' }),
  }));
  const days = range(daysIn(value?.month ?? 1)).map((day) => ({
    value: day + 1,
    label: (day + 1).toLocaleString(locale()),
  }));
  return (
    <fieldset className="field">
      <legend className="field-label">{t(lobbyWords.birthday())}</legend>
      <div className={styles.birthday}>
        <SelectField
          label={t(lobbyWords.month())}
          hideLabel
          value={value?.month ?? 0}
          options={[{ value: 0, label: given ? t(lobbyWords.alreadyGiven()) : t(lobbyWords.notSaying()) }, ...months]}
          onChange={(month) => onChange(month ? { month, day: Math.min(value?.day ?? 1, daysIn(month)) } : null)}
        />
        {value && (
          <SelectField
            label={t(lobbyWords.day())}
            hideLabel
            value={value.day}
            options={days}
            onChange={(day) => onChange({ ...value, day })}
          />
        )}
      </div>
      <p className="field-hint">{t(lobbyWords.birthdayHint())}</p>
    </fieldset>
  );
}
