import type { GameSetup } from '../../../../web/features/setup/games.js';
import { cthluedoBox } from './box.js';
import { Clocks, HouseRules, Presets } from './RulesFields.js';

export default {
  box: cthluedoBox,
  packs: { suspects: 'who', weapons: 'weapon', rooms: 'where' },
  HouseRules,
  Presets,
  Clocks,
} satisfies GameSetup;
