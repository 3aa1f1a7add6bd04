import { memo, type ReactElement } from 'react';
import type { Edition } from '../../../edition/edition.js';
import { t } from '../../../i18n/format.js';
import { Emblem } from '../../ui/art/Emblem.js';
import { Piece } from '../../ui/art/Piece.js';
import { classes } from '../../ui/classes.js';
import styles from './Grid.module.css';
import { Sign } from './Sign.js';
import { type Column, shortNames } from './sheet.js';
import { gridWords } from './words.js';

interface GridHeadProps {
  readonly columns: readonly Column[];
  readonly edition: Edition | undefined;
  /** The column that the mark bar is open on. */
  readonly picked: number | null;
}

/** Up to this many columns have room for six letters of a name across, and more for three. */
const ROOMY = 5;
/** Letters in an upright heading, which has two lines. */
const LONGEST = 24;

function Badge({ name, edition }: { readonly name: string; readonly edition: Edition }): ReactElement | null {
  const suspect = edition.suspects.find((card) => card.name === name);
  if (suspect) return <Piece card={suspect} size={22} />;
  const room = edition.rooms.find((card) => card.name === name);
  return room ? <Emblem icon={room.icon} size={22} /> : null;
}

export const GridHead = memo(function GridHead({ columns, edition, picked }: GridHeadProps): ReactElement {
  const names = columns.map(({ name, role }) => (role && role !== 'mine' ? '' : t(name)));
  const labels = shortNames(names, LONGEST);
  const upright = labels.some(({ length }) => length > (columns.length > ROOMY ? 3 : 6));
  return (
    <thead className={classes(upright && styles.upright)}>
      <tr>
        <th scope="col" className={styles.corner}>
          <span className="visually-hidden">{t(gridWords.card())}</span>
        </th>
        {columns.map(({ name, emblem, tally, role }, index) => (
          <th
            // biome-ignore lint/suspicious/noArrayIndexKey: two players may share a name, and columns never move
            key={index}
            scope="col"
            title={t(name)}
            className={classes(role && styles[role], index === picked && styles.pickedHead)}
          >
            <span className={styles.owner} aria-hidden="true">
              {emblem && edition && <Badge name={emblem} edition={edition} />}
              {role && role !== 'mine' ? (
                <Sign name={role} />
              ) : (
                <b dir="auto">{role === 'mine' ? t(name) : labels[index]}</b>
              )}
              {tally && <small>{tally.short}</small>}
            </span>
            <span className="visually-hidden">
              {t(tally ? gridWords.column({ owner: name, tally: tally.words }) : name)}
            </span>
          </th>
        ))}
      </tr>
    </thead>
  );
});
