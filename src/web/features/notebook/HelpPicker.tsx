import type { ReactElement } from 'react';
import { t } from '../../../i18n/format.js';
import { HELP_LEVELS, type HelpLevel } from '../../../protocol/table.js';
import { SelectField } from '../../ui/fields.js';
import styles from './HelpPicker.module.css';
import { levelInForce, reaches } from './help-levels.js';
import type { Pencil } from './use-pencil.js';
import { helpWords, padWords } from './words.js';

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
      label={t(padWords.help())}
      className={styles.help}
      value={levelInForce(allowed, own.level)}
      options={HELP_LEVELS.map((value) => {
        const disabled = !reaches(allowed, value);
        const level = helpWords[value]();
        return { value, disabled, label: t(disabled ? padWords.helpBarred({ level }) : level) };
      })}
      onChange={(level) => write({ ...own, level: level === allowed ? null : level })}
    />
  );
}
