import { type ReactElement, useEffect } from 'react';
import { BUILT_IN } from '../../../edition/built-in.js';
import { GAME_NAMES, TRAITS } from '../../../games/registries/traits.js';
import { t } from '../../../i18n/format.js';
import { shareWords } from '../../features/share/words.js';
import { Button, FileButton } from '../../ui/Button.js';
import { Glyph } from '../../ui/Glyph.js';
import { Menu } from '../../ui/Menu.js';
import { SHEET_TYPES } from './CastPanel.js';
import { type Draft, EMPTY_DRAFT } from './draft.js';
import { draftOf } from './import.js';
import shared from './shared.module.css';
import { editorWords, shelfWords } from './words.js';

interface ToolbarProps {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly onUndo: () => void;
  readonly onRedo: () => void;
  readonly onFile: (file: File) => void;
  readonly onDownload: () => void;
  readonly onStart: (draft: Draft) => void;
  /** How many other editions this browser keeps. */
  readonly shelved: number;
  readonly onShelf: () => void;
  /** Absent while the edition has faults. */
  readonly onShare?: () => void;
}

export function Toolbar({
  canUndo,
  canRedo,
  onUndo,
  onRedo,
  onFile,
  onDownload,
  onStart,
  shelved,
  onShelf,
  onShare,
}: ToolbarProps): ReactElement {
  useEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      const isInDialog = document.documentElement.hasAttribute('data-dialog-open');
      if (!(event.ctrlKey || event.metaKey) || event.altKey || isInDialog || (key !== 'z' && key !== 'y')) return;
      event.preventDefault();
      (key === 'y' || event.shiftKey ? onRedo : onUndo)();
    };
    addEventListener('keydown', hear);
    return () => removeEventListener('keydown', hear);
  }, [onUndo, onRedo]);

  const items = [
    ...(onShare ? [{ label: t(shareWords.shareEdition()), onSelect: onShare }] : []),
    { label: t(shelfWords.open({ count: shelved })), onSelect: onShelf },
    { label: t(editorWords.startEmpty()), onSelect: () => onStart(EMPTY_DRAFT) },
    ...GAME_NAMES.map((game) => ({
      label: t(editorWords.startFrom({ game: TRAITS[game].title })),
      onSelect: () => onStart(draftOf(BUILT_IN[game])),
    })),
  ];
  return (
    <>
      <Button variant="quiet" className={shared.tool} aria-disabled={!canUndo} onClick={onUndo}>
        <Glyph name="undo" />
        <span className={shared.wideOnly}>{t(editorWords.undo())}</span>
      </Button>
      <Button variant="quiet" className={shared.tool} aria-disabled={!canRedo} onClick={onRedo}>
        <Glyph name="redo" />
        <span className={shared.wideOnly}>{t(editorWords.redo())}</span>
      </Button>
      <FileButton variant="quiet" className={shared.tool} accept={`.yaml,.yml,.json,${SHEET_TYPES}`} onFile={onFile}>
        {t(editorWords.open())}
      </FileButton>
      <Button variant="quiet" className={shared.tool} onClick={onDownload}>
        <Glyph name="download" />
        <span className={shared.wideOnly}>{t(editorWords.download())}</span>
      </Button>
      <Menu label={t(editorWords.menu())} face={<Glyph name="menu" />} items={items} />
    </>
  );
}
