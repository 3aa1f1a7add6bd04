import type { Edition } from '../../../../edition/edition.js';
import type { Preset } from '../../../../web/features/setup/presets.js';
import { THE_STARS_ARE_RIGHT } from '../../rules/types.js';
import { cthluedoSetupWords } from './words.js';

export function presets(edition: Edition): Preset[] {
  return [
    {
      id: 'written',
      name: cthluedoSetupWords.written(),
      text: cthluedoSetupWords.writtenHint(),
      icon: 'open-book',
      edition,
      rules: {},
    },
    {
      id: 'stars',
      name: cthluedoSetupWords.stars(),
      text: cthluedoSetupWords.starsHint(),
      icon: 'falling-star',
      edition,
      rules: THE_STARS_ARE_RIGHT,
    },
  ];
}
