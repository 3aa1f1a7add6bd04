import { at } from '../../core/lists.js';
import type { Edition } from '../../edition/edition.js';
import { BLACK, mix } from '../colour.js';
import type { BoardStyle } from '../game-art.js';
import { type Area, boardGeometry, CELL } from '../geometry.js';
import { polar, rect } from '../outlines.js';
import { CENTREPIECE } from '../scenery/centrepieces.js';
import { furnish } from '../scenery/parts.js';
import { sceneOf } from '../scenery/scenes.js';
import { type Box, boxAround, group, inset, middleOf, ORIGIN, path, type Shape } from '../shapes.js';
import { type Theme, tonesOf } from '../theme.js';
import { drawLabel, drawPassage } from './labels.js';
import { doorways, lineWalls, type OnWall } from './walls.js';

function extentOf({ cells }: Area): Box {
  const [xs, ys] = [cells.map((cell) => cell.x), cells.map((cell) => cell.y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) + CELL - x, height: Math.max(...ys) + CELL - y };
}

/** Where the centrepiece goes, between the label and whatever stands along the far wall. */
function openFloor({ floor, label }: Area): { box: Box; scale: number } {
  const top = label.y + label.height + 5;
  const margin = floor.height > 5 * CELL ? 36 : 12;
  const space = inset({ ...floor, y: top, height: floor.y + floor.height - margin - top }, 36, 0);
  const scale = Math.min(1.15, space.width / CENTREPIECE.width, space.height / CENTREPIECE.height);
  return { box: boxAround(middleOf(space), CENTREPIECE.width * scale, CENTREPIECE.height * scale), scale };
}

function drawInterior(style: BoardStyle, edition: Edition, room: number, theme: Theme): Shape {
  const { board, rooms } = boardGeometry(edition);
  const [card, area] = [at(edition.rooms, room), at(rooms, room)];
  const scene = sceneOf(card, room, style.anyRoom);
  const tones = tonesOf(theme, card.colour);
  const open = openFloor(area);
  const hasCentrepiece = open.scale >= 0.4;
  const keepClear = [
    ...[area.label, area.badge, area.passage, hasCentrepiece ? open.box : null].filter((box) => box !== null),
    ...doorways(board, room).map((door) => boxAround(polar(door, CELL / 2, door.turn + 180), CELL - 2)),
  ];
  const gloom = theme.inkSaver ? [] : [44, 26, 15];
  return group({ clip: area.outline }, [
    path(area.outline, { fill: tones.floor }),
    furnish(theme.inkSaver ? [] : scene.floor(extentOf(area)), ORIGIN, tones, theme),
    ...gloom.map((weight) => path(area.outline, { stroke: BLACK, weight, opacity: 0.1 })),
    ...(hasCentrepiece ? [furnish(scene.centrepiece, { ...middleOf(open.box), scale: open.scale }, tones, theme)] : []),
    ...lineWalls(area, scene.fittings, keepClear).map(({ spot, fitting }) =>
      furnish(fitting.parts, spot, tones, theme),
    ),
  ]);
}

/** A lit gap in the wall, with an arrow on the square in front of it. */
function drawDoor(door: OnWall, theme: Theme): Shape {
  const spill = ['M-15 0l-5-40h40l-5 40z', 'M-15 0l-3-26h36l-3 26z'];
  return group(door, [
    ...(theme.inkSaver ? [] : spill.map((d) => path(d, { fill: theme.lamp, opacity: 0.24 }))),
    path(rect(-15, -5.5, 30, 11), { fill: theme.lamp }),
    path('M-15 0h30', { stroke: theme.inkSaver ? theme.paper : mix(theme.lamp, theme.ink, 0.3), weight: 1 }),
    path(rect(-20, -6.5, 6, 13, 1) + rect(14, -6.5, 6, 13, 1), { fill: theme.paper, stroke: theme.ink, weight: 1.5 }),
    path('M-8-23h16l-8 11z', { fill: theme.inkSaver ? theme.ink : theme.lamp, stroke: theme.ink, weight: 1 }),
  ]);
}

/** In layers, so that where two rooms touch, neither's floor covers the other's wall. */
export function drawRooms(style: BoardStyle, edition: Edition, theme: Theme): Shape[] {
  const { board, rooms } = boardGeometry(edition);
  const drawn = edition.rooms
    .map((card, room) => ({ card, room, area: at(rooms, room) }))
    .filter(({ area }) => area.cells.length > 0);
  const passageNumber = (name: string): number => edition.passages.findIndex((ends) => ends.includes(name)) + 1;
  const walls = drawn.map(({ area }) => area.outline).join('');
  return [
    ...drawn.map(({ room }) => drawInterior(style, edition, room, theme)),
    path(walls, { stroke: theme.ink, weight: theme.inkSaver ? 4.5 : 9 }),
    path(walls, { stroke: theme.inkSaver ? theme.ink : mix(theme.paper, theme.ink, 0.14), weight: 3.2 }),
    ...drawn.flatMap(({ card, room, area }) => [
      ...doorways(board, room).map((door) => drawDoor(door, theme)),
      ...(area.passage ? [drawPassage(area.passage, passageNumber(card.name), theme)] : []),
      ...drawLabel(style, card, area, theme),
    ]),
  ];
}
