import type { ReactElement, ReactNode } from 'react';
import type { Edition } from '../../../edition/edition.js';
import { t } from '../../../i18n/format.js';
import { card, type Value } from '../../../i18n/message.js';
import { classes } from '../../ui/classes.js';
import { FaceToken } from '../game/Face.js';
import styles from './Chip.module.css';

interface ChipProps {
  readonly edition: Edition;
  readonly name: string;
  readonly label?: Value;
}

/** A card's token beside its name, or beside `label`. */
export function Chip({ edition, name, label = card(name) }: ChipProps): ReactElement {
  return (
    <span className={styles.chip}>
      <FaceToken edition={edition} name={name} />
      <bdi>{t(label)}</bdi>
    </span>
  );
}

export function ChipRow(props: { readonly className?: string; readonly children: ReactNode }): ReactElement {
  return <ul className={classes(styles.chips, props.className)}>{props.children}</ul>;
}

export function Chips({
  edition,
  names,
}: Pick<ChipProps, 'edition'> & { readonly names: readonly string[] }): ReactElement {
  return (
    <ChipRow>
      {names.map((name) => (
        <li key={name}>
          <Chip edition={edition} name={name} />
        </li>
      ))}
    </ChipRow>
  );
}
