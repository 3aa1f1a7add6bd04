import type { Card } from '../../edition/edition.js';
import { BLACK } from '../colour.js';
import type { BoardStyle } from '../game-art.js';
import { type Area, LABEL_PADDING, LABEL_SIZE } from '../geometry.js';
import { fitted, nameOf } from '../lettering.js';
import { oval, rect } from '../outlines.js';
import { roundel } from '../pieces.js';
import { type Box, group, inset, middleOf, path, type Shape, text } from '../shapes.js';
import type { Theme } from '../theme.js';

export function drawNameplate(outline: string, theme: Theme): Shape[] {
  const shadow = theme.inkSaver ? [] : [group({ x: 1.5, y: 2.5 }, [path(outline, { fill: BLACK, opacity: 0.35 })])];
  return [...shadow, path(outline, { fill: theme.paper, stroke: theme.ink, weight: 1.2 })];
}

export function drawLabel(style: BoardStyle, room: Card, { label, badge }: Area, theme: Theme): Shape[] {
  const lettering = { face: theme.face, size: LABEL_SIZE, fill: theme.ink };
  const emblem = (box: Box): Shape =>
    group(middleOf(box), [
      path(oval(0, 0, box.width / 2), { fill: theme.paper, stroke: theme.ink, weight: 1.2 }),
      ...roundel({ ...room, colour: theme.ink }, box.width / 2 - 2, theme.inkSaver),
    ]);
  return [
    ...drawNameplate(style.nameplate(label), theme),
    ...(badge ? [emblem(badge)] : []),
    ...fitted(nameOf(room), inset(label, LABEL_PADDING.across, LABEL_PADDING.down), lettering),
  ];
}

/** A flight of steps. Both ends of a passage carry the same number. */
export function drawPassage(box: Box, number: number, theme: Theme): Shape {
  return group(middleOf(box), [
    path(rect(-16, -16, 32, 32, 3), { fill: theme.ground, stroke: theme.accent, weight: 2.5 }),
    path('M-13-9h6v6h6v6h6v6h6v4h-24z', { fill: theme.onGround }),
    text(String(number), 8, 0, { face: 'bold', size: 17, fill: theme.accent, anchor: 'middle' }),
  ]);
}
