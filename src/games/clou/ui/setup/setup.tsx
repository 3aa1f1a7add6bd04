import type { ReactElement } from 'react';
import type { GameSetup, SettingsProps } from '../../../../web/features/setup/games.js';
import { RuleSwitch } from '../../../../web/features/setup/RuleSwitch.js';
import { HOUSE_RULES } from '../../rulebook/house-rules.js';
import { FirstPlayer, Placement } from './Arrangement.js';
import { clouBox } from './box.js';

function HouseRules(props: SettingsProps): ReactElement {
  return (
    <>
      <RuleSwitch {...props} rule="accuseAfterDisproof" {...HOUSE_RULES.accuseAfterDisproof} />
      <RuleSwitch {...props} rule="suggestWhenSummoned" {...HOUSE_RULES.suggestWhenSummoned} />
    </>
  );
}

export default {
  box: clouBox,
  packs: { suspects: 'suspect', weapons: 'weapon', rooms: 'room' },
  HouseRules,
  FirstPlayer,
  Placement,
} satisfies GameSetup;
