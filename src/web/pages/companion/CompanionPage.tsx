import { type ReactElement, useRef, useState } from 'react';
import { reasonOf } from '../../../core/refusal.js';
import { t } from '../../../i18n/format.js';
import { type Message, sentences } from '../../../i18n/message.js';
import type { Notes } from '../../../solver/notes.js';
import { NO_OWN_NOTES, type OwnNotes } from '../../features/notebook/own-notes.js';
import { useOffline } from '../../transport/offline.js';
import { Button, FileButton } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import { useFileDrop } from '../../ui/files.js';
import { Glyph } from '../../ui/Glyph.js';
import { Notice } from '../../ui/Notice.js';
import { Page } from '../../ui/Page.js';
import { useStored } from '../../ui/storage.js';
import { amend } from './amend.js';
import styles from './CompanionPage.module.css';
import { type Deed, deedInWords } from './deeds.js';
import { FILE_TYPES, notesInFile } from './files.js';
import { GameDialog } from './GameDialog.js';
import { GameInHand } from './GameInHand.js';
import { SetUp } from './SetUp.js';
import { revise, type SavedGame, travel } from './saved-game.js';
import { notesFrom, type SetUpDraft, setUpAfter } from './set-up-draft.js';
import { storedSavedGame, storedSetUp, storedTurn } from './storage.js';
import { draftFor } from './turn-draft.js';
import { useKeptFocus } from './use-kept-focus.js';
import { useSingleTaps } from './use-single-taps.js';
import { companionWords } from './words.js';

const WAYS = [
  { way: 'undo', label: companionWords.undo, done: companionWords.undid },
  { way: 'redo', label: companionWords.redo, done: companionWords.redid },
] as const;

export default function CompanionPage(): ReactElement {
  const saved = useStored(storedSavedGame);
  const { notes, jottings: own } = saved;
  const setUp = useStored(storedSetUp) ?? (notes ? null : setUpAfter(null));
  const [menuOpen, setMenuOpen] = useState(false);
  const [trouble, setTrouble] = useState<Message | null>(null);
  const [said, setSaid] = useState<Message | null>(null);
  const root = useRef<HTMLDivElement>(null);
  const offline = useOffline();
  useSingleTaps();
  useKeptFocus(root);

  const keep = (next: SavedGame, words: Message | null = null): void => {
    setTrouble(storedSavedGame.set(next) ? null : companionWords.notKept());
    setSaid(words);
  };
  const replaceGame = (deed: Deed, next: Notes, kept: Partial<OwnNotes> = { level: own.level }): void => {
    keep(revise(storedSavedGame.get(), { deed, notes: next, jottings: { ...NO_OWN_NOTES, ...kept } }));
    storedTurn.clear();
    storedSetUp.clear();
    // The button that ends a set-up is far down a phone's page, and the first turn is at the top.
    scrollTo(0, 0);
  };
  const finishSetUp = (draft: SetUpDraft): Message | null => {
    const amended = draft.amending && notes ? amend(notes, own.marks, draft) : null;
    if (!amended) replaceGame('the new game', notesFrom(draft));
    else if (amended.ok)
      replaceGame('changing the set-up', amended.value.notes, { ...own, marks: amended.value.marks });
    return amended?.ok === false ? reasonOf(amended.refusal) : null;
  };
  const importFile = async (file: File): Promise<void> => {
    const read = await notesInFile(file);
    setMenuOpen(false);
    if (read.ok) replaceGame('the import', read.value);
    else setTrouble(reasonOf(read.refusal));
  };
  const beginSetUp = (amending: boolean): void => {
    setMenuOpen(false);
    storedSetUp.set(setUpAfter(notes, amending));
  };
  const step = ({ way, done }: (typeof WAYS)[number]): void => {
    const deed = saved[way].at(-1)?.deed;
    if (!deed) return;
    // The turn being corrected may be about to move or vanish.
    if (notes && draftFor(notes, storedTurn.get()).correcting !== null) storedTurn.clear();
    keep(travel(saved, way), done({ deed: deedInWords(deed) }));
  };
  const titleOf = (way: 'undo' | 'redo'): string | undefined => {
    const deed = saved[way].at(-1)?.deed;
    return deed && t(deedInWords(deed));
  };
  useFileDrop(importFile);

  const actions = setUp ? (
    <FileButton variant="quiet" accept={FILE_TYPES} onFile={importFile}>
      {t(companionWords.import())}
    </FileButton>
  ) : (
    <>
      {WAYS.map((each) => (
        <Button
          key={each.way}
          variant="quiet"
          title={titleOf(each.way)}
          aria-disabled={saved[each.way].length === 0}
          onClick={() => step(each)}
        >
          {t(each.label())}
        </Button>
      ))}
      <Button variant="quiet" onClick={() => setMenuOpen(true)}>
        <Glyph name="menu" />
        {t(companionWords.game())}
      </Button>
    </>
  );

  return (
    <div ref={root} className={setUp ? undefined : styles.playing}>
      <Page
        title={t(companionWords.title())}
        lead={setUp && t(companionWords.lead())}
        width={setUp ? 'narrow' : 'full'}
        game="clou"
        actions={actions}
      >
        {trouble && <Notice tone="error">{t(trouble)}</Notice>}
        <p role="status" className={styles.said}>
          {said && t(said)}
        </p>
        {setUp && (
          <SetUp
            draft={setUp}
            onChange={storedSetUp.set}
            onFinish={finishSetUp}
            onCancel={notes ? storedSetUp.clear : undefined}
          />
        )}
        {!setUp && notes && (
          <GameInHand
            notes={notes}
            pencil={{ own, write: (next) => keep({ ...saved, jottings: next }) }}
            onRevise={(deed, next) => keep(revise(saved, { deed, notes: next }))}
            onAmend={() => beginSetUp(true)}
          />
        )}
        <p className={classes('soft', styles.foot)}>
          {t(sentences(companionWords.private(), offline && companionWords.offline()))}
        </p>
        {menuOpen && notes && (
          <GameDialog notes={notes} onSetUp={beginSetUp} onImport={importFile} onClose={() => setMenuOpen(false)} />
        )}
      </Page>
    </div>
  );
}
