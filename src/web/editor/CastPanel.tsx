import type { ReactElement } from 'react';
import { DEFAULT_TITLES } from '../../edition/cast.js';
import type { GameName } from '../../edition/edition.js';
import { type Fault, nounOf } from '../../edition/faults.js';
import { PACKS } from '../../edition/limits.js';
import { longGameWarning } from '../../edition/long-game.js';
import { Button, FileButton } from '../ui/Button.js';
import { type Choice, Choices, TextField } from '../ui/fields.js';
import { Notice } from '../ui/Notice.js';
import { cardsOf, type Draft } from './draft.js';
import { EXAMPLES, openToIdeas, SETTINGS, withSetting } from './ideas.js';
import type { Import } from './import.js';
import { NameList } from './NameList.js';
import type { Change } from './use-draft.js';

interface PanelProps {
  readonly draft: Draft;
  readonly faults: readonly Fault[];
  readonly change: Change;
}

const GAMES: readonly Choice<GameName>[] = [
  { value: 'clou', label: 'Clou', hint: 'Who did it, with what, and where?' },
  { value: 'cthluedo', label: 'Cthluedo', hint: 'Hunt your quarry, and be hunted.' },
];

export function CrimePanel({ draft, faults, change }: PanelProps): ReactElement {
  const field = (name: 'title' | 'victim', label: string, placeholder: string): ReactElement => (
    <TextField
      name={name}
      label={label}
      placeholder={placeholder}
      autoComplete="off"
      value={draft[name]}
      error={faults.find(({ path }) => path[0] === name)?.message}
      onChange={(text) => change((before) => ({ ...before, [name]: text }), name)}
    />
  );
  return (
    <section className="panel stack">
      <h2>The crime</h2>
      <Choices
        label="Game"
        hideLabel
        options={GAMES}
        value={draft.game}
        onChange={(game) => change((before) => ({ ...before, game }))}
      />
      <div className="editor-pair">
        {field('title', 'Title', DEFAULT_TITLES[draft.game])}
        {field('victim', 'Victim (optional)', EXAMPLES[draft.game].victim)}
      </div>
    </section>
  );
}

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
