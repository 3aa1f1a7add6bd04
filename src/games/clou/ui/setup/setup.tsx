import type { ReactElement } from 'react';
import { range } from '../../../../core/lists.js';
import { t } from '../../../../i18n/format.js';
import type { GameSetup, SettingsProps } from '../../../../web/features/setup/games.js';
import { RuleSwitch } from '../../../../web/features/setup/RuleSwitch.js';
import { SelectField } from '../../../../web/ui/fields.js';
import { HOUSE_RULES } from '../../rulebook/house-rules.js';
import { mostFaceDown } from '../../rules/house-rules.js';
import { FirstPlayer, Placement } from './Arrangement.js';
import { clouBox } from './box.js';
import { presets } from './presets.js';
import { clouSetupWords } from './words.js';

function FaceDown({ edition, players, settings: { rules }, onChange }: SettingsProps): ReactElement {
  const value = rules.faceDown ?? 0;
  const counts = range(Math.max(value, mostFaceDown(edition, players)) + 1);
  return (
    <SelectField
      label={t(HOUSE_RULES.faceDown.name)}
      hint={t(HOUSE_RULES.faceDown.text)}
      value={value}
      options={counts.map((count) => ({ value: count, label: t(clouSetupWords.faceDown({ count })) }))}
      onChange={(faceDown) => onChange({ rules: { ...rules, faceDown } })}
    />
  );
}

function HouseRules(props: SettingsProps): ReactElement {
  // Taking the board away takes with it the rules that need one.
  const switchBoard: SettingsProps['onChange'] = ({ rules }) =>
    props.onChange({ rules: rules?.noBoard ? { ...rules, faceDown: 0, suggestWhenSummoned: false } : rules });
  return (
    <>
      <RuleSwitch {...props} rule="accuseAfterDisproof" {...HOUSE_RULES.accuseAfterDisproof} />
      <RuleSwitch {...props} rule="everyoneShows" {...HOUSE_RULES.everyoneShows} />
      <RuleSwitch {...props} rule="evenHands" {...HOUSE_RULES.evenHands} />
      <RuleSwitch {...props} rule="noBoard" {...HOUSE_RULES.noBoard} onChange={switchBoard} />
      {!props.settings.rules.noBoard && (
        <>
          <RuleSwitch {...props} rule="suggestWhenSummoned" {...HOUSE_RULES.suggestWhenSummoned} />
          <FaceDown {...props} />
        </>
      )}
    </>
  );
}

export default {
  box: clouBox,
  packs: { suspects: 'suspect', weapons: 'weapon', rooms: 'room' },
  presets,
  HouseRules,
  FirstPlayer,
  Placement,
} satisfies GameSetup;
