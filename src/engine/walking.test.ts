import { describe, expect, test } from 'vitest';
import { clouScene } from '../../test/support/scene.js';

/** One corridor, A2 to G2, with the doors of the Attic, Barn, Cellar and Dock at B2, D2, E2 and G2. */
const CORRIDOR = `
#A#B##D
.a.bc.d
####C##`;

describe('moving', () => {
  test('M1: steps share an edge, and never land on or pass another piece or a square already used', () => {
    const scene = clouScene().roll(0, 2);
    expect(scene.destinations(0)).toEqual(['Attic', 'B3', 'D1']);
    for (const square of ['E2', 'C2', 'D3', 'Z9']) expect(scene.ruleBrokenBy(0, 'move', { square })).toBe('M1');
    expect(scene.ruleBrokenBy(0, 'move', { room: 'Dock' })).toBe('M1');
    expect(
      clouScene()
        .play(0, 'roll')
        .ruleBrokenBy('chance', 'dice', { dice: [0, 7] }),
    ).toBe('M1');
  });

  test('M2: a piece in front of a door blocks it both ways, and a room holds any number', () => {
    const scene = clouScene().roll(0, 12);
    expect(scene.ruleBrokenBy(0, 'move', { room: 'Barn' })).toBe('M2');
    scene.play(0, 'move', { room: 'Attic' }).play(0, 'end').go(1, 3, 'Attic').play(1, 'end').go(2, 2, 'C2');
    expect(
      scene
        .view()
        .pieces.slice(0, 2)
        .map((piece) => piece.place),
    ).toEqual([{ room: 'Attic' }, { room: 'Attic' }]);
    expect(scene.offers(0)).toEqual(['accuse', 'passage']);
  });

  test('M3: a room needs no exact throw, but a square needs a walk of the whole throw', () => {
    const scene = clouScene({}, CORRIDOR, { starts: ['B2', 'G2', 'E2'] }).roll(0, 3);
    // C2 is one step away, and breadth-first search would offer it for any odd throw.
    expect(scene.destinations(0)).toEqual(['Attic', 'Barn']);
    expect(scene.ruleBrokenBy(0, 'move', { square: 'C2' })).toBe('M3');
    expect(clouScene().roll(0, 3).destinations(0)).toContain('D2');
  });

  test('M4: a piece cannot re-enter the room that it left', () => {
    const scene = clouScene()
      .go(0, 2, 'Attic')
      .play(0, 'end')
      .go(1, 2, 'Barn')
      .play(1, 'end')
      .go(2, 2, 'Cellar')
      .play(2, 'end');
    expect(scene.roll(0, 12).ruleBrokenBy(0, 'move', { room: 'Attic' })).toBe('M4');
  });

  test('M5: a player must move, as far as possible if hemmed in, and gets `end` only with no way at all', () => {
    const scene = clouScene({}, CORRIDOR, { starts: ['B2', 'D2', 'E2'] });
    expect(scene.ruleBrokenBy(0, 'end')).toBe('M5');
    scene.go(0, 2, 'Attic').play(0, 'end').go(1, 2, 'Barn').play(1, 'end').go(2, 2, 'C2').roll(0, 9);
    expect(scene.destinations(0)).toEqual(['A2']);
    scene.play(0, 'move', { square: 'A2' }).go(1, 2, 'E2').go(2, 2, 'Attic').play(2, 'end');
    scene.go(0, 3, 'D2').go(1, 2, 'Cellar').play(1, 'suggest', { suspect: 'Grey', weapon: 'Axe' });
    scene
      .play(0, 'show', { card: 'Axe' })
      .play(2, 'passage')
      .play(2, 'end')
      .go(0, 2, 'F2')
      .go(1, 2, 'D2')
      .go(2, 2, 'G2');
    scene
      .go(0, 2, 'Cellar')
      .play(0, 'end')
      .go(1, 2, 'F2')
      .go(2, 2, 'Dock')
      .play(2, 'end')
      .go(0, 2, 'D2')
      .go(1, 2, 'Cellar');
    scene.play(1, 'end').go(2, 3, 'E2').go(0, 2, 'Barn').play(0, 'end');
    expect(scene.offers(1)).toEqual(['accuse', 'end']);
    expect(scene.ruleBrokenBy(1, 'roll')).toBe('M5');
    expect(scene.play(1, 'end').heard('public', 'stuck')).toMatchObject({ seat: 1 });
  });

  test('M6: a move to a square ends the turn, which passes clockwise over those who are out', () => {
    const scene = clouScene().go(0, 2, 'D1');
    expect([scene.waiting, scene.ruleBrokenBy(0, 'roll')]).toEqual([[1], 'M6']);
    scene.play(1, 'accuse', { suspect: 'Red', weapon: 'Axe', room: 'Barn' }).go(2, 2, 'D5').go(0, 2, 'C2');
    expect(scene.waiting).toEqual([2]);
  });
});
