import type { ReactElement } from 'react';
import type { Conflict } from '../../../solver/answers.js';
import { type Notes, turnNumber } from '../../../solver/notes.js';
import { Button } from '../../ui/Button.js';
import { Notice } from '../../ui/Notice.js';

interface ConflictNoticeProps {
  readonly notes: Notes;
  readonly conflict: Conflict;
  readonly onCorrect: (index: number) => void;
  readonly onAmend: () => void;
}

export function ConflictNotice({ notes, conflict, onCorrect, onAmend }: ConflictNoticeProps): ReactElement {
  return (
    <Notice tone="error">
      <p>{conflict.message}</p>
      <p className="soft">Nothing has been thrown away. Until this is put right, the grid works nothing out.</p>
      <div className="row companion-remedies">
        {conflict.turns.map((index) => (
          <Button key={index} onClick={() => onCorrect(index)}>
            Check turn {turnNumber(notes, index)}
          </Button>
        ))}
        <Button onClick={onAmend}>Check the set-up</Button>
      </div>
    </Notice>
  );
}
