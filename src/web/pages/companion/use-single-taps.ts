import { type DOMAttributes, useRef } from 'react';

const DOUBLE_TAP_MS = 350;
const FINGER_PX = 30;

/**
 * A tap puts the next question's buttons under the finger, so the second half of a double tap would answer it. These
 * handlers drop that half. A mouse counts its own clicks; not every phone does.
 */
export function useSingleTaps(): DOMAttributes<HTMLElement> {
  const touched = useRef(false);
  const last = useRef<{
    readonly button: Element | null;
    readonly time: number;
    readonly x: number;
    readonly y: number;
  }>(null);
  return {
    onPointerDownCapture: ({ pointerType }) => {
      touched.current = pointerType !== 'mouse';
    },
    onClickCapture: (event) => {
      const { target, detail, timeStamp: time, clientX: x, clientY: y } = event;
      const button = target instanceof Element ? target.closest('button') : null;
      const before = last.current;
      if (!button || detail === 0) return;
      const isSecond =
        before &&
        (touched.current
          ? time - before.time < DOUBLE_TAP_MS && Math.hypot(x - before.x, y - before.y) < FINGER_PX
          : detail > 1);
      if (isSecond && button !== before.button) {
        event.preventDefault();
        event.stopPropagation();
      } else last.current = { button, time, x, y };
    },
  };
}
