import { describe, expect, test } from 'vitest';
import { CthluedoScene } from '../../../../test/support/cthluedo-scene.js';

/** Red holds the Power; the others' cannot answer it. */
const redHolds = (power) => new CthluedoScene({ powers: [power, 'Not Dead', 'Indomitable Will'] });
const refuses = (scene, power, aim) => expect(scene.ruleBrokenBy(0, 'power', { power, ...aim })).toBe('T8');

describe('Powers', () => {
  test('Not Dead returns a dead cultist to the centre, unarmed', () => {
    const scene = new CthluedoScene().visit(0, 'Attic', true).visit(1, 'Barn', true).visit(2, 'Dock');
    expect(scene.ruleBrokenBy(1, 'power', { power: 'Not Dead' })).toBe('T8');
    scene.go(0, 12, 'Barn').kill(0, 'Green').cast(1, 'Not Dead');
    expect(scene.view().seats[1]).toEqual({ cultist: 'Green', place: 'centre', hasWeapon: false, hasPower: false });
  });

  test('Fold Space enters another location, without spending the move', () => {
    const scene = redHolds('Fold Space').meetInAttic();
    refuses(scene, 'Fold Space', { room: 'Attic' });
    refuses(scene, 'Weird Sight', { cultist: 'Blue', card: 'who' });
    scene.cast(0, 'Fold Space', { room: 'Barn' }).play(0, 'take', { index: 0 });
    expect([scene.view().seats[0].place, scene.offers(0)]).toEqual([{ room: 'Barn' }, ['roll']]);
  });

  test('Uncanny Summons makes another cultist enter, and it is that one who is asked to take', () => {
    const scene = redHolds('Uncanny Summons').meetInAttic();
    for (const cultist of ['Red', 'Gold']) refuses(scene, 'Uncanny Summons', { cultist, room: 'Barn' });
    refuses(scene, 'Uncanny Summons', { cultist: 'Blue', room: 'Dock' });
    scene.cast(0, 'Uncanny Summons', { cultist: 'Blue', room: 'Barn' });
    expect(scene.view().question).toEqual({ kind: 'take', room: 'Barn', asked: [2] });
  });

  test('Weird Sight shows one card to its player, and only the slot to the table', () => {
    const scene = redHolds('Weird Sight').meetInAttic();
    refuses(scene, 'Weird Sight', { cultist: 'Green', card: 'weapon' });
    scene.cast(0, 'Weird Sight', { cultist: 'Blue', card: 'weapon' });
    expect([0, 1, 'public'].map((viewer) => scene.heard(viewer, 'glimpsed').card)).toEqual([
      'Dart',
      undefined,
      undefined,
    ]);
    expect(scene.heard(1, 'glimpsed')).toMatchObject({ other: 2, slot: 'weapon' });
  });

  test('Mental Exchange swaps bodies with their Weapon and Power, leaving the task and the turn with the seat', () => {
    const scene = redHolds('Mental Exchange').meetInAttic().cast(0, 'Mental Exchange', { cultist: 'Blue' });
    expect(scene.view(0).hand).toEqual({
      who: 'Green',
      how: 'Axe',
      where: 'Attic',
      weapon: 'Dart',
      power: 'Indomitable Will',
    });
    expect(scene.view(2).hand).toEqual({ who: 'Red', how: 'Club', where: 'Cellar', weapon: 'Axe', power: null });
    expect([scene.waiting, scene.view().seats[0]]).toMatchObject([[0], { cultist: 'Blue', place: { room: 'Dock' } }]);
  });

  test("Occult Theft takes a Weapon, and needs a location in which to leave the thief's own", () => {
    const scene = redHolds('Occult Theft').meetInAttic();
    refuses(scene, 'Occult Theft', { cultist: 'Green' });
    scene.cast(0, 'Occult Theft', { cultist: 'Blue' });
    expect([scene.view(0).hand.weapon, scene.view(2).hand.weapon, scene.pile('Attic')]).toEqual([
      'Dart',
      null,
      ['Axe'],
    ]);
    expect(scene.heard(1, 'stole').weapon).toBeUndefined();
    refuses(redHolds('Occult Theft').meetInAttic().go(0, 2, 'D2'), 'Occult Theft', { cultist: 'Blue' });
  });

  test('Indomitable Will cancels the Power announced, and both are spent', () => {
    const scene = redHolds('Fold Space');
    expect(scene.ruleBrokenBy(2, 'power', { power: 'Indomitable Will' })).toBe('T9');
    scene.play(0, 'power', { power: 'Fold Space', room: 'Barn' }).play(2, 'power', { power: 'Indomitable Will' });
    expect(scene.view()).toMatchObject({ question: null, spent: ['Fold Space', 'Indomitable Will'] });
    expect(scene.view().seats[0].place).toBe('centre');
  });

  test('Astral Misalignment swaps Where cards, which only the two seats see', () => {
    const scene = redHolds('Astral Misalignment').cast(0, 'Astral Misalignment', { cultist: 'Blue' });
    expect([0, 1, 2].map((seat) => scene.view(seat).hand.where)).toEqual(['Cellar', 'Barn', 'Attic']);
    expect(scene.heard(1, 'misaligned').wheres).toBeUndefined();
  });
});
