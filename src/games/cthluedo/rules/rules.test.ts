import { describe, expect, test } from 'vitest';
import { CTHLUEDO_DEAL, CthluedoScene } from '../../../../test/support/cthluedo-scene.js';
import { Scene } from '../../../../test/support/scene.js';
import { range } from '../../../core/lists.js';
import { seededRandom } from '../../../core/random.js';

const ruleBrokenByDeal = (change) =>
  new Scene('cthluedo', 3).ruleBrokenBy('chance', 'setup', { ...CTHLUEDO_DEAL, ...change });
/** Red's Where is the Dock, so a killing in the Attic does not win. */
const WRONG_PLACE = { where: ['Dock', 'Barn', 'Cellar'] };

describe('Cthluedo', () => {
  test('T1: all start in the centre, which leads to each square beside it, allows no killing and cannot be re-entered', () => {
    const scene = new CthluedoScene().roll(0, 2);
    expect(scene.view().seats.map((seat) => seat.place)).toEqual(['centre', 'centre', 'centre']);
    expect(scene.destinations(0)).toEqual(['B3', 'C2', 'C4', 'D1', 'D5', 'E2', 'E4', 'F3']);
    expect(scene.ruleBrokenBy(0, 'move', { square: 'D3' })).toBe('M1');
    const thief = new CthluedoScene({ powers: ['Weird Sight', 'Occult Theft', 'Not Dead'] }).visit(0, 'Attic', true);
    expect(thief.cast(1, 'Occult Theft', { cultist: 'Red' }).ruleBrokenBy(1, 'attack', { cultist: 'Blue' })).toBe('T1');
  });

  test('T2: nobody draws their own Who, and every such deal is equally likely', () => {
    const { position } = new Scene('cthluedo', 4);
    const random = seededRandom(1);
    const counts = new Map();
    for (const who of range(4500).map(() => String(position.chance(random).who)))
      counts.set(who, (counts.get(who) ?? 0) + 1);
    expect(counts.size).toBe(9);
    for (const count of counts.values()) expect(Math.abs(count - 500)).toBeLessThan(80);
    expect(ruleBrokenByDeal({ who: ['Red', 'Blue', 'Green'] })).toBe('T2');
    expect(ruleBrokenByDeal({ who: ['Gold', 'Blue', 'Red'] })).toBe('T2');
    expect(ruleBrokenByDeal({ powers: ['Not Dead', 'Not Dead', 'Fold Space'] })).toBe('T2');
    expect(ruleBrokenByDeal({ weapons: { Axe: 'Attic', Bow: 'Attic', Club: 'Cellar', Dart: 'Dock' } })).toBe('T2');
  });

  test('T3: the highest die goes first, and those who tie throw again', () => {
    const scene = new Scene('cthluedo', 3)
      .play('chance', 'setup', CTHLUEDO_DEAL)
      .play('chance', 'initiative', { dice: [2, 5, 5] });
    expect([scene.offers(1), scene.ruleBrokenBy('chance', 'initiative', { dice: [1, 2, 3] })]).toEqual([[], 'T3']);
    expect(scene.play('chance', 'initiative', { dice: [1, 4] }).waiting).toEqual([2]);
  });

  test('T4: all see who holds what kind of card and which card was taken, but only its holder sees its face', () => {
    const scene = new CthluedoScene().visit(0, 'Barn', true);
    expect(scene.view(1).seats[0]).toEqual({
      cultist: 'Red',
      place: { room: 'Barn' },
      hasWeapon: true,
      hasPower: true,
    });
    expect(scene.view().piles.map((pile) => pile.cards)).toEqual([1, 0, 1, 1]);
    expect(scene.heard(2, 'took')).toEqual({ type: 'took', seat: 0, room: 'Barn', index: 0, dropped: false, seen: 6 });
    expect(scene.view(0).hand).toEqual({
      who: 'Green',
      how: 'Axe',
      where: 'Attic',
      weapon: 'Bow',
      power: 'Weird Sight',
    });
  });

  test('T5: entering asks to take or pass, unless the pile is empty; nothing else happens meanwhile', () => {
    const scene = new CthluedoScene().meetInAttic().go(0, 12, 'Barn');
    expect(scene.offers(0)).toEqual(['pass', 'take']);
    expect(scene.ruleBrokenBy(0, 'power', { power: 'Weird Sight', cultist: 'Blue', card: 'who' })).toBe('T5');
    expect(scene.ruleBrokenBy(0, 'take', { index: 1 })).toBe('T5');
    scene.play(0, 'take', { index: 0 });
    expect([scene.view(0).hand.weapon, scene.pile('Barn'), scene.offers(0)]).toEqual([
      'Bow',
      ['Axe'],
      ['end', 'power'],
    ]);
    expect(scene.play(0, 'end').go(1, 12, 'Dock').offers(1)).toEqual(['end']);
  });

  test('T6: an armed player may attack in the same location, before or after moving, and keeps the move', () => {
    const scene = new CthluedoScene(WRONG_PLACE).meetInAttic();
    expect(scene.ruleBrokenBy(0, 'attack', { cultist: 'Blue' })).toBe('T6');
    expect(scene.roll(0, 12).offers(0)).toEqual(['attack', 'move', 'power']);
    expect(scene.kill(0, 'Green').allPass().offers(0)).toEqual(['move', 'power']);
    expect(
      new CthluedoScene().visit(0, 'Attic', true).go(1, 12, 'Attic').ruleBrokenBy(1, 'attack', { cultist: 'Red' }),
    ).toBe('T6');
  });

  test("T7: a full match wins before Not Dead; any other kill leaves the Weapon, then the victim's, in the pile", () => {
    expect(new CthluedoScene().meetInAttic().kill(0, 'Green').result).toEqual({ winner: 0 });
    const scene = new CthluedoScene().visit(0, 'Attic', true).visit(1, 'Barn', true).visit(2, 'Dock');
    scene.go(0, 12, 'Barn').kill(0, 'Green');
    expect([scene.result, scene.pile('Barn'), scene.view().seats[1].place]).toEqual([null, ['Axe', 'Bow'], null]);
    expect(scene.view().seats.map((seat) => seat.hasWeapon)).toEqual([false, false, false]);
  });

  test('T8: a Power works once, in any turn but not with dice in the air, and the throw counts from the new place', () => {
    const summons = { power: 'Uncanny Summons', cultist: 'Red', room: 'Dock' };
    const scene = new CthluedoScene({ powers: ['Weird Sight', 'Not Dead', 'Uncanny Summons'] }).play(0, 'roll');
    expect([scene.offers(2), scene.ruleBrokenBy(2, 'power', summons)]).toEqual([[], 'T8']);
    scene.play('chance', 'dice', { dice: [1, 1] });
    expect([scene.waiting, scene.offers(2)]).toEqual([[0], ['power']]);
    scene.play(2, 'power', summons).allPass().play(0, 'pass');
    expect(scene.destinations(0)).toEqual(['D4', 'E3', 'E5']);
    expect(scene.ruleBrokenBy(2, 'power', { ...summons, room: 'Barn' })).toBe('T8');
  });

  test('T8: `end` is offered if no step is left after a change of place, and the dead play only Not Dead', () => {
    const scene = new CthluedoScene({ powers: ['Weird Sight', 'Fold Space', 'Not Dead'] }).go(0, 2, 'C2').roll(1, 7);
    expect(scene.cast(1, 'Fold Space', { room: 'Attic' }).play(1, 'pass').offers(1)).toEqual(['end']);
    const dead = new CthluedoScene({ ...WRONG_PLACE, powers: ['Weird Sight', 'Fold Space', 'Not Dead'] })
      .meetInAttic()
      .kill(0, 'Green');
    expect(dead.allPass().ruleBrokenBy(1, 'power', { power: 'Fold Space', room: 'Dock' })).toBe('T8');
  });

  test('T9, negate: every living holder of any Power is asked, and only Indomitable Will answers', () => {
    const scene = new CthluedoScene().play(0, 'power', { power: 'Weird Sight', cultist: 'Blue', card: 'who' });
    expect([scene.waiting, scene.offers(1), scene.offers(2)]).toEqual([[1, 2], ['pass'], ['pass', 'power']]);
    expect([scene.ruleBrokenBy(0, 'roll'), scene.ruleBrokenBy(1, 'power', { power: 'Not Dead' })]).toEqual([
      'T9',
      'T9',
    ]);
    expect(scene.play(2, 'pass').ruleBrokenBy(2, 'power', { power: 'Indomitable Will' })).toBe('T9');
    expect(scene.play(1, 'pass').heard(0, 'glimpsed').card).toBe('Red');
  });

  test('T9, react: an escape makes the attack lapse once `take` is settled, and anything else asks afresh', () => {
    const attacked = () =>
      new CthluedoScene({ powers: ['Not Dead', 'Fold Space', 'Weird Sight'] })
        .meetInAttic()
        .play(0, 'attack', { cultist: 'Green' });
    const escaped = attacked().cast(1, 'Fold Space', { room: 'Barn' });
    expect(escaped.view()).toMatchObject({ attacked: 'Green', question: { kind: 'take', asked: [1] } });
    expect(escaped.play(1, 'pass').view(0)).toMatchObject({ attacked: null, question: null, hand: { weapon: 'Axe' } });
    const delayed = attacked().play(1, 'pass').cast(2, 'Weird Sight', { cultist: 'Red', card: 'weapon' });
    expect(delayed.view().question).toEqual({ kind: 'react', asked: [1] });
    expect(delayed.allPass().result).toEqual({ winner: 0 });
  });

  test('T9, react: the attack lapses if the attacker becomes the victim, but follows a victim with a new mind', () => {
    const attacked = (powers) => new CthluedoScene({ powers }).meetInAttic().play(0, 'attack', { cultist: 'Green' });
    const turned = attacked(['Not Dead', 'Mental Exchange', 'Weird Sight']).cast(1, 'Mental Exchange', {
      cultist: 'Red',
    });
    expect(turned.heard('public', 'lapsed')).toMatchObject({ seat: 0, cultist: 'Green' });
    const shifted = attacked(['Not Dead', 'Mental Exchange', 'Weird Sight']).cast(1, 'Mental Exchange', {
      cultist: 'Blue',
    });
    expect(shifted.allPass().heard('public', 'killed')).toMatchObject({ victim: 2, cultist: 'Green', wins: true });
  });

  test('T9, rise: the dead are asked after a kill, and one who passes may rise later', () => {
    const scene = new CthluedoScene(WRONG_PLACE).meetInAttic().kill(0, 'Green');
    expect([scene.view().question, scene.offers(1)]).toEqual([{ kind: 'rise', asked: [1] }, ['pass', 'power']]);
    scene.allPass().visit(0, 'Barn');
    expect([scene.waiting, scene.offers(1)]).toEqual([[2], ['power']]);
  });

  test('T10: the game ends unwon when nobody has a quarry, but only once no question is open', () => {
    const scene = new CthluedoScene({
      ...WRONG_PLACE,
      powers: ['Not Dead', 'Weird Sight', 'Fold Space'],
    }).meetInAttic();
    scene.kill(0, 'Green').allPass().visit(0, 'Barn').go(2, 12, 'Barn').play(2, 'pass').kill(2, 'Red');
    expect([scene.result, scene.waiting]).toEqual([null, [0, 1]]);
    expect([scene.allPass().result, scene.view().ending]).toEqual([{ winner: null }, 'noQuarry']);
  });

  test('T10: dawn ends the game after the last round, which begins at the first seat even when that is dead', () => {
    const scene = new CthluedoScene({}, { dawn: 2 })
      .visit(0, 'Dock')
      .visit(1, 'Barn')
      .go(2, 12, 'Dock')
      .play(2, 'take', { index: 0 });
    scene.kill(2, 'Red').allPass().play(2, 'end');
    expect(scene.view()).toMatchObject({ round: 2, turn: 1 });
    expect(scene.visit(1, 'Attic').visit(2, 'Cellar').view()).toMatchObject({ round: 2, ending: 'dawn' });
    expect([scene.result, new CthluedoScene().view().dawn]).toEqual([{ winner: null }, 40]);
  });

  test('restless: a throw that can reach a location must enter one', () => {
    const scene = new CthluedoScene({}, { restless: true }).go(0, 2, 'D1').roll(1, 3);
    expect(scene.destinations(1)).toEqual(['Attic', 'Barn', 'Cellar', 'Dock']);
    expect(scene.ruleBrokenBy(1, 'move', { square: 'A3' })).toBe('restless');
  });

  test('newQuarry: a seat without a quarry draws another in secret, and the last cultist alive wins', () => {
    const scene = new CthluedoScene(WRONG_PLACE, { newQuarry: true }).meetInAttic().kill(0, 'Green');
    expect(scene.ruleBrokenBy('chance', 'decree', { seat: 0, who: 'Blue' })).toBe('newQuarry');
    expect([scene.allPass().offers(0), scene.ruleBrokenBy(0, 'roll')]).toEqual([[], 'newQuarry']);
    for (const who of ['Red', 'Green'])
      expect(scene.ruleBrokenBy('chance', 'decree', { seat: 0, who })).toBe('newQuarry');
    scene.play('chance', 'decree', { seat: 0, who: 'Blue' });
    expect([scene.heard(0, 'decreed').who, scene.heard(2, 'decreed').who]).toEqual(['Blue', undefined]);
    scene.visit(0, 'Barn').go(2, 12, 'Barn').play(2, 'pass').kill(2, 'Red').allPass();
    expect([scene.result, scene.view().ending]).toEqual([{ winner: 2 }, 'lastAlive']);
  });

  test('impatientGods: after round N the Where need not match, and after 2N nor need the How', () => {
    const winnerInRoundTwo = (deal, impatientGods) =>
      new CthluedoScene(deal, { impatientGods }).meetInAttic().kill(0, 'Green').result?.winner;
    const wrongBoth = { ...WRONG_PLACE, how: ['Dart', 'Bow', 'Club'] };
    expect([
      winnerInRoundTwo(WRONG_PLACE, 2),
      winnerInRoundTwo(WRONG_PLACE, 1),
      winnerInRoundTwo(wrongBoth, 1),
    ]).toEqual([undefined, 0, undefined]);
    const scene = new CthluedoScene(wrongBoth, { impatientGods: 1 })
      .meetInAttic()
      .visit(0, 'Barn')
      .visit(1, 'Barn')
      .visit(2, 'Cellar');
    expect(scene.heard('public', 'relaxed').slot).toBe('how');
    expect(scene.kill(0, 'Green').result).toEqual({ winner: 0 });
  });
});
