import { type RefObject, useEffect } from 'react';

/** When the focused control is removed, as a deleted turn's is, focus goes to what is left of its surroundings. */
export function useKeptFocus(root: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const page = root.current;
    if (!page) return undefined;
    let trail: readonly EventTarget[] = [];
    const remember = (event: FocusEvent): void => {
      trail = event.composedPath();
    };
    const observer = new MutationObserver(() => {
      const [last, ...around] = trail.filter((node) => node instanceof HTMLElement);
      if (!last || last.isConnected || document.activeElement !== document.body) return;
      around.find((node) => node.isConnected && node.hasAttribute('tabindex'))?.focus({ preventScroll: true });
    });
    observer.observe(page, { childList: true, subtree: true });
    page.addEventListener('focusin', remember);
    return () => {
      observer.disconnect();
      page.removeEventListener('focusin', remember);
    };
  }, [root]);
}
