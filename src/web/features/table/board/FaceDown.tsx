import type { ReactElement } from 'react';
import { t } from '../../../../i18n/format.js';
import { classes } from '../../../ui/classes.js';
import { tableWords } from '../words.js';
import styles from './FaceDown.module.css';

/** The back of a card: small beside a label, or a whole `pile` of so many that fills its figure. */
export function FaceDown({ pile }: { readonly pile?: number }): ReactElement {
  if (pile === undefined) return <span className={styles.back} />;
  return (
    <span
      className={classes(styles.back, styles.pile, pile > 1 && styles.many)}
      data-count={pile > 1 ? pile : t(tableWords.unknown())}
    />
  );
}
