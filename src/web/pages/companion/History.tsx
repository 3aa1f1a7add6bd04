import { type ReactElement, useState } from 'react';
import { replaceAt } from '../../../core/lists.js';
import { t } from '../../../i18n/format.js';
import type { Message } from '../../../i18n/message.js';
import type { Conflict } from '../../../solver/answers.js';
import { type Notes, turnNumber } from '../../../solver/notes.js';
import prose from '../../features/notebook/prose.module.css';
import { Sign } from '../../features/notebook/Sign.js';
import { Entry, TurnList } from '../../features/notebook/TurnList.js';
import { Button } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import { Glyph } from '../../ui/Glyph.js';
import { rich } from '../../ui/rich.js';
import type { Deed } from './deeds.js';
import { FactDialog } from './FactDialog.js';
import { factInWords } from './facts.js';
import styles from './History.module.css';
import { companionWords } from './words.js';

interface HistoryProps {
  readonly notes: Notes;
  readonly conflict: Conflict | null;
  readonly onCorrect: (index: number) => void;
  readonly onDelete: (index: number) => void;
  readonly onRevise: (deed: Deed, notes: Notes) => void;
}

function DeleteButton({ label, onClick }: { readonly label: Message; readonly onClick: () => void }): ReactElement {
  return (
    <Button variant="quiet" aria-label={t(label)} onClick={onClick}>
      <Sign name="bin" />
    </Button>
  );
}

/** Everything that has been recorded, each piece open to correction. */
export function History({ notes, conflict, onCorrect, onDelete, onRevise }: HistoryProps): ReactElement {
  // A new fact has the index after the last.
  const [editing, setEditing] = useState<number | null>(null);
  const { facts } = notes;
  const deleteFact = (index: number): void =>
    onRevise(`deleting fact ${index + 1}`, { ...notes, facts: facts.filter((_, other) => other !== index) });
  const controls = (index: number): ReactElement => (
    <>
      <Button
        variant="quiet"
        aria-label={t(companionWords.correctTurn({ number: turnNumber(notes, index) }))}
        onClick={() => onCorrect(index)}
      >
        <Glyph name="pencil" />
      </Button>
      <DeleteButton
        label={companionWords.deleteTurn({ number: turnNumber(notes, index) })}
        onClick={() => onDelete(index)}
      />
    </>
  );
  return (
    <div className={styles.history}>
      <TurnList notes={notes} conflicting={conflict?.turns} controls={controls} />
      {facts.length > 0 && (
        <ul className={prose.list} aria-label={t(companionWords.facts())}>
          {facts.map((fact, index) => (
            <Entry
              // biome-ignore lint/suspicious/noArrayIndexKey: a fact is known by its place
              key={index}
              number={rich(companionWords.factNumber({ number: index + 1 }), {
                small: (word) => <small>{word}</small>,
              })}
              conflicting={conflict?.facts.includes(index)}
              controls={
                <>
                  <Button
                    variant="quiet"
                    aria-label={t(companionWords.correctFact({ number: index + 1 }))}
                    onClick={() => setEditing(index)}
                  >
                    <Glyph name="pencil" />
                  </Button>
                  <DeleteButton
                    label={companionWords.deleteFact({ number: index + 1 })}
                    onClick={() => deleteFact(index)}
                  />
                </>
              }
            >
              {t(factInWords(notes, fact), notes.me)}
            </Entry>
          ))}
        </ul>
      )}
      <div className={classes(prose.prose, styles.adding)}>
        <Button onClick={() => setEditing(facts.length)}>
          <Glyph name="plus" />
          {t(companionWords.addFact())}
        </Button>
        <small className="soft">{t(companionWords.aboutFacts())}</small>
      </div>
      {editing !== null && (
        <FactDialog
          notes={notes}
          title={facts[editing] ? companionWords.correctFact({ number: editing + 1 }) : companionWords.addFact()}
          fact={facts[editing]}
          onAdd={(fact) =>
            onRevise(facts[editing] ? `correcting fact ${editing + 1}` : 'adding a fact', {
              ...notes,
              facts: replaceAt(facts, editing, fact),
            })
          }
          onClose={() => setEditing(null)}
        />
      )}
    </div>
  );
}
