import { memo, type ReactElement, Suspense, useMemo } from 'react';
import { drawBoard } from '../../../../art/board/board.js';
import { boardGeometry } from '../../../../art/geometry.js';
import type { Shape } from '../../../../art/shapes.js';
import { svgMarkup } from '../../../../art/svg.js';
import type { Edition } from '../../../../edition/edition.js';
import { Drawing } from '../../../ui/art/Drawing.js';
import { ART } from '../../../ui/art/games.js';
import styles from './BoardView.module.css';

interface SceneryProps {
  readonly edition: Edition;
}

function only(shapes: readonly Shape[], wanted: (shape: Shape) => boolean): Shape[] {
  return shapes.flatMap((shape): Shape | Shape[] => {
    if (shape.kind !== 'group') return wanted(shape) ? shape : [];
    const inside = only(shape.shapes, wanted);
    return inside.length > 0 ? { ...shape, shapes: inside } : [];
  });
}

function Layers({ edition }: SceneryProps): ReactElement {
  const art = ART.use(edition.game);
  const { bounds, viewBox } = boardGeometry(edition);
  const { picture, signs } = useMemo(() => {
    const shapes = drawBoard(art, edition);
    const paths = only(shapes, ({ kind }) => kind === 'path');
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${svgMarkup(paths, () => undefined)}</svg>`;
    return {
      picture: `data:image/svg+xml,${encodeURIComponent(svg)}`,
      signs: () => only(shapes, ({ kind }) => kind !== 'path'),
    };
  }, [art, edition, viewBox]);
  return (
    <>
      <img src={picture} alt="" />
      <Drawing bounds={bounds} draw={signs} />
    </>
  );
}

/**
 * The empty board. As elements, its thousand shapes would slow every frame of the table, so they are one image. An image
 * can use neither the page's fonts nor its emblems, so those lie over it.
 */
export const Scenery = memo(function Scenery({ edition }: SceneryProps): ReactElement {
  return (
    // Inert for good, or it would be restyled whenever something covered the board.
    <div className={styles.scenery} inert>
      <Suspense>
        <Layers edition={edition} />
      </Suspense>
    </div>
  );
});
