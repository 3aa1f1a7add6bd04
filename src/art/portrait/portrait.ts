import type { Card, GameName } from '../../edition/edition.js';
import { LIKENESSES } from '../../games/registries/likenesses.js';
import { type Box, group, type Shape } from '../shapes.js';
import { drawFigure, type Sitter } from './figure.js';
import { POSTER, type PortraitStyle } from './tones.js';

/** A game's built-in suspects, by name. */
export interface Likenesses {
  readonly style: PortraitStyle;
  readonly cast: Readonly<Record<string, Omit<Sitter, 'style'>>>;
}

const BUILT_IN_SITTERS = new Map(
  Object.values(LIKENESSES).flatMap(({ style, cast }) =>
    Object.entries(cast).map(([name, sitter]) => [name, { ...sitter, style }] as const),
  ),
);

/**
 * Editions and records do not hold the built-in faces, so games stored without them have them too. A built-in suspect
 * is known by name and colour together, which leaves a namesake in somebody's own edition alone.
 */
export function builtInSitter({ name, colour }: Pick<Card, 'name' | 'colour'>): Sitter | undefined {
  const sitter = BUILT_IN_SITTERS.get(name);
  return sitter?.colour === colour ? sitter : undefined;
}

/** Who is drawn on a card, unless it has a photo or only an emblem. */
export function sitterOf(card: Card, game?: GameName): Sitter | undefined {
  if (card.picture) return undefined;
  if (!card.face) return builtInSitter(card);
  return { face: card.face, colour: card.colour, style: game ? LIKENESSES[game].style : POSTER };
}

/** From the tallest hat to the hand. */
const [TOP, BOTTOM, WIDTH] = [-85, 102, 164];

/** Head, shoulders and prop, standing on the bottom of a box. The caller clips it. */
export function figureIn(sitter: Sitter, { x, y, width, height }: Box, inkSaver = false): Shape {
  const scale = Math.min(height / (BOTTOM - TOP), width / WIDTH);
  return group(
    { x: x + width / 2 - 3 * scale, y: y + height - BOTTOM * scale, scale },
    drawFigure(sitter, { inkSaver }),
  );
}
