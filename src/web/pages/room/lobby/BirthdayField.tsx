import type { ReactElement } from 'react';
import { range } from '../../../../core/lists.js';
import type { DayOfYear } from '../../../../protocol/table.js';
import { SelectField } from '../../../ui/fields.js';

const LEAP_YEAR = 2000;

const MONTHS = range(12).map((month) => ({
  value: month + 1,
  label: new Date(LEAP_YEAR, month).toLocaleString('en-GB', { month: 'long' }),
}));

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
  const days = range(daysIn(value?.month ?? 1)).map((day) => ({ value: day + 1, label: String(day + 1) }));
  return (
    <fieldset className="field">
      <legend className="field-label">Birthday, if you like</legend>
      <div className="lobby-birthday">
        <SelectField
          label="Month"
          hideLabel
          value={value?.month ?? 0}
          options={[{ value: 0, label: given ? 'As already given' : 'Not saying' }, ...MONTHS]}
          onChange={(month) => onChange(month ? { month, day: Math.min(value?.day ?? 1, daysIn(month)) } : null)}
        />
        {value && (
          <SelectField
            label="Day"
            hideLabel
            value={value.day}
            options={days}
            onChange={(day) => onChange({ ...value, day })}
          />
        )}
      </div>
      <p className="field-hint">The most recent birthday goes first. Nobody sees it, and it is not kept.</p>
    </fieldset>
  );
}
