import { type RefObject, useEffect, useRef } from 'react';

const NEAR_END_PX = 40;

/** Keeps a box scrolled to its end as its contents or its size change, unless the reader has scrolled back. */
export function useKeptEnd(contents: unknown): RefObject<HTMLElement | null> {
  const element = useRef<HTMLElement>(null);
  const following = useRef(true);
  useEffect(() => {
    const box = element.current;
    if (!box) return undefined;
    let last = { top: 0, size: '' };
    const note = (): void => {
      const now = { top: box.scrollTop, size: `${box.clientWidth} ${box.clientHeight}` };
      // New lines and a turned phone leave the end too, but neither is the reader's doing.
      if (box.scrollHeight - now.top - box.clientHeight < NEAR_END_PX) following.current = true;
      else if (now.top < last.top && now.size === last.size) following.current = false;
      last = now;
    };
    const observer = new ResizeObserver(() => {
      if (following.current) box.scrollTo(0, box.scrollHeight);
      note();
    });
    observer.observe(box);
    box.addEventListener('scroll', note);
    return () => {
      observer.disconnect();
      box.removeEventListener('scroll', note);
    };
  }, []);

  // biome-ignore lint/correctness/useExhaustiveDependencies: new contents move the end
  useEffect(() => {
    const box = element.current;
    const frame = requestAnimationFrame(() => following.current && box?.scrollTo(0, box.scrollHeight));
    return () => cancelAnimationFrame(frame);
  }, [contents]);
  return element;
}
