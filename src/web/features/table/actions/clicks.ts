import type { MouseEvent } from 'react';

/** For a button that appears where another just was: the second half of a double click is not meant for it. */
export function dropSecondClick(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}
