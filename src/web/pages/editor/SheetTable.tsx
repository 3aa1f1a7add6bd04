import type { ReactElement } from 'react';
import { range } from '../../../core/lists.js';
import type { Columns } from '../../../edition/cast/columns.js';
import { nounOf } from '../../../edition/check/faults.js';
import type { GameName } from '../../../edition/edition.js';
import { PACKS } from '../../../edition/limits.js';
import { nounWords } from '../../../edition/nouns.js';
import { columnLetters, MAX_COLUMNS, type Rows, textOf } from '../../../formats/sheet.js';
import { t } from '../../../i18n/format.js';
import { classes } from '../../ui/classes.js';
import { SelectField } from '../../ui/fields.js';
import styles from './SheetDialog.module.css';
import { withColumn } from './sheet-choice.js';
import { sheetWords } from './words.js';

interface SheetTableProps {
  readonly game: GameName;
  readonly rows: Rows;
  readonly columns: Columns;
  readonly onChange: (columns: Columns) => void;
}

const ROWS_SHOWN = 3;

/** The top of a sheet, with what each column is taken for. The columns wrap, so that a phone shows them all. */
export function SheetTable({ game, rows, columns, onChange }: SheetTableProps): ReactElement {
  const headings = rows[columns.header] ?? [];
  const body = rows.slice(columns.header + 1);
  const options = [
    { value: '', label: t(sheetWords.unused()) },
    ...PACKS.map((pack) => ({ value: pack, label: t(nounWords.heading({ noun: nounOf(game, pack) })) })),
  ];
  const filled = range(MAX_COLUMNS).filter((column) => body.some((cells) => textOf(cells[column]).trim() !== ''));
  return (
    <div className={styles.sheet}>
      {filled.map((column) => {
        const pack = PACKS.find((each) => columns[each].includes(column));
        const cells = body.map((each) => textOf(each[column])).filter((text) => text.trim() !== '');
        return (
          <div key={column} className={classes(styles.column, pack && styles.used)}>
            <SelectField
              label={textOf(headings[column]).trim() || t(sheetWords.column({ letter: columnLetters(column) }))}
              options={options}
              value={pack ?? ''}
              onChange={(value) =>
                onChange(
                  withColumn(
                    columns,
                    column,
                    PACKS.find((each) => each === value),
                  ),
                )
              }
            />
            <ul>
              {range(Math.min(ROWS_SHOWN, cells.length)).map((row) => (
                <li key={row} dir="auto">
                  {cells[row]}
                </li>
              ))}
            </ul>
          </div>
        );
      })}
    </div>
  );
}
