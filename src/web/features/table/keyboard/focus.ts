import { type RefObject, useEffect } from 'react';
import { PACKS, type Pack } from '../../../../edition/limits.js';

/** Where focus belongs, best first. Between my turns that is the prompt, where a stray key does nothing. */
const RESTING_PLACES = [
  '[data-part=sheet] [data-first]',
  '[data-part=choices] button',
  '[data-part=buttons] .button-primary',
  '[data-part=prompt]',
  '[data-part=dock] button',
  '[role=tab][aria-selected=true]',
];

export function focusChoices(root: ParentNode | null): void {
  for (const selector of RESTING_PLACES) {
    const place = root?.querySelector<HTMLElement>(selector);
    place?.focus();
    if (place && document.activeElement === place) return;
  }
}

const NOTEBOOK_WAIT_MS = 10_000;

/** A phone's notebook has room for one pack at a time. Returns what gives up trying. */
export function turnNotebookTo(pack: Pack): () => void {
  const until = performance.now() + NOTEBOOK_WAIT_MS;
  const turn = (): void => {
    const panel = document.querySelector('[data-layout=compact] [data-part=panels] [role=tabpanel]:not([hidden])');
    if (!panel) return;
    const firstCard = panel.querySelectorAll('tbody')[PACKS.indexOf(pack)]?.rows[1];
    if (firstCard) {
      const below = firstCard.getBoundingClientRect().top - panel.getBoundingClientRect().top;
      panel.scrollTop += below - (panel.querySelector('thead')?.offsetHeight ?? 0);
    } else if (performance.now() < until) turning = requestAnimationFrame(turn);
  };
  // Its tab may only now be opening, and the game's own pages may still be on their way.
  let turning = requestAnimationFrame(turn);
  return () => cancelAnimationFrame(turning);
}

function isGone(element: Element): boolean {
  return !element.isConnected || element.closest('[inert], [hidden]') !== null;
}

/**
 * Catches focus when the element that had it goes away. It is otherwise left alone when others move, because moving it
 * cuts a screen reader short.
 */
export function useKeptFocus(root: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const table = root.current;
    if (!table) return undefined;
    let last: Element | null = null;
    const remember = (): void => {
      last = document.activeElement;
    };
    const rescue = (): void => {
      if (document.activeElement !== document.body && document.activeElement !== last) return;
      // A picker that was cancelled hands focus back to the button that opened it.
      const picker = last?.closest<HTMLElement>('[data-picker]')?.dataset.picker;
      const opener = picker ? table.querySelector<HTMLElement>(`[data-action=${picker}]`) : null;
      if (opener && !table.querySelector('[data-picker]')) opener.focus();
      else focusChoices(table);
    };
    let frame = 0;
    const observer = new MutationObserver(() => {
      cancelAnimationFrame(frame);
      if (!last || isGone(last)) rescue();
      // Only a layout can tell whether a style has hidden it, and the next frame needs one anyway.
      else frame = requestAnimationFrame(() => last?.getClientRects().length || rescue());
    });
    observer.observe(table, { childList: true, subtree: true, attributeFilter: ['inert'] });
    table.addEventListener('focusin', remember);
    rescue();
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
      table.removeEventListener('focusin', remember);
    };
  }, [root]);
}
