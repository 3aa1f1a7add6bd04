import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react';
import { type BoardGeometry, CELL } from '../../../../art/geometry.js';
import type { Point } from '../../../../art/shapes.js';
import type { Slot } from '../../../../art/slots.js';
import { classes } from '../../../ui/classes.js';
import { wantsStillness } from '../../../ui/media.js';
import styles from './BoardView.module.css';

/** The squares that a piece last stepped on, and the move at which it did. */
export interface Walk {
  readonly seen: number;
  readonly path: readonly Point[];
}

interface FigureProps {
  readonly geometry: BoardGeometry;
  readonly slot: Slot;
  readonly walk?: Walk | null;
  readonly className: string;
  readonly title: string;
  readonly children: ReactNode;
}

const STEP_MS = 60;
const GLIDE_MS = 550;

/** Something on the board. It walks its path when it has a new one, and glides when it is moved in any other way. */
export function Figure({ geometry: { bounds }, slot, walk, className, title, children }: FigureProps): ReactElement {
  const element = useRef<HTMLDivElement>(null);
  // A figure is one cell wide, so percentages of itself are cells.
  const translate = ({ x, y }: Point): string =>
    `${((x - bounds.x) / CELL - 0.5) * 100}% ${((y - bounds.y) / CELL - 0.5) * 100}%`;
  const now = translate(slot);
  const going = useRef<Animation>(undefined);
  const before = useRef({ translate: now, walked: walk?.seen ?? 0 });

  useLayoutEffect(() => {
    const was = before.current;
    before.current = { translate: now, walked: walk?.seen ?? 0 };
    if (was.translate === now || wantsStillness()) return;
    const path = walk && walk.seen > was.walked ? walk.path.map(translate) : [];
    // Two at once would both be left to the main thread.
    going.current?.cancel();
    going.current = element.current?.animate(
      { translate: [was.translate, ...path, now], easing: 'ease-in-out' },
      path.length > 0 ? (path.length + 1) * STEP_MS : GLIDE_MS,
    );
  });

  return (
    <div
      ref={element}
      className={classes(styles.figure, className)}
      title={title}
      style={{ translate: now, width: `${(CELL / bounds.width) * 100}%` }}
    >
      {/* Inert as the scenery is. */}
      <div style={{ scale: slot.size / CELL }} inert>
        {children}
      </div>
    </div>
  );
}
