import { createUseGesture, dragAction, pinchAction } from '@use-gesture/react';
import { type RefObject, useLayoutEffect, useState } from 'react';
import type { Point } from '../../../../art/shapes.js';
import { useMedia } from '../../../ui/media.js';
import {
  type Camera,
  confine,
  frame,
  type Lens,
  pointAt,
  type Size,
  scaleOf,
  TOUCH_CELL,
  zoomAbout,
} from './camera.js';

const useGesture = createUseGesture([dragAction, pinchAction]);

export interface CameraControl {
  readonly lens: Lens;
  readonly camera: Camera;
  /** A hand is on the board, so the picture must keep up rather than glide. */
  readonly held: boolean;
  zoomBy(factor: number): void;
}

/** What the camera should keep in view. It moves only when `key` changes, so it never fights a hand. */
export interface Subject {
  readonly key: string;
  readonly points: readonly Point[];
  /** A square is to be chosen, so they must be big enough to hit. */
  readonly close: boolean;
}

function useSize(element: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState({ width: 1, height: 1 });
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return undefined;
    const measure = (): void => {
      if (box.clientWidth > 0 && box.clientHeight > 0) setSize({ width: box.clientWidth, height: box.clientHeight });
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    return () => observer.disconnect();
  }, [element]);
  return size;
}

/** A camera that follows the action, and that dragging and pinching take over until the next action. */
export function useCamera(
  element: RefObject<HTMLElement | null>,
  board: Size,
  subject: Subject,
  onTap: (point: Point) => void,
): CameraControl {
  const lens = { board, window: useSize(element) };
  const [manual, setManual] = useState<{ readonly key: string; readonly camera: Camera } | null>(null);
  const [chosenZoom, setChosenZoom] = useState<number | null>(null);
  const [held, setHeld] = useState(false);

  const fitted = scaleOf(lens, 1);
  const byFinger = useMedia('(pointer: coarse)');
  const usual = subject.close && byFinger ? Math.max(1, TOUCH_CELL / fitted) : 1;
  const points = subject.points.length > 0 ? subject.points : [{ x: board.width / 2, y: board.height / 2 }];
  const camera = manual?.key === subject.key ? confine(lens, manual.camera) : frame(lens, points, chosenZoom ?? usual);

  const pixelOf = (x: number, y: number): Point => {
    const { left = 0, top = 0 } = element.current?.getBoundingClientRect() ?? {};
    return { x: x - left, y: y - top };
  };
  const zoomAt = (pixel: Point, factor: number): void => {
    const zoomed = zoomAbout(lens, camera, pixel, factor);
    setManual({ key: subject.key, camera: zoomed });
    setChosenZoom(zoomed.zoom > 1 ? zoomed.zoom : null);
  };

  useGesture(
    {
      onDrag: ({ movement: [x, y], memo: start = camera, xy, pinching, canceled, cancel, tap, active }) => {
        setHeld(active);
        const scale = scaleOf(lens, camera.zoom);
        if (pinching || canceled) cancel();
        else if (tap) onTap(pointAt(lens, camera, pixelOf(...xy)));
        else setManual({ key: subject.key, camera: { ...camera, x: start.x - x / scale, y: start.y - y / scale } });
        return start;
      },
      onPinch: ({ origin: [x, y], movement: [spread], memo = camera.zoom, active }) => {
        setHeld(active);
        zoomAt(pixelOf(x, y), (memo * spread) / camera.zoom);
        return memo;
      },
    },
    {
      target: element,
      eventOptions: { passive: false },
      drag: { filterTaps: true, tapsThreshold: 8, pointer: { keys: false } },
    },
  );

  return {
    lens,
    camera,
    held,
    zoomBy: (factor) => zoomAt({ x: lens.window.width / 2, y: lens.window.height / 2 }, factor),
  };
}
