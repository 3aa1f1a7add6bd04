import { expect, test } from 'vitest';
import { CthluedoScene } from '../../../../../test/support/cthluedo-scene.js';
import { t } from '../../../../i18n/format.js';
import { THE_WILD_HUNT } from '../../rules/types.js';
import { handText } from './holdings.js';
import { askForTurn, foretellAttack, usualMoves } from './prompts.js';

const RULES = { ...THE_WILD_HUNT, chanting: 1 };
const POWERS = ['Not Dead', 'Weird Sight', 'Indomitable Will'];
const armedIn = (room: string) =>
  new CthluedoScene({ powers: POWERS }, RULES).go(0, 12, room).play(0, 'take', { index: 0 });
const mainButton = (scene, viewer: number | 'public' = 0) =>
  usualMoves(scene.position.view(viewer)).find((type) => scene.offers(0).includes(type));

test('the main button is the chant or the blow when that would win, but never on a shared screen', () => {
  const scene = armedIn('Attic');
  expect([mainButton(armedIn('Dock')), mainButton(scene), mainButton(scene, 'public')]).toEqual([
    'scry',
    'chant',
    'scry',
  ]);
  expect(t(askForTurn(scene.position.view(0), scene.position.options(0)))).toMatch(/^Chant for Green, your quarry/);
  scene.play(0, 'chant', { cultist: 'Green' }).visit(1, 'Barn').visit(2, 'Dock');
  expect([mainButton(scene), mainButton(scene, 'public')]).toEqual(['attack', 'roll']);
});

test('what a Power and a killing are said to do follows the house rules', () => {
  const { position } = armedIn('Dock').play(0, 'end').go(1, 12, 'Barn').play(1, 'take', { index: 0 });
  const said = (rules) =>
    [handText({ ...position.setup, rules }, position.view(0)), foretellAttack(rules, position.view(0), 'Green').message]
      .map((message) => t(message))
      .join(' ');
  expect(said(RULES)).toMatch(/rise where you fell.*take theirs/);
  expect(said({})).not.toMatch(/rise where you fell|take theirs/);
});
