import type { ReactElement } from 'react';
import { t } from '../../../../i18n/format.js';
import { classes } from '../../../ui/classes.js';
import { inviteWords } from './invite-words.js';
import styles from './JoinCode.module.css';

export function JoinCode({ code, big }: { readonly code: string; readonly big?: boolean }): ReactElement {
  return (
    <p className={classes(styles.code, big && styles.big)}>
      <span>{t(inviteWords.code())}</span> <b>{code}</b>
    </p>
  );
}
