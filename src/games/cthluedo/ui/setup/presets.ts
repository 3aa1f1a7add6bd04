import type { Edition } from '../../../../edition/edition.js';
import type { Preset } from '../../../../web/features/setup/presets.js';
import { THE_STARS_ARE_RIGHT, THE_WILD_HUNT } from '../../rules/types.js';
import { cthluedoSetupWords } from './words.js';

export function presets(edition: Edition): Preset[] {
  return [
    {
      id: 'wild',
      name: cthluedoSetupWords.wild(),
      text: cthluedoSetupWords.wildHint(),
      icon: 'wolf-howl',
      edition,
      rules: THE_WILD_HUNT,
    },
    {
      id: 'stars',
      name: cthluedoSetupWords.stars(),
      text: cthluedoSetupWords.starsHint(),
      icon: 'falling-star',
      edition,
      rules: THE_STARS_ARE_RIGHT,
    },
    {
      id: 'written',
      name: cthluedoSetupWords.written(),
      text: cthluedoSetupWords.writtenHint(),
      icon: 'open-book',
      edition,
      rules: {},
    },
  ];
}
