import { type ReactElement, useState } from 'react';
import type { Conflict } from '../../../solver/answers.js';
import { type Notes, turnNumber } from '../../../solver/notes.js';
import { Sign } from '../../features/notebook/Sign.js';
import { TurnList } from '../../features/notebook/TurnList.js';
import { Button } from '../../ui/Button.js';
import { Glyph } from '../../ui/Glyph.js';
import { FactDialog } from './FactDialog.js';
import { factInWords } from './facts.js';

interface HistoryProps {
  readonly notes: Notes;
  readonly conflict: Conflict | null;
  readonly onCorrect: (index: number) => void;
  readonly onDelete: (index: number) => void;
  readonly onRevise: (deed: string, notes: Notes) => void;
}

function DeleteButton({ what, onClick }: { readonly what: string; readonly onClick: () => void }): ReactElement {
  return (
    <Button variant="quiet" aria-label={`Delete ${what}`} onClick={onClick}>
      <Sign name="bin" />
    </Button>
  );
}

/** Everything that has been recorded, each piece open to correction. */
export function History({ notes, conflict, onCorrect, onDelete, onRevise }: HistoryProps): ReactElement {
  const [adding, setAdding] = useState(false);
  const { facts } = notes;
  const controls = (index: number): ReactElement => (
    <>
      <Button variant="quiet" aria-label={`Correct turn ${turnNumber(notes, index)}`} onClick={() => onCorrect(index)}>
        <Glyph name="pencil" />
      </Button>
      <DeleteButton what={`turn ${turnNumber(notes, index)}`} onClick={() => onDelete(index)} />
    </>
  );
  return (
    <div className="companion-history">
      <TurnList notes={notes} conflicting={conflict?.turns} controls={controls} />
      {facts.length > 0 && (
        <ul className="pad-turns" aria-label="Facts">
          {facts.map((fact, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a fact is known by its place
            <li key={index} className={conflict?.facts.includes(index) ? 'pad-conflicting' : undefined}>
              <span className="pad-turn-number">
                <small>Fact</small> {index + 1}
              </span>
              <p>
                {conflict?.facts.includes(index) && <strong className="pad-flag">Conflict </strong>}
                {factInWords(notes, fact)}
              </p>
              <DeleteButton
                what={`fact ${index + 1}`}
                onClick={() => onRevise(`deleting fact ${index + 1}`, { ...notes, facts: facts.toSpliced(index, 1) })}
              />
            </li>
          ))}
        </ul>
      )}
      <div className="pad-prose">
        <Button onClick={() => setAdding(true)}>
          <Glyph name="plus" />
          Add a fact
        </Button>
        <small className="soft">For a card that was dropped, let slip, or shown outside a suggestion.</small>
      </div>
      {adding && (
        <FactDialog
          notes={notes}
          onAdd={(fact) => onRevise('adding a fact', { ...notes, facts: [...facts, fact] })}
          onClose={() => setAdding(false)}
        />
      )}
    </div>
  );
}
