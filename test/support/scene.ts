import { expect } from 'vitest';
import { orThrow } from '../../src/core/refusal.js';
import { checkEdition } from '../../src/edition/check/check.js';
import { startPosition } from '../../src/record/position.js';
import { eventsFor } from '../../src/record/snapshot.js';
import { setupFor } from './random-play.js';

/** Columns A to G, rows 1 to 5. The doors are at C2 (Attic), E2 (Barn), C4 (Cellar) and E4 (Dock). */
export const SMALL_BOARD = `
AA...BB
AAa.bBB
...*...
CCc.dDD
CC...DD`;

/** A game on a small board, played by hand, for the test of one rule. */
export class Scene {
  position;
  history = [];

  constructor(game, players, rules = {}, board = SMALL_BOARD) {
    const edition = checkEdition({
      format: 1,
      game,
      title: 'Scene',
      suspects: ['Red', 'Green', 'Blue', 'Gold', 'Grey'],
      weapons: ['Axe', 'Bow', 'Club', 'Dart'],
      rooms: ['Attic', 'Barn', 'Cellar', 'Dock'],
      passages: game === 'clou' ? [['Attic', 'Dock']] : [],
      board,
    });
    this.position = startPosition(setupFor(orThrow(edition), players, rules));
  }

  play(by, type, fields = {}) {
    this.position = orThrow(this.position.play({ by, type, ...fields }));
    this.history.push(this.position);
    return this;
  }

  roll(seat, total) {
    const first = Math.min(6, total - 1);
    return this.play(seat, 'roll').play('chance', 'dice', { dice: [first, total - first] });
  }

  /** Rolls, and moves to a square such as "C3" or into a room. */
  go(seat, total, to) {
    return this.roll(seat, total).play(seat, 'move', /^[A-Z]\d$/.test(to) ? { square: to } : { room: to });
  }

  /** The rule that a move breaks, having checked that the attempt changed nothing. */
  ruleBrokenBy(by, type, fields = {}) {
    const before = JSON.stringify(this.position);
    const { refusal } = this.position.play({ by, type, ...fields });
    expect(JSON.stringify(this.position)).toBe(before);
    expect(refusal?.message).toContain(`(rule ${refusal?.rule})`);
    return refusal.rule;
  }

  offers(seat) {
    return [...new Set(this.position.options(seat).map((option) => option.type))].sort();
  }

  destinations(seat) {
    const moves = this.position.options(seat).filter((option) => option.type === 'move');
    return moves.map((move) => move.room ?? move.square).sort();
  }

  view(viewer = 'public') {
    return this.position.view(viewer);
  }

  /** The last event of a type, as a viewer got it. */
  heard(viewer, type) {
    return this.history.flatMap((position) => eventsFor(position, viewer)).findLast((event) => event.type === type);
  }

  get waiting() {
    return this.position.waiting();
  }

  get result() {
    return this.position.result;
  }
}

export const CLOU_DEAL = {
  first: 0,
  starts: ['C2', 'E2', 'C4'],
  weapons: { Axe: 'Attic', Bow: 'Attic', Club: 'Barn', Dart: 'Dock' },
  solution: ['Grey', 'Dart', 'Dock'],
  hands: [
    ['Red', 'Axe', 'Attic', 'Cellar'],
    ['Green', 'Bow', 'Barn'],
    ['Blue', 'Gold', 'Club'],
  ],
};

/** Red, Green and Blue, at the doors of the Attic, the Barn and the Cellar. */
export function clouScene(rules = {}, board = SMALL_BOARD, deal = {}) {
  return new Scene('clou', 3, rules, board).play('chance', 'setup', { ...CLOU_DEAL, ...deal });
}
