import type { Pack } from '../../../edition/limits.js';
import { TRAITS } from '../../../games/registries/traits.js';
import { t } from '../../../i18n/format.js';
import type { Message } from '../../../i18n/message.js';
import { cardsOf, type Draft } from './draft.js';
import { retype } from './retype.js';
import { settingWords } from './words.js';

/** Ready-made weapons and rooms, since most people arrive with only a list of friends. */
interface Setting extends Readonly<Record<Exclude<Pack, 'suspects'>, Message>> {
  readonly label: Message;
}

export const SETTINGS: readonly Setting[] = [
  { label: settingWords.office(), weapons: settingWords.officeWeapons(), rooms: settingWords.officeRooms() },
  { label: settingWords.home(), weapons: settingWords.homeWeapons(), rooms: settingWords.homeRooms() },
  { label: settingWords.school(), weapons: settingWords.schoolWeapons(), rooms: settingWords.schoolRooms() },
];

export const namesOf = (names: Message): string[] => t(names).split('\n');

const FEWEST_BORROWED = 6;

/** The lists that are empty or were borrowed. What was typed is left alone. */
export function listsToBorrow(draft: Draft): ('weapons' | 'rooms')[] {
  return (['weapons', 'rooms'] as const).filter((pack) =>
    SETTINGS.some((setting) => cardsOf(draft, pack).every(({ name }, index) => name === namesOf(setting[pack])[index])),
  );
}

/** A table seats no more than there are rooms, so a larger cast gets more. A game may need a weapon for each room. */
export function withSetting(draft: Draft, setting: Setting): Draft {
  const open = listsToBorrow(draft);
  const own = (['weapons', 'rooms'] as const).find((pack) => !open.includes(pack));
  const enough = Math.max(FEWEST_BORROWED, cardsOf(draft, 'suspects').length);
  const count = own && TRAITS[draft.game].weaponPerRoom ? cardsOf(draft, own).length : enough;
  return open.reduce(
    (next, pack) => retype(next, pack, namesOf(setting[pack]).slice(0, count).join('\n'), 'pasted'),
    draft,
  );
}
