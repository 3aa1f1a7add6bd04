import type { ReactElement } from 'react';
import { t } from '../../../i18n/format.js';
import type { Notes } from '../../../solver/notes.js';
import { Button, FileButton } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import { Dialog } from '../../ui/Dialog.js';
import { Glyph } from '../../ui/Glyph.js';
import { exportNotes, FILE_TYPES } from './files.js';
import styles from './GameDialog.module.css';
import { companionWords } from './words.js';

interface GameDialogProps {
  readonly notes: Notes;
  readonly onSetUp: (amending: boolean) => void;
  readonly onImport: (file: File) => void;
  readonly onClose: () => void;
}

export function GameDialog({ notes, onSetUp, onImport, onClose }: GameDialogProps): ReactElement {
  return (
    <Dialog title={t(companionWords.thisGame())} onClose={onClose}>
      <Button onClick={() => onSetUp(true)}>
        <Glyph name="pencil" />
        {t(companionWords.changeSetUp())}
      </Button>
      <Button onClick={() => onSetUp(false)}>
        <Glyph name="plus" />
        {t(companionWords.newGame())}
      </Button>
      <FileButton accept={FILE_TYPES} onFile={onImport}>
        {t(companionWords.import())}
      </FileButton>
      <div className={classes('row', styles.exports)}>
        {(['yaml', 'json'] as const).map((format) => (
          <Button key={format} onClick={() => exportNotes(notes, format)}>
            <Glyph name="download" />
            {t(companionWords.export({ format: format.toUpperCase() }))}
          </Button>
        ))}
      </div>
      <p className="soft">{t(companionWords.aboutFiles())}</p>
    </Dialog>
  );
}
