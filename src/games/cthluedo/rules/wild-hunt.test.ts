import { describe, expect, test } from 'vitest';
import { CthluedoScene } from '../../../../test/support/cthluedo-scene.js';
import { eventsFor } from '../../../record/snapshot.js';
import { cthluedoKnowledge } from '../analysis/knowledge.js';
import { huntOf } from '../analysis/review/hunt.js';
import { THE_WILD_HUNT } from './types.js';

const NO_ANSWERS = ['Weird Sight', 'Astral Misalignment', 'Indomitable Will'];
const wild = (deal = {}, rules = {}) =>
  new CthluedoScene({ powers: NO_ANSWERS, ...deal }, { ...THE_WILD_HUNT, chanting: 1, ...rules });
/** Red has the Axe in the Attic, and its turn has yet to end. */
const armed = (scene = wild()) => scene.go(0, 12, 'Attic').play(0, 'take', { index: 0 });
const chanting = (scene = wild()) => armed(scene).play(0, 'chant', { cultist: 'Green' });

describe('scrying', () => {
  test('shows a pile to the scryer alone, fills the notebook and ends the turn', () => {
    const scene = armed().play(0, 'scry', { target: 'Dock' });
    expect([0, 1, 'public'].map((viewer) => scene.heard(viewer, 'scried').piles)).toEqual([
      [['Dart']],
      undefined,
      undefined,
    ]);
    const events = scene.history.flatMap((position) => eventsFor(position, 0));
    expect(cthluedoKnowledge(scene.position.setup, events, 'seen').piles).toEqual([[], [null], [null], ['Dart']]);
    expect(scene.waiting).toEqual([1]);
  });

  test("shows a cultist's Who and Weapon", () => {
    const scene = wild().visit(0, 'Attic', true).go(1, 12, 'Barn').play(1, 'pass').play(1, 'scry', { target: 'Red' });
    const seen = (viewer) => eventsFor(scene.position, viewer).flatMap(({ card }) => card ?? []);
    expect([seen(1), seen(0), seen(2)]).toEqual([['Green', 'Axe'], [], []]);
  });

  test('needs the rule, a location entered, and something to see', () => {
    expect(armed(wild({}, { scrying: false })).ruleBrokenBy(0, 'scry', { target: 'Dock' })).toBe('scrying');
    expect(wild().ruleBrokenBy(0, 'scry', { target: 'Dock' })).toBe('scrying');
    for (const target of ['Attic', 'Red', 'Gold', 'Axe'])
      expect(armed().ruleBrokenBy(0, 'scry', { target })).toBe('scrying');
  });

  test('lets Weird Sight see every pile', () => {
    const scene = armed().cast(0, 'Weird Sight', { cultist: 'Blue', card: 'how' });
    expect(scene.heard(0, 'scried').piles).toEqual([['Bow'], ['Club'], ['Dart']]);
  });
});

describe('chanting', () => {
  test('draws the cultist in a round later, in time for the sacrifice', () => {
    const scene = chanting().visit(1, 'Barn');
    expect(scene.view().chants).toEqual([{ seat: 0, cultist: 'Green', room: 'Attic' }]);
    scene.visit(2, 'Dock').kill(0, 'Green');
    expect(scene.result).toEqual({ winner: 0 });
    expect(huntOf(scene.history).chants).toMatchObject([{ seat: 0, round: 1, kind: 'earnest' }]);
  });

  test('is told apart in the review from a bluff', () => {
    expect(huntOf(armed().play(0, 'chant', { cultist: 'Blue' }).history).chants).toMatchObject([{ kind: 'bluff' }]);
  });

  test('fails if the chanter has been moved', () => {
    const scene = wild({ powers: ['Fold Space', 'Weird Sight', 'Not Dead'] });
    chanting(scene.visit(0, 'Dock').visit(1, 'Cellar').visit(2, 'Barn'));
    scene.cast(0, 'Fold Space', { room: 'Cellar' }).play(0, 'pass');
    expect(scene.view().chants).toEqual([]);
    scene.visit(1, 'Barn').visit(2, 'Dock');
    expect([scene.heard(2, 'faltered').cultist, scene.view().seats[1].place]).toEqual(['Green', { room: 'Barn' }]);
  });

  test('waits for moonrise', () => {
    const scene = armed(wild({ powers: ['Uncanny Summons', 'Weird Sight', 'Not Dead'] }, { chanting: 2 }));
    expect(scene.ruleBrokenBy(0, 'chant', { cultist: 'Green' })).toBe('chanting');
    scene.play(0, 'end').visit(1, 'Barn').visit(2, 'Dock').go(0, 12, 'Cellar').play(0, 'pass');
    expect([scene.heard(1, 'moonrise').type, scene.offers(0)]).toEqual(['moonrise', ['chant', 'end', 'scry']]);
  });

  test('leaves Uncanny Summons only as the answer to an attack', () => {
    const scene = chanting(wild({ powers: ['Weird Sight', 'Uncanny Summons', 'Not Dead'] }));
    const summons = { cultist: 'Red', room: 'Cellar' };
    expect(scene.ruleBrokenBy(1, 'power', { power: 'Uncanny Summons', ...summons })).toBe('chanting');
    scene.visit(1, 'Barn').visit(2, 'Dock').play(0, 'attack', { cultist: 'Green' });
    scene.cast(1, 'Uncanny Summons', summons).play(0, 'pass');
    expect([scene.heard(2, 'lapsed').cultist, scene.view().seats[0].place]).toEqual(['Green', { room: 'Cellar' }]);
  });
});

describe('a killing that does not win', () => {
  /** Green, with the Bow, kills Red, who is chanting in the Attic with the Axe. */
  const ambushed = (scene) =>
    chanting(scene.visit(0, 'Cellar').visit(1, 'Barn', true).visit(2, 'Dock'))
      .go(1, 12, 'Attic')
      .kill(1, 'Red');

  test("gives the killer the victim's Weapon, and the victim rises in the centre with the same hunter", () => {
    const scene = ambushed(wild()).allPass();
    expect([scene.view(1).hand.weapon, scene.pile('Attic')]).toEqual(['Axe', ['Bow']]);
    scene.play(1, 'end').visit(2, 'Cellar');
    expect([scene.view().seats[0].place, scene.waiting, scene.view(2).hand.who]).toEqual(['centre', [0], 'Red']);
    expect(scene.heard(0, 'faltered').seat).toBe(0);
  });

  test('is undone by Not Dead: the chanter rises on the spot, takes its Weapon back and chants on', () => {
    const scene = ambushed(wild({ powers: ['Not Dead', 'Weird Sight', 'Astral Misalignment'] }));
    scene.cast(0, 'Not Dead').play(0, 'take', { index: 1 });
    expect([0, 1].map((seat) => scene.view(seat).hand.weapon)).toEqual(['Axe', null]);
    expect(scene.play(1, 'end').visit(2, 'Cellar').kill(0, 'Green').result).toEqual({ winner: 0 });
  });
});
