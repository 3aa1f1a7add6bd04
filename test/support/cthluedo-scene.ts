import { Scene, SMALL_BOARD } from './scene.js';

/** Red hunts Green with the Axe in the Attic, where the Axe lies. Green hunts Blue, and Blue hunts Red. */
export const CTHLUEDO_DEAL = {
  who: ['Green', 'Blue', 'Red'],
  how: ['Axe', 'Bow', 'Club'],
  where: ['Attic', 'Barn', 'Cellar'],
  powers: ['Weird Sight', 'Not Dead', 'Indomitable Will'],
  weapons: { Axe: 'Attic', Bow: 'Barn', Club: 'Cellar', Dart: 'Dock' },
};

export class CthluedoScene extends Scene {
  /** Dealt, with Red to go first. */
  constructor(deal = {}, rules = {}, board = SMALL_BOARD) {
    super('cthluedo', 3, rules, board);
    this.play('chance', 'setup', { ...CTHLUEDO_DEAL, ...deal }).play('chance', 'initiative', { dice: [6, 1, 1] });
  }

  allPass() {
    for (const seat of this.waiting) this.play(seat, 'pass');
    return this;
  }

  /** Plays a Power that nobody negates. */
  cast(seat, power, aim = {}) {
    this.play(seat, 'power', { power, ...aim });
    return this.view().question?.kind === 'negate' ? this.allPass() : this;
  }

  /** A whole turn: into a location, taking its first card or leaving it. */
  visit(seat, room, taking = false) {
    this.go(seat, 12, room);
    if (this.view().question) this.play(seat, ...(taking ? ['take', { index: 0 }] : ['pass']));
    return this.play(seat, 'end');
  }

  /** Red's turn again: Red in the Attic with the Axe, Green there unarmed, and Blue in the Dock with the Dart. */
  meetInAttic() {
    return this.visit(0, 'Attic', true).visit(1, 'Attic').visit(2, 'Dock', true);
  }

  kill(seat, cultist) {
    this.play(seat, 'attack', { cultist });
    return this.view().question?.kind === 'react' ? this.allPass() : this;
  }

  /** A location's cards, which no view shows. */
  pile(room) {
    return this.position.secrets().piles[this.position.setup.edition.rooms.findIndex(({ name }) => name === room)];
  }
}
