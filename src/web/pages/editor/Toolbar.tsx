import type { ReactElement } from 'react';
import { BUILT_IN } from '../../../edition/built-in.js';
import { GAME_NAMES, TRAITS } from '../../../games/registries/traits.js';
import { t } from '../../../i18n/format.js';
import { Button, FileButton } from '../../ui/Button.js';
import { Glyph } from '../../ui/Glyph.js';
import { Menu } from '../../ui/Menu.js';
import { type Draft, EMPTY_DRAFT } from './draft.js';
import { draftOf } from './import.js';
import shared from './shared.module.css';
import { editorWords } from './words.js';

interface ToolbarProps {
  readonly canUndo: boolean;
  readonly onUndo: () => void;
  readonly onFile: (file: File) => void;
  readonly onDownload: () => void;
  readonly onStart: (draft: Draft) => void;
}

export function Toolbar({ canUndo, onUndo, onFile, onDownload, onStart }: ToolbarProps): ReactElement {
  const starts = [
    { label: t(editorWords.startEmpty()), onSelect: () => onStart(EMPTY_DRAFT) },
    ...GAME_NAMES.map((game) => ({
      label: t(editorWords.startFrom({ game: TRAITS[game].title })),
      onSelect: () => onStart(draftOf(BUILT_IN[game])),
    })),
  ];
  return (
    <>
      <Button variant="quiet" aria-disabled={!canUndo} onClick={onUndo}>
        {t(editorWords.undo())}
      </Button>
      <FileButton variant="quiet" accept=".yaml,.yml,.json,.xlsx,.csv,.tsv,.txt" onFile={onFile}>
        {t(editorWords.open())}
      </FileButton>
      <Button variant="quiet" onClick={onDownload}>
        <Glyph name="download" />
        <span className={shared.wideOnly}>{t(editorWords.download())}</span>
      </Button>
      <Menu label={t(editorWords.startAgain())} face={<Glyph name="menu" />} items={starts} />
    </>
  );
}
