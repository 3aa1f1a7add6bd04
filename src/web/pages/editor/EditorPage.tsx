import { type DragEvent, type ReactElement, useMemo, useState } from 'react';
import { BUILT_IN } from '../../../edition/built-in.js';
import type { Fault } from '../../../edition/check/faults.js';
import { writeEdition } from '../../../edition/write.js';
import { Button, FileButton } from '../../ui/Button.js';
import { download, fileName, useFileDrop } from '../../ui/files.js';
import { Glyph } from '../../ui/Glyph.js';
import { Menu } from '../../ui/Menu.js';
import { Notice } from '../../ui/Notice.js';
import { Page } from '../../ui/Page.js';
import { BoardPanel } from './BoardPanel.js';
import { CardsPanel } from './CardsPanel.js';
import { CastPanel } from './CastPanel.js';
import { CrimePanel } from './CrimePanel.js';
import { type Draft, EMPTY_DRAFT } from './draft.js';
import { FinishBar } from './FinishBar.js';
import { draftOf, type Import, importFile } from './import.js';
import { lineOf, reviewOf } from './review.js';
import { type Change, useDraft } from './use-draft.js';
import './EditorPage.css';

interface News {
  readonly tone: 'good' | 'error';
  readonly lines: readonly string[];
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
  const review = useMemo(() => reviewOf(draft), [draft]);
  const [news, setNews] = useState<News | null>(null);
  const [painting, setPainting] = useState(false);

  const change: Change = (edit, run) => {
    store(edit, run);
    // Problems stay in view while they are being mended.
    if (news?.tone === 'good') setNews(null);
  };
  const take = ({ apply, problems }: Import, done: string): void => {
    change(apply);
    setNews(
      problems.length > 0
        ? { tone: 'error', lines: [`${done} Check these:`, ...problems] }
        : { tone: 'good', lines: [done] },
    );
  };
  const open = async (file: File): Promise<void> => {
    const opened = await importFile(file);
    if (opened.ok) take(opened.value, `Opened ${file.name}.`);
    else
      setNews({
        tone: 'error',
        lines: [`${file.name} was not opened, and your draft is as it was.`, opened.refusal.message],
      });
  };
  const startFrom = (label: string, start: Draft) => ({
    label,
    onSelect: () => take({ apply: () => start, problems: [] }, 'Started again. Undo brings your draft back.'),
  });
  const save = (): void =>
    download(fileName(review.preview.title, 'yaml'), writeEdition(review.edition ?? review.data), 'application/yaml');
  const mend = (fault: Fault): void => {
    if (fault.path[0] === 'board') setPainting(true);
    // The dialog that lists the faults holds the focus until it has gone.
    requestAnimationFrame(() => focusOn(draft, fault));
  };
  const { over, dropProps } = useFileDrop(open);
  // A photo dropped on a card's dialog has been dealt with there.
  const drop = (event: DragEvent): void => (event.defaultPrevented ? dropProps.onDragLeave : dropProps.onDrop)(event);

  const actions = (
    <>
      <Button
        variant="quiet"
        aria-disabled={!undo}
        onClick={() => {
          undo?.();
          setNews(null);
        }}
      >
        Undo
      </Button>
      <FileButton variant="quiet" accept=".yaml,.yml,.json,.xlsx,.csv,.tsv,.txt" onFile={open}>
        Open
      </FileButton>
      <Button variant="quiet" onClick={save}>
        <Glyph name="download" />
        <span className="editor-wide-only">Download</span>
      </Button>
      <Menu
        label="Start again"
        face={<Glyph name="menu" />}
        items={[
          startFrom('Start again from nothing', EMPTY_DRAFT),
          startFrom('Start from Clou', draftOf(BUILT_IN.clou)),
          startFrom('Start from Cthluedo', draftOf(BUILT_IN.cthluedo)),
        ]}
      />
    </>
  );
  const panel = { draft, change, faults: review.faults };
  return (
    <div className={over ? 'editor editor-dropping' : 'editor'} {...{ ...dropProps, onDrop: drop }}>
      <Page
        title="Make your own edition"
        lead="Names are all it takes. Your draft stays in this browser."
        game={draft.game}
        width="full"
        actions={actions}
      >
        {!kept && (
          <Notice tone="error">This browser has no room to keep your draft. Download it before you leave.</Notice>
        )}
        <div className="editor-columns">
          <div className="stack">
            <CrimePanel {...panel} />
            <CastPanel
              {...panel}
              onFile={open}
              onImport={(pasted) => take(pasted, 'The pasted names are in their lists.')}
            />
          </div>
          <BoardPanel draft={draft} review={review} change={change} painting={painting} onPainting={setPainting} />
          <CardsPanel draft={draft} preview={review.preview} change={change} />
        </div>
        <div className="editor-dock">
          {news && (
            <div className="editor-news">
              <Notice tone={news.tone}>{news.lines.join('\n')}</Notice>
              <Button variant="quiet" aria-label="Dismiss" onClick={() => setNews(null)}>
                <Glyph name="close" />
              </Button>
            </div>
          )}
          <FinishBar draft={draft} review={review} onMend={mend} />
        </div>
      </Page>
    </div>
  );
}
