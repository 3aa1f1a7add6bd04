import {
  type CSSProperties,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  useCallback,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { at } from '../../../core/lists.js';
import type { Edition } from '../../../edition/edition.js';
import { t } from '../../../i18n/format.js';
import { card } from '../../../i18n/message.js';
import { classes } from '../../ui/classes.js';
import { usePaced } from '../../ui/pace.js';
import { widestWord } from '../../ui/text-width.js';
import { afterTap } from '../../ui/touch.js';
import styles from './Grid.module.css';
import { GridHead } from './GridHead.js';
import { GridRow } from './GridRow.js';
import { MARK_KEYS, nextMark, type Spot, spotAfter, WHY_KEY } from './grid-keys.js';
import { MarkBar } from './MarkBar.js';
import { cellKey, type Mark, withMark } from './own-notes.js';
import type { Sheet } from './sheet.js';
import { DARK, spotlight, useSpotlight } from './spotlight.js';
import type { Pencil } from './use-pencil.js';
import { useWidth } from './use-width.js';
import { gridWords } from './words.js';

interface GridProps {
  readonly sheet: Sheet;
  readonly pencil: Pencil;
  /** For the emblems that head the columns, and the cards' pictures. */
  readonly edition?: Edition;
  /** The reasons for a certain cell, where the level of help allows them. */
  readonly explain?: (card: string, column: number) => ReactNode;
}

/** What the bar under the grid is showing. */
type Bar = 'closed' | 'marks' | 'why';

/** More columns than this do not fit a phone, and scroll sideways. */
const WIDEST = 9;
/** From this many pixels the names and the boxes get more room. */
const ROOMY = 480;

/** A table with one tab stop. Pressing a cell opens the mark bar on it; pressing it again steps through the marks. */
export function Grid({ sheet, pencil, edition, explain }: GridProps): ReactElement {
  const { columns, groups } = sheet;
  const rows = groups.flatMap((group) => group.rows);
  const word = useMemo(
    () => widestWord(groups.flatMap(({ rows }) => rows.map((each) => t(card(each.card))))),
    [groups],
  );
  const starts = groups.map((group) => rows.indexOf(at(group.rows, 0)));
  const last = { row: rows.length - 1, column: columns.length - 1 };
  const frame = useRef<HTMLDivElement>(null);
  const lit = useSpotlight().cells;
  const width = useWidth(frame);
  const [wanted, setSpot] = useState<Spot>({ row: 0, column: 0 });
  const [bar, setBar] = useState<Bar>('closed');

  const spot = { row: Math.min(wanted.row, last.row), column: Math.min(wanted.column, last.column) };
  const key = cellKey(spot.row, spot.column);
  const row = at(rows, spot.row);
  const cell = at(row.cells, spot.column);
  const { marks } = pencil.own;
  const explainable = explain !== undefined && cell.verdict !== 'open' && !row.aside;
  const open = bar !== 'closed';
  const barShown = usePaced(open, false, !open);

  const button = (of: string): HTMLElement | null => frame.current?.querySelector(`[data-cell="${of}"]`) ?? null;
  const mark = (next: Mark | null): void => pencil.write(withMark(pencil.own, key, next));
  const toggleWhy = (): void => setBar(bar === 'why' ? 'marks' : 'why');
  const close = (): void => {
    setBar('closed');
    button(key)?.focus();
  };

  // The rows are memoised, so they get one unchanging handler that calls the latest.
  const latestPress = useRef<(pressed: Spot) => void>(null);
  const onPress = useCallback((pressed: Spot) => latestPress.current?.(pressed), []);
  useLayoutEffect(() => {
    latestPress.current = (pressed) => {
      if (bar === 'marks' && cellKey(pressed.row, pressed.column) === key) mark(nextMark(marks[key]));
      setSpot(pressed);
      setBar('marks');
    };
  });

  // biome-ignore lint/correctness/useExhaustiveDependencies: the bar, on opening, must not cover its own cell
  useLayoutEffect(() => {
    if (barShown && bar === 'marks') afterTap(() => button(key)?.scrollIntoView({ block: 'nearest' }));
  }, [barShown, bar, key]);

  // Leaving for the list of turns does not close the reason, so its turns are still lit there.
  useLayoutEffect(() => {
    if (bar !== 'why') spotlight.update(DARK);
  }, [bar]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.altKey || event.metaKey) return;
    const next = spotAfter(event, spot, last, starts);
    const letter = event.ctrlKey ? '' : event.key.toLowerCase();
    const typed = MARK_KEYS.get(letter);
    if (next) {
      setSpot(next);
      const target = button(cellKey(next.row, next.column));
      target?.focus({ preventScroll: true });
      target?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      if (bar === 'why') setBar('marks');
    } else if (typed !== undefined) mark(typed);
    else if (letter === WHY_KEY && explainable) toggleWhy();
    else if (letter === 'escape' && open) close();
    else return;
    event.preventDefault();
  };

  // A screen reader may put focus on any cell, not just the tab stop.
  const onFocus = ({ target }: { readonly target: HTMLElement }): void => {
    const [focusRow, focusColumn] = target.dataset.cell?.split(':').map(Number) ?? [];
    if (focusRow === undefined || focusColumn === undefined || !target.matches(':focus-visible')) return;
    setSpot({ row: focusRow, column: focusColumn });
  };

  return (
    <div
      ref={frame}
      className={classes(styles.grid, width >= ROOMY && styles.roomy, edition?.missing && styles.pictured)}
      style={{ '--columns': columns.length, '--width': `${width}px`, '--word': word } as CSSProperties}
    >
      <div className={columns.length > WIDEST ? styles.wide : undefined}>
        <table onKeyDown={onKeyDown} onFocus={onFocus}>
          <caption className="visually-hidden">{t(gridWords.caption({ title: sheet.caption }))}</caption>
          <GridHead columns={columns} edition={edition} picked={open ? spot.column : null} />
          {groups.map((group, number) => (
            <tbody key={group.title.code}>
              <tr>
                <th scope="rowgroup" colSpan={columns.length + 1} className={styles.group}>
                  {t(group.title)}
                </th>
              </tr>
              {group.rows.map((each, offset) => {
                const index = at(starts, number) + offset;
                const here = index === spot.row;
                const cursor = here ? spot.column : null;
                return (
                  <GridRow
                    key={each.card}
                    row={each}
                    picked={here && open}
                    own={columns.map((_, column) => marks[cellKey(index, column)])}
                    {...{ index, columns, lit, cursor, edition, onPress }}
                  />
                );
              })}
            </tbody>
          ))}
        </table>
      </div>
      {barShown && (
        <MarkBar
          subject={{ card: card(row.card), owner: at(columns, spot.column).name, state: cell.words }}
          mark={marks[key]}
          onMark={(next) => afterTap(() => mark(next))}
          onWhy={explainable ? toggleWhy : undefined}
          why={bar === 'why' && explainable && explain(row.card, spot.column)}
          onClose={close}
        />
      )}
    </div>
  );
}
