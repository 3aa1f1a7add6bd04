import { expect, test } from 'vitest';
import { orThrow } from '../core/refusal.js';
import { checkEdition } from '../edition/check/check.js';
import { chanceToCover, routesOf, turnsLeft } from './routes.js';

const edition = orThrow(
  checkEdition({
    format: 1,
    game: 'clou',
    title: 'Row',
    suspects: ['Red', 'Green', 'Blue'],
    weapons: ['Axe', 'Bow', 'Club'],
    rooms: ['Attic', 'Barn', 'Cellar', 'Dock'],
    passages: [['Attic', 'Dock']],
    board: 'Aa............bBb.cC\n##################d#\n##################D#',
  }),
);
const routes = routesOf(edition);

test('two dice always cover two steps, seven in 21 of 36 throws, and never thirteen', () => {
  expect(chanceToCover(2)).toBeCloseTo(1);
  expect(chanceToCover(7)).toBeCloseTo(21 / 36);
  expect([13, Number.POSITIVE_INFINITY].map(chanceToCover)).toEqual([0, 0]);
});

test('steps count the door and lead through no room', () => {
  expect(routes.steps({ square: 'B1' }, 'Attic')).toBe(1);
  expect(routes.steps({ room: 'Attic' }, 'Barn')).toBe(15);
  expect(routes.steps({ room: 'Attic' }, 'Cellar')).toBe(Number.POSITIVE_INFINITY);
});

test('turns take passages and other rooms into account', () => {
  expect(routes.turns({ room: 'Attic' }, 'Dock')).toBe(1);
  expect(routes.turns({ square: 'B1' }, 'Dock')).toBeCloseTo(2);
  expect(routes.turns({ room: 'Attic' }, 'Cellar')).toBeCloseTo(2 + 1 / 36);
});

test('a room is entered again only by leaving it, though a move that ends in it has arrived', () => {
  expect(routes.turns({ room: 'Attic' }, 'Attic')).toBe(2);
  expect(turnsLeft(routes, { room: 'Attic' }, ['Attic', 'Barn'])).toBe(0);
});

test('copies of an edition share their routes, but only so many boards are kept', () => {
  expect(routesOf(structuredClone(edition))).toBe(routes);
  for (let walls = 1; walls <= 40; walls++) {
    routesOf({ ...edition, board: `${edition.board}\n${'#'.repeat(1 + (walls % 20))}${walls > 20 ? '\n#' : ''}` });
  }
  expect(routesOf(edition)).not.toBe(routes);
});
