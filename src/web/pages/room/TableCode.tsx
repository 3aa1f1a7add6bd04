import type { ReactNode } from 'react';
import { t } from '../../../i18n/format.js';
import { useAddress, withoutScheme } from '../../transport/address.js';
import { useTable } from '../../transport/table-context.js';
import { classes } from '../../ui/classes.js';
import styles from './TableCode.module.css';
import { roomWords } from './words.js';

export function TableCode({ bigScreen }: { readonly bigScreen: boolean }): ReactNode {
  const { mirror, mine } = useTable();
  const { origin } = useAddress();
  const { code, kind } = mirror.info;
  const seated = mine.length > 0;
  if (!code || (kind === 'solo' && seated)) return null;
  return (
    <p className={classes(styles.code, bigScreen && styles.big, seated && styles.seated)}>
      <span>{bigScreen ? withoutScheme(origin) : t(seated ? roomWords.code() : roomWords.watching())}</span>{' '}
      <b>{code}</b>
    </p>
  );
}
