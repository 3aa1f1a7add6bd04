import { type CSSProperties, memo, type ReactElement } from 'react';
import { at } from '../../../core/lists.js';
import { percent } from '../../../solver/wording.js';
import { MARK_NAMES, type Spot } from './grid-keys.js';
import { cellKey, type Mark, type Marks } from './own-notes.js';
import { Sign } from './Sign.js';
import type { Cell, Column, Row } from './sheet.js';

interface GridRowProps {
  readonly row: Row;
  readonly index: number;
  readonly columns: readonly Column[];
  readonly marks: Marks;
  /** The column of the grid's one tab stop, if that is in this row. */
  readonly cursor: number | null;
  /** Whether the mark bar is open on that cell. */
  readonly picked: boolean;
  readonly onPress: (spot: Spot) => void;
}

const TAGS_SHOWN = 2;

function Print({ cell }: { readonly cell: Cell }): ReactElement | null {
  const { verdict, chance, tags = [], shown } = cell;
  if (shown) return <Sign name="shown" />;
  if (chance !== undefined)
    return (
      <span className={`grid-chance ${tags.length > 0 ? 'grid-chance-tagged' : ''}`}>
        {percent(chance).replace('%', '')}
      </span>
    );
  if (verdict === 'open' && tags.length === 0) return null;
  return (
    <>
      {verdict !== 'open' && <Sign name={verdict} />}
      {tags.length > 0 && (
        <span className="grid-tags">
          {tags.length > TAGS_SHOWN && '+'}
          {tags.slice(-TAGS_SHOWN).join('\n')}
        </span>
      )}
    </>
  );
}

/** A card is struck out once it cannot be in the envelope, by the notebook's word or else by the player's. */
function standing(row: Row, columns: readonly Column[], own: readonly (Mark | undefined)[]): string {
  if (columns[0]?.role !== 'envelope') return '';
  const { verdict } = at(row.cells, 0);
  if (verdict !== 'open') return `grid-card-${verdict}`;
  if (own[0] === 'yes') return 'grid-card-yes grid-card-own';
  return own[0] === 'no' || own.includes('yes') ? 'grid-card-no grid-card-own' : '';
}

export const GridRow = memo(function GridRow(props: GridRowProps): ReactElement {
  const { row, index, columns, marks, cursor, picked, onPress } = props;
  const own = columns.map((_, column) => marks[cellKey(index, column)]);
  return (
    <tr className={picked ? 'grid-picked-row' : undefined}>
      <th scope="row" className={`grid-card ${standing(row, columns, own)}`}>
        <span>{row.card}</span>
      </th>
      {columns.map(({ name, role = 'other' }, column) => {
        const cell = at(row.cells, column);
        const mark = own[column];
        const key = cellKey(index, column);
        return (
          <td key={key} className={`grid-${role}`}>
            <button
              type="button"
              className={`grid-cell ${picked && column === cursor ? 'grid-picked' : ''}`}
              style={{ '--chance': cell.chance } as CSSProperties}
              data-cell={key}
              tabIndex={column === cursor ? 0 : -1}
              aria-label={`${row.card}, ${name}: ${cell.words}${mark ? `; your mark: ${MARK_NAMES[mark]}` : ''}`}
              onClick={() => onPress({ row: index, column })}
            >
              <Print cell={cell} />
              {mark && <Sign name={mark} className="sign-own" />}
            </button>
          </td>
        );
      })}
    </tr>
  );
});
