import { describe, expect, test } from 'vitest';
import { CthluedoScene } from '../../../../test/support/cthluedo-scene.js';
import { seededRandom } from '../../../core/random.js';
import { eventsFor, snapshotFor } from '../../../record/snapshot.js';
import { createBot } from '../../registries/bots.js';

function choice(level, { position, history }, seat) {
  const events = history.flatMap((past) => eventsFor(past, seat));
  const bot = createBot(level, { setup: position.setup, seat, random: seededRandom(1) });
  return bot.choose(snapshotFor(position, seat, events));
}

const holding = (red, green, blue, deal = {}, rules = {}) =>
  new CthluedoScene({ powers: [red, green, blue], ...deal }, rules);
const IDLE = ['Not Dead', 'Indomitable Will'];

describe.each(['easy', 'medium', 'hard'])('%s', (level) => {
  test('makes the sacrifice when it can', () => {
    expect(choice(level, holding('Fold Space', ...IDLE).meetInAttic(), 0)).toMatchObject({
      cultist: 'Green',
      type: 'attack',
    });
  });

  test('keeps its How, and does not kill its quarry in the wrong place', () => {
    const scene = holding('Fold Space', ...IDLE)
      .visit(0, 'Attic', true)
      .visit(1, 'Barn')
      .visit(2, 'Dock')
      .go(0, 12, 'Barn');
    expect(choice(level, scene, 0).type).toBe('pass');
    expect(choice(level, scene.play(0, 'pass'), 0).type).toBe('end');
  });

  test('summons its quarry to the altar', () => {
    const scene = holding('Uncanny Summons', ...IDLE)
      .go(0, 12, 'Attic')
      .play(0, 'take', { index: 0 });
    expect(choice(level, scene, 0)).toMatchObject({ power: 'Uncanny Summons', cultist: 'Green', room: 'Attic' });
  });

  test.each(['Fold Space', 'Uncanny Summons', 'Occult Theft'])('makes a blow lapse with %s', (power) => {
    const scene = holding('Weird Sight', power, 'Not Dead').meetInAttic().play(0, 'attack', { cultist: 'Green' });
    const { by, type, power: played, ...aim } = choice(level, scene, 1);
    expect(scene.cast(by, played, aim).heard('public', 'killed')).toBeUndefined();
    if (scene.view().question?.kind === 'take') scene.allPass();
    expect(scene.heard('public', 'lapsed')).toBeDefined();
  });

  test("negates its quarry's escape", () => {
    const scene = holding('Indomitable Will', 'Fold Space', 'Not Dead').meetInAttic();
    scene.play(0, 'attack', { cultist: 'Green' }).play(1, 'power', { power: 'Fold Space', room: 'Barn' });
    expect(choice(level, scene, 0).power).toBe('Indomitable Will');
  });
});

describe.each(['medium', 'hard'])('%s', (level) => {
  test('saves Indomitable Will when it is only looked at', () => {
    const scene = new CthluedoScene().play(0, 'power', { power: 'Weird Sight', cultist: 'Blue', card: 'who' });
    expect(choice(level, scene, 2).type).toBe('pass');
  });

  test('follows its How from a hand to the pile where it was left', () => {
    const scene = new CthluedoScene().visit(0, 'Cellar').visit(1, 'Attic', true);
    scene.cast(0, 'Weird Sight', { cultist: 'Green', card: 'weapon' });
    scene.visit(2, 'Cellar').visit(0, 'Attic').visit(1, 'Dock', true).visit(2, 'Dock', true);
    scene.visit(0, 'Cellar').visit(1, 'Attic').visit(2, 'Barn', true).go(0, 12, 'Barn');
    expect(choice(level, scene, 0)).toMatchObject({ type: 'take', index: scene.pile('Barn').indexOf('Axe') });
  });

  test('steals its How out of turn, and no other Weapon', () => {
    const scene = holding('Occult Theft', ...IDLE, { how: ['Bow', 'Club', 'Dart'] });
    scene.visit(0, 'Barn', true).visit(1, 'Cellar', true).visit(2, 'Attic', true).visit(0, 'Dock', true);
    expect(choice(level, scene, 0)).toBeNull();
    scene.visit(1, 'Barn').go(2, 12, 'Dock').play(2, 'take', { index: 0 });
    expect(choice(level, scene, 0)).toMatchObject({ power: 'Occult Theft', cultist: 'Blue' });
  });

  /** Blue, who must be hunting Red, has kept its Weapon and waits in the Dock. Red has the wrong one. */
  function hunted() {
    const scene = holding('Not Dead', 'Indomitable Will', 'Weird Sight', { how: ['Dart', 'Bow', 'Club'] });
    scene.visit(0, 'Attic', true).visit(1, 'Attic').visit(2, 'Cellar', true);
    return scene.visit(0, 'Barn').visit(1, 'Barn').visit(2, 'Dock');
  }

  test('kills a hunter that is ready for it', () => {
    expect(choice(level, hunted().go(0, 12, 'Dock').play(0, 'pass'), 0)).toMatchObject({
      type: 'attack',
      cultist: 'Blue',
    });
  });

  test('keeps out of the altar of a hunter that is ready, though its How lies there', () => {
    const deal = { how: ['Dart', 'Bow', 'Club'], where: ['Attic', 'Barn', 'Dock'] };
    const scene = holding('Weird Sight', ...IDLE, deal).cast(0, 'Weird Sight', { cultist: 'Blue', card: 'where' });
    scene.visit(0, 'Attic', true).visit(1, 'Attic').visit(2, 'Cellar', true).visit(0, 'Barn', true).visit(1, 'Barn');
    scene.visit(2, 'Dock').visit(0, 'Attic').visit(1, 'Cellar').go(2, 2, 'D4');
    expect(choice(level, scene.roll(0, 12), 0).room).not.toBe('Dock');
    const harmless = holding('Weird Sight', ...IDLE, deal).cast(0, 'Weird Sight', { cultist: 'Blue', card: 'where' });
    harmless.visit(0, 'Attic', true).visit(1, 'Attic').visit(2, 'Barn').visit(0, 'Barn', true).visit(1, 'Barn');
    harmless.visit(2, 'Dock').visit(0, 'Cellar', true).visit(1, 'Attic').go(2, 2, 'D4');
    expect(choice(level, harmless.roll(0, 12), 0).room).toBe('Dock');
  });

  test("spoils another's sacrifice by misaligning the attacker's Where", () => {
    const scene = holding('Weird Sight', 'Not Dead', 'Astral Misalignment');
    scene
      .visit(0, 'Attic', true)
      .visit(1, 'Dock')
      .visit(2, 'Dock')
      .visit(0, 'Barn')
      .visit(1, 'Attic')
      .visit(2, 'Cellar');
    scene.go(0, 12, 'Attic').play(0, 'attack', { cultist: 'Green' });
    expect(choice(level, scene, 2)).toMatchObject({ power: 'Astral Misalignment', cultist: 'Red' });
  });

  test('looks with Weird Sight only once there is something to learn', () => {
    const scene = new CthluedoScene();
    expect(choice(level, scene, 0).type).toBe('roll');
    scene.visit(0, 'Barn', true).visit(1, 'Cellar', true).visit(2, 'Dock');
    expect(choice(level, scene, 0)).toMatchObject({ power: 'Weird Sight', cultist: 'Green', card: 'weapon' });
  });
});

test('hard leaves a bystander to take a blow that is no sacrifice', () => {
  const scene = holding('Weird Sight', 'Not Dead', 'Mental Exchange').visit(0, 'Barn', true).visit(1, 'Dock');
  scene.visit(2, 'Barn').play(0, 'attack', { cultist: 'Blue' });
  expect(choice('hard', scene, 2)).toMatchObject({ power: 'Mental Exchange', cultist: 'Green' });
});
