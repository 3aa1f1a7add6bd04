import type { ReactElement, ReactNode } from 'react';

export interface Jumping {
  /** Shows the board after that many moves. */
  readonly onJump: (seen: number) => void;
}

export function JumpButton({
  seen,
  onJump,
  children,
}: Jumping & { readonly seen: number; readonly children: ReactNode }): ReactElement {
  return (
    <button type="button" className="review-jump" onClick={() => onJump(seen)}>
      {children}
      <span className="visually-hidden">: show it on the board</span>
    </button>
  );
}
