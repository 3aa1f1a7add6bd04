import type { ReactElement } from 'react';
import type { Rules } from '../../../engine/setup.js';
import { CLOU_HOUSE_RULES } from '../../../games/clou/rulebook/rules-text.js';
import { CTHLUEDO_HOUSE_RULES } from '../../../games/cthluedo/rulebook/rules-text.js';
import { DEFAULT_DAWN } from '../../../games/cthluedo/rules/types.js';
import { type Choice, Choices, SelectField, Switch } from '../../ui/fields.js';
import { type Preset, presetOf, withPreset } from './rule-presets.js';
import type { SettingsProps } from './settings-fields.js';

const PRESETS: readonly Choice<Preset>[] = [
  {
    value: 'written',
    label: 'As written',
    hint: 'The rulebook’s own game. Cultists can lurk in the streets for ever, and 88% of our bots’ games ended with no winner.',
  },
  {
    value: 'stars',
    label: 'The stars are right',
    hint: 'Our house rules. Nobody can lurk, everyone has a quarry and the gods grow less fussy, so someone wins.',
  },
];

const PATIENCE = [0, 5, 10, 15, 20].map((value) => ({ value, label: value ? `After round ${value}` : 'Never' }));
const DAWNS = [10, 20, 30, 40, 60, 100].map((value) => ({ value, label: `After round ${value}` }));

type Flag = 'accuseAfterDisproof' | 'suggestWhenSummoned' | 'restless' | 'newQuarry';

const HOUSE_RULES = { ...CLOU_HOUSE_RULES, ...CTHLUEDO_HOUSE_RULES };

function RuleSwitch({ settings, onChange, rule }: SettingsProps & { readonly rule: Flag }): ReactElement {
  return (
    <Switch
      label={HOUSE_RULES[rule].name}
      hint={HOUSE_RULES[rule].text}
      checked={settings.rules[rule] ?? false}
      onChange={(on) => onChange({ rules: { ...settings.rules, [rule]: on } })}
    />
  );
}

export function PresetField({ settings, onChange }: SettingsProps): ReactElement {
  const preset = presetOf(settings.rules);
  return (
    <Choices
      label="Which rules?"
      hint={preset ? undefined : 'You have a mixture of your own, under house rules.'}
      value={preset}
      options={PRESETS}
      onChange={(chosen) => onChange({ rules: withPreset(settings.rules, chosen) })}
    />
  );
}

export function HouseRuleFields(props: SettingsProps): ReactElement {
  const { game, settings, onChange } = props;
  const change = (rules: Rules): void => onChange({ rules: { ...settings.rules, ...rules } });
  if (game === 'clou') {
    return (
      <>
        <RuleSwitch {...props} rule="accuseAfterDisproof" />
        <RuleSwitch {...props} rule="suggestWhenSummoned" />
      </>
    );
  }
  return (
    <>
      <RuleSwitch {...props} rule="restless" />
      <RuleSwitch {...props} rule="newQuarry" />
      <div className="setup-pair">
        <SelectField
          label={HOUSE_RULES.impatientGods.name}
          hint="Then the Where need not match; after twice as long, nor the How."
          value={settings.rules.impatientGods ?? 0}
          options={PATIENCE}
          onChange={(impatientGods) => change({ impatientGods })}
        />
        <SelectField
          label="Dawn breaks"
          hint="The game then ends with no winner."
          value={settings.rules.dawn ?? DEFAULT_DAWN}
          options={DAWNS}
          onChange={(dawn) => change({ dawn })}
        />
      </div>
    </>
  );
}
