import { type CSSProperties, memo, type ReactElement } from 'react';
import { at } from '../../../core/lists.js';
import { sameData } from '../../../core/same-data.js';
import type { Edition } from '../../../edition/edition.js';
import { t } from '../../../i18n/format.js';
import { card } from '../../../i18n/message.js';
import { barePercentOf } from '../../../solver/chances.js';
import { classes } from '../../ui/classes.js';
import { usePaced } from '../../ui/pace.js';
import { FaceToken } from '../game/Face.js';
import styles from './Grid.module.css';
import type { Spot } from './grid-keys.js';
import { cellKey, type Mark } from './own-notes.js';
import { Sign } from './Sign.js';
import type { Cell, Column, Row } from './sheet.js';
import { gridWords, markWords } from './words.js';

interface GridRowProps {
  readonly row: Row;
  readonly index: number;
  readonly columns: readonly Column[];
  /** The player's marks, by column. */
  readonly own: readonly (Mark | undefined)[];
  /** The cells that the open reason uses. */
  readonly lit: readonly string[];
  readonly edition: Edition | undefined;
  /** The column of the grid's one tab stop, if that is in this row. */
  readonly cursor: number | null;
  /** Whether the mark bar is open on that cell. */
  readonly picked: boolean;
  readonly onPress: (spot: Spot) => void;
}

const TAGS_SHOWN = 2;

function isEmpty({ verdict, chance, tags = [], shown }: Cell): boolean {
  return verdict === 'open' && chance === undefined && tags.length === 0 && !shown;
}

function Print({ cell }: { readonly cell: Cell }): ReactElement {
  const { verdict, chance, tags = [], shown } = cell;
  if (shown) return <Sign name="shown" />;
  if (chance !== undefined)
    return <span className={classes(styles.chance, tags.length > 0 && styles.tagged)}>{t(barePercentOf(chance))}</span>;

  return (
    <>
      {verdict !== 'open' && <Sign name={verdict} />}
      {tags.length > 0 && (
        <span className={styles.tags}>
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
  if (verdict !== 'open') return classes(verdict === 'yes' ? styles.inEnvelope : styles.ruledOut);
  if (own[0] === 'yes') return classes(styles.inEnvelope, styles.byPlayer);
  return own[0] === 'no' || own.includes('yes') ? classes(styles.ruledOut, styles.byPlayer) : '';
}

function Boxes(props: GridRowProps): ReactElement {
  const { row, index, columns, own, lit, edition, cursor, picked, onPress } = props;
  const cardName = <span>{t(card(row.card))}</span>;
  return (
    <tr className={picked ? styles.pickedRow : undefined}>
      <th scope="row" className={classes(styles.card, standing(row, columns, own))}>
        {/* A game with no crime is for children, who may not read yet. */}
        {edition?.missing ? (
          <div className={styles.withPicture}>
            <FaceToken edition={edition} name={row.card} />
            {cardName}
          </div>
        ) : (
          cardName
        )}
      </th>
      {columns.map(({ name, role }, column) => {
        const cell = at(row.cells, column);
        const mark = own[column];
        const key = cellKey(index, column);
        const subject = { card: card(row.card), owner: name, state: cell.words };
        const label = mark ? gridWords.markedCell({ ...subject, mark: markWords[mark]() }) : gridWords.cell(subject);
        return (
          <td key={key} className={role && styles[role]}>
            <button
              type="button"
              className={classes(
                styles.cell,
                picked && column === cursor && styles.picked,
                mark && !isEmpty(cell) && styles.crowded,
              )}
              style={{ '--chance': cell.chance } as CSSProperties}
              data-cell={key}
              data-lit={lit.includes(key) || undefined}
              tabIndex={column === cursor ? 0 : -1}
              aria-label={t(lit.includes(key) ? gridWords.litCell({ cell: label }) : label)}
              onClick={() => onPress({ row: index, column })}
            >
              <Print cell={cell} />
              {mark && <Sign name={mark} own />}
            </button>
          </td>
        );
      })}
    </tr>
  );
}

const Unchanging = memo(Boxes);

/** A whole grid is too much for one frame of a slow phone, so its rows take turns. The one in use never waits. */
export const GridRow = memo(function GridRow(props: GridRowProps): ReactElement {
  const shown = usePaced<GridRowProps | null>(props, null, props.cursor !== null);
  if (shown) return <Unchanging {...shown} />;
  return (
    <tr className={styles.toCome}>
      <th className={styles.card}>{t(card(props.row.card))}</th>
    </tr>
  );
}, sameData);
