import type { ReactElement } from 'react';
import type { Notes } from '../../../solver/notes.js';
import { Button, FileButton } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { Glyph } from '../../ui/Glyph.js';
import { exportNotes, FILE_TYPES } from './files.js';

interface GameDialogProps {
  readonly notes: Notes;
  readonly onSetUp: (amending: boolean) => void;
  readonly onImport: (file: File) => void;
  readonly onClose: () => void;
}

export function GameDialog({ notes, onSetUp, onImport, onClose }: GameDialogProps): ReactElement {
  return (
    <Dialog title="This game" onClose={onClose}>
      <Button onClick={() => onSetUp(true)}>
        <Glyph name="pencil" />
        Change the set-up
      </Button>
      <Button onClick={() => onSetUp(false)}>
        <Glyph name="plus" />
        New game
      </Button>
      <FileButton accept={FILE_TYPES} onFile={onImport}>
        Import notes
      </FileButton>
      <div className="row companion-exports">
        {(['yaml', 'json'] as const).map((format) => (
          <Button key={format} onClick={() => exportNotes(notes, format)}>
            <Glyph name="download" />
            Export {format.toUpperCase()}
          </Button>
        ))}
      </div>
      <p className="soft">
        Undo brings this game back after a new one or an import. An export has the hands, turns and facts, but not your
        own marks.
      </p>
    </Dialog>
  );
}
