import type { Seat } from '../../../../core/game.js';
import { at } from '../../../../core/lists.js';
import type { Setup } from '../../../../engine/setup.js';
import type { HelpLevel } from '../../../../protocol/table.js';
import { percent } from '../../../../solver/wording.js';
import { reaches } from '../../../../web/features/notebook/help-levels.js';
import { BLANK, type Cell, type Column, type Sheet } from '../../../../web/features/notebook/sheet.js';
import { type CthluedoKnowledge, whereaboutsOf } from '../../analysis/knowledge.js';

const ORDINALS = new Intl.PluralRules('en-GB', { type: 'ordinal' });
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

/** "1st" for index 0. */
export function placeInPile(index: number): string {
  return `${index + 1}${ENDINGS[ORDINALS.select(index + 1)] ?? 'th'}`;
}

/** For each location, and lastly for all hands together, the Weapons there. */
function places({ piles, hands }: CthluedoKnowledge): (readonly (string | null)[])[] {
  return [...piles, hands.filter(({ hasWeapon }) => hasWeapon).map(({ weapon }) => weapon)];
}

function cellsOf(setup: Setup, me: Seat | null, known: CthluedoKnowledge, level: HelpLevel, weapon: string): Cell[] {
  const found = whereaboutsOf(known, weapon);
  const unnamed = places(known).map((cards) => cards.filter((card) => card === null).length);
  const allUnnamed = unnamed.reduce((sum, count) => sum + count, 0);
  return unnamed.map((count, column): Cell => {
    if (found && 'room' in found && found.room === column) {
      const alone = at(known.piles, column).length === 1;
      if (alone) return { verdict: 'yes', words: 'lies here' };
      return {
        verdict: 'yes',
        tags: [String(found.index + 1)],
        words: `lies here, ${placeInPile(found.index)} in the pile`,
      };
    }
    if (found && 'seat' in found && column === known.piles.length) {
      return {
        verdict: 'yes',
        words: found.seat === me ? 'you hold it' : `${at(setup.seats, found.seat).name} holds it`,
      };
    }
    if (found || count === 0) return { verdict: 'no', words: 'not here' };
    const chance = count / allUnnamed;
    return reaches(level, 'odds') ? { verdict: 'open', chance, words: percent(chance) } : BLANK;
  });
}

/** Weapons against the locations, and a last column for any cultist's hand. */
export function cthluedoSheet(setup: Setup, me: Seat | null, known: CthluedoKnowledge, level: HelpLevel): Sheet {
  const { weapons, rooms } = setup.edition;
  const columns = places(known).map(({ length }, index): Column => {
    const tally = { short: String(length), words: `${length} ${length === 1 ? 'card' : 'cards'}` };
    const name = rooms[index]?.name;
    return name === undefined ? { name: 'Held', role: 'mine', tally } : { name, emblem: name, tally };
  });
  const rows = weapons.map(({ name }) => ({
    card: name,
    cells: level === 'paper' ? columns.map(() => BLANK) : cellsOf(setup, me, known, level, name),
  }));
  return { caption: 'Where each Weapon is', columns, groups: [{ title: 'Weapons', rows }] };
}
