import type { ReactElement } from 'react';
import type { Conflict } from '../../solver/answers.js';
import { Button } from '../ui/Button.js';
import { Notice } from '../ui/Notice.js';

interface ConflictNoticeProps {
  readonly conflict: Conflict;
  readonly onCorrect: (index: number) => void;
  readonly onAmend: () => void;
}

export function ConflictNotice({ conflict, onCorrect, onAmend }: ConflictNoticeProps): ReactElement {
  return (
    <Notice tone="error">
      <p>{conflict.message}</p>
      <p className="soft">Nothing has been thrown away. Until this is put right, the grid works nothing out.</p>
      <div className="row companion-remedies">
        {conflict.turns.map((index) => (
          <Button key={index} onClick={() => onCorrect(index)}>
            Check turn {index + 1}
          </Button>
        ))}
        <Button onClick={onAmend}>Check the set-up</Button>
      </div>
    </Notice>
  );
}
