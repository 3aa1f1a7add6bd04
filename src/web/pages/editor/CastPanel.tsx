import type { ReactElement } from 'react';
import { nounOf } from '../../../edition/check/faults.js';
import { longGameWarning } from '../../../edition/check/long-game.js';
import { PACKS } from '../../../edition/limits.js';
import { Button, FileButton } from '../../ui/Button.js';
import { Notice } from '../../ui/Notice.js';
import type { PanelProps } from './CrimePanel.js';
import { cardsOf } from './draft.js';
import { openToIdeas, SETTINGS, withSetting } from './ideas.js';
import type { Import } from './import.js';
import { NameList } from './NameList.js';

interface CastProps extends PanelProps {
  readonly onImport: (pasted: Import) => void;
  readonly onFile: (file: File) => void;
}

export function CastPanel({ onFile, ...props }: CastProps): ReactElement {
  const { draft, change } = props;
  const [suspects, weapons, rooms] = [cardsOf(draft, 'suspects'), cardsOf(draft, 'weapons'), cardsOf(draft, 'rooms')];
  const warning = longGameWarning({ game: draft.game, suspects, weapons, rooms });
  const open = openToIdeas(draft);
  return (
    <section className="panel stack">
      <div className="editor-head">
        <h2>The cast</h2>
        <FileButton accept=".xlsx,.csv,.tsv,.txt" onFile={onFile}>
          Use a spreadsheet
        </FileButton>
      </div>
      <p className="soft">Type or paste the names, or drop a spreadsheet with these three headings.</p>
      <div className="editor-lists">
        {PACKS.map((pack) => (
          <NameList key={pack} pack={pack} {...props} />
        ))}
      </div>
      {open.length > 0 && (
        <fieldset className="field">
          <legend className="field-hint">
            Borrow the {open.map((pack) => `${nounOf(draft.game, pack)}s`).join(' and ')} of
          </legend>
          <div className="row editor-ideas">
            {SETTINGS.map((setting) => (
              <Button key={setting.label} onClick={() => change((before) => withSetting(before, setting))}>
                {setting.label}
              </Button>
            ))}
          </div>
        </fieldset>
      )}
      {warning && <Notice>{warning}</Notice>}
    </section>
  );
}
