import type { ReactElement } from 'react';
import type { Rules } from '../../../engine/setup.js';
import { t } from '../../../i18n/format.js';
import type { Value } from '../../../i18n/message.js';
import { Switch } from '../../ui/fields.js';
import type { SettingsProps } from './games.js';

type Flag = { [Rule in keyof Rules]-?: Required<Rules>[Rule] extends boolean ? Rule : never }[keyof Rules];

interface RuleSwitchProps extends SettingsProps {
  readonly rule: Flag;
  readonly name: Value;
  readonly text: Value;
}

/** A house rule that is either on or off. */
export function RuleSwitch({ settings, onChange, rule, name, text }: RuleSwitchProps): ReactElement {
  return (
    <Switch
      label={t(name)}
      hint={t(text)}
      checked={settings.rules[rule] ?? false}
      onChange={(on) => onChange({ rules: { ...settings.rules, [rule]: on } })}
    />
  );
}
