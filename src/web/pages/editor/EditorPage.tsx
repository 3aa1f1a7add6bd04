import { type DragEvent, type ReactElement, useMemo, useState } from 'react';
import { reasonOf } from '../../../core/refusal.js';
import type { Fault } from '../../../edition/check/faults.js';
import { writeEdition } from '../../../edition/write.js';
import { t } from '../../../i18n/format.js';
import { list, type Message, sentences } from '../../../i18n/message.js';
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
import styles from './EditorPage.module.css';
import { FinishBar } from './FinishBar.js';
import { type Import, importFile } from './import.js';
import { Toolbar } from './Toolbar.js';
import { type Change, useDraft } from './use-draft.js';
import { editorWords } from './words.js';

interface News {
  readonly tone: 'good' | 'error';
  readonly lines: readonly Message[];
}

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
  const { draft, change: store, undo, kept } = useDraft();
  const checked = useMemo(() => checkDraft(draft), [draft]);
  const [news, setNews] = useState<News | null>(null);
  const [painting, setPainting] = useState(false);

  const change: Change = (edit, run) => {
    store(edit, run);
    // Problems stay in view while they are being mended.
    if (news?.tone === 'good') setNews(null);
  };
  const take = ({ apply, problems }: Import, done: Message): void => {
    change(apply);
    setNews(
      problems.length > 0
        ? { tone: 'error', lines: [sentences(done, editorWords.checkThese()), ...problems] }
        : { tone: 'good', lines: [done] },
    );
  };
  const open = async (file: File): Promise<void> => {
    const opened = await importFile(file);
    if (opened.ok) take(opened.value, editorWords.opened({ file: file.name }));
    else
      setNews({
        tone: 'error',
        lines: [editorWords.notOpened({ file: file.name }), reasonOf(opened.refusal)],
      });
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
  const { over, dropProps } = useFileDrop(open);
  // A photo dropped on a card's dialog has been dealt with there.
  const drop = (event: DragEvent): void => (event.defaultPrevented ? dropProps.onDragLeave : dropProps.onDrop)(event);

  const actions = (
    <Toolbar
      canUndo={!!undo}
      onUndo={() => {
        undo?.();
        setNews(null);
      }}
      onFile={open}
      onDownload={save}
      onStart={(start) => take({ apply: () => start, problems: [] }, editorWords.startedAgain())}
    />
  );
  const panel = { draft, change, faults: checked.faults };
  return (
    <div
      className={classes(styles.editor, over && styles.dropping)}
      data-drop-hint={t(editorWords.drop())}
      {...{ ...dropProps, onDrop: drop }}
    >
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
            <CastPanel {...panel} onFile={open} onImport={(pasted) => take(pasted, editorWords.pasted())} />
          </div>
          <BoardPanel draft={draft} checked={checked} change={change} painting={painting} onPainting={setPainting} />
          <CardsPanel draft={draft} preview={checked.preview} change={change} />
        </div>
        <div className={styles.dock}>
          {news && (
            <div className={styles.news}>
              <Notice tone={news.tone}>{t(list(news.lines, 'lines'))}</Notice>
              <Button variant="quiet" aria-label={t(editorWords.dismiss())} onClick={() => setNews(null)}>
                <Glyph name="close" />
              </Button>
            </div>
          )}
          <FinishBar draft={draft} checked={checked} onMend={mend} />
        </div>
      </Page>
    </div>
  );
}
