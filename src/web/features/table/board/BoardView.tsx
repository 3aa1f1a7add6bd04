import { type ReactElement, useMemo, useRef } from 'react';
import { type BoardGeometry, boardGeometry, CELL, cellCentre } from '../../../../art/geometry.js';
import type { Point } from '../../../../art/shapes.js';
import { squareCell } from '../../../../board/board.js';
import { at } from '../../../../core/lists.js';
import type { Setup } from '../../../../engine/setup.js';
import type { Option, SeatMove, SeenEvent, View } from '../../../../games/registries/types.js';
import { t } from '../../../../i18n/format.js';
import { Button } from '../../../ui/Button.js';
import { classes } from '../../../ui/classes.js';
import { Glyph } from '../../../ui/Glyph.js';
import { FaceToken } from '../../game/Face.js';
import { useScreen } from '../games.js';
import { tableWords } from '../words.js';
import styles from './BoardView.module.css';
import { scaleOf } from './camera.js';
import { FaceDown } from './FaceDown.js';
import { Figure, type Walk } from './Figure.js';
import { Scenery } from './Scenery.js';
import { type Standing, standingsOf } from './standing.js';
import { moveAt, type Targets, targetsOf } from './targets.js';
import { type Subject, useCamera } from './use-camera.js';

interface BoardViewProps {
  readonly setup: Setup;
  readonly view: View;
  /** Those so far. With them, a piece walks its path. */
  readonly events?: readonly SeenEvent[];
  /** The destinations among them are lit. */
  readonly options?: readonly Option[];
  readonly onMove?: (move: SeatMove) => void;
  /** Without the zoom buttons. */
  readonly bare?: boolean;
}

const NONE: readonly never[] = [];
const ZOOM_STEP = 1.6;

function walkOf({ board }: BoardGeometry, events: readonly SeenEvent[], piece: string): Walk | null {
  const moved = events.findLast((event) => event.type === 'moved' && event.piece === piece);
  if (moved?.type !== 'moved') return null;
  return { seen: moved.seen, path: moved.path.map((square) => cellCentre(board, squareCell(board, square))) };
}

function Lights({ geometry, targets }: { readonly geometry: BoardGeometry; readonly targets: Targets }): ReactElement {
  const side = CELL - 8;
  return (
    <svg className={styles.lights} viewBox={geometry.viewBox} aria-hidden="true">
      {targets.rooms.map(({ room, lit, label }) => (
        <path key={room} className={classes(styles.room, lit && styles.lit)} d={at(geometry.rooms, room).outline}>
          <title>{t(label)}</title>
        </path>
      ))}
      {targets.squares.map(({ square, x, y }) => (
        <rect
          key={square}
          className={styles.square}
          x={x - side / 2}
          y={y - side / 2}
          width={side}
          height={side}
          rx={9}
        />
      ))}
    </svg>
  );
}

interface StandingFigureProps extends Pick<BoardViewProps, 'setup' | 'view'> {
  readonly events: readonly SeenEvent[];
  readonly standing: Standing;
}

function StandingFigure({ setup, view, events, standing }: StandingFigureProps): ReactElement {
  const { pieceOf } = useScreen(setup);
  const geometry = boardGeometry(setup.edition);
  const { name, kind } = standing;
  return (
    <Figure
      geometry={geometry}
      slot={standing}
      walk={kind === 'piece' ? walkOf(geometry, events, name) : null}
      className={classes(
        kind === 'piece' && styles.piece,
        kind === 'spare' && styles.spare,
        view.phase !== 'over' && name === pieceOf(setup, view, view.turn) && styles.turn,
        view.me !== null && name === pieceOf(setup, view, view.me) && styles.mine,
        standing.sought && styles.sought,
        standing.threatened && styles.threatened,
      )}
      title={t(standing.title, view.me)}
    >
      {kind === 'pile' ? <FaceDown pile={standing.count} /> : <FaceToken edition={setup.edition} name={name} />}
    </Figure>
  );
}

/** The piece whose turn it is, with everywhere that it may go. */
function subjectOf({ bounds, rooms }: BoardGeometry, mover: Standing | undefined, targets: Targets): Subject {
  const close = targets.squares.length > 0;
  const lit = targets.rooms.filter((target) => target.lit).map(({ room }) => at(rooms, room).middle);
  const points = [...(mover ? [mover] : []), ...targets.squares, ...lit];
  return {
    key: `${mover?.name} ${mover?.x} ${mover?.y} ${close}`,
    points: points.map(({ x, y }) => ({ x: (x - bounds.x) / CELL, y: (y - bounds.y) / CELL })),
    close,
  };
}

/** The board and all that stands on it. It fills the box that it is given, which needs a height. */
export function BoardView({ setup, view, events = NONE, options = NONE, onMove, bare }: BoardViewProps): ReactElement {
  const { edition } = setup;
  const geometry = boardGeometry(edition);
  const { bounds } = geometry;
  const screen = useScreen(setup);
  const standings = useMemo(() => standingsOf(geometry, screen.things(setup, view)), [geometry, screen, setup, view]);
  const targets = useMemo(() => targetsOf(screen, setup, view, options), [screen, setup, view, options]);
  const aiming = targets.rooms.length + targets.squares.length > 0;
  const mover = standings.find(({ name }) => name === screen.pieceOf(setup, view, view.turn));
  const goal = geometry.rooms[edition.rooms.findIndex(({ name }) => name === screen.goal?.(view)?.room)];

  const tap = ({ x, y }: Point): void => {
    const move = moveAt(geometry, targets, { x: x * CELL + bounds.x, y: y * CELL + bounds.y });
    if (move) onMove?.(move);
  };
  const frame = useRef<HTMLDivElement>(null);
  const cells = { width: bounds.width / CELL, height: bounds.height / CELL };
  const { lens, camera, held, zoomBy } = useCamera(frame, cells, subjectOf(geometry, mover, targets), tap);
  const fitted = scaleOf(lens, 1);
  // A phone's dock often takes a little of the board's room, and scaling costs far less than laying it out again.
  const largest = useRef(fitted);
  const cell = Math.max(largest.current, fitted);
  largest.current = cell;
  const world = {
    fontSize: cell,
    width: cells.width * cell,
    height: cells.height * cell,
    // In percentages, so that a window that changes size has nothing to glide from.
    translate: `${(-100 * camera.x * camera.zoom) / cells.width}% ${(-100 * camera.y * camera.zoom) / cells.height}%`,
    scale: camera.zoom,
  };

  return (
    <div className={styles.board} data-part="board">
      <div
        ref={frame}
        className={classes(styles.frame, camera.zoom > 1 && styles.zoomed)}
        role="img"
        aria-label={t(tableWords.board())}
      >
        <div className={styles.middle} style={{ scale: fitted / cell }}>
          <div
            className={classes(styles.world, held && styles.held, aiming && styles.aiming)}
            data-part="world"
            style={world}
          >
            <Scenery edition={edition} />
            <Lights geometry={geometry} targets={targets} />
            {goal && (
              <svg viewBox={geometry.viewBox} aria-hidden="true">
                <path className={styles.goal} d={goal.outline} />
              </svg>
            )}
            {standings.map((standing) => (
              <StandingFigure key={standing.name} setup={setup} view={view} events={events} standing={standing} />
            ))}
          </div>
        </div>
      </div>
      {!bare && (
        <div className={styles.zoom} data-part="zoom">
          <Button aria-label={t(tableWords.zoomIn())} onClick={() => zoomBy(ZOOM_STEP)}>
            <Glyph name="plus" />
          </Button>
          <Button
            aria-label={t(tableWords.zoomOut())}
            aria-disabled={camera.zoom <= 1}
            onClick={() => zoomBy(1 / ZOOM_STEP)}
          >
            <Glyph name="minus" />
          </Button>
        </div>
      )}
    </div>
  );
}
