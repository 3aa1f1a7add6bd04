import type { Point } from '../../../../art/shapes.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** What the window on the board shows. Its point is the one in the middle, in cells. */
export interface Camera extends Point {
  /** 1 shows the whole board. */
  readonly zoom: number;
}

/** A board, in cells, seen through a window, in pixels. */
export interface Lens {
  readonly board: Size;
  readonly window: Size;
}

/** Pixels to a cell: the most that zooming gives, and the least at which a finger can choose a square. */
const LARGEST_CELL = 72;
export const TOUCH_CELL = 26;

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** Pixels to a cell. */
export function scaleOf({ board, window }: Lens, zoom: number): number {
  return Math.min(window.width / board.width, window.height / board.height) * zoom;
}

/** The nearest camera that shows nothing beyond the board's edge, unless the whole of that side fits. */
export function confine(lens: Lens, camera: Camera): Camera {
  const zoom = clamp(camera.zoom, 1, Math.max(1, LARGEST_CELL / scaleOf(lens, 1)));
  const along = (middle: number, cells: number, pixels: number): number => {
    const half = Math.min(pixels / scaleOf(lens, zoom), cells) / 2;
    return clamp(middle, half, cells - half);
  };
  const { board, window } = lens;
  return { zoom, x: along(camera.x, board.width, window.width), y: along(camera.y, board.height, window.height) };
}

/** The point of the board under a pixel of the window. */
export function pointAt(lens: Lens, camera: Camera, pixel: Point): Point {
  const scale = scaleOf(lens, camera.zoom);
  return {
    x: camera.x + (pixel.x - lens.window.width / 2) / scale,
    y: camera.y + (pixel.y - lens.window.height / 2) / scale,
  };
}

/** Zooms so that the point under a pixel stays under it. */
export function zoomAbout(lens: Lens, camera: Camera, pixel: Point, factor: number): Camera {
  const zoomed = { ...camera, zoom: confine(lens, { ...camera, zoom: camera.zoom * factor }).zoom };
  const [before, after] = [pointAt(lens, camera, pixel), pointAt(lens, zoomed, pixel)];
  return confine(lens, { zoom: zoomed.zoom, x: camera.x + before.x - after.x, y: camera.y + before.y - after.y });
}

/** Centres on some points, zooming out from `zoom` as far as it takes to show them all. */
export function frame(lens: Lens, points: readonly Point[], zoom: number): Camera {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const needed = scaleOf({ ...lens, board: { width: right - left + 2, height: bottom - top + 2 } }, 1);
  return confine(lens, {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    zoom: Math.min(zoom, needed / scaleOf(lens, 1)),
  });
}
