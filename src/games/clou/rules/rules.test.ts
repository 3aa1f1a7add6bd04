import { describe, expect, test } from 'vitest';
import { setupFor } from '../../../../test/support/random-play.js';
import { CLOU_DEAL, clouScene, Scene } from '../../../../test/support/scene.js';
import { range } from '../../../core/lists.js';
import { seededRandom } from '../../../core/random.js';
import { english } from '../../../i18n/format.js';
import { startPosition } from '../../../record/position.js';
import { whyNot } from './why-not.js';

const WRONG = { suspect: 'Red', weapon: 'Axe', room: 'Barn' };
const RIGHT = { suspect: 'Grey', weapon: 'Dart', room: 'Dock' };
const ruleBrokenByDeal = (change) => new Scene('clou', 3).ruleBrokenBy('chance', 'setup', { ...CLOU_DEAL, ...change });
const redSuggests = (suspect, weapon, rules = {}) =>
  clouScene(rules).go(0, 2, 'Attic').play(0, 'suggest', { suspect, weapon });
const placeOf = (scene, name) => scene.view().pieces.find((piece) => piece.name === name).place;

describe('Clou', () => {
  test('C1: players start at doors of different rooms, tokens go where the host says, and spares wait off the board', () => {
    expect(
      clouScene()
        .view()
        .pieces.map((piece) => piece.place),
    ).toEqual([{ square: 'C2' }, { square: 'E2' }, { square: 'C4' }, null, null]);
    expect(ruleBrokenByDeal({ starts: ['C2', 'E2', 'D1'] })).toBe('C1');
    expect(ruleBrokenByDeal({ starts: ['C2', 'E2', 'C2'] })).toBe('C1');
    expect(ruleBrokenByDeal({ weapons: { Axe: 'Attic' } })).toBe('C1');
    const { position } = new Scene('clou', 4);
    const deal = position.chance(seededRandom(1), { starts: [null, 'C2'], weapons: [null, 'Dock'] });
    expect([deal.starts[1], deal.weapons.Bow]).toEqual(['C2', 'Dock']);
    expect([new Set(deal.starts).size, new Set(Object.values(deal.weapons)).size]).toEqual([4, 4]);
  });

  test('C2: one card of each pack is hidden, and the rest are dealt clockwise from the first player', () => {
    const deal = startPosition(setupFor('clou', 4)).chance(seededRandom(1), { first: 2 });
    expect(deal.hands.map((hand) => hand.length)).toEqual([6, 6, 7, 6]);
    expect(ruleBrokenByDeal({ first: 1 })).toBe('C2');
    expect(ruleBrokenByDeal({ solution: ['Dart', 'Grey', 'Dock'] })).toBe('C2');
    expect(ruleBrokenByDeal({ solution: ['Red', 'Dart', 'Dock'] })).toBe('C2');
    expect(clouScene().ruleBrokenBy('chance', 'setup', CLOU_DEAL)).toBe('C2');
  });

  test("C3: the first player is the host's choice, or else drawn by lot", () => {
    const { position } = new Scene('clou', 3);
    expect(position.play(position.chance(seededRandom(1), { first: 2 })).value.waiting()).toEqual([2]);
    expect(new Set(range(30).map((seed) => position.chance(seededRandom(seed)).first))).toEqual(new Set([0, 1, 2]));
    expect(ruleBrokenByDeal({ first: 3 })).toBe('C3');
  });

  test('C4: a turn is a roll and a move, or a passage without dice', () => {
    const scene = clouScene();
    expect([scene.ruleBrokenBy(0, 'passage'), scene.ruleBrokenBy(0, 'move', { room: 'Attic' })]).toEqual(['C4', 'C4']);
    expect(scene.go(0, 2, 'Attic').ruleBrokenBy(0, 'passage')).toBe('C4');
    scene.play(0, 'end').go(1, 2, 'D1').go(2, 2, 'D5').play(0, 'passage');
    expect([placeOf(scene, 'Red'), scene.offers(0)]).toEqual([{ room: 'Dock' }, ['accuse', 'end', 'suggest']]);
    expect(scene.ruleBrokenBy(0, 'roll')).toBe('C4');
  });

  test('C5: a suggestion needs a room just entered, and brings the piece and the token there', () => {
    expect(clouScene().ruleBrokenBy(0, 'suggest', { suspect: 'Red', weapon: 'Axe' })).toBe('C5');
    expect(clouScene().go(0, 2, 'Attic').ruleBrokenBy(0, 'suggest', { suspect: 'Axe', weapon: 'Red' })).toBe('C5');
    const scene = redSuggests('Gold', 'Club').play(2, 'show', { card: 'Gold' });
    expect(placeOf(scene, 'Gold')).toEqual({ room: 'Attic' });
    expect(scene.view().weapons).toContainEqual({ name: 'Club', room: 'Attic' });
  });

  test('C6: a summoned player cannot stay and suggest', () => {
    const scene = redSuggests('Green', 'Axe').play(1, 'show', { card: 'Green' });
    expect(scene.ruleBrokenBy(1, 'suggest', { suspect: 'Red', weapon: 'Axe' })).toBe('C6');
    expect(english(whyNot(scene.position.setup, scene.view(1), 'suggest'))).toBe(
      'You were brought here by a suggestion, so you must move first.',
    );
  });

  test('C7: the first holder to the left is asked, even for one card, and shows it to the suggester alone', () => {
    const scene = redSuggests('Gold', 'Axe');
    expect(scene.heard('public', 'suggested')).toMatchObject({ passed: [1], disprover: 2 });
    expect([scene.waiting, scene.offers(0), scene.position.options(2)]).toEqual([
      [2],
      [],
      [{ by: 2, type: 'show', card: 'Gold' }],
    ]);
    expect([scene.ruleBrokenBy(2, 'show', { card: 'Club' }), scene.ruleBrokenBy(0, 'show', { card: 'Axe' })]).toEqual([
      'C7',
      'C7',
    ]);
    scene.play(2, 'show', { card: 'Gold' });
    expect([0, 1, 2, 'public'].map((viewer) => scene.heard(viewer, 'showed').card)).toEqual([
      'Gold',
      undefined,
      'Gold',
      undefined,
    ]);
  });

  test('C8: a shown card ends the turn; with none, the suggester may accuse or end', () => {
    expect(redSuggests('Gold', 'Axe').play(2, 'show', { card: 'Gold' }).waiting).toEqual([1]);
    const scene = redSuggests('Grey', 'Axe');
    expect(scene.offers(0)).toEqual(['accuse', 'end']);
    expect(scene.ruleBrokenBy(0, 'suggest', { suspect: 'Grey', weapon: 'Dart' })).toBe('C8');
  });

  test("C9: a right accusation wins, at any decision of one's own turn and from anywhere", () => {
    for (const scene of [
      clouScene(),
      clouScene().roll(0, 5),
      clouScene().go(0, 2, 'Attic'),
      redSuggests('Grey', 'Axe'),
    ]) {
      expect(scene.ruleBrokenBy(1, 'accuse', RIGHT)).toBe('M6');
      expect(scene.ruleBrokenBy(0, 'accuse', { ...RIGHT, room: 'Moon' })).toBe('C9');
      expect(scene.play(0, 'accuse', RIGHT).result).toEqual({ winner: 0 });
      expect(scene.view().revealed).toEqual({ solution: CLOU_DEAL.solution, hands: CLOU_DEAL.hands });
    }
  });

  test('C10: a wrong accuser alone sees the solution, leaves a square but not a room, and still disproves', () => {
    const scene = clouScene().play(0, 'accuse', WRONG);
    expect([scene.view(0).solution, scene.view(1).solution, placeOf(scene, 'Red')]).toEqual([
      CLOU_DEAL.solution,
      null,
      null,
    ]);
    expect(scene.heard(1, 'accused')).toMatchObject({ cards: ['Red', 'Axe', 'Barn'], right: false });
    expect(scene.ruleBrokenBy(0, 'accuse', RIGHT)).toBe('C10');
    scene.go(1, 3, 'Attic').play(1, 'suggest', { suspect: 'Red', weapon: 'Dart' });
    expect([scene.offers(0), placeOf(scene, 'Red')]).toEqual([['show'], { room: 'Attic' }]);
    expect(placeOf(clouScene().go(0, 2, 'Attic').play(0, 'accuse', WRONG), 'Red')).toEqual({ room: 'Attic' });
  });

  test('C11: the last player left must still be right', () => {
    const scene = clouScene().play(0, 'accuse', WRONG).play(1, 'accuse', WRONG).go(2, 2, 'D5');
    expect([scene.result, scene.waiting]).toEqual([null, [2]]);
    expect(scene.play(2, 'accuse', WRONG).result).toEqual({ winner: null });
  });

  test('accuseAfterDisproof: a shown card leaves the suggester accuse or end', () => {
    const scene = redSuggests('Gold', 'Axe', { accuseAfterDisproof: true }).play(2, 'show', { card: 'Gold' });
    expect(scene.offers(0)).toEqual(['accuse', 'end']);
  });

  test('suggestWhenSummoned: only a piece that was really moved may suggest, and only on its next turn', () => {
    const scene = redSuggests('Green', 'Axe', { suggestWhenSummoned: true }).play(1, 'show', { card: 'Green' });
    expect(scene.offers(1)).toEqual(['accuse', 'passage', 'roll', 'suggest']);
    scene.play(1, 'suggest', { suspect: 'Red', weapon: 'Club' }).play(2, 'show', { card: 'Club' }).go(2, 2, 'D5');
    expect(scene.offers(0)).not.toContain('suggest');
    expect(scene.go(0, 2, 'D2').offers(1)).not.toContain('suggest');
  });
});
