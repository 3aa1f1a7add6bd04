import { type ReactElement, type ReactNode, Suspense } from 'react';
import { LEVELS, type Level } from '../../../bots/bot.js';
import { t } from '../../../i18n/format.js';
import type { Message } from '../../../i18n/message.js';
import { HELP_LEVELS } from '../../../protocol/table.js';
import { type Choice, Choices, SelectField } from '../../ui/fields.js';
import { FieldGrid } from './FieldGrid.js';
import { gameSetups, type SettingsProps } from './games.js';
import { setupWords } from './words.js';

const PACES = [
  [2, setupWords.slow()],
  [1, setupWords.usual()],
  [0.4, setupWords.quick()],
  [0, setupWords.instant()],
] as const;

export function levelChoices(): Choice<Level>[] {
  return LEVELS.map((level) => ({ value: level, label: t(setupWords.level({ level })) }));
}

/** Null, for no limit, is 0 in a menu. */
export function durations(never: Message, lengths: readonly number[]): Choice<number>[] {
  const inWords = (seconds: number): Message =>
    seconds > 60 ? setupWords.minutes({ minutes: seconds / 60 }) : setupWords.seconds({ seconds });
  return [0, ...lengths].map((value) => ({ value, label: t(value ? inWords(value) : never) }));
}

export function PaceField({ settings, onChange }: SettingsProps): ReactElement {
  return (
    <Choices
      compact
      label={t(setupWords.botSpeed())}
      value={settings.pace}
      options={PACES.map(([value, label]) => ({ value, label: t(label) }))}
      onChange={(pace) => onChange({ pace })}
    />
  );
}

export function HelpField({ settings, onChange }: SettingsProps): ReactElement {
  return (
    <Choices
      compact
      label={t(setupWords.mostHelp())}
      hint={t(setupWords.helpHint({ help: settings.help }))}
      value={settings.help}
      options={HELP_LEVELS.map((help) => ({ value: help, label: t(setupWords.help({ help })) }))}
      onChange={(help) => onChange({ help })}
    />
  );
}

function GameClocks(props: SettingsProps): ReactNode {
  const { Clocks } = gameSetups.use(props.game);
  return Clocks && <Clocks {...props} />;
}

export function ClockFields(props: SettingsProps): ReactElement {
  const { settings, onChange } = props;
  return (
    <FieldGrid>
      <SelectField
        label={t(setupWords.turnClock())}
        hint={t(setupWords.turnClockHint())}
        value={settings.turnClock ?? 0}
        options={durations(setupWords.noClock(), [15, 30, 60, 120, 300])}
        onChange={(seconds) => onChange({ turnClock: seconds || null })}
      />
      <Suspense>
        <GameClocks {...props} />
      </Suspense>
    </FieldGrid>
  );
}
