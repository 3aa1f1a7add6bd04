import type { ReactElement } from 'react';
import { t } from '../../../i18n/format.js';
import type { Conflict } from '../../../solver/answers.js';
import { type Notes, turnNumber } from '../../../solver/notes.js';
import { Button } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import { Notice } from '../../ui/Notice.js';
import styles from './ConflictNotice.module.css';
import { companionWords } from './words.js';

interface ConflictNoticeProps {
  readonly notes: Notes;
  readonly conflict: Conflict;
  readonly onCorrect: (index: number) => void;
  readonly onAmend: () => void;
}

export function ConflictNotice({ notes, conflict, onCorrect, onAmend }: ConflictNoticeProps): ReactElement {
  return (
    <Notice tone="error">
      <p>{t(conflict.reason, notes.me)}</p>
      <p className="soft">{t(companionWords.conflictKept())}</p>
      <div className={classes('row', styles.remedies)}>
        {conflict.turns.map((index) => (
          <Button key={index} onClick={() => onCorrect(index)}>
            {t(companionWords.checkTurn({ number: turnNumber(notes, index) }))}
          </Button>
        ))}
        <Button onClick={onAmend}>{t(companionWords.checkSetUp())}</Button>
      </div>
    </Notice>
  );
}
