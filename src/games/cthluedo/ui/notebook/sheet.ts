import { at } from '../../../../core/lists.js';
import { player } from '../../../../engine/players.js';
import type { Setup } from '../../../../engine/setup.js';
import type { Reader } from '../../../../i18n/format.js';
import { card } from '../../../../i18n/message.js';
import type { HelpLevel } from '../../../../protocol/table.js';
import { percentOf } from '../../../../solver/chances.js';
import { reaches } from '../../../../web/features/notebook/help-levels.js';
import { BLANK, type Cell, type Column, type Sheet } from '../../../../web/features/notebook/sheet.js';
import { gridWords } from '../../../../web/features/notebook/words.js';
import { type CthluedoKnowledge, whereaboutsOf } from '../../analysis/knowledge.js';
import { weaponPadWords } from './words.js';

/** For each location, and lastly for all hands together, the Weapons there. */
function places({ piles, hands }: CthluedoKnowledge): (readonly (string | null)[])[] {
  return [...piles, hands.filter(({ hasWeapon }) => hasWeapon).map(({ weapon }) => weapon)];
}

function cellsOf(setup: Setup, reader: Reader, known: CthluedoKnowledge, level: HelpLevel, weapon: string): Cell[] {
  const found = whereaboutsOf(known, weapon);
  const unnamed = places(known).map((cards) => cards.filter((card) => card === null).length);
  const allUnnamed = unnamed.reduce((sum, count) => sum + count, 0);
  return unnamed.map((count, column): Cell => {
    if (found && 'room' in found && found.room === column) {
      const alone = at(known.piles, column).length === 1;
      if (alone) return { verdict: 'yes', words: weaponPadWords.here() };
      return {
        verdict: 'yes',
        tags: [String(found.index + 1)],
        words: weaponPadWords.inPile({ place: weaponPadWords.place({ place: found.index + 1 }) }),
      };
    }
    if (found && 'seat' in found && column === known.piles.length) {
      return {
        verdict: 'yes',
        words:
          found.seat === reader ? weaponPadWords.youHold() : weaponPadWords.holds({ who: player(setup, found.seat) }),
      };
    }
    if (found || count === 0) return { verdict: 'no', words: weaponPadWords.notHere() };
    const chance = count / allUnnamed;
    return reaches(level, 'odds') ? { verdict: 'open', chance, words: percentOf(chance) } : BLANK;
  });
}

/** Weapons against the locations, and a last column for any cultist's hand. */
export function cthluedoSheet(setup: Setup, reader: Reader, known: CthluedoKnowledge, level: HelpLevel): Sheet {
  const { weapons, rooms } = setup.edition;
  const columns = places(known).map(({ length }, index): Column => {
    const tally = { short: String(length), words: gridWords.cards({ count: length }) };
    const name = rooms[index]?.name;
    return name === undefined
      ? { name: weaponPadWords.held(), role: 'mine', tally }
      : { name: card(name), emblem: name, tally };
  });
  const rows = weapons.map(({ name }) => ({
    card: name,
    cells: level === 'paper' ? columns.map(() => BLANK) : cellsOf(setup, reader, known, level, name),
  }));
  return { caption: weaponPadWords.caption(), columns, groups: [{ title: weaponPadWords.weapons(), rows }] };
}
