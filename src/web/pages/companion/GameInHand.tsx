import { type ReactElement, useRef } from 'react';
import { flushSync } from 'react-dom';
import { type Notes, turnNumber } from '../../../solver/notes.js';
import { CardsPage } from '../../features/notebook/CardsPage.js';
import { verdictsOf } from '../../features/notebook/cards-sheet.js';
import { FreeNotes } from '../../features/notebook/FreeNotes.js';
import { HelpPicker } from '../../features/notebook/HelpPicker.js';
import { levelInForce } from '../../features/notebook/help-levels.js';
import { Leads } from '../../features/notebook/Leads.js';
import { Pad } from '../../features/notebook/Pad.js';
import { useDeduction } from '../../features/notebook/use-deduction.js';
import type { Pencil } from '../../features/notebook/use-pencil.js';
import { useSolver } from '../../features/notebook/use-solver.js';
import { padWords } from '../../features/notebook/words.js';
import { classes } from '../../ui/classes.js';
import { useMedia } from '../../ui/media.js';
import { useStored } from '../../ui/storage.js';
import { ConflictNotice } from './ConflictNotice.js';
import type { Deed } from './deeds.js';
import { FaceDownCards } from './FaceDownCards.js';
import styles from './GameInHand.module.css';
import { History } from './History.js';
import { News } from './News.js';
import { Recorder } from './Recorder.js';
import { storedTurn } from './storage.js';
import { correctionOf, draftFor, NO_DRAFT, numberOf, type TurnDraft } from './turn-draft.js';
import { companionWords } from './words.js';

interface GameInHandProps {
  readonly notes: Notes;
  readonly pencil: Pencil;
  readonly onRevise: (deed: Deed, notes: Notes) => void;
  readonly onAmend: () => void;
}

/** The same width as in the style sheet. */
const THREE_COLUMNS = '(min-width: 1150px)';

/** A game in hand: the recorder, and the pads that it fills. */
export function GameInHand({ notes, pencil, onRevise, onAmend }: GameInHandProps): ReactElement {
  const level = levelInForce('odds', pencil.own.level);
  const deducing = useDeduction(notes, level);
  const checked = useSolver({ ask: 'findConflict', notes });
  const conflict = (!checked.pending && checked.answer) || null;
  const draft = draftFor(notes, useStored(storedTurn));
  const question = useRef<HTMLFieldSetElement>(null);
  const wide = useMedia(THREE_COLUMNS);

  const ask = (next: TurnDraft): void => {
    flushSync(() => storedTurn.set(next));
    question.current?.focus({ preventScroll: true });
  };
  const correct = (index: number): void => {
    ask(correctionOf(notes, index));
    question.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  };
  const record = (changed: Notes): void => {
    onRevise(`${draft.correcting === null ? 'turn' : 'correcting turn'} ${numberOf(notes, draft)}`, changed);
    ask(NO_DRAFT);
    // A long list of answers has been scrolled, and the next question would be above the screen.
    question.current?.scrollIntoView({ block: 'nearest' });
  };
  const remove = (index: number): void => {
    if (draft.correcting !== null) storedTurn.clear();
    onRevise(`deleting turn ${turnNumber(notes, index)}`, {
      ...notes,
      turns: notes.turns.filter((_, other) => other !== index),
    });
  };

  const cards = {
    id: 'cards',
    label: padWords.cards(),
    content: <CardsPage {...{ notes, level, deducing, pencil }} />,
  };
  const turns = {
    id: 'turns',
    label: padWords.turns(),
    content: <History {...{ notes, conflict, onRevise }} onCorrect={correct} onDelete={remove} />,
  };
  const leads = level === 'odds' && {
    id: 'leads',
    label: padWords.leads(),
    content: <Leads notes={notes} deducing={deducing} />,
  };
  const free = { id: 'notes', label: padWords.notes(), content: <FreeNotes pencil={pencil} /> };
  const verdicts = level === 'paper' ? [] : verdictsOf(notes, deducing.deduction);

  return (
    <div className={styles.desk}>
      <div className={classes('stack', styles.side)}>
        <Recorder {...{ notes, draft, verdicts, question }} onDraft={ask} onRecord={record} />
        {notes.faceDown && (
          <FaceDownCards
            notes={notes}
            faceDown={notes.faceDown}
            onChange={(next) => onRevise('changing the face-down cards', next)}
          />
        )}
        {conflict && <ConflictNotice notes={notes} conflict={conflict} onCorrect={correct} onAmend={onAmend} />}
        <News notes={notes} level={level} deducing={deducing} />
        {wide && <Pad label={companionWords.record()} pages={[turns]} />}
      </div>
      <Pad
        label={padWords.pages()}
        corner={<HelpPicker allowed="odds" pencil={pencil} />}
        pages={wide ? [cards] : [cards, turns, leads, free]}
      />
      {wide && <Pad label={companionWords.leadsAndNotes()} pages={[leads, free]} />}
    </div>
  );
}
