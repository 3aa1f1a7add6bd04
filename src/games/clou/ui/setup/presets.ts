import { BUILT_IN } from '../../../../edition/built-in.js';
import type { Edition } from '../../../../edition/edition.js';
import { type Preset, sameCards } from '../../../../web/features/setup/presets.js';
import JUNIOR from '../../edition/junior.generated.js';
import { clouPresetWords } from '../../rulebook/preset-words.js';
import { PRESET_RULES } from '../../rules/presets.js';

type Id = keyof typeof PRESET_RULES;

/** docs/game-night.md says how the minutes come from the lab's rounds. */
const PRESETS = {
  written: { icon: 'open-book', minutes: 20 },
  classic: { icon: 'magnifying-glass', minutes: 15 },
  quick: { icon: 'card-random', minutes: 10 },
  two: { icon: 'tabletop-players', minutes: 15, players: 2 },
  junior: { icon: 'stairs-cake', minutes: 20, edition: JUNIOR, help: 'logic', bots: 'easy' },
} as const satisfies Record<Id, Partial<Preset>>;

function preset(id: Id, edition: Edition): Preset {
  const words = { name: clouPresetWords[id](), text: clouPresetWords[`${id}Text`]() };
  return { id, ...words, edition, rules: PRESET_RULES[id], ...PRESETS[id] };
}

/** An edition of one's own keeps its cards, so it is not offered Junior; nor is its length known. */
export function presets(edition: Edition): Preset[] {
  const ids = Object.keys(PRESETS) as Id[];
  if ([BUILT_IN.clou, JUNIOR].some((ours) => sameCards(ours, edition)))
    return ids.map((id) => preset(id, BUILT_IN.clou));
  return ids.filter((id) => id !== 'junior').map((id) => ({ ...preset(id, edition), minutes: undefined }));
}
