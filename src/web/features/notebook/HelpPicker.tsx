import type { ReactElement } from 'react';
import { HELP_LEVELS, type HelpLevel } from '../../../protocol/table.js';
import { SelectField } from '../../ui/fields.js';
import { levelInForce, reaches } from './help-levels.js';
import type { Pencil } from './use-pencil.js';

const NAMES: Readonly<Record<HelpLevel, string>> = { paper: 'Paper', ticks: 'Ticks', logic: 'Logic', odds: 'Odds' };

export function HelpPicker({
  allowed,
  pencil,
}: {
  readonly allowed: HelpLevel;
  readonly pencil: Pencil;
}): ReactElement {
  const { own, write } = pencil;
  return (
    <SelectField
      label="Help"
      className="pad-help"
      value={levelInForce(allowed, own.level)}
      options={HELP_LEVELS.map((value) => {
        const disabled = !reaches(allowed, value);
        return { value, disabled, label: disabled ? `${NAMES[value]} (not at this table)` : NAMES[value] };
      })}
      onChange={(level) => write({ ...own, level: level === allowed ? null : level })}
    />
  );
}
