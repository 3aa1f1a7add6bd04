import type { GameSetup } from '../../../../web/features/setup/games.js';
import { cthluedoBox } from './box.js';
import { presets } from './presets.js';
import { Clocks, HouseRules } from './RulesFields.js';

export default {
  box: cthluedoBox,
  packs: { suspects: 'who', weapons: 'weapon', rooms: 'where' },
  HouseRules,
  presets,
  Clocks,
} satisfies GameSetup;
