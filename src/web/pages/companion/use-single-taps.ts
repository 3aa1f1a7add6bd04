import { useEffect } from 'react';

const DOUBLE_TAP_MS = 350;
const FINGER_PX = 30;

/**
 * A tap puts the next question's buttons under the finger, so the second half of a double tap would answer it. This
 * drops that half, in dialogs too. A mouse counts its own clicks; not every phone does.
 */
export function useSingleTaps(): void {
  useEffect(() => {
    let touched = false;
    let last: { readonly button: Element; readonly time: number; readonly x: number; readonly y: number } | undefined;
    const press = ({ pointerType }: PointerEvent): void => {
      touched = pointerType !== 'mouse';
    };
    const click = (event: MouseEvent): void => {
      const { target, detail, timeStamp: time, clientX: x, clientY: y } = event;
      const button = target instanceof Element ? target.closest('button') : null;
      if (!button || detail === 0) return;
      const isSecond =
        last &&
        (touched ? time - last.time < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < FINGER_PX : detail > 1);
      if (isSecond && button !== last?.button) {
        event.preventDefault();
        event.stopPropagation();
      } else last = { button, time, x, y };
    };
    const stop = new AbortController();
    addEventListener('pointerdown', press, { capture: true, signal: stop.signal });
    addEventListener('click', click, { capture: true, signal: stop.signal });
    return () => stop.abort();
  }, []);
}
