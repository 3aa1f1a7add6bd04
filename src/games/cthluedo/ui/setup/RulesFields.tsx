import type { ReactElement } from 'react';
import type { Rules } from '../../../../engine/setup.js';
import { t } from '../../../../i18n/format.js';
import { FieldGrid } from '../../../../web/features/setup/FieldGrid.js';
import type { SettingsProps } from '../../../../web/features/setup/games.js';
import { RuleSwitch } from '../../../../web/features/setup/RuleSwitch.js';
import { durations } from '../../../../web/features/setup/settings-fields.js';
import { type Choice, SelectField } from '../../../../web/ui/fields.js';
import { HOUSE_RULES, wildRules } from '../../rulebook/house-rules.js';
import { DEFAULT_DAWN } from '../../rules/types.js';
import { cthluedoSetupWords } from './words.js';

function rounds(values: readonly number[]): Choice<number>[] {
  return values.map((round) => ({ value: round, label: t(cthluedoSetupWords.afterRound({ round })) }));
}

export function HouseRules(props: SettingsProps): ReactElement {
  const { settings, onChange } = props;
  const change = (rules: Rules): void => onChange({ rules: { ...settings.rules, ...rules } });
  const wild = wildRules();
  return (
    <>
      <RuleSwitch {...props} rule="restless" {...HOUSE_RULES.restless} />
      <RuleSwitch {...props} rule="newQuarry" {...HOUSE_RULES.newQuarry} />
      <RuleSwitch {...props} rule="scrying" {...wild.scrying} />
      <RuleSwitch {...props} rule="revenants" {...wild.revenants} />
      <RuleSwitch {...props} rule="spoils" {...wild.spoils} />
      <FieldGrid>
        <SelectField
          label={t(wild.chanting.name)}
          hint={t(cthluedoSetupWords.chantingHint())}
          value={settings.rules.chanting ?? 0}
          options={[0, 1, 5, 7, 10].map((round) => ({
            value: round,
            label: t(cthluedoSetupWords.fromRound({ round })),
          }))}
          onChange={(chanting) => change({ chanting })}
        />
        <SelectField
          label={t(HOUSE_RULES.impatientGods.name)}
          hint={t(cthluedoSetupWords.patienceHint())}
          value={settings.rules.impatientGods ?? 0}
          options={rounds([0, 5, 10, 15, 20])}
          onChange={(impatientGods) => change({ impatientGods })}
        />
        <SelectField
          label={t(cthluedoSetupWords.dawn())}
          hint={t(cthluedoSetupWords.dawnHint())}
          value={settings.rules.dawn ?? DEFAULT_DAWN}
          options={rounds([10, 20, 30, 40, 60, 100])}
          onChange={(dawn) => change({ dawn })}
        />
      </FieldGrid>
    </>
  );
}

export function Clocks({ settings, onChange }: SettingsProps): ReactElement {
  return (
    <SelectField
      label={t(cthluedoSetupWords.answerTime())}
      hint={t(cthluedoSetupWords.answerTimeHint())}
      value={settings.questionTimeout ?? 0}
      options={durations(cthluedoSetupWords.noLimit(), [10, 15, 30, 60, 120])}
      onChange={(seconds) => onChange({ questionTimeout: seconds || null })}
    />
  );
}
