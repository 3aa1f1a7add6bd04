import { expect, test } from 'vitest';
import { confine, frame, pointAt, zoomAbout } from './camera.js';

const lens = { board: { width: 20, height: 20 }, window: { width: 400, height: 200 } };

test('the board cannot be dragged out of its window, or made smaller than it', () => {
  expect(confine(lens, { x: -50, y: 99, zoom: 0.2 })).toEqual({ x: 10, y: 10, zoom: 1 });
  expect(confine(lens, { x: -50, y: 99, zoom: 4 })).toEqual({ x: 5, y: 17.5, zoom: 4 });
});

test('a pinch keeps the same spot between the fingers', () => {
  const [camera, pixel] = [
    { x: 10, y: 10, zoom: 3 },
    { x: 260, y: 40 },
  ];
  const zoomed = zoomAbout(lens, camera, pixel, 2);
  expect(zoomed.zoom).toBe(6);
  expect(pointAt(lens, zoomed, pixel)).toEqual(pointAt(lens, camera, pixel));
});

test('framing zooms out until every destination shows, with a margin', () => {
  const camera = frame(
    lens,
    [
      { x: 9, y: 4 },
      { x: 11, y: 12 },
    ],
    5,
  );
  expect([0, 200].map((y) => pointAt(lens, camera, { x: 0, y }).y)).toEqual([3, 13]);
});
