import { expect, test } from 'vitest';
import { GAME_NAMES } from '../../games/registries/traits.js';
import { PACKS } from '../limits.js';
import { EMBLEM_FOR_WORD } from './emblem-words.js';
import { emblemsFor, isEmblem, searchEmblems, spareEmblems } from './emblems.js';

test('every emblem that we name is in the set', () => {
  const spares = GAME_NAMES.flatMap((game) => PACKS.flatMap((pack) => spareEmblems(game, pack)));
  expect([...EMBLEM_FOR_WORD.values(), ...spares].filter((name) => !isEmblem(name))).toEqual([]);
});

test.each([
  ['Stapler', 'weapons', 'stapler'],
  ['Poisoned Doughnuts', 'weapons', 'donut'],
  ['Rolling Pin', 'weapons', 'dough-roller'],
  ['The Office Chair', 'weapons', 'office-chair'],
  ['Stapler of Doom', 'weapons', 'stapler'],
  ["Gran's Kitchen", 'rooms', 'cooking-pot'],
  ['Server Room', 'rooms', 'server-rack'],
  ['Dr Patel', 'suspects', 'stethoscope'],
  ['Mark', 'suspects', undefined],
  ['Jo Hall', 'suspects', undefined],
] as const)('%s suggests its emblem', (name, pack, emblem) => {
  expect(emblemsFor(name, pack)[0]).toBe(emblem);
});

test('a search finds synonyms and the beginnings of words', () => {
  expect(searchEmblems('kitchen')).toEqual(expect.arrayContaining(['cooking-pot', 'kitchen-tap']));
  expect(searchEmblems('guit')).toContain('guitar');
  expect(searchEmblems('?')).toEqual([]);
});
