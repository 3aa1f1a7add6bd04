import { type KeyboardEvent, type PointerEvent, type ReactElement, useId, useState } from 'react';
import { type Cell, MAX_BOARD_SIDE, squareName } from '../../../board/board.js';
import { range } from '../../../core/lists.js';
import type { Fault } from '../../../edition/check/faults.js';
import type { Edition } from '../../../edition/edition.js';
import { t } from '../../../i18n/format.js';
import { classes } from '../../ui/classes.js';
import { SelectField, Switch } from '../../ui/fields.js';
import styles from './BoardPainter.module.css';
import { BrushPicker } from './BrushPicker.js';
import { brushesOf, meaningOf } from './brushes.js';
import { PaintGrid } from './PaintGrid.js';
import { DOOR, type Grid, gridOf, mapOf, painted, resized } from './paint.js';
import { painterWords } from './words.js';

interface BoardPainterProps {
  readonly map: string;
  readonly edition: Edition;
  readonly faults: readonly Fault[];
  readonly onChange: (map: string) => void;
}

const ARROWS = new Map([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
  ['Home', [-MAX_BOARD_SIDE, 0]],
  ['End', [MAX_BOARD_SIDE, 0]],
  ['PageUp', [0, -MAX_BOARD_SIDE]],
  ['PageDown', [0, MAX_BOARD_SIDE]],
]);
const SIDES = range(MAX_BOARD_SIDE).map((side) => ({ value: side + 1, label: `${side + 1}` }));
/** Pixels a cell when zoomed in: enough for a finger. */
const ZOOMED_CELL = 34;

function cellAt({ width, height }: Grid, column: number, row: number): Cell {
  const within = (value: number, length: number): number => Math.min(length - 1, Math.max(0, Math.floor(value)));
  return within(row, height) * width + within(column, width);
}

function cellUnder(grid: Grid, { currentTarget, clientX, clientY }: PointerEvent): Cell {
  const { left, top, width } = currentTarget.getBoundingClientRect();
  const size = width / (grid.width + 1);
  return cellAt(grid, (clientX - left) / size - 1, (clientY - top) / size - 1);
}

/** Paints rectangles: by dragging, or by holding Shift over the arrow keys. */
export function BoardPainter({ map, edition, faults, onChange }: BoardPainterProps): ReactElement {
  const grid = gridOf(map);
  const brushes = brushesOf(edition);
  const [chosen, setChosen] = useState('.');
  const [position, setPosition] = useState(0);
  const [anchor, setAnchor] = useState<Cell | null>(null);
  const [zoomed, setZoomed] = useState(false);
  const [refused, setRefused] = useState(false);
  const help = useId();
  const brush = brushes.some(({ symbol }) => symbol === chosen) ? chosen : '.';
  const cursor = Math.min(position, grid.symbols.length - 1);

  const move = (cell: Cell, from: Cell | null): void => {
    setPosition(cell);
    setAnchor(from);
    setRefused(false);
  };
  const paint = (to: Cell): void => {
    const next = painted(grid, brush, anchor ?? to, to);
    move(to, null);
    if (next) onChange(mapOf(next));
    else setRefused(true);
  };
  const press = (event: KeyboardEvent<HTMLElement>): void => {
    const [across = 0, down = 0] = ARROWS.get(event.key) ?? [];
    if (ARROWS.has(event.key)) {
      const to = cellAt(grid, (cursor % grid.width) + across, Math.floor(cursor / grid.width) + down);
      move(to, event.shiftKey ? (anchor ?? cursor) : null);
      const marker = event.currentTarget.querySelector('[data-cursor]');
      requestAnimationFrame(() => marker?.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
    } else if (event.key === ' ' || event.key === 'Enter') paint(cursor);
    else if (event.key === 'Escape') move(cursor, null);
    else return;
    event.preventDefault();
  };
  const touch = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    move(cellUnder(grid, event), cellUnder(grid, event));
  };
  const isDragging = (event: PointerEvent): boolean =>
    anchor !== null && event.currentTarget.hasPointerCapture(event.pointerId);

  const shown = (anchor !== null && brush !== DOOR && painted(grid, brush, anchor, cursor)) || grid;
  const here = { cell: squareName(grid, cursor), content: meaningOf(grid.symbols[cursor] ?? '#', brushes).label };
  const found =
    anchor === null || anchor === cursor
      ? painterWords.at(here)
      : painterWords.marked({ ...here, from: squareName(grid, anchor) });
  return (
    <div className={styles.painter}>
      <BrushPicker brushes={brushes} chosen={brush} onChoose={setChosen} />
      <div className={classes('stack', styles.easel)}>
        <div className={classes(styles.canvas, zoomed && styles.zoomed)}>
          <div
            role="application"
            aria-label={t(painterWords.board())}
            aria-describedby={help}
            // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keys itself
            tabIndex={0}
            style={
              zoomed ? { width: (grid.width + 1) * ZOOMED_CELL } : { maxWidth: `${(62 * grid.width) / grid.height}vh` }
            }
            onKeyDown={press}
            onPointerDown={touch}
            onPointerMove={(event) => isDragging(event) && setPosition(cellUnder(grid, event))}
            onPointerUp={(event) => isDragging(event) && paint(cellUnder(grid, event))}
            onPointerCancel={() => setAnchor(null)}
          >
            <PaintGrid grid={shown} brushes={brushes} faults={faults} cursor={cursor} />
          </div>
        </div>
        <p role="status" className="field-label">
          {t(refused ? painterWords.noDoorHere(here) : found)}
        </p>
        <p id={help} className="field-hint">
          {t(painterWords.help())}
        </p>
        <div className={classes('row', styles.sizes)}>
          <SelectField
            label={t(painterWords.columns())}
            options={SIDES}
            value={grid.width}
            onChange={(width) => onChange(mapOf(resized(grid, width, grid.height)))}
          />
          <SelectField
            label={t(painterWords.rows())}
            options={SIDES}
            value={grid.height}
            onChange={(height) => onChange(mapOf(resized(grid, grid.width, height)))}
          />
          <Switch label={t(painterWords.zoom())} checked={zoomed} onChange={setZoomed} />
        </div>
      </div>
    </div>
  );
}
