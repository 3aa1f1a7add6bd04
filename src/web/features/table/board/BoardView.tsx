import { memo, type ReactElement, useMemo, useRef } from 'react';
import { type BoardGeometry, boardGeometry, CELL, cellCentre } from '../../../../art/geometry.js';
import type { Point } from '../../../../art/shapes.js';
import { squareCell } from '../../../../board/board.js';
import { at, counted } from '../../../../core/lists.js';
import type { Setup } from '../../../../engine/setup.js';
import type { Option, SeatMove, SeenEvent, View } from '../../../../games/registries/types.js';
import { BoardArt } from '../../../ui/art/BoardArt.js';
import { Button } from '../../../ui/Button.js';
import { Glyph } from '../../../ui/Glyph.js';
import { FaceToken } from '../../game/Face.js';
import { pieceAndPlayer, pieceOf } from '../../game/seats.js';
import { scaleOf } from './camera.js';
import { Figure, type Walk } from './Figure.js';
import { type Standing, standingsOf } from './standing.js';
import { moveAt, type Targets, targetsOf } from './targets.js';
import { type Subject, useCamera } from './use-camera.js';
import './BoardView.css';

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
const Scenery = memo(BoardArt);

function walkOf({ board }: BoardGeometry, events: readonly SeenEvent[], piece: string): Walk | null {
  const moved = events.findLast((event) => event.type === 'moved' && event.piece === piece);
  if (moved?.type !== 'moved') return null;
  return { seen: moved.seen, path: moved.path.map((square) => cellCentre(board, squareCell(board, square))) };
}

function Lights({ geometry, targets }: { readonly geometry: BoardGeometry; readonly targets: Targets }): ReactElement {
  const side = CELL - 8;
  return (
    <svg className="board-lights" viewBox={geometry.viewBox} aria-hidden="true">
      {targets.rooms.map(({ room, lit, label }) => (
        <path key={room} className={lit ? 'board-room board-lit' : 'board-room'} d={at(geometry.rooms, room).outline}>
          <title>{label}</title>
        </path>
      ))}
      {targets.squares.map(({ square, x, y }) => (
        <rect
          key={square}
          className="board-square"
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

interface ThingProps extends Pick<BoardViewProps, 'setup' | 'view'> {
  readonly events: readonly SeenEvent[];
  readonly standing: Standing;
}

function Thing({ setup, view, events, standing }: ThingProps): ReactElement {
  const geometry = boardGeometry(setup.edition);
  const { name, kind } = standing;
  if (kind === 'pile') {
    const cards = (view.game === 'cthluedo' && view.piles.find(({ room }) => room === name)?.cards) || 0;
    return (
      <Figure geometry={geometry} slot={standing} className="figure-pile" title={counted(cards, 'face-down Weapon')}>
        <span className={`card-back-mark ${cards > 1 ? 'card-back-many' : ''}`} data-count={cards > 1 ? cards : '?'} />
      </Figure>
    );
  }
  const marks = [
    `figure-${kind}`,
    view.phase !== 'over' && name === pieceOf(setup, view, view.turn) && 'figure-turn',
    view.me !== null && name === pieceOf(setup, view, view.me) && 'figure-mine',
    view.game === 'cthluedo' && name === view.hand?.who && 'figure-quarry',
    view.game === 'cthluedo' && name === view.attacked && 'figure-attacked',
  ];
  return (
    <Figure
      geometry={geometry}
      slot={standing}
      walk={kind === 'piece' ? walkOf(geometry, events, name) : null}
      className={marks.filter(Boolean).join(' ')}
      title={pieceAndPlayer(setup, view, name)}
    >
      <FaceToken edition={setup.edition} name={name} />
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
  const standings = useMemo(() => standingsOf(geometry, view), [geometry, view]);
  const targets = useMemo(() => targetsOf(edition, geometry, view, options), [edition, geometry, view, options]);
  const mover = standings.find(({ name }) => name === pieceOf(setup, view, view.turn));

  const errand = view.game === 'cthluedo' && view.required.where ? view.hand?.where : undefined;
  const where = geometry.rooms[edition.rooms.findIndex(({ name }) => name === errand)];

  const tap = ({ x, y }: Point): void => {
    const move = moveAt(geometry, targets, { x: x * CELL + bounds.x, y: y * CELL + bounds.y });
    if (move) onMove?.(move);
  };
  const frame = useRef<HTMLDivElement>(null);
  const cells = { width: bounds.width / CELL, height: bounds.height / CELL };
  const { lens, camera, held, zoomBy } = useCamera(frame, cells, subjectOf(geometry, mover, targets), tap);
  const fitted = scaleOf(lens, 1);
  const world = {
    width: cells.width * fitted,
    height: cells.height * fitted,
    // In percentages, so that a window that changes size has nothing to glide from.
    translate: `${(-100 * camera.x * camera.zoom) / cells.width}% ${(-100 * camera.y * camera.zoom) / cells.height}%`,
    scale: camera.zoom,
  };

  return (
    <div className="board">
      <div
        ref={frame}
        className={`board-frame ${camera.zoom > 1 ? 'board-zoomed' : ''}`}
        role="img"
        aria-label="The board"
      >
        <div className={`board-world ${held ? 'board-held' : ''}`} style={world}>
          <Scenery edition={edition} />
          <Lights geometry={geometry} targets={targets} />
          {where && (
            <svg viewBox={geometry.viewBox} aria-hidden="true">
              <path className="board-where" d={where.outline} />
            </svg>
          )}
          {standings.map((standing) => (
            <Thing key={standing.name} setup={setup} view={view} events={events} standing={standing} />
          ))}
        </div>
      </div>
      {!bare && (
        <div className="board-zoom">
          <Button aria-label="Zoom in" onClick={() => zoomBy(ZOOM_STEP)}>
            <Glyph name="plus" />
          </Button>
          <Button aria-label="Zoom out" aria-disabled={camera.zoom <= 1} onClick={() => zoomBy(1 / ZOOM_STEP)}>
            <Glyph name="minus" />
          </Button>
        </div>
      )}
    </div>
  );
}
