import { type ReactElement, useRef, useState } from 'react';
import type { Notes } from '../../../solver/notes.js';
import { NO_OWN_NOTES, type OwnNotes } from '../../features/notebook/own-notes.js';
import { Button, FileButton } from '../../ui/Button.js';
import { useFileDrop } from '../../ui/files.js';
import { Glyph } from '../../ui/Glyph.js';
import { Notice } from '../../ui/Notice.js';
import { Page } from '../../ui/Page.js';
import { useStored } from '../../ui/storage.js';
import { amend } from './amend.js';
import { FILE_TYPES, notesInFile } from './files.js';
import { GameDialog } from './GameDialog.js';
import { GameInHand } from './GameInHand.js';
import { SetUp } from './SetUp.js';
import { revise, type SavedGame, travel } from './saved-game.js';
import { notesFrom, type SetUpDraft, setUpAfter } from './set-up-draft.js';
import { storedSavedGame, storedSetUp, storedTurn } from './storage.js';
import { draftFor } from './turn-draft.js';
import { useKeptFocus } from './use-kept-focus.js';
import { useOffline } from './use-offline.js';
import './Companion.css';

const NOT_KEPT = 'This browser will not store your notes, so a reload would lose them. Export them to keep them.';
const WAYS = [
  { way: 'undo', label: 'Undo', done: 'Undid' },
  { way: 'redo', label: 'Redo', done: 'Redid' },
] as const;

export default function CompanionPage(): ReactElement {
  const saved = useStored(storedSavedGame);
  const { notes, jottings } = saved;
  const setUp = useStored(storedSetUp) ?? (notes ? null : setUpAfter(null));
  const [menuOpen, setMenuOpen] = useState(false);
  const [trouble, setTrouble] = useState<string | null>(null);
  const [said, setSaid] = useState('');
  const root = useRef<HTMLDivElement>(null);
  const offline = useOffline();
  useKeptFocus(root);

  const keep = (next: SavedGame, words = ''): void => {
    setTrouble(storedSavedGame.set(next) ? null : NOT_KEPT);
    setSaid(words);
  };
  const replaceGame = (deed: string, next: Notes, kept: Partial<OwnNotes> = { level: jottings.level }): void => {
    keep(revise(storedSavedGame.get(), { deed, notes: next, jottings: { ...NO_OWN_NOTES, ...kept } }));
    storedTurn.clear();
    storedSetUp.clear();
    // The button that ends a set-up is far down a phone's page, and the first turn is at the top.
    scrollTo(0, 0);
  };
  const finishSetUp = (draft: SetUpDraft): string | null => {
    const amended = draft.amending && notes ? amend(notes, jottings.marks, draft) : null;
    if (!amended) replaceGame('the new game', notesFrom(draft));
    else if (amended.ok)
      replaceGame('changing the set-up', amended.value.notes, { ...jottings, marks: amended.value.marks });
    return amended?.ok === false ? amended.refusal.message : null;
  };
  const importFile = async (file: File): Promise<void> => {
    const read = await notesInFile(file);
    setMenuOpen(false);
    if (read.ok) replaceGame('the import', read.value);
    else setTrouble(read.refusal.message);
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
    keep(travel(saved, way), `${done} ${deed}.`);
  };
  const { dropProps } = useFileDrop(importFile);

  const actions = setUp ? (
    <FileButton variant="quiet" accept={FILE_TYPES} onFile={importFile}>
      Import notes
    </FileButton>
  ) : (
    <>
      {WAYS.map((each) => (
        <Button
          key={each.way}
          variant="quiet"
          title={saved[each.way].at(-1)?.deed}
          aria-disabled={saved[each.way].length === 0}
          onClick={() => step(each)}
        >
          {each.label}
        </Button>
      ))}
      <Button variant="quiet" onClick={() => setMenuOpen(true)}>
        <Glyph name="menu" />
        Game
      </Button>
    </>
  );

  return (
    <div ref={root} className={setUp ? 'companion' : 'companion companion-playing'} {...dropProps}>
      <Page
        title="Companion"
        lead={setUp && 'A detective’s notebook for a game on a real table, with exact odds and the reasons for them.'}
        width={setUp ? 'narrow' : 'full'}
        game="clou"
        actions={actions}
      >
        {trouble && <Notice tone="error">{trouble}</Notice>}
        <p role="status" className="companion-said">
          {said}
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
            pencil={{ own: jottings, write: (next) => keep({ ...saved, jottings: next }) }}
            onRevise={(deed, next) => keep(revise(saved, { deed, notes: next }))}
            onAmend={() => beginSetUp(true)}
          />
        )}
        <p className="soft companion-foot">
          Your notes stay on this device.{offline && ' This page now works with no network.'}
        </p>
        {menuOpen && notes && (
          <GameDialog notes={notes} onSetUp={beginSetUp} onImport={importFile} onClose={() => setMenuOpen(false)} />
        )}
      </Page>
    </div>
  );
}
