import type { ReactNode } from 'react';
import { t } from '../../../../i18n/format.js';
import { DAY, HOUR } from '../../../../protocol/slow.js';
import { isLocalTable } from '../../../../protocol/table.js';
import type { SettingsProps } from '../../../features/setup/games.js';
import { setupWords } from '../../../features/setup/words.js';
import { useTable } from '../../../transport/table-context.js';
import { SelectField, Switch } from '../../../ui/fields.js';
import { slowWords } from './words.js';

const CLOCKS = [0, HOUR, 4 * HOUR, 12 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY, 14 * DAY];

function inWords(seconds: number): string {
  if (seconds === 0) return t(setupWords.noClock());
  return t(seconds < DAY ? slowWords.hours({ hours: seconds / HOUR }) : slowWords.days({ days: seconds / DAY }));
}

/** Makes a table slow, before the deal or after it. Guests see it once it is. */
export function SlowField({ settings: { slow = false, turnClock }, onChange }: SettingsProps): ReactNode {
  const { mirror, isHost } = useTable();
  if (isLocalTable(mirror.table) || (!isHost && !slow)) return null;
  return (
    <>
      <Switch
        label={t(mirror.info.stage === 'lobby' || slow ? slowWords.slowGame() : slowWords.adjourn())}
        hint={t(slowWords.slowHint())}
        checked={slow}
        disabled={!isHost}
        onChange={(on) => onChange({ slow: on, turnClock: on ? DAY : null })}
      />
      {slow && (
        <SelectField
          label={t(setupWords.turnClock())}
          hint={t(setupWords.turnClockHint())}
          value={turnClock ?? 0}
          options={CLOCKS.map((value) => ({ value, label: inWords(value) }))}
          disabled={!isHost}
          onChange={(seconds) => onChange({ turnClock: seconds || null })}
        />
      )}
    </>
  );
}
