import { lazy, type ReactElement, Suspense, useMemo, useState } from 'react';
import type { Fault } from '../../../edition/check/faults.js';
import { writeEdition } from '../../../edition/write.js';
import { t } from '../../../i18n/format.js';
import { list, type Message } from '../../../i18n/message.js';
import { useRetelling } from '../../features/game/use-retelling.js';
import { Button } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import { download, fileName, useFileDrop } from '../../ui/files.js';
import { Glyph } from '../../ui/Glyph.js';
import { Notice } from '../../ui/Notice.js';
import { Page } from '../../ui/Page.js';
import { BoardPanel } from './BoardPanel.js';
import { CardsPanel } from './CardsPanel.js';
import { CastPanel } from './CastPanel.js';
import { CrimePanel } from './CrimePanel.js';
import { checkDraft, lineOf } from './check-draft.js';
import type { Draft } from './draft.js';
import { EditionsDialog } from './EditionsDialog.js';
import styles from './EditorPage.module.css';
import { FinishBar } from './FinishBar.js';
import { SheetDialog } from './SheetDialog.js';
import { Toolbar } from './Toolbar.js';
import { useDraft } from './use-draft.js';
import { useIntake } from './use-intake.js';
import { editorWords, shelfWords } from './words.js';

const ShareEdition = lazy(() => import('../../features/share/ShareEdition.js'));

/** Puts the caret where a fault can be mended, with a faulty name selected. */
function focusOn(draft: Draft, fault: Fault): void {
  const field = document.querySelector(`main [name="${fault.path[0] === 'passages' ? 'board' : fault.path[0]}"]`);
  if (field instanceof HTMLElement) field.focus();
  if (!(field instanceof HTMLTextAreaElement)) return;
  const lines = field.value.split('\n');
  const line = lineOf(draft, fault);
  const end = lines.slice(0, (line ?? lines.length) + 1).join('\n').length;
  field.setSelectionRange(end - (lines[line ?? -1]?.length ?? 0), end);
}

export default function EditorPage(): ReactElement {
  const state = useDraft();
  const { draft, others, change, rearrange, kept } = state;
  const { news, dismiss, review, endReview, take, open } = useIntake(state);
  const checked = useMemo(() => checkDraft(draft), [draft]);
  useRetelling(checked.preview);
  const [painting, setPainting] = useState(false);
  const [sharing, setSharing] = useState(false);
  const [browsing, setBrowsing] = useState(false);

  const openFile = (file: File): Promise<void> => open([file]);
  const turnTo = (edition: Draft, done: Message): void => {
    setBrowsing(false);
    take({ isWhole: true, apply: () => edition, problems: [] }, done);
  };
  const save = (): void =>
    download(
      fileName(checked.preview.title, 'yaml'),
      writeEdition(checked.edition ?? checked.data),
      'application/yaml',
    );
  const mend = (fault: Fault): void => {
    if (fault.path[0] === 'board') setPainting(true);
    // The dialog that lists the faults holds the focus until it has gone.
    requestAnimationFrame(() => focusOn(draft, fault));
  };
  const over = useFileDrop((_, files) => open(files));

  const actions = (
    <Toolbar
      canUndo={state.canUndo}
      canRedo={state.canRedo}
      onUndo={state.undo}
      onRedo={state.redo}
      onFile={openFile}
      onDownload={save}
      onStart={(start) => turnTo(start, editorWords.startedAgain())}
      onShare={checked.edition && (() => setSharing(true))}
      shelved={others.length}
      onShelf={() => setBrowsing(true)}
    />
  );
  const panel = { draft, change, faults: checked.faults };
  return (
    <div className={classes(styles.editor, over && styles.dropping)} data-drop-hint={t(editorWords.drop())}>
      <Page
        title={t(editorWords.title())}
        lead={t(editorWords.lead())}
        game={draft.game}
        width="full"
        actions={actions}
      >
        {!kept && <Notice tone="error">{t(editorWords.notKept())}</Notice>}
        <div className={styles.columns}>
          <div className="stack">
            <CrimePanel {...panel} />
            <CastPanel {...panel} onFile={openFile} onImport={(pasted) => take(pasted, editorWords.pasted())} />
          </div>
          <BoardPanel draft={draft} checked={checked} change={change} painting={painting} onPainting={setPainting} />
          <CardsPanel draft={draft} preview={checked.preview} change={change} onFiles={open} />
        </div>
        <div className={styles.dock}>
          {news && (
            <div className={styles.news}>
              <Notice tone={news.tone}>{t(list(news.lines, 'lines'))}</Notice>
              <Button variant="quiet" aria-label={t(editorWords.dismiss())} onClick={dismiss}>
                <Glyph name="close" />
              </Button>
            </div>
          )}
          <FinishBar draft={draft} checked={checked} onMend={mend} />
        </div>
        {review && <SheetDialog draft={draft} review={review} onClose={endReview} />}
        {sharing && checked.edition && (
          <Suspense>
            <ShareEdition edition={checked.edition} onClose={() => setSharing(false)} />
          </Suspense>
        )}
        {browsing && (
          <EditionsDialog
            editions={others}
            onOpen={(edition) => turnTo(edition, shelfWords.opened())}
            onRemove={(edition) =>
              rearrange((desk) => ({ ...desk, others: desk.others.filter((each) => each !== edition) }))
            }
            onClose={() => setBrowsing(false)}
          />
        )}
      </Page>
    </div>
  );
}
