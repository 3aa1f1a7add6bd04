import type { ReactElement } from 'react';
import type { Level } from '../../../bots/bot.js';
import type { GameName } from '../../../edition/edition.js';
import type { HelpLevel, Settings } from '../../../protocol/table.js';
import { type Choice, Choices, SelectField } from '../../ui/fields.js';
import './setup.css';

export interface SettingsProps {
  readonly game: GameName;
  readonly settings: Settings;
  readonly onChange: (change: Partial<Settings>) => void;
}

export const LEVEL_CHOICES: readonly Choice<Level>[] = [
  { value: 'easy', label: 'Easy' },
  { value: 'medium', label: 'Medium' },
  { value: 'hard', label: 'Hard' },
];

const PACES: readonly Choice<number>[] = [
  { value: 2, label: 'Slow' },
  { value: 1, label: 'Usual' },
  { value: 0.4, label: 'Quick' },
  { value: 0, label: 'Instant' },
];

const HELP: readonly Choice<HelpLevel>[] = [
  { value: 'paper', label: 'Paper', hint: 'A blank sheet: every mark is your own.' },
  { value: 'ticks', label: 'Ticks', hint: 'The notebook ticks off what you have seen.' },
  { value: 'logic', label: 'Logic', hint: 'The notebook also works out what must be true.' },
  { value: 'odds', label: 'Odds', hint: 'The notebook also gives the odds, and hints when asked.' },
];

/** Null, for no limit, is 0 in a menu. */
function durations(never: string, seconds: readonly number[]): Choice<number>[] {
  const inWords = (value: number): string => (value > 60 ? `${value / 60} minutes` : `${value} seconds`);
  return [{ value: 0, label: never }, ...seconds.map((value) => ({ value, label: inWords(value) }))];
}

export function PaceField({ settings, onChange }: SettingsProps): ReactElement {
  return (
    <Choices compact label="Bot speed" value={settings.pace} options={PACES} onChange={(pace) => onChange({ pace })} />
  );
}

export function HelpField({ settings, onChange }: SettingsProps): ReactElement {
  return (
    <Choices
      compact
      label="Most help allowed"
      hint={HELP.find(({ value }) => value === settings.help)?.hint}
      value={settings.help}
      options={HELP.map(({ value, label }) => ({ value, label }))}
      onChange={(help) => onChange({ help })}
    />
  );
}

export function ClockFields({ game, settings, onChange }: SettingsProps): ReactElement {
  return (
    <div className="setup-pair">
      <SelectField
        label="Turn clock"
        hint="When it runs out, a bot makes a harmless move."
        value={settings.turnClock ?? 0}
        options={durations('No clock', [15, 30, 60, 120, 300])}
        onChange={(seconds) => onChange({ turnClock: seconds || null })}
      />
      {game === 'cthluedo' && (
        <SelectField
          label="Time to answer with a Power"
          hint="Silence counts as a pass. A shared device is never timed."
          value={settings.questionTimeout ?? 0}
          options={durations('No limit', [10, 15, 30, 60, 120])}
          onChange={(seconds) => onChange({ questionTimeout: seconds || null })}
        />
      )}
    </div>
  );
}
